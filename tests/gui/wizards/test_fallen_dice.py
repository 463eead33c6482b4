"""A throw fixes its formula and its result, whatever happens to the sheet while its wizard waits."""

import pytest

from tests.gui.campaigns import ASH, BO, RAT, VERA, adventurer, do, marked
from tests.gui.player import settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.dungeon_world.terms import Condition, Mark
from wyrdbook.domain.storage.campaign_file import CampaignFile

FENCER = adventurer("Vera", characteristics={"ws": 30, "bs": 30, "t": 45}, fate=1)
SWORD = do("edit_arm", "Vera", name="Sword", damage="1d10", **{"class": "melee"})
RIFLE = do("edit_arm", "Vera", name="Rifle", damage="1d10", rof="S/3/10", magazine=30)
CULTIST = do("add_foes", kind="d100", name="Cultist")
DAGGER, MAUL = (do("edit_weapon", "Ash", name=name, damage=die) for name, die in (("Dagger", "d4"), ("Maul", "d12")))


def beside(p, action, who=None, /, **arguments):
    """Make a step that asks nothing, as a click on the sheet does."""
    p.controller.begin(ACTIONS[action](**({"who": p[who].id} if who else {}), **arguments))
    settle()


def rolls(p):
    return [event for event in p.steps[-1].events if isinstance(event, RollEvent)]


@pytest.mark.parametrize("typed", [True, False])
def test_a_condition_that_is_marked_after_the_throw_asks_for_no_new_dice(player, typed):
    p = player(ASH)
    p.click("Defy Danger", "STR")
    p.roll("3 3") if typed else p.next()
    result = p.wizard.so_far.text
    p.click("Exhausted", within=p.window.workspace.sheet)
    assert (p.wizard.so_far.text, p.notice) == (result, "")
    assert p.wizard.wizard_state.has_rolled


def test_fatigue_that_is_gained_before_the_damage_leaves_the_hit_a_hit(player):
    p = player(FENCER, SWORD)
    p.click("Sword")
    p.roll("38")
    p.click("Add 1 Fatigue")
    assert "against 40" in p.page and not p.notice
    p.roll("7")
    p.click("Apply")
    assert (rolls(p)[0].attempt.success, rolls(p)[1].total, p["Vera"].fatigue) == (True, 7, 1)


def test_back_shows_the_roll_as_it_was_thrown(player):
    p = player(FENCER, SWORD)
    p.click("Sword")
    p.roll("38")
    p.click("Add 1 Fatigue", "Back")
    assert "Target 40" in p.page
    p.next()
    p.roll("7")
    p.click("Apply")
    assert rolls(p)[0].attempt.target == 40 and "Corrected" not in p.latest_entry
    assert p["Vera"].fatigue == 1


def test_aid_that_comes_after_the_throw_waits_for_the_next_roll(player):
    p = player(ASH, BO)
    p.click("Sense Motive")
    p.roll("1 1")
    beside(p, "aid", "Bo")
    p.click("Ash", "Next", "You share", "Help them")
    p.next()
    assert (rolls(p)[0].faces, len(p["Ash"].edges), p["Ash"].xp) == ((1, 1), 1, 1)


def test_an_advantage_that_is_undone_after_the_throw_still_counts_for_it(player):
    p = player(ASH, BO, do("aid", "Bo", ally="Ash", choice="share"))
    p.click("Sense Motive")
    p.roll("1 6 6")
    p.click("Undo")
    p.next()
    assert (rolls(p)[0].faces, rolls(p)[0].total, p["Ash"].edges) == ((1, 6, 6), 13, ())


