"""What the GM hid stays hidden, by whichever control it is reached."""

import pytest

from tests.gui.campaigns import ASH, BO, VERA, YAN, do, hero
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.records import Audience


def told_to_players(p):
    return [each.action for each in p.controller.view(Audience.EVERYONE).entries()]


@pytest.mark.parametrize("secret", [True, False])
def test_a_reroll_from_the_sheet_is_as_secret_as_the_test(player, secret):
    p = player(VERA, YAN)
    p.controller.begin(ACTIONS["test"](who=p["Vera"].id, skill="dodge"))
    p.controller.keep_secret(secret)
    p.roll("88")
    p.finish()
    p.click("Reroll Dodge")
    p.roll("12")
    p.finish()
    assert p.controller.head.action == "reroll"
    assert ("reroll" in told_to_players(p)) is not secret


def test_a_link_out_of_a_secret_wizard_is_secret_too(player):
    p = player(VERA, YAN, do("add_status", "Vera", status="bleeding"))
    p.controller.begin(ACTIONS["add_status"](who=p["Vera"].id))
    p.controller.keep_secret(True)
    p.click("Try to end")
    assert p.controller.wizard_state.intent.secret


def test_hiding_a_card_hides_every_click_that_it_stands_for(player):
    p = player(ASH, BO, *[do("mark_xp", "Ash", amount=1)] * 3)
    p.click("Keep this step from the players")
    assert "mark_xp" not in told_to_players(p)
    p.controller.undo()
    assert "Ash marks 3 XP" in p.latest_entry


def test_without_the_gms_entries_no_control_names_or_opens_a_secret(player):
    pinned = do("note_step", step=2, text="Bo is the killer", hidden=True)
    p = player(ASH, BO, pinned, hero("Traitor", audience="gm"), do("mark_xp", "Traitor", amount=1))
    workspace = p.window.workspace
    p.click("Everyone")
    p.choose("Traitor")
    workspace.show_secrets(False)
    assert "Traitor" not in p.journal + p.find("Undo", within=workspace.header).toolTip()
    assert [row.takes_note for row in workspace.side.journal.entries] == [False, False]


def test_the_players_screen_says_when_no_session_runs(player):
    p = player(ASH, do("end_session"))
    p.menu("Players' screen")
    assert "Between sessions" in p.read(p.window.players_screen)
