"""A corrected step must leave the limited numbers as if it had been played so at the time."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.domain.taking_back.test_journal_and_preview import play, preview, told
from wyrdbook.domain.core.courses import limited_numbers
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.terms import Condition, Mark
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.shared.harm import harm
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.taking_back.action import take_back_to_redo

VERA, ASH, RAT = 1, 2, 3


def table(path):
    file = CampaignFile.create(path / f"{len(list(path.iterdir()))}.wyrd")
    play(file, "add_character", name="Vera", game="d100", wounds=12, fate=3, characteristics={"t": 5})
    play(file, "add_character", name="Ash", game="dw2", base_hp=10)
    play(file, "add_foes", kind="solitary", name="Rat", max_hp=10, armor=0)
    return file


def finish(file, wizard, **answers):
    wizard.values.update({q.slot: answers[q.key] for q in wizard.run.prompt.questions if q.key in answers})
    while not wizard.finished:
        wizard.advance()
    step = file.commit(wizard.run.step())
    assert file.campaign.characters == wizard.run.draft.campaign.characters
    return step


def change(file, who, amount):
    return finish(file, WizardState(file.campaign, harm(who, amount > 0), Random(0)), amount=str(abs(amount)))


def reopened(file, step):
    wizard = WizardState(file.campaign, replace(take_back_to_redo(step.id), journal=file), Random(0))
    finish(file, wizard)
    return WizardState(file.campaign, wizard.run.draft.sequel, Random(0))


def outcome(file):
    return limited_numbers(file.campaign), [one.status for one in file.campaign.characters.values()]


@pytest.mark.parametrize("who", [VERA, ASH, RAT])
@pytest.mark.parametrize(
    ("amounts", "place", "corrected"),
    [
        ((-7, 4), 0, -5),
        ((-2, 4), 0, -5),
        ((-7, 4), 0, -1),
        ((-7, 6, -3), 0, -2),
        ((-4, -9), 0, -2),
        ((-3, -6), 0, -4),
        ((-5, 4, -8), 1, 5),
    ],
)
def test_corrected_harm_comes_to_the_same_as_if_it_had_been_right(tmp_path, who, amounts, place, corrected):
    file, right = table(tmp_path), table(tmp_path)
    steps = [change(file, who, amount) for amount in amounts]
    for amount in (*amounts[:place], corrected, *amounts[place + 1 :]):
        change(right, who, amount)
    finish(file, reopened(file, steps[place]), amount=str(abs(corrected)))
    assert outcome(file) == outcome(right)


def test_a_correction_can_be_corrected_and_other_steps_can_come_between(tmp_path):
    file = table(tmp_path)
    hit = change(file, VERA, -7)
    play(file, "fate_healing", who="Vera", dice=[4])
    hit = finish(file, reopened(file, hit), amount="5")
    assert (file.campaign.named("Vera").wounds, file.campaign.named("Vera").fate) == (11, 2)
    wizard = reopened(file, hit)
    change(file, VERA, -3)
    wizard.rebase(file.campaign)
    finish(file, wizard, amount="6")
    assert file.campaign.named("Vera").wounds == 12 - 6 + 4 - 3


def test_corrected_rest_is_counted_before_later_fatigue(tmp_path):
    file = table(tmp_path)
    play(file, "add_character", name="Olga", game="d100", wounds=12, fate=3)
    play(file, "add_fatigue", who="Olga", amount=3)
    rest = play(file, "rest", amount=2)
    play(file, "remove_fatigue", who="Olga", amount=3)
    play(file, "add_fatigue", who="Olga", amount=2)
    finish(file, reopened(file, rest), amount=3)
    assert file.campaign.named("Olga").fatigue == 2


def test_a_fate_point_is_not_spent_again_from_a_pool_that_was_filled_since(tmp_path):
    file = table(tmp_path)
    change(file, VERA, -7)
    healing = play(file, "fate_healing", who="Vera", dice=[4])
    play(file, "end_session")
    with pytest.raises(Refusal) as refused:
        MoveRun(file.campaign, replace(take_back_to_redo(healing.id), journal=file))
    assert "nothing was taken back. The session has ended." in words(refused.value.reason)
    play(file, "start_session")
    finish(file, reopened(file, healing))
    assert (file.campaign.named("Vera").wounds, file.campaign.named("Vera").fate) == (9, 3)


def test_the_preview_says_when_a_limit_cuts_the_amount(tmp_path):
    file = table(tmp_path)
    hit = change(file, VERA, -7)
    assert not preview(file, hit).warning
    change(file, VERA, 4)
    assert words(preview(file, hit).warning) == "Vera · Wounds: the limit is 12, so it moves back by 3 instead of 7."


def taken(file):
    return {one.value: mark for one, mark in file.campaign.named("Ash").conditions.items() if mark is not Mark.CLEAR}


def counts_as_paid(file, step):
    return any("still counts" in line for line in told(file, step))


def fight(file):
    blows = {"total": 8, "choice": "mark_condition", "foe_damage": "", "taken": 5, "damage_dice": [2]}
    return play(file, "trade_blows", who="Ash", marks={"Ash": ["angry"]}, **blows)


@pytest.mark.parametrize(("since", "left"), [("lock_condition", {"angry": Mark.LOCKED}), ("clear_condition", {})])
def test_a_mark_that_was_locked_or_cleared_since_is_not_paid_again(tmp_path, since, left):
    step = fight(file := table(tmp_path))
    play(file, since, who="Ash", condition="angry")
    for _ in range(2):
        step = finish(file, reopened(file, step))
        assert taken(file) == left and counts_as_paid(file, step)


def test_a_mark_that_was_reversed_is_asked_for_again(tmp_path):
    step = fight(file := table(tmp_path))
    change(file, VERA, -1)
    wizard = reopened(file, step)
    assert taken(file) == {}
    step = finish(file, wizard)
    assert taken(file) == {"angry": Mark.MARKED} and not counts_as_paid(file, step)


def test_a_mark_that_a_later_limit_has_cleared_sets_off_no_other(tmp_path):
    step = fight(file := table(tmp_path))
    for one in [one for one in file.campaign.named("Ash").conditions if one is not Condition.ANGRY]:
        is_last = len(taken(file)) == 4
        play(
            file, "mark_condition", who="Ash", named=one.value, **({"outbursts": {"Ash": ["angry"]}} if is_last else {})
        )
    finish(file, reopened(file, step))
    assert taken(file) == {"angry": Mark.LOCKED}


@pytest.mark.parametrize("is_cleared", [True, False])
def test_a_lock_is_taken_again_only_if_it_was_reversed(tmp_path, is_cleared):
    file = table(tmp_path)
    change(file, ASH, -10)
    wizard = WizardState(file.campaign, harm(ASH, True), Random(0))
    wizard.values.update({q.slot: "4" for q in wizard.run.prompt.questions if q.key == "amount"})
    wizard.advance()
    step = finish(file, wizard, locks=Condition.ANGRY)
    if is_cleared:
        play(file, "clear_condition", who="Ash", condition="angry")
    step = finish(file, reopened(file, step))
    assert (taken(file), counts_as_paid(file, step)) == ({} if is_cleared else {"angry": Mark.LOCKED}, is_cleared)
