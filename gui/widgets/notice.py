"""A card that says what happened, or why something was refused. It floats, so nothing moves to make room."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.theme import Ink, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style, button
from wyrdbook.gui.widgets.layouts import row
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.shapes import draw_frame, smooth


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say a text. The classes are named only here, as PySide builds them on first use."""
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(widget, text))


class _Message(NamedTuple):
    text: Text
    offer: Text
    accepted: Callable[[], object] | None
    dismissed: Callable[[], object] | None
    calm: bool = False


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()

        self._message = _Message("", "", None, None)
        self._waiting: list[_Message] = []
        self._came_from: QWidget | None = None
        self.text = label()
        self.action = button("", self._accept, primary=True)
        close = Button(tr("Dismiss"), Style.FLAT, "x", bare=True)
        close.clicked.connect(self._dismiss)
        row(self.text, self.action, close, margin=0.8, on=self, grow=0)
        self.hide()

    def place(self) -> None:
        """Moves the notice to the middle of its parent's bottom edge."""
        if (background := self.parentWidget()) and (layout := self.layout()):
            width = min(layout.sizeHint().width() + 2, em(52), background.width() - 2 * gap(1))
            height = layout.heightForWidth(width)
            self.setGeometry((background.width() - width) // 2, background.height() - height - gap(1), width, height)
            self.raise_()

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_frame(painter, self.rect(), Ink.HOVER, Ink.EDGE if self._message.calm else Ink.ACCENT, 2)

    def tell(
        self,
        text: Text,
        offer: Text = "",
        accepted: Callable[[], object] | None = None,
        dismissed: Callable[[], object] | None = None,
        *,
        calm: bool = False,
    ) -> None:
        """Show a notice in place of the one on show. Its border is red, unless it is `calm`: nothing went wrong.

        One with `dismissed` expects an answer. If it covers another notice or is covered by one, the covered notice
        comes back once the other has been answered.
        """
        if not self.isHidden() and (dismissed or self._message.dismissed) and text != self._message.text:
            self._waiting.append(self._message)
        self._waiting = [message for message in self._waiting if message.text != text]
        self._show(_Message(text, offer, accepted, dismissed, calm))

    def _show(self, message: _Message) -> None:
        self._message = message
        self.text.say(message.text)
        self.action.setText(words(message.offer))
        self.action.setVisible(message.accepted is not None)
        self.show()
        self.place()
        self.update()
        if message.accepted:
            if (focused := self.window().focusWidget()) and not self.isAncestorOf(focused):
                self._came_from = focused
            self.action.setFocus()
        announce(self, self.text.text())

    def repeat(self, other: "Notice") -> None:
        self._waiting = other._waiting
        self._show(other._message)

    def put_away(self) -> None:
        """Hide the notice without answering it, and show the one that it covered."""
        # Qt would pass the focus to the window's first button, where a spare Enter would begin a Move.
        if self._came_from and isValid(self._came_from) and self.isAncestorOf(self.window().focusWidget()):
            self._came_from.setFocus()
        self.hide()
        if self._waiting:
            self._show(self._waiting.pop())

    def _accept(self) -> None:
        self._answer(self._message.accepted)

    def _dismiss(self) -> None:
        self._answer(self._message.dismissed)

    def _answer(self, answered: Callable[[], object] | None) -> None:
        self.put_away()
        if answered:
            answered()
