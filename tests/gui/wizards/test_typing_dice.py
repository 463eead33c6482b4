"""A player with real dice never has to aim at a field."""

from random import Random

import pytest

from tests.gui.campaigns import ASH, RAT, VERA, do
from tests.gui.shortcuts import add, go_to
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Action, action
from wyrdbook.domain.core.questions import Roll, throw
from wyrdbook.domain.dice.formula import dice
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.gui.theme import Ink, color


def test_digits_after_a_click_on_boosts_are_the_dice(player):
    p = player(VERA)
    p.click("Dodge", "Boost +10")
    p.type("73")
    assert p.find("Boost +10").isChecked()
    p.key("Return")
    assert (p["Vera"].last_test.roll, p["Vera"].fate) == (73, 2)


def test_enter_ends_one_die_and_goes_on_to_the_next_field(player):
    p = player(ASH, RAT)
    p.click("Trade Blows")
    p.type("3\n4\n")
    p.type("2\n")
    p.type("25\n")
    assert [event.faces for event in p.steps[-1].events if hasattr(event, "faces")] == [(3, 4), (2,), (5,)]


def test_tab_after_an_expression_goes_to_its_dice(player):
    p = player(ASH)
    p.key("Ctrl+D")
    p.type("d8+1")
    p.key("Tab")
    p.type("7\n")
    assert "7 + 1 = 8" in p.latest_entry


def test_a_d10_that_stands_in_for_a_d5_is_remembered(player):
    p = player(ASH)
    p.key("Ctrl+D")
    p.type("d5")
    p.click("I rolled a d10")
    p.roll("10")
    p.key("Ctrl+D")
    p.type("d5")
    p.roll("4")
    assert [step.events[0].total for step in p.steps[-2:]] == [5, 2]


def test_an_error_points_into_its_own_expression_wherever_the_focus_is(player):
    p = player(ASH)
    add(p, "Add a weapon")
    p.click("A weapon of your own", "Next")
    p.write("Name", "Axe")
    p.write("Damage", "d8+?")
    p.write("Other tags", "heavy")
    assert p.wizard.problem.text().endswith("d8+ ►?")


def test_two_throws_of_one_name_have_dice_of_their_own():
    faces = []

    def twice(draft):
        first = yield from throw("", Roll(dice(4, 100)))
        faces[:] = first, (yield from throw("", Roll(dice(4, 100))))

    wizard_state = WizardState(Campaign(), Action(twice, action(""))(), Random(1))
    wizard_state.advance()
    wizard_state.advance()
    thrown = faces.copy()
    wizard_state.back()
    wizard_state.advance()
    assert faces == thrown and thrown[0] != thrown[1]


def test_the_apps_dice_tumble_unless_they_are_stilled(player):
    for still in (False, True):
        p = player(ASH, still_dice=still)
        go_to(p, "stat roll str")
        p.click("Roll")
        assert (p.journal_list.tumbling is None) == still


def test_typed_dice_do_not_tumble(player):
    p = player(ASH, still_dice=False)
    go_to(p, "stat roll str")
    p.roll("3 4")
    assert p.journal_list.tumbling is None


def burst_of_three(player):
    rifle = do("edit_arm", "Vera", name="Rifle", damage="1d10+3", rof="S/3/10", magazine=30)
    p = player(VERA, do("edit_adventurer", "Vera", bs=40), rifle)
    p.click("Rifle", "Long burst")
    p.roll("1")
    return p


def is_tinted(box):
    return box.grab().toImage().pixelColor(5, box.height() // 2) == color(Ink.HARM_TINT)


def type_with_tabs(p, faces):
    for face in faces:
        p.type(face)
        p.key("Tab")


@pytest.mark.parametrize("faces", [(7, 8, 9), (1, 8, 9), (10, 1, 5)])
def test_tab_between_the_dice_of_a_burst_puts_none_of_them_in_a_total(player, faces):
    p = burst_of_three(player)
    type_with_tabs(p, faces)
    assert p.wizard.roll.faces() == list(faces)


def test_tab_between_two_d6_puts_neither_in_the_total(player):
    p = player(ASH, RAT)
    p.click("Trade Blows")
    type_with_tabs(p, (3, 4))
    assert p.wizard.roll.faces() == [3, 4]


def test_a_second_tab_reaches_the_total_and_a_wrong_one_is_named_and_marked(player):
    p = burst_of_three(player)
    p.type("7")
    p.key("Tab", "Tab")
    p.type("2")
    total = p.wizard.roll.rolls[1].total
    assert p.wizard.problem.text().startswith("Row 2 · ") and is_tinted(total)
    p.key("Backspace")
    assert not is_tinted(total)


def test_tab_after_ones_own_damage_die_stays_at_the_foes(player):
    p = player(ASH, RAT)
    p.click("Trade Blows")
    p.roll("3 4")
    p.click("The foe gets an opening")
    if not p.wizard.roll.rolls:
        p.next()
    p.type("3")
    p.key("Tab")
    p.type("2")
    assert p.wizard.roll.faces() == [3, 2]


@pytest.mark.parametrize("picks", [["Ash"], ["Ash", "Just roll", "Ash"]])
def test_a_typed_die_stays_when_the_target_changes(player, picks):
    p = player(ASH, do("add_foes", kind="solitary", name="Wraith", damage="d8"))
    p.key("F2")
    p.click("Attack d8")
    p.type("7")
    for pick in picks:
        p.click(pick, within=p.wizard)
    assert list(p.wizard.wizard_state.typed.values()) == ["7"]
    p.finish()
    assert p["Ash"].hp == 3
