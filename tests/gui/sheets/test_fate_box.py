"""The Fate Points box names every use of a point, and plays each one that is possible."""

from PySide6.QtWidgets import QAbstractButton

from tests.gui.campaigns import ASH, VERA, adventurer, do
from wyrdbook.gui.games import summary_of
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.sheets.fate import FateBox

HOUSE_RULE = do("set_option", house_fate=2)
FAILED_DODGE = do("test", "Vera", skill="dodge", dice=[90])


def uses(p):
    box = p.window.workspace.sheet.findChild(FateBox)
    _, *buttons = (button for button in box.findChildren(QAbstractButton) if button.isVisible())
    return {button.accessibleName().replace("\u00a0", " "): button.isEnabled() for button in buttons}


def test_each_of_the_six_uses_says_what_it_does_or_when_it_will_be_possible(player):
    assert uses(player(VERA)) == {
        "Surge removes 1d5+3 Fatigue, if tired": False,
        "Healing restores 1d5+2 Wounds, if hurt": False,
        "Boost +10 to a test, before the roll": True,
        "Reroll after your next test": False,
        "Tame Magic after Phenomena or Perils": False,
        "Burning at death: lose a point, and live": True,
    }


def test_a_use_opens_when_its_moment_comes(player):
    phenomena = do("roll_table", "Vera", table="phenomena", dice=[12])
    p = player(VERA, FAILED_DODGE, phenomena, do("add_fatigue", "Vera", amount=1), do("damage", "Vera", amount=9))
    assert all(uses(p).values())
    assert {"Surge removes 1d5+3 Fatigue", "Reroll Dodge · 52% chance", "Tame Magic roll again: Phenomena"} < set(
        uses(p)
    )


def test_reroll_is_played_from_the_box_and_only_once(player):
    p = player(VERA, FAILED_DODGE)
    p.click("Reroll Dodge")
    p.finish()
    assert (p["Vera"].fate, p["Vera"].last_test.rerolled) == (2, True)
    assert not uses(p)["Reroll after your next test"]


def test_boost_leads_to_a_test_with_a_boost_set_and_spends_nothing_before_the_roll(player):
    p = player(VERA)
    p.click("Boost")
    p.choose("Dodge")
    assert p["Vera"].fate == 3
    p.finish()
    assert (p["Vera"].fate, p["Vera"].last_test.target) == (2, 62)


def test_boost_leads_to_an_attack_too(player):
    p = player(VERA, do("edit_arm", "Vera", name="Bow", rof="S/-/-", range="30 m"))
    p.click("Boost")
    p.choose("Attack · Bow")
    assert p.find("Boost +10", within=p.wizard).isChecked() and "weapon's is 30 m" in p.page


def test_with_no_point_ready_only_burning_is_left(player):
    p = player(adventurer("Vera", fate=1), do("test", "Vera", skill="dodge", dice=[90], boost=1))
    assert [name.split()[0] for name, is_open in uses(p).items() if is_open] == ["Burning"]
    assert "none ready · 1 returns next session" in p.sheet


def test_a_burnt_point_leaves_a_mark_on_the_sheet_and_the_party_card(player):
    p = player(VERA, do("die", "Vera"))
    assert [name.split()[0] for name, is_open in uses(p).items() if is_open] == ["Burning"]
    p.click("Burning")
    p.finish()
    assert "2 ready · 1 burnt" in p.sheet
    assert summary_of(p.campaign, p["Vera"]).pips == (Pip.READY, Pip.READY, Pip.BURNT)


def test_the_house_rule_has_its_own_three_uses(player):
    p = player(ASH, HOUSE_RULE)
    assert [name.split()[0] for name in uses(p)] == ["Boost", "Reroll", "Burning"]
    assert summary_of(p.campaign, p["Ash"]).diamonds == (Pip.READY, Pip.READY)
    p.click("Boost")
    p.choose("Sense Motive")
    assert p.controller.wizard_state.lookahead().throw.rolls[0].formula.constant == p["Ash"].stats["wis"] + 1
