"""A wizard, a panel or the reference is open while the campaign changes beside it."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.gui.campaigns import ASH, BO, VERA, YAN, do
from tests.gui.player import settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.shared.party import write_notes
from wyrdbook.gui.help.reference import ReferenceWindow


def begin(p, action, **arguments):
    p.controller.begin(ACTIONS[action](**arguments))
    settle()


def test_typing_goes_on_where_it_was_when_notes_are_saved(player):
    p = player(ASH)
    begin(p, "edit_threat")
    for name, start, end in (("Name", "The Salt ", "King"), ("Goal", "To own ", "every road")):
        p.write(name, start)
        p.controller.perform(write_notes(p["Ash"].id, name))
        settle()
        p.type(end)
        assert start + end in p.controller.wizard_state.values.values()


def test_boosts_come_down_with_the_points_that_are_left(player):
    p = player(VERA, YAN, do("add_fatigue", "Vera", amount=1))
    begin(p, "test", who=p["Vera"].id, skill="dodge")
    p.click("Boost +30")
    begin(p, "surge", who=p["Vera"].id)
    while p.controller.wizard_state.intent.action.id == "surge":
        p.next()
    assert p.find("Boost +20").isChecked()
    assert p.wizard.primary.isEnabled()


def test_the_sessions_answers_wait_while_camp_is_finished(player):
    p = player(ASH, BO, do("pitch_camp"))
    begin(p, "end_session")
    p.click("We learned", "Finish camp")
    p.next()
    assert p.find("We learned").isChecked()


def test_the_reference_forgets_an_own_move_that_is_gone(player):
    p = player(ASH, do("save_move", "Ash", move={"name": "Howl", "dice": "", "always": {"text": "Wolves answer."}}))
    p.window.commands.reference()
    reference = p.window.findChild(ReferenceWindow)
    reference.search.setText("Wolves answer")
    assert "Howl" in reference.page.toPlainText()
    p.controller.undo()
    reference.activateWindow()
    settle()
    QApplication.sendEvent(reference, QEvent(QEvent.Type.ActivationChange))
    assert "Howl" not in reference.page.toPlainText()
