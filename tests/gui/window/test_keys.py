import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.gui.campaigns import ASH, BO, VERA, marked
from tests.gui.player import settle


def control(p, letter):
    """Ctrl and a letter of the Russian layout."""
    QApplication.sendEvent(p.focused, QKeyEvent(QEvent.Type.KeyPress, ord(letter), Qt.KeyboardModifier.ControlModifier))
    settle()


def matches(p):
    return [p.dialog.list.item(row).text() for row in range(p.dialog.list.count())]


def test_undo_redo_and_the_palette_work_in_the_russian_layout(player):
    p = player(ASH, *marked("Ash", "angry"))
    control(p, "Я")
    assert "Angry: clear" in p.sheet
    control(p, "Н")
    assert "Angry: marked" in p.sheet
    control(p, "Л")
    assert p.dialog.windowTitle() == "Go to"


def test_editing_keys_work_in_the_notes_in_the_russian_layout(player):
    p = player(ASH)
    p.write("Notes", "да")
    for letter in "ФСММ":
        control(p, letter)
    assert p.focused.text == "дада"
    control(p, "Я")
    assert (p.focused.text, p["Ash"].hp) == ("", 10)


@pytest.mark.parametrize(
    ("query", "title", "who"), [("sneak", "Sneak Past", "Ash"), ("DODGE", "Dodge", "Vera"), ("уклон", "Dodge", "Vera")]
)
def test_the_palette_reaches_anyones_move_or_skill_in_either_language(player, query, title, who):
    p = player(ASH, VERA)
    p.key("Ctrl+K")
    p.type(query + "\n")
    assert (p.wizard.title, p.window.workspace.who) == (title, p[who].id)


def test_the_palette_reaches_every_move_of_the_party(player):
    p = player(ASH, BO, VERA)
    p.key("Ctrl+K")
    for move in ("End the Session", "Make Camp", "Perform a Ritual", "Perilous Journey", "Downtime", "Surge", "Tame"):
        p.write("Go to", move)
        assert move in matches(p)[0]


def test_the_palette_reaches_a_character_and_walks_by_arrows(player):
    p = player(ASH, BO, VERA)
    p.key("Ctrl+K", "Down")
    p.key("Return")
    assert "Wounds" in p.sheet
    p.key("Ctrl+K")
    p.type("no such thing\n")
    assert matches(p) == []
    p.key("Escape")
    assert p.dialog is None


def test_a_move_from_the_palette_takes_the_keyboard(player):
    p = player(ASH)
    p.key("Ctrl+K")
    p.type("journey\n")
    p.type("Oakford\n")
    assert p.wizard.title == "How do you travel?"


def test_the_party_is_leafed_through_by_keys(player):
    p = player(ASH, BO, VERA)
    p.key("Ctrl+PgUp")
    assert p.window.workspace.who == p["Vera"].id
    p.key("Ctrl+PgDown", "Ctrl+PgDown")
    assert p.window.workspace.who == p["Bo"].id
