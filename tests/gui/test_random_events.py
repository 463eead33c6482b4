"""Clicks, keys, text and resizes at random in the real window. It fails on an exception or a layout that never settles.

WYRDBOOK_EVENTS=5000 WYRDBOOK_SEEDS=20 makes the long run.
"""

import os
from random import Random

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QSpinBox,
    QWidget,
)

from tests.gui.campaigns import ASH
from tests.gui.player import settle
from wyrdbook.domain.storage.campaign_file import CampaignFile

EVENTS = int(os.environ.get("WYRDBOOK_EVENTS", 250))
KEYS = ("Return", "Return", "Escape", "Tab", "Space", "Ctrl+Z", "Ctrl+Y", "Alt+Left", "Down", "F6", "1", "Ctrl+PgDown")
WORDS = ("3 5", "47", "d6+1", "Ёж", "<b>&", "a bell rings under the salt ", "\u200b", "-")
MOST_ROUNDS = 50


class Relayouts(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize)
        return False


def settles():
    """Whether a turn of the event loop comes in which nothing is laid out."""
    watcher = Relayouts()
    QApplication.instance().installEventFilter(watcher)
    try:
        for _ in range(MOST_ROUNDS):
            watcher.count = 0
            settle()
            if not watcher.count:
                return True
        return False
    finally:
        QApplication.instance().removeEventFilter(watcher)


def act(p, chance):
    """Do one thing that a user could, and say what."""
    if isinstance(p.dialog, QFileDialog):
        p.dialog.reject()
        return "cancel the file dialog"
    if menu := QApplication.activePopupWidget():
        actions = [action for action in menu.actions() if action.isEnabled() and action.text()]
        menu.close()
        if actions:
            (action := chance.choice(actions)).trigger()
        return "menu"
    roll, scope = (
        chance.random(),
        QApplication.activeModalWidget() or (p.wizard if chance.random() < 0.6 else None) or p.window,
    )
    if roll < 0.02:
        p.window.resize(chance.randint(640, 1600), chance.randint(420, 1000))
        return f"resize to {p.window.size()}"
    if roll < 0.10 and not QApplication.activeModalWidget():
        action = chance.choice(
            [action for _, action in p.window.menus.commands if "Ctrl+Q" not in action.shortcut().toString()]
        )
        name = action.text()
        action.trigger()
        return name
    if roll < 0.30:
        p.key(key := chance.choice(KEYS))
        return key
    kinds = (QAbstractButton, QSlider, QSpinBox, QLineEdit, QPlainTextEdit, QComboBox)
    controls = [w for w in scope.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible() and w.isEnabled()]
    if not controls:
        return "nothing"
    control = chance.choice(controls)
    name = control.accessibleName()
    control.setFocus()
    if isinstance(control, QLineEdit | QPlainTextEdit):
        p.type(chance.choice(WORDS) * chance.choice((1, 1, 1, 5)))
    elif isinstance(control, QComboBox):
        QTest.keyClick(control, chance.choice((Qt.Key.Key_Down, Qt.Key.Key_Up)))
    else:
        QTest.mouseClick(
            control,
            Qt.MouseButton.LeftButton,
            pos=QPoint(chance.randrange(control.width() or 1), control.height() // 2),
        )
    return name


@pytest.mark.parametrize("seed", range(int(os.environ.get("WYRDBOOK_SEEDS", 2))))
def test_random_events_raise_nothing_and_always_settle(player, seed):
    p, chance, done = player(language=("en", "ru")[seed % 2]), Random(seed), []
    for _ in range(EVENTS):
        if p.controller is None and not p.dialog:
            p.window.commands.sample()
        done.append(act(p, chance))
        p.let_work_finish()
        assert settles(), done[-10:]
    assert p.controller is None or CampaignFile.open(p.controller.file.path).campaign == p.campaign


def test_a_text_that_just_wraps_does_not_make_its_field_flicker(player):
    p = player(ASH)
    p.menu("Own Moves")
    p.click("New Move…")
    trigger, chance = p.find("Trigger", (QPlainTextEdit,)), Random(0)
    words = [
        "when",
        "you",
        "hold",
        "the",
        "narrow",
        "bridge",
        "against",
        "a",
        "host",
        "of",
        "foes",
        "and",
        "call",
        "on",
        "your",
        "ancestors",
    ]
    for _ in range(150):
        trigger.setPlainText(text := " ".join(chance.choices(words, k=chance.randint(15, 28))))
        assert settles(), text
