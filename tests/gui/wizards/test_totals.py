"""Each roll is given as faces, as a total or as a tier, or is left to the app."""

import json

import pytest

from tests.gui.campaigns import ASH, VERA, YAN, do
from tests.gui.waiting import settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.d100.sayings import FURIOUS
from wyrdbook.domain.storage import settings

AXE = do("edit_weapon", "Ash", name="Axe", damage="d6+1")
OGRE = do("add_foes", kind="group", name="Ogre", max_hp=30)
BRENNA = do("create_hero", name="Brenna", weapons=[], items=[], armor=0, shield=False, **{"class": "barbarian"})


def begin(p, action, who=None, **arguments):
    p.controller.begin(ACTIONS[action](**({"who": p[who].id} if who else {}), **arguments))
    settle()


def rolls(p):
    events = p.wizard.wizard_state.run.draft.events if p.wizard else p.steps[-1].events
    return [event for event in events if isinstance(event, RollEvent)]


def trade_blows(p):
    """Play as far as the damage, with a pick that changes neither side's dice."""
    p.click("Trade Blows")
    p.roll("=10")
    p.click("You make an opening")
    p.next()


@pytest.mark.parametrize("typed", ["53", "5 3", "5, 3", "5\n3"])
def test_faces_move_on_by_themselves(player, typed):
    p = player(ASH)
    p.click("Sense Motive")
    p.type(f"{typed}\n")
    assert [(roll.faces, roll.total) for roll in rolls(p)] == [((5, 3), 9)]


def test_backspace_goes_back_to_the_face_before(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.type("5")
    p.key("Backspace")
    p.type("21\n")
    assert rolls(p)[0].faces == (2, 1)


def test_each_tier_says_what_it_will_do_before_a_stat_is_picked(player):
    p = player(ASH)
    p.click("Defy Danger")
    assert "unwanted attention" in p.find("7–9").accessibleDescription()


def test_a_picked_tier_is_told_with_no_number(player):
    p = player(ASH)
    p.click("Sense Motive", "7–9", "Use this result", "Apply")
    assert "7–9" in p.latest_entry and "only the tier was announced" in p.latest_entry
    assert rolls(p)[0].faces == ()


def test_the_focus_starts_in_the_kind_of_box_that_was_used_last(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.roll("=8")
    p.finish()
    p.click("Sense Motive")
    p.type("12\n")
    assert (rolls(p)[0].faces, rolls(p)[0].total) == ((), 12)


def test_a_total_stands_through_back_though_its_box_is_emptied(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.roll("=5")
    p.click("Back")
    p.roll("")
    assert (rolls(p)[0].faces, rolls(p)[0].total) == ((), 5)


def test_a_draft_keeps_a_total_and_the_dice_that_are_half_typed(player):
    p = player(ASH, AXE, OGRE)
    trade_blows(p)
    p.give("=6", "")
    p.quit()
    p = player()
    p.click("Drafts…", "Go on with it")
    assert (rolls(p)[0].total, p.wizard.roll.rolls[0].total.text()) == (10, "6")


def test_a_damage_total_has_the_weapons_bonus_in_it_and_the_app_rolls_for_the_foe(player):
    p = player(ASH, AXE, OGRE)
    trade_blows(p)
    p.give("=8", "")
    assert "between 2 and 7" in p.page
    p.give("=7", "")
    p.click("Roll the rest")
    _, ours, theirs = rolls(p)
    assert (ours.faces, ours.total, len(theirs.faces)) == ((), 7, 1)
    p.finish()
    assert [foe.hp for foe in p.campaign.people if foe.name == "Ogre"] == [23]


def test_a_damage_total_has_the_bonuses_of_moves_in_it(player):
    axe = do("edit_weapon", "Brenna", name="Axe", damage="d6")
    p = player(BRENNA, axe, OGRE, do("edit_extra_moves", "Brenna", add="red_nails"), do("damage", "Brenna", amount=7))
    trade_blows(p)
    assert "1d6+" in p.page
    most = p.wizard.roll.rolls[0].roll.formula.maximum
    p.roll(f"={most}", "1")
    p.finish()
    assert [foe.hp for foe in p.campaign.people if foe.name == "Ogre"] == [30 - most]


def test_a_d100_weapons_damage_is_added_up_as_its_die_is_typed(player):
    p = player(VERA, do("edit_arm", "Vera", name="Maul", damage="1d10+3"))
    begin(p, "weapon_damage", "Vera", index=1)
    p.give("6")
    assert "Vera deals 9 damage" in p.page


def test_typed_and_rolled_dice_share_one_list(player):
    p = player(VERA, YAN)
    begin(p, "party_test")
    p.type("47\n")
    vera, yan = rolls(p)
    assert vera.faces == (47,) and len(yan.faces) == 1


@pytest.mark.parametrize(("total", "asked", "furious"), [(10, False, False), (15, True, True), (19, False, True)])
def test_the_table_is_asked_about_a_top_face_only_if_the_total_leaves_it_open(player, total, asked, furious):
    p = player(VERA, do("edit_arm", "Vera", name="Maul", damage="2d10"))
    begin(p, "weapon_damage", "Vera", index=1)
    p.roll(f"={total}")
    assert bool(p.wizard and "highest face" in p.page) == asked
    if asked:
        p.click("Yes")
    p.finish()
    assert any(getattr(event, "saying", "") == FURIOUS for event in p.steps[-1].events) == furious


def test_settings_that_chose_whose_dice_are_rolled_still_load():
    settings._path().parent.mkdir(parents=True, exist_ok=True)
    settings._path().write_text(json.dumps({"typed_dice": True, "theme": "dark"}))
    loaded, problem = settings.load_settings()
    assert loaded.theme == "dark" and not problem


def test_two_dice_in_the_box_for_the_total_are_never_taken_in_silence(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.give("=1 2")
    assert not p.wizard.primary.isEnabled() and "A total is one number" in p.page
    p.give("=12")
    assert "total 12, not dice 1 and 2" in p.page.lower()
    assert p.wizard.primary.text() == "Use the total 12"
    p.give("=10")
    assert "not dice" not in p.page.lower()
