"""The window fills in no number that somebody at the table has to give."""

import pytest
from PySide6.QtWidgets import QLineEdit

from tests.gui.campaigns import ASH, VERA, do
from tests.gui.player import settle
from wyrdbook.domain.core.actions import ACTIONS


def test_trade_blows_waits_for_the_foes_damage(player):
    p = player(ASH)
    p.click("Trade Blows")
    assert p.find("The foe's damage", (QLineEdit,)).text() == ""
    p.roll("6 6")
    p.click("You make an opening")
    p.key("Return")
    assert (
        not p.wizard.primary.isEnabled()
        and "Fill in “The foe's damage: the number that the GM names” to go on." in p.page
    )
    p.type("3")
    p.roll("2")
    assert p["Ash"].hp == 7


@pytest.mark.parametrize(
    ("action", "arguments", "picks", "field"),
    [
        ("harm", {"target": 1}, [], "Amount"),
        ("award_experience", {}, [], "Experience"),
        ("critical_effect", {"who": 1}, ["WS"], "Damage"),
        ("opposed_test", {"who": 1}, [], "The opponent's target"),
    ],
)
def test_an_amount_starts_empty_and_holds_the_page_back(player, action, arguments, picks, field):
    p = player(VERA, do("damage", "Vera", amount=1))
    p.controller.begin(ACTIONS[action](**arguments))
    settle()
    for choice in picks:
        p.select("Damage to a Characteristic", choice)
    assert (p.find(field, (QLineEdit,)).text(), p.wizard.primary.isEnabled()) == ("", False)
    p.write(field, "lots")
    assert not p.wizard.primary.isEnabled()
    p.write(field, "12")
    assert p.wizard.primary.isEnabled()
