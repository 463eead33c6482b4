"""Back may correct a roll, but never adds or removes a Fate Point that had to be declared before its dice."""

from random import Random

import pytest

from tests.gui.campaigns import ASH, VERA, YAN, do, played
from tests.gui.player import settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.d100.fights.terms import State
from wyrdbook.domain.open_moves.thrown_dice import DECLARED_FIRST
from wyrdbook.domain.open_moves.wizard_state import WizardState

SWORD = do("edit_arm", "Vera", name="Sword", damage="1d10", **{"class": "melee"})
HOUSE_RULE = do("set_option", house_fate=3)
CURSE = do("edit_effect", "Vera", name="Curse", reroll="forced")
TABLE = [
    VERA,
    YAN,
    ASH,
    SWORD,
    HOUSE_RULE,
    do("edit_power", "Vera", name="Veil", psy_rating=2),
    do("damage", "Yan", amount=5),
    do("add_status", "Vera", status="on_fire"),
]
# Each stays open after its dice, so that Back can be pressed: the action, its arguments and more of the campaign.
BOOSTED = {
    "a test": ("test", {"who": 1, "skill": "dodge"}, [CURSE]),
    "a party test": ("party_test", {}, [CURSE]),
    "an attack": ("attack", {"who": 1}, []),
    "a casting": ("cast", {"who": 1, "index": 1}, []),
    "first aid": ("first_aid", {"who": 1}, []),
    "putting out a fire": ("end_status", {"who": 1, "status": State.ON_FIRE}, []),
    "the house rule": ("sense_motive", {"who": 3}, []),
}


def walk_of(action, arguments, more=()):
    return WizardState(played(*TABLE, *more)[0], ACTIONS[action](**arguments), Random(1))


def slot_of(wizard_state, key):
    return next(slot for slot in wizard_state.values if slot[0] == key)


def answer(wizard_state, faces=None, **fields):
    wizard_state.values.update({slot_of(wizard_state, key): value for key, value in fields.items()})
    wizard_state.advance(faces)


def fate(wizard_state):
    return [one.fate for one in wizard_state.run.draft.campaign.characters.values()]


@pytest.mark.parametrize("typed", [True, False])
@pytest.mark.parametrize(("first", "later"), [(0, 1), (1, 0), (1, 2)])
@pytest.mark.parametrize("what", BOOSTED)
def test_a_boost_stays_as_it_was_declared(what, first, later, typed):
    wizard_state = walk_of(*BOOSTED[what])
    faces = [6] * len(wizard_state.lookahead().throw.sides) if typed else None
    answer(wizard_state, faces, boost=first)
    events = wizard_state.run.draft.events
    wizard_state.back()
    assert wizard_state.fixed[slot_of(wizard_state, "boost")] == first
    answer(wizard_state, faces, boost=later)
    assert wizard_state.run.draft.events == events


@pytest.mark.parametrize("typed", [True, False])
def test_the_window_shows_the_boost_as_fixed_and_says_why(player, typed):
    p = player(VERA, SWORD)
    p.click("Sword")
    p.roll("45") if typed else p.next()
    p.click("Back")
    assert not p.find("Boost +10").isEnabled()
    assert DECLARED_FIRST.source in p.page


def test_a_cancelled_move_that_is_taken_up_again_keeps_its_boost_fixed(player):
    p = player(VERA, SWORD)
    p.click("Sword")
    p.roll("45")
    wizard_state = p.controller.wizard_state
    p.click("Back", "Cancel")
    p.controller.resume(wizard_state)
    settle()
    assert not p.find("Boost +10").isEnabled()


def test_a_wrong_modifier_is_corrected_and_the_journal_says_so(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.roll("4 4")
    p.click("Back", "Advantage, bonuses and more", "More: Modifier")
    p.finish()
    assert "= 10" in p.latest_entry and "Corrected with Back" in p.latest_entry


def test_faces_that_are_typed_anew_are_told_as_a_correction(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.roll("1 1")
    p.click("Back")
    p.roll("6 6")
    p.finish()
    assert "Corrected with Back" in p.latest_entry


def test_emptying_the_boxes_keeps_the_dice_that_were_typed(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.roll("1 1")
    p.click("Back")
    p.roll("")
    p.finish()
    assert "= 3" in p.latest_entry and "Corrected" not in p.latest_entry


def test_a_boost_for_the_defence_is_open_until_the_defences_own_dice_fall():
    wizard_state = walk_of("attack", {"who": 1})
    answer(wizard_state, [10], target=2)
    answer(wizard_state, [20], roll_again=True)
    wizard_state.back()
    assert list(wizard_state.fixed) == [("roll_again", 0)]
    answer(wizard_state, [20], defence="dodge", defence_boost=1)
    wizard_state.advance([55])
    wizard_state.back()
    wizard_state.back()
    assert wizard_state.fixed == {("roll_again", 0): True, ("defence_boost", 0): 1}


def test_a_boosted_defence_is_not_taken_back_by_taking_the_blow():
    wizard_state = walk_of("attack", {"who": 1})
    answer(wizard_state, [10], target=2)
    answer(wizard_state, [99], defence="dodge", defence_boost=1)
    wizard_state.back()
    with pytest.raises(Refusal) as refused:
        answer(wizard_state, defence="none")
    assert refused.value.reason == DECLARED_FIRST


def test_a_boost_is_not_taken_back_by_leaving_its_character_out_of_the_party_test():
    wizard_state = walk_of("party_test", {}, [CURSE])
    wizard_state.values["boost", 2] = 1
    wizard_state.advance([1, 99])
    wizard_state.back()
    wizard_state.values["characters", 0] = (1,)
    assert wizard_state.lookahead().refusal.reason == DECLARED_FIRST


def test_another_opponent_brings_no_boost_to_dice_that_have_fallen():
    wizard_state = walk_of("opposed_test", {"who": 1}, [CURSE])
    answer(wizard_state, opponent=0)
    answer(wizard_state, [1, 45], opponent_target=40)
    wizard_state.back()
    wizard_state.back()
    answer(wizard_state, opponent=2)
    wizard_state.values["boost", 2] = 1
    assert wizard_state.lookahead().refusal.reason == DECLARED_FIRST


@pytest.mark.parametrize(("what", "key"), [("an attack", "roll_again"), ("the house rule", "reroll")])
def test_a_reroll_that_was_seen_is_not_taken_back(what, key):
    wizard_state = walk_of(*BOOSTED[what])
    wizard_state.advance()
    answer(wizard_state, **{key: True})
    paid = fate(wizard_state)
    wizard_state.back()
    answer(wizard_state, **{key: False})
    assert fate(wizard_state) == paid and sorted(paid) == [2, 3, 3]


def test_a_forced_reroll_that_was_seen_is_not_bought_off():
    wizard_state = walk_of(*BOOSTED["a test"])
    wizard_state.advance([10])
    wizard_state.advance([90])
    wizard_state.back()
    answer(wizard_state, cancel_forced=True)
    assert (fate(wizard_state), wizard_state.run.draft.result["success"]) == ([3, 3, 3], False)


def test_an_announced_result_fixes_the_boost_as_dice_do():
    wizard_state = walk_of(*BOOSTED["the house rule"])
    answer(wizard_state, announced="6", boost=1)
    wizard_state.back()
    answer(wizard_state, boost=0)
    assert fate(wizard_state) == [3, 3, 2]
