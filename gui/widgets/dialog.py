"""The base of the app's dialogs: a title, a body that scrolls, and buttons that are always within reach."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.style_sheets import dialog_style
from wyrdbook.gui.theme import Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, button
from wyrdbook.gui.widgets.focus import FocusTracker, reading_order
from wyrdbook.gui.widgets.keys import retry_as_latin
from wyrdbook.gui.widgets.layouts import FlowLayout, boxed, column
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import Scroller


class Dialog(QDialog):
    """Add to `body`, call `add_button`, then `open()`. It deletes itself when closed. Sizes are in ems."""

    outlives_campaign = False

    def __init__(self, parent: QWidget | None, title: Text, *, width: float = 36, height: float = 0) -> None:
        """With no `height` it is as tall as its content, up to the screen."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(words(title))
        self.setStyleSheet(dialog_style())
        self._focus_tracker = FocusTracker(self)
        self._wanted = QSize(em(width), em(height))
        self._primary: Button | None = None
        self.heading = label(title, Type.TITLE)
        self.body = column(self.heading, spacing=0.7, margin=1.3)
        self.body.setContentsMargins(gap(1.3), gap(1.1), gap(1.3), gap(0.3))
        self.scroller = Scroller(boxed(self.body))
        self.buttons = FlowLayout(to_the_right=True)
        self._footer = column(self.buttons)
        self._footer.setContentsMargins(gap(1.3), gap(0.6), gap(1.3), gap(1))
        column(self.scroller, self._footer, spacing=0, on=self).setStretch(0, 1)

    def add_button(self, text: Text, clicked: Callable[[], object] | None = None, *, primary: bool = False) -> Button:
        """Adds a button to the footer. Enter presses the primary one."""
        made = button(text, clicked, primary=primary)
        self.buttons.addWidget(made)
        self._primary = made if primary else self._primary
        return made

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            room = self.screen().availableSize() - QSize(32, 64)
            width = min(self._wanted.width(), room.width())
            content = self.body.heightForWidth(width) + self._footer.heightForWidth(width) + 2
            self.resize(width, min(self._wanted.height() or content, room.height()))
            if self._primary and not self.focusWidget() and not any(reading_order(self.scroller)):
                self._primary.setFocus()
        super().setVisible(visible)
        if visible:
            self._focus_tracker.watch()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._primary:
            self._primary.click()
        elif not (self.scroller.turn_page(event) or retry_as_latin(self, event)):
            super().keyPressEvent(event)


def show_message(parent: QWidget | None, title: Text, text: Text) -> Dialog:
    dialog = Dialog(parent, title, width=32)
    dialog.body.addWidget(label(text))
    dialog.add_button(tr("Close"), dialog.accept, primary=True)
    dialog.open()
    return dialog


def offer_way_out(parent: QWidget, title: Text, text: Text, way_out: Text, chosen: Callable[[], object]) -> None:
    """Says what went wrong, with Cancel and a button that calls `chosen`."""
    dialog = Dialog(parent, title)
    dialog.body.addWidget(label(text))
    dialog.add_button(tr("Cancel"), dialog.reject)
    dialog.add_button(way_out, dialog.accept, primary=True)
    dialog.accepted.connect(chosen)
    dialog.open()
