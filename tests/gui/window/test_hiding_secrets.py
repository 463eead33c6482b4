"""F9 hides the GM's material in the whole main window, and loses none of it."""

from tests.gui.campaigns import ASH, BO, do, hero
from wyrdbook.domain.core.actions import ACTIONS

SECRET_NOTES = do("set_notes_audience", "Ash", audience="gm"), do("write_notes", "Ash", text="Traitor")


def test_hidden_notes_and_people_leave_the_window_and_come_back(player):
    p = player(ASH, BO, hero("Spy", audience="gm"), *SECRET_NOTES, do("add_depth", "Ash", toward="Spy", amount=1))
    notes = p.window.workspace.sheet.notes
    p.key("F9")
    assert "Spy" not in p.read() and "someone" in p.sheet and not notes.isVisible()
    p.click("Angry")
    p.key("F9")
    assert "Spy" in p.sheet and notes.isVisible() and notes.text == p["Ash"].notes == "Traitor"


def test_a_wizard_of_the_gms_waits_out_of_sight_with_what_was_typed(player):
    p = player(ASH, BO)
    p.controller.begin(ACTIONS["edit_threat"]())
    p.type("The Drowned Bell")
    p.window.workspace.show_secrets(False)
    assert not p.wizard
    p.window.workspace.show_secrets(True)
    assert "The Drowned Bell" in p.wizard.wizard_state.values.values()
