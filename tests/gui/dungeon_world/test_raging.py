"""A Barbarian's rage changes her damage and her marks, and the window says how."""

import pytest

from tests.gui.campaigns import do
from tests.gui.waiting import settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.dungeon_world.terms import Condition, Mark

BRENNA = do("create_hero", name="Brenna", weapons=[], items=[], armor=0, shield=False, **{"class": "barbarian"})
RAGING = BRENNA, do("edit_weapon", "Brenna", name="Axe", damage="d8"), do("mark_condition", "Brenna", named="angry")
OGRE = do("add_foes", kind="group", name="Ogre", max_hp=30)


def begin(p, action, **arguments):
    p.controller.begin(ACTIONS[action](who=p["Brenna"].id, **arguments))
    settle()


@pytest.mark.parametrize("foes", [(), (OGRE,)])
def test_the_damage_and_its_sources_are_shown_as_soon_as_its_die_is_typed(player, foes):
    p = player(*RAGING, *foes)
    p.click("Trade Blows")
    if not foes:
        p.write("The foe's damage", "d8+1")
    p.roll("=10")
    p.click("You make an opening")
    p.next()
    assert "Brenna deals" not in p.page
    p.give("8", "")
    assert "Brenna deals 10 damage" in p.page and "8 + 2 (Rage!)" in p.page
    p.give("7", "")
    assert "Brenna deals 7 damage" in p.page and "8 + 2" not in p.page


def test_conditions_that_are_clicked_in_a_row_are_all_marked(player):
    p = player(*RAGING)
    for condition in (Condition.EXHAUSTED, Condition.DISTRACTED, Condition.DISTRACTED, Condition.INSECURE):
        begin(p, "mark_condition", named=condition)
    p.click("Mark Insecure")
    assert not p.wizard and not p["Brenna"].conditions_that_are(Mark.LOCKED)
    assert list(p["Brenna"].conditions_that_are(Mark.CLEAR)) == [Condition.FRIGHTENED]


def test_a_cancelled_mark_is_not_made(player):
    p = player(*RAGING)
    begin(p, "mark_condition", named=Condition.EXHAUSTED)
    p.click("Cancel", "Sense Motive")
    assert list(p["Brenna"].conditions_that_are(Mark.MARKED)) == [Condition.ANGRY]


def test_the_core_move_that_calls_for_a_mark_is_named_in_russian(player):
    p = player(*RAGING, language="ru")
    begin(p, "trade_blows")
    p.roll("=9")
    p.click("Вы отмечаете состояние")
    p.next()
    assert "Какое состояние" in p.page and "Trade Blows" not in p.page


def test_the_sheet_says_that_she_is_raging_until_she_falls(player):
    p = player(*RAGING)
    assert "Raging" in p.sheet
    p = player(*RAGING, do("damage", "Brenna", amount=12))
    assert "Raging" not in p.sheet and "may wait for healing" in p.sheet
