"""Shortcuts in the Russian keyboard layout.

Latin shortcuts fail when Russian is the only layout, and Cyrillic twins make them ambiguous when there are two. So a
key press that nothing took is tried again as the Latin key in the same place.
"""

from string import digits

from PySide6.QtCore import QEvent, QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

_LATIN = dict(zip(map(ord, "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮ"), map(ord, "QWERTYUIOPASDFGHJKLZXCVBNM,."), strict=True))


def retry_as_latin(window: QWidget, event: QKeyEvent) -> bool:
    if event.key() not in _LATIN or not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return False
    key, focused = Qt.Key(_LATIN[event.key()]), (QApplication.activeWindow() or window).focusWidget() or window
    claim = QKeyEvent(QEvent.Type.ShortcutOverride, key, event.modifiers())
    claim.ignore()
    QApplication.sendEvent(focused, claim)
    if not claim.isAccepted():
        sequence = QKeySequence(QKeyCombination(event.modifiers(), key))
        for action in window.findChildren(QAction):
            if sequence in action.shortcuts() and action.isEnabled():
                action.trigger()
                return True
    QApplication.sendEvent(focused, QKeyEvent(QEvent.Type.KeyPress, key, event.modifiers()))
    return True


def is_digit(event: QKeyEvent) -> bool:
    return event.text() in set(digits) and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
