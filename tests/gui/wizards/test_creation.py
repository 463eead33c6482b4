"""Making a character of either game in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.gui.campaigns import ASH, do
from tests.gui.player import name_of
from wyrdbook.domain.core.language import words
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import library_of


def new_hero(player, *script):
    p = player(*script)
    p.menu("New character: Dungeon World") if script else p.click("Make my character: Dungeon World")
    return p


def new_adventurer(player):
    p = player()
    p.click("Make my character: The d100 game")
    return p


def tab_through(p, *values):
    for value in values:
        p.type(value)
        p.key("Tab")


def test_a_class_and_each_of_its_paths_show_their_whole_moves_before_the_page_turns(player):
    p = new_hero(player)
    p.click("Ranger", "Deadeye")
    library, page = library_of(p.campaign), " ".join(p.page.split())
    for rule in (library.classes["ranger"].move, *library.paths["deadeye"].moves):
        assert " ".join(words(library.rules[rule.id].text).split()) in page
    p.click("Scout")
    assert "Hunter’s Mark" in p.page and "Trick Arrows" not in p.page and not p.wizard.wizard_state.trail


def test_stats_that_the_book_does_not_allow_get_a_warning_and_are_kept(player):
    p = new_hero(player)
    p.next()
    assert "doesn't allow" not in p.page
    p.write("INT", 3)
    assert "doesn't allow" in p.page
    p.next()
    p.type("Mira\n")
    p.finish()
    assert p["Mira"].stats["int"] == 3


def test_an_array_is_dealt_out_in_the_present_order_of_the_stats(player):
    p = new_hero(player)
    p.next()
    p.write("INT", 3)
    p.click("+2  +1  0  0  −1")
    assert "doesn't allow" not in p.page
    p.next()
    p.type("Mira\n")
    p.finish()
    assert (p["Mira"].stats["int"], sorted(p["Mira"].stats.values())) == (2, [-1, 0, 0, 1, 2])


def test_going_back_to_another_class_brings_its_own_stats(player):
    p = new_hero(player)
    p.click("Barbarian", "Next", "Back", "Wizard", "Next", "Next")
    p.type("Mira\n")
    p.finish()
    assert p["Mira"].stats == library_of(p.campaign).classes["wizard"].stats


def test_relationships_with_the_party_run_both_ways_and_one_undo_takes_all_back(player):
    p = new_hero(player, ASH)
    before = p.campaign
    p.click("Barbarian", "Next", "Next")
    p.type("Mira\n")
    p.write("What is between you?", "owes me a life")
    p.write("What would they say about you?", "talks too much")
    p.click("You shared a childhood", "Create")
    ties = [(tie.toward, tie.text, tie.depth) for one in p.campaign.party for tie in one.relationships]
    assert ties == [(p["Mira"].id, "talks too much", 1), (p["Ash"].id, "owes me a life", 1)]
    p.click("Undo")
    assert p.campaign.party == before.party


def test_a_lone_players_relationship_needs_a_name_and_makes_a_companion(player):
    p = new_hero(player)
    p.next(2)
    p.type("Mira\n")
    p.write("What is between you?", "owes me a life")
    assert "Write the name" in p.page and not p.wizard.primary.isEnabled()
    p.write("Their name", "Brann\n")
    (tie,) = p["Mira"].relationships
    assert (p.campaign.companions[tie.toward].name, tie.text) == ("Brann", "owes me a life")


def test_a_paper_sheet_is_typed_in_with_tab_alone(player):
    p = new_adventurer(player)
    tab_through(p, "Vera", "Witch", *range(31, 40), 12, 2, 3, "", "")
    tab_through(p, "dodge", "+10", "", "", "Trade", "", "smith", "", "Juggling", 20, "", "a", "")
    tab_through(p, "Sickle", "1d10+S.b R", 1, "", "", "", "", "Bow", "1d10+2", "", "S/3/-", 6, "Tearing", "", "")
    tab_through(p, *[""] * 6)
    tab_through(p, "Keen hearing", "Hears it all", "", "Herbs", 3, "", "", 2)
    p.click("unbound")
    p.write("Powers, row 1: Name", "")
    tab_through(p, "Witchfire", "", -10, "PRd10 E")
    p.key("Return")
    vera = p["Vera"]
    assert list(vera.characteristics.values()) == list(range(31, 40))
    assert (vera.concept, vera.wounds, vera.fate, vera.armor, vera.psy_rating) == ("Witch", 12, 2, 3, 2)
    skills = [(one.key, one.step, one.characteristic) for one in vera.skills]
    assert skills == [("dodge", 10, "a"), ("trade:smith", 0, "i"), ("Juggling", 20, "a")]
    weapons = [
        (arm.weapon_class, arm.profile, arm.penetration, arm.ammo, arm.qualities.tearing) for arm in vera.weapons
    ]
    assert weapons == [("melee", "1d10+S.b R", 1, 0, False), ("ranged", "1d10+2 I", 0, 6, True)]
    assert (vera.talents[0].text, vera.items[0].uses, vera.nature) == ("Hears it all", 3, "unbound")
    assert [(one.name, one.modifier, one.dice) for one in vera.powers] == [("Witchfire", -10, "PRd10 E")]


def test_a_number_that_nobody_gave_is_asked_for(player):
    p = new_adventurer(player)
    tab_through(p, "Vera", "", 31, 32, "", *range(34, 40), 12, 2)
    p.key("Return")
    assert not p.campaign.party and "Strength" in p.wizard.problem.text()
    assert name_of(p.focused) == "S Strength"


@pytest.mark.parametrize(
    ("cell", "row", "told"),
    [
        ("Skills, row 1: Skill", ("Dodgge",), "There is no Skill “Dodgge”"),
        ("Skills, row 1: Training", ("Dodge", 15), "Type +0, +10, +20 or +30."),
        ("Skills, row 2: Skill", ("Dodge", "", "", "", "Уклонение"), "has that Skill already"),
        ("Weapons, row 1: Damage", ("Axe",), "Type the weapon's dice"),
        ("Weapons, row 1: Damage", ("Axe", "a lot"), ""),
        ("Weapons, row 1: Rate of fire", ("Bow", "1d10", "", "fast"), "like S/3/10"),
        ("Powers, row 1: Modifier", ("Fire", "", "x"), "whole number"),
    ],
)
def test_a_bad_row_is_named_and_enter_goes_to_its_cell(player, cell, row, told):
    p = new_adventurer(player)
    p.type("Vera")
    p.click("I have no sheet yet")
    p.write(cell.partition(",")[0] + ", row 1", "")
    tab_through(p, *row)
    p.key("Return")
    place = cell.replace(": ", ", column “") + "”. "
    assert not p.campaign.party and p.wizard.problem.text().startswith(place) and told in p.wizard.problem.text()
    assert name_of(p.focused) == cell


def test_a_click_anywhere_in_an_empty_row_starts_it_and_a_skill_completes_from_its_first_letters(player):
    p = new_adventurer(player)
    p.type("Vera")
    QTest.mouseClick(p.find("Skills, row 1: Speciality", (QLineEdit,)), Qt.MouseButton.LeftButton)
    QTest.keyClicks(p.focused, "forb")
    p.key("Tab")
    p.click("I have no sheet yet", "Create")
    assert [skill.id for skill in p["Vera"].skills] == ["forbidden_lore"]


def test_a_groups_own_class_is_listed_with_its_move(player):
    move = {"id": "brew", "name": "Brew", "text": "Make a potion."}
    stats = {"str": 0, "dex": 0, "int": 0, "wis": 3, "cha": 0}
    witch = {"id": "witch", "name": "Witch", "base_hp": 7, "stats": stats, "move": move}
    p = new_hero(player, ASH, do("set_own_rules", rules={"classes": [witch]}))
    p.click("Witch")
    assert "Make a potion." in p.page
    p.next()
    assert "doesn't allow" not in p.page


def test_a_skill_is_picked_from_a_list_or_completed_from_pasted_letters(player):
    p = new_adventurer(player)
    p.type("Vera")
    p.find("Skills, row 1: Skill", (QLineEdit,)).actions()[0].trigger()
    p.choose("Stealth")
    second = p.find("Skills, row 2: Skill", (QLineEdit,))
    p.press(second)
    second.insert("Dod")
    p.key("Tab")
    p.click("I have no sheet yet", "Create")
    assert {skill.id for skill in p["Vera"].skills} == {"stealth", "dodge"}
