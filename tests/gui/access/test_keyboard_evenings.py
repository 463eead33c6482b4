"""The evenings of the window's own tests, played again with no mouse."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSlider, QSpinBox

from tests.gui.access.inspection import called, in_sight, place_of, same_group
from tests.gui.player import Player, settle
from tests.gui.window import test_evenings
from wyrdbook.gui.theme import Ink, color
from wyrdbook.gui.widgets.focus import FocusTracker
from wyrdbook.gui.widgets.stepper import Stepper

Key = Qt.Key
MOST_TABS = 150


def strike(player, key, modifier=Qt.KeyboardModifier.NoModifier):
    """Through the window, as a real key press goes."""
    QTest.keyClick((QApplication.activePopupWidget() or player.focused.window()).windowHandle(), key, modifier)


def ring_pixels(control):
    image = control.window().grab(place_of(control).adjusted(-5, -5, 5, 5)).toImage()
    return bytes(image.constBits()).count(color(Ink.FOCUS).rgb().to_bytes(4, sys.byteorder))


def reach(player, control):
    control.window().activateWindow()
    settle()
    for _ in range(MOST_TABS):
        if control.hasFocus():
            break
        if same_group(control, player.focused):
            across, down = (place_of(control).topLeft() - place_of(player.focused).topLeft()).toTuple()
            sideways = Key.Key_Right if across > 0 else Key.Key_Left
            strike(player, Key.Key_Down if down > 0 else Key.Key_Up if down else sideways)
        else:
            strike(player, Key.Key_Tab)
    strike(player, Key.Key_Shift)
    settle()
    assert control.hasFocus(), f"the keyboard never reaches {called(control)}"
    assert in_sight(control) and ring_pixels(control) > 20, f"{called(control)} doesn't show that it has the focus"


def press(player, control, position=None):
    reach(player, control)
    if isinstance(control, Stepper):
        strike(player, Key.Key_Up if position.x() > control.width() / 2 else Key.Key_Down)
    else:
        strike(player, Key.Key_Space)
    settle()


def pip(player, name, number):
    reach(player, pips := player.find(name, (QSlider,)))
    assert abs(number - pips.value()) == 1
    strike(player, Key.Key_Right if number > pips.value() else Key.Key_Left)
    settle()


def replace_text(player, field, text):
    reach(player, field)
    strike(player, Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    player.type(text)


def write(player, name, text):
    replace_text(player, player.find(name, (QLineEdit, QPlainTextEdit, QSpinBox)), text)


def choose(player, text):
    menu = QApplication.activePopupWidget()
    for _ in menu.actions():
        if not (menu.activeAction() and menu.activeAction().text().startswith(text)):
            strike(player, Key.Key_Down)
    strike(player, Key.Key_Return)
    settle()


def roll(player, *faces):
    for boxes, typed in zip(player.wizard.roll.rolls, faces, strict=True):
        replace_text(player, boxes.faces[0], typed)
    player.key("Return")


@pytest.mark.parametrize("game", ["dungeon_world", "d100"])
def test_a_whole_evening_is_played_by_keyboard_with_the_focus_in_sight(player, tmp_path, monkeypatch, game):
    for deed in (press, pip, write, choose, roll):
        monkeypatch.setattr(Player, deed.__name__, deed)
    monkeypatch.setattr(FocusTracker, "on_the_keys", False)
    monkeypatch.setattr(QTest, "mouseClick", lambda *_, **__: pytest.fail("the mouse was used"))
    getattr(test_evenings, f"test_an_evening_of_{game}")(player, tmp_path)
