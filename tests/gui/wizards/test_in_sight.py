"""A wizard shows what the player must decide, says what its button will do, and names what waits."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit

from tests.gui.campaigns import ASH, BO, RAT, VERA, do
from tests.gui.player import settle
from wyrdbook.domain.dungeon_world.core_moves.cast_a_spell import cast_a_spell
from wyrdbook.domain.dungeon_world.core_moves.trade_blows import trade_blows
from wyrdbook.domain.dungeon_world.extra_moves.level_up import mark_xp
from wyrdbook.domain.dungeon_world.sheet.creation import create_hero
from wyrdbook.domain.shared.harm import harm

MIRA = do("create_hero", name="Mira", **{"class": "wizard"})
LAPTOP = {"language": "ru", "size": (1360, 728)}


def begin(p, intent):
    p.controller.begin(intent)
    settle()


def in_sight(p, widget):
    viewport = p.wizard.scroller.viewport()
    return widget.isVisible() and widget.mapTo(viewport, QPoint(0, widget.height())).y() <= viewport.height()


def test_ones_own_damage_die_is_on_show_from_the_start_and_enter_leads_to_it(player):
    p = player(ASH)
    p.click("Trade Blows")
    p.roll("4 5")
    p.click("You make an opening", "Next")
    (own,) = p.wizard.roll.rolls
    assert own.isVisible() and not p.wizard.primary.isEnabled()
    p.type("3\n")
    assert p["Ash"].hp == 10 and p.wizard.roll.isAncestorOf(p.focused)
    p.type("4\n")
    assert not p.wizard and p["Ash"].hp == 7


def test_enter_after_a_text_rolls_only_for_a_table_that_lets_the_app_roll(player):
    p = player(MIRA)
    p.click("Cast a Spell")
    p.type("0")
    p.write("The spell", "Spark\n")
    assert p.wizard.wizard_state.has_rolled
    p.click("Cancel", "Sense Motive")
    p.roll("6 6")
    p.finish()
    p.click("Cast a Spell")
    p.type("0")
    p.write("The spell", "Dart\n")
    assert not p.wizard.wizard_state.has_rolled and p.focused is p.wizard.roll.next_box()


def test_the_session_does_not_end_over_a_level_up_and_enter_does_not_skip_it(player):
    p = player(ASH)
    begin(p, mark_xp(p["Ash"].id, 5))
    p.key("Return")
    p.click("End the Session")
    assert "Finish or cancel “Level Up” first." in p.notice
    assert len(p.controller.wizard_states) == 1 and "reaches level 2" in p.page


def test_an_unfinished_roll_is_named_while_it_waits_and_when_it_comes_back(player):
    p = player(ASH)
    p.click("Unearth Secrets")
    p.roll("4 4")
    assert "nfinished" not in p.page
    p.click("Sense Motive")
    assert "waiting until you are done here: Unearth Secrets" in p.page
    p.roll("1 1")
    p.click("Mark 1 XP")
    assert "You left this Move unfinished." in p.page


def test_a_spell_names_the_schools_offers_its_damage_and_tells_which_school_was_lost(player):
    p = player(MIRA)
    p.click("Cast a Spell")
    assert "Abjuration, Evocation, Illusion" in p.page
    p.write("Mag", 0)
    p.roll("3 3")
    p.click("Lose a Prepared School", "Next", "Illusion", "Damage or heal")
    assert p.find("Amount", (QLineEdit,)).text() == "d4"
    assert "Targets" in p.page and "bonuses are added" in p.page
    p.click("Cancel")
    assert "Crossed off: Illusion" in p.latest_entry


def test_a_roll_page_that_has_room_does_not_scroll(player):
    p = player(ASH, **LAPTOP)
    p.click("Понять намерения")
    assert not p.wizard.scroller.verticalScrollBar().maximum()


def test_someone_alone_is_not_asked_who_is_hurt_or_by_whom(player):
    p = player(ASH)
    begin(p, harm(p["Ash"].id))
    assert "Targets" not in p.page and "bonuses" not in p.page
    p.type("3")
    p.click("Take the damage")
    assert p["Ash"].hp == 7


def test_revealing_a_struggle_is_a_plain_offer_that_says_why_it_is_there(player):
    p = player(ASH, do("mark_xp", "Ash", amount=5))
    assert "You don't have to." in p.find("Reveal Your Struggle, if you like").accessibleDescription()


def test_the_file_menu_makes_a_character_in_another_file(player):
    p = player(ASH)
    path = p.controller.file.path
    p.menu("New character in a new file: The d100 game")
    assert p.controller.file.path != path and p.wizard and not p.campaign.characters


def test_a_dialog_opens_below_the_header(player):
    p = player(ASH)
    p.click("Make Camp")
    header = p.find("Make Camp", within=p.window)
    assert p.wizard.window().geometry().top() >= header.mapToGlobal(header.rect().bottomLeft()).y()


@pytest.mark.parametrize("move", [trade_blows, cast_a_spell])
def test_every_tier_is_in_sight_on_a_laptop(player, move):
    p = player(MIRA, BO, RAT, **LAPTOP)
    begin(p, move(p["Mira"].id).suggesting(mag=1))
    assert [in_sight(p, tier) for tier in p.wizard.roll.tiers] == [True] * 3


@pytest.mark.parametrize("kind", ["fighter", "paladin", "ranger"])
def test_the_trigger_the_class_options_and_every_tier_of_trade_blows_are_in_sight(player, kind):
    p = player(do("create_hero", name="Кай", **{"class": kind}), **LAPTOP)
    begin(p, trade_blows(p["Кай"].id))
    assert "Когда вы бьётесь" in p.page and in_sight(p, p.wizard.roll.tiers[-1])


def test_a_short_move_has_a_smaller_dialog_than_a_long_one(player):
    p = player(ASH)
    p.click("Make Camp")
    camp = p.wizard.window().height()
    p.click("Cancel")
    begin(p, mark_xp(p["Ash"].id, 5))
    assert camp < p.wizard.window().height() * 0.75


@pytest.mark.parametrize("name", ["Ash", "Vera"])
def test_the_preview_of_damage_is_in_sight_in_a_mixed_party(player, name):
    p = player(ASH, BO, VERA, RAT, **LAPTOP)
    begin(p, harm(p[name].id))
    p.type("9")
    assert in_sight(p, p.wizard.changes)


@pytest.mark.parametrize("level", [2, 4, 5, 10])
def test_level_up_needs_no_scrolling(player, level):
    p = player(MIRA, **LAPTOP)
    begin(p, mark_xp(p["Mira"].id, 5 * (level - 1)))
    p.wizard.window().resize(1050, 640)
    p.key("1", "1")
    assert p.wizard.scroller.verticalScrollBar().maximum() == 0


def test_a_level_up_shows_the_new_maximum(player):
    p = player(ASH)
    begin(p, mark_xp(p["Ash"].id, amount=5))
    assert "maximum 10 → 11" in p.wizard.changes.text


def test_camp_says_why_a_locked_condition_stays(player):
    p = player(ASH, do("lock_condition", "Ash", condition="angry"), do("pitch_camp"))
    assert "Pitch camp" in p.latest_entry
    p.click("Finish camp")
    assert "doesn't clear a locked Condition" in p.page


def test_a_new_characters_items_say_what_they_do_and_are_all_in_sight(player):
    p = player(ASH, **LAPTOP)
    begin(p, create_hero())
    p.click("Варвар")
    p.next()
    assert "лагерь и путешествия" in p.find("Припасы").accessibleDescription()
    assert in_sight(p, p.find("Набор ловушек"))
