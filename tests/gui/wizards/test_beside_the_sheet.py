"""A wizard leaves the sheet readable and live."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.campaigns import ASH, BO, RAT, VERA, do
from tests.gui.shortcuts import go_to

HURT = [VERA, do("add_fatigue", "Vera", amount=2), do("damage", "Vera", amount=5)]
BUDGETS = {
    "a Condition": ([ASH], "Angry", [], 1),
    "Surge": (HURT, "Surge", [], 2),
    "Healing": (HURT, "Healing restores", [], 2),
    "a reroll": ([VERA, do("test", "Vera", skill="dodge", dice=[90])], "Reroll", [], 2),
    "a Core Move": ([ASH], "Pull Strings", ["By deceit"], 3),
    "a Skill": ([VERA], "Dodge", [], 3),
}


@pytest.mark.parametrize("what", BUDGETS)
def test_common_actions_stay_within_their_clicks(player, what):
    script, control, choices, most = BUDGETS[what]
    p = player(*script)
    p.click(control, *choices)
    while p.wizard:
        p.next()
    assert len(p.steps) == len(script) + 1
    assert p.clicks - len(choices) <= most


def test_trade_blows_waits_on_the_damage_that_the_app_rolled(player):
    p = player(ASH, RAT)
    p.click("Trade Blows", "Roll")
    p.click(p.wizard.wizard_state.run.prompt.questions[0].options[-1].label.source, "Next", "Roll")
    assert p.wizard.wizard_state.finished
    p.next()
    assert (p.wizard, p.steps[-1].action) == (None, "trade_blows")


def test_marking_a_condition_changes_the_odds_of_the_open_roll(player):
    p = player(ASH)
    p.click("STR", "Advantage, bonuses and more", "More: Modifier", "Exhausted")
    assert "Disadvantage: Exhausted" in p.page
    assert "20%" in p.wizard.spoken


def test_a_wizard_with_work_in_it_waits_under_the_next(player):
    p = player(ASH)
    p.click("Journey")
    p.type("Oakford")
    go_to(p, "stat roll str")
    p.click("Roll")
    assert p.wizard.title == "Where to?"
    p.click("Next", "Slow", "Set out")
    p.roll("6 6")
    p.next()
    assert "Destination: Oakford" in p.latest_entry


def test_a_result_is_not_hidden_by_a_waiting_wizard(player):
    p = player(ASH)
    p.click("Journey")
    p.type("Oakford")
    p.click("STR")
    p.roll("6 6")
    assert "= 14" in p.read()


def test_an_untouched_wizard_gives_way_to_the_next(player):
    p = player(ASH)
    p.click("Journey")
    go_to(p, "stat roll str")
    p.click("Roll")
    assert p.wizard is None


def test_a_correction_keeps_what_changed_beside_it(player):
    p = player(ASH)
    p.click("Edit the sheet")
    p.click("Pronouns, look")
    p.write("Pronouns", "they")
    p.click("More: Treasure", within=p.window.workspace.sheet)
    p.click("Save")
    assert (p["Ash"].pronouns, p["Ash"].treasure) == ("they", 5)


def test_a_wizard_is_played_by_keys_and_gives_the_focus_back(player):
    p = player(ASH, BO)
    opener = p.find("Sense Motive")
    opener.setFocus()
    p.key("Space", "Return", "Alt+Left", "Return", "Return")
    assert p.steps[-1].action == "sense_motive"
    assert p.focused is opener


def test_one_amount_hurts_several_targets_in_one_undo(player):
    p = player(ASH, BO, VERA)
    p.click("Damage")
    p.type("6")
    p.click("Bo", "Vera", "Apply")
    assert (p["Ash"].hp, p["Bo"].hp, p["Vera"].wounds) == (4, 4, 10)
    p.key("Ctrl+Z")
    assert (p["Ash"].hp, p["Bo"].hp, p["Vera"].wounds) == (10, 10, 12)


def test_a_taken_name_is_refused_on_its_page(player):
    p = player(ASH)
    p.menu("New character: The d100")
    p.type("Ash\n")
    assert "The name “Ash” is taken." in p.page
    assert not p.wizard.primary.isEnabled()


def test_a_double_click_turns_one_page(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.type("6 6")
    button = p.wizard.primary
    place = button.mapTo(p.window, button.rect().center())
    QTest.mouseDClick(p.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place, delay=10)
    assert p.wizard.title == "Result"


def test_a_wizard_closes_when_undo_takes_its_character_away(player):
    p = player(ASH, BO)
    p.click("Bo", "Sense Motive", "Undo")
    assert (p.wizard, p.window.workspace.who) == (None, p["Ash"].id)


def test_digits_and_esc_reach_a_docked_wizard_after_a_click_beside_it(player):
    p = player(ASH, BO)
    p.click("Sneak Past")
    p.click("Bo", within=p.window.workspace.party)
    p.type("66")
    p.key("Return")
    assert "Full success" in p.page
    p.next()
    p.click("Sense Motive")
    p.click("Ash", within=p.window.workspace.party)
    p.key("Ctrl+1", "Escape")
    assert p.wizard is None


def test_enter_on_a_path_goes_on(player):
    p = player()
    p.click("Make my character: Dungeon World 2")
    p.click("Berserker")
    p.key("Return")
    assert len(p.wizard.wizard_state.trail) == 1