def test_a_step_from_another_window_adds_up_with_the_waiting_roll(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.roll("1 1")
    other = CampaignFile.open(p.controller.file.path)
    other.commit(perform(other.campaign, ACTIONS["damage"](1, 10)))
    p.controller.refresh()
    settle()
    p.next()
    assert (rolls(p)[0].total, p["Ash"].xp, p["Ash"].hp, p["Ash"].status) == (3, 1, 0, Status.HELPLESS)


@pytest.mark.parametrize("removed", [1, 2])
def test_the_blow_keeps_its_weapon_when_that_or_another_is_removed(player, removed):
    p = player(ASH, RAT, DAGGER, MAUL, do("edit_weapon", "Ash", name="Club", damage="d8"))
    p.click("Trade Blows", "Maul")
    p.roll("6 6")
    beside(p, "remove_entry", "Ash", list="weapons", index=removed)
    p.click("You make an opening")
    p.next()
    p.roll("12", "1")
    assert rolls(p)[1].sides == (12,)


def test_the_rounds_and_the_jam_go_to_the_weapon_that_fired(player):
    p = player(FENCER, SWORD, RIFLE, do("edit_arm", "Vera", name="Pistol", damage="1d5", rof="S/-/-", magazine=6))
    p.click("Rifle")
    p.roll("100")
    beside(p, "remove_entry", "Vera", list="weapons", index=1)
    p.next()
    assert [(arm.name, arm.ammo, arm.jammed) for arm in p["Vera"].weapons] == [
        ("Rifle", 29, True),
        ("Pistol", 6, False),
    ]


def test_a_boost_is_paid_once_from_the_pool_as_it_is_now(player):
    p = player(FENCER, SWORD)
    p.click("Sword", "Boost +10")
    p.roll("45")
    beside(p, "award_fate", "Vera")
    p.roll("7")
    p.click("Apply")
    assert (p["Vera"].fate, p["Vera"].max_fate) == (1, 2)


def test_the_point_that_a_waiting_roll_has_spent_buys_nothing_else(player):
    p = player(FENCER, SWORD)
    p.click("Sword", "Boost +10")
    p.roll("10")
    beside(p, "spend_fate", "Vera")
    assert "already spent on “Attack”" in p.page and not p.wizard.primary.isEnabled()


def test_an_insight_that_a_waiting_roll_has_used_helps_no_second_roll(player):
    p = player(ASH, BO, RAT, do("spout_lore", "Ash", dice=[6, 6]))
    p.click("Trade Blows")
    p.roll("1 6 6")
    p.click("Bo", "Sense Motive")
    assert "already spent on “Trade Blows”" in p.page
    p.click("Advantage: lore")
    p.roll("3 3")
    assert p.wizard.wizard_state.has_rolled


def set_out(p):
    p.click("Journey")
    p.type("Oakford\n")
    p.click("Regular", "Set out", "Angry", "Mark Angry")
    p.roll("6 6")


def test_a_cost_is_asked_for_again_if_its_condition_was_marked_in_the_meantime(player):
    p = player(ASH)
    set_out(p)
    beside(p, "mark_condition", "Ash", named=Condition.ANGRY)
    p.next()
    p.click("Insecure")
    p.finish()
    assert set(p["Ash"].conditions_that_are(Mark.MARKED)) == {Condition.ANGRY, Condition.INSECURE}
    assert rolls(p)[0].total == 13


def test_a_cost_and_a_later_mark_reach_the_limit_together(player):
    p = player(ASH, *marked("Ash", "insecure", "exhausted", "frightened"))
    set_out(p)
    beside(p, "mark_condition", "Ash", named=Condition.DISTRACTED)
    p.next()
    assert p.wizard.wizard_state.run.draft.spotlight.source == "Reach Your Limit"


def test_a_hit_on_a_foe_who_has_left_is_finished_as_a_plain_roll(player):
    p = player(FENCER, SWORD, CULTIST)
    p.click("Sword", "Boost +10")
    p.roll("45")
    beside(p, "remove_foe", foe=p.campaign.foes[0].id)
    p.roll("7")
    p.click("Apply")
    assert ([roll.faces for roll in rolls(p)], p.steps[-1].aside, p["Vera"].fate) == ([(45,), (7,)], False, 0)


def test_the_dice_of_a_character_who_dies_reach_the_journal(player):
    p = player(VERA, SWORD)
    p.click("Sword")
    p.roll("12")
    beside(p, "die", "Vera")
    p.click("Accept the death")
    p.next()
    assert (p.wizard, p.steps[-1].aside, rolls(p)[0].faces) == (None, True, (12,))
    assert "Vera is dead" in p.notice


def test_damage_that_is_typed_in_place_of_its_dice_comes_off_the_present_hp(player):
    p = player(ASH)
    p.click("Damage")
    p.write("Amount", "d8")
    p.roll("2")
    beside(p, "damage", "Ash", amount=6)
    p.click("Back")
    p.write("Amount", "4")
    p.next()
    assert (p["Ash"].hp, p["Ash"].status) == (0, Status.HELPLESS)
