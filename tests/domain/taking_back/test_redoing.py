"""A corrected step must leave the limited numbers as if it had been played so at the time."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.domain.taking_back.test_journal_and_preview import play, preview, reply_to, told
from wyrdbook.domain.core.courses import limited_numbers
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.terms import Condition, Mark
from wyrdbook.domain.journal.recap.telling import recap_of
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.scripts.state import campaign_state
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
    while not wizard.finished:
        questions = getattr(wizard.run.prompt, "questions", ())
        wizard.values.update({q.slot: answers.pop(q.key) for q in questions if q.key in answers})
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


def fight(file):
    blows = {"total": 8, "choice": "mark_condition", "foe_damage": "", "taken": 5, "damage_dice": [2]}
    return play(file, "trade_blows", who="Ash", marks={"Ash": ["angry"]}, **blows)


@pytest.mark.parametrize(("since", "left"), [("lock_condition", {"angry": Mark.LOCKED}), ("clear_condition", {})])
def test_a_mark_that_was_locked_or_cleared_since_is_not_paid_again(tmp_path, since, left):
    step = fight(file := table(tmp_path))
    play(file, since, who="Ash", condition="angry")
    for _ in range(2):
        step = finish(file, reopened(file, step))
        assert taken(file) == left


def test_a_mark_that_was_reversed_is_asked_for_again(tmp_path):
    step = fight(file := table(tmp_path))
    change(file, VERA, -1)
    wizard = reopened(file, step)
    assert taken(file) == {}
    step = finish(file, wizard)
    assert taken(file) == {"angry": Mark.MARKED}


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
    assert taken(file) == ({} if is_cleared else {"angry": Mark.LOCKED})


@pytest.mark.parametrize(
    ("since", "condition", "left"),
    [
        ("clear_condition", "angry", {}),
        ("mark_condition", "exhausted", {"angry": Mark.LOCKED, "exhausted": Mark.MARKED}),
        ("lock_condition", "insecure", {"angry": Mark.LOCKED, "insecure": Mark.LOCKED}),
    ],
)
def test_a_limit_that_was_partly_reversed_is_paid_once(tmp_path, since, condition, left):
    file = table(tmp_path)
    for one in ("angry", "distracted", "exhausted", "frightened"):
        play(file, "mark_condition", who="Ash", named=one)
    answers = {"choice": "mark_condition", "marks": {"Ash": ["insecure"]}, "outbursts": {"Ash": ["angry"]}}
    step = play(file, "sneak_past", who="Ash", total=8, **answers)
    play(file, since, who="Ash", **{"named" if since == "mark_condition" else "condition": condition})
    for _ in range(2):
        step = finish(file, reopened(file, step))
        assert taken(file) == left


def test_a_corrected_mark_goes_elsewhere_if_a_later_step_has_taken_that_condition(tmp_path):
    step = fight(file := table(tmp_path))
    play(file, "mark_condition", who="Ash", named="exhausted")
    wizard, picks = reopened(file, step), [Condition.EXHAUSTED, Condition.INSECURE]
    while not wizard.finished:
        if ("marks", ASH) in wizard.values:
            wizard.values["marks", ASH] = picks.pop(0)
        wizard.advance()
    finish(file, wizard)
    assert taken(file) == {"exhausted": Mark.MARKED, "insecure": Mark.MARKED}


def test_a_corrected_move_reads_as_just_that_move(tmp_path):
    hit = change(file := table(tmp_path), ASH, -3)
    play(file, "make_camp")
    right = change(other := table(tmp_path), ASH, -2)
    corrected = finish(file, reopened(file, hit), amount="2")
    assert told(file, corrected) == told(other, right) and file.campaign.named("Ash").hp == 10
    assert told(file, file.step(corrected.id - 1)) == ["Correction: Damage and healing"]


@pytest.mark.parametrize("hurt_before", [False, True])
def test_a_later_camp_heals_all_of_a_corrected_wound(tmp_path, hurt_before):
    hit = change(file := table(tmp_path), ASH, -2)
    if not hurt_before:
        change(file, ASH, 2)
    play(file, "make_camp")
    finish(file, reopened(file, hit), amount="7")
    assert file.campaign.named("Ash").hp == 10


@pytest.mark.parametrize(("given", "key"), [({"total": 11}, "total"), ({"announced": "10+"}, "announced")])
def test_a_total_that_a_script_gave_is_kept_and_can_be_corrected(tmp_path, given, key):
    first = step = play(file := table(tmp_path), "spout_lore", who="Ash", **given)
    lines = told(file, first)
    for _ in range(2):
        wizard = reopened(file, step)
        assert not next(one for one in wizard.run.prompt.questions if one.key == key).hidden
        step = finish(file, wizard)
        assert told(file, step) == lines
    finish(file, reopened(file, step), **{key: 4 if key == "total" else "4"})
    assert file.campaign.named("Ash").xp == 1


def test_a_redo_closes_if_the_old_step_is_brought_back(tmp_path):
    hit = change(file := table(tmp_path), ASH, -2)
    wizard = reopened(file, hit)
    file.undo()
    with pytest.raises(Refusal):
        wizard.rebase(file.campaign, undone=True)


@pytest.mark.parametrize("sessions_later", [False, True])
def test_the_recap_tells_a_correction_in_the_place_of_the_old_step_with_its_note(tmp_path, sessions_later):
    hit = change(file := table(tmp_path), VERA, -3)
    play(file, "note_step", step=hit.id, text="The shelf comes down.")
    play(file, "note", text="They sleep.")
    if sessions_later:
        play(file, "end_session")
        play(file, "start_session")
    for amount in ("4", "5"):
        hit = finish(file, reopened(file, hit), amount=amount)
    recap = recap_of(1, file.steps(1), file.campaign).as_text()
    assert recap.count("The shelf") == 1 and recap.index("The shelf") < recap.index("They sleep")


@pytest.mark.parametrize(("later", "left"), [("touch", 0), ("camp", 4)])
def test_a_class_pool_is_counted_again(tmp_path, later, left):
    file = table(tmp_path)
    play(file, "create_hero", name="Pia", **{"class": "paladin"})
    play(file, "edit_hero", who="Pia", wis=2)
    play(file, "fill_in_move", who="Pia", move="oaths_of_conviction", oaths=["mercy", "purity"])
    change(file, ASH, -9)
    touch = {"who": "Pia", "move": "oaths_of_conviction", "part": "touch", "whom": "Ash"}
    step = play(file, "use_move", x=1, **touch)
    play(file, "use_move", x=1, **touch) if later == "touch" else play(file, "make_camp")
    finish(file, reopened(file, step), x=3)
    assert HeroRules(file.campaign, file.campaign.named("Pia")).count("mercy") == left


@pytest.mark.parametrize("who", ["Vera", "Ash"])
def test_healing_at_full_health_counts_once_an_earlier_step_is_corrected(tmp_path, who):
    file = table(tmp_path)
    hit = change(file, file.campaign.named(who).id, -2)
    play(file, "heal", who=who, amount=2)
    play(file, "heal", who=who, amount=3)
    finish(file, reopened(file, hit), amount="6")
    assert (file.campaign.named("Vera").wounds, file.campaign.named("Ash").hp) == (
        (11, 10) if who == "Vera" else (12, 9)
    )


def test_what_ended_with_its_scene_does_not_come_back_with_a_redo(tmp_path):
    file = table(tmp_path)
    steps = change(file, ASH, -10), play(file, "die", who="Vera", outcome="burn", how="A fall")
    play(file, "end_scene")
    sheets = campaign_state(file.campaign)
    for step in steps:
        finish(file, reopened(file, step))
        assert campaign_state(file.campaign) == sheets


def test_a_redo_that_would_begin_a_finished_fight_again_is_refused(tmp_path):
    order = play(file := table(tmp_path), "roll_initiative", dice=[4])
    play(file, "end_scene")
    with pytest.raises(Refusal) as refused:
        reopened(file, order)
    assert "Play has moved on" in words(refused.value.reason)


def test_nobody_faints_while_a_rest_is_corrected(tmp_path):
    file = table(tmp_path)
    play(file, "add_character", name="Olga", game="d100", wounds=12, fate=3)
    play(file, "add_fatigue", who="Olga", amount=4)
    rest = play(file, "rest", amount=4)
    play(file, "add_fatigue", who="Olga", amount=4)
    finish(file, reopened(file, rest), amount=3)
    assert (file.campaign.named("Olga").fatigue, file.campaign.named("Olga").status) == (5, "up")


def test_a_character_who_is_made_again_keeps_what_was_written_for_them(tmp_path):
    step = play(file := table(tmp_path), "create_hero", name="Lark", art="Lute", **{"class": "bard"})
    finish(file, reopened(file, step))
    assert file.campaign.named("Lark").writings["art"] == "Lute"


def test_no_two_versions_of_a_move_stand_together(tmp_path):
    file = table(tmp_path)
    old = change(file, ASH, -2)
    wizard, correction = reopened(file, old), file.head
    new = finish(file, wizard, amount="5")
    assert f"(step {new.id})" in words(reply_to(file, "take_back", step=correction.id)["message"])
    gone = play(file, "take_back", step=new.id)
    play(file, "take_back", step=correction.id)
    assert file.campaign.characters[ASH].hp == 8
    assert f"(step {old.id})" in words(reply_to(file, "take_back", step=gone.id)["message"])
