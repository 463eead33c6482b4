"""The field in which one side of a page is typed. It saves as it goes."""

import re
from collections.abc import Callable

from PySide6.QtCore import QStringListModel, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import words
from wyrdbook.domain.notebook.pages import SIDE_NAMES, NotebookPage, Side
from wyrdbook.gui.theme import em
from wyrdbook.gui.widgets.inputs import TextArea
from wyrdbook.gui.widgets.prose import utf16_length

SAVE_AFTER_MILLISECONDS = 1000
LEAST_LINES, MOST_LINES = 5, 18
_BEGUN_LINK = re.compile(r"\[\[([^\[\]|]*)$")
_LINK_REACH = 60


class PageEditor(TextArea):
    def __init__(self, controller: CampaignController, side: Side, names: Callable[[], list[str]]) -> None:
        """`names` gives what a link can lead to, which is offered after "[["."""
        super().__init__(words(SIDE_NAMES[side]), lines=LEAST_LINES)
        self._controller, self._side, self._names = controller, side, names
        self._page: NotebookPage | None = None
        """The page as it was before the typing that has not been handed over yet."""
        self._timer = QTimer(self, singleShot=True, interval=SAVE_AFTER_MILLISECONDS)
        self._timer.timeout.connect(controller.save_notes)
        self._typed = False
        self._completer: QCompleter | None = None
        self.textChanged.connect(self._note_typing)
        self.grow_with_text(LEAST_LINES, MOST_LINES)
        controller.about_to_save_typing.connect(self._hand_over)
        controller.about_to_act.connect(self.save_if_typed)

    def show_page(self, page: NotebookPage) -> None:
        if self._typed:
            # What was written elsewhere is merged in as this typing is saved.
            return
        known, self._page = self._page, page
        if not known or known.side(self._side) != page.side(self._side):
            self.replace_text(page.side(self._side))

    def _note_typing(self) -> None:
        """Only starts the timer, so that a key costs the same however long the page is."""
        self._typed = True
        if not self._timer.isActive():
            self._timer.start()

    def _hand_over(self) -> None:
        if self._typed and self._page:
            self._timer.stop()
            self._controller.pages.write(self._page, self._side, text := self.text)
            self._typed, self._page = False, self._page.with_side(self._side, text)

    def save_if_typed(self) -> None:
        if self._typed:
            self._controller.save_notes()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._typed:
            # Saving redraws the pane, which may be in the middle of taking this editor away.
            self._hand_over()
            QTimer.singleShot(0, self._controller, self._controller.save_notes)
        super().hideEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self._completer and self._completer.popup()
        keys = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape
        if popup and popup.isVisible() and event.key() in keys:
            event.ignore()
            return
        super().keyPressEvent(event)
        if event.text() and (begun := self._begun_link()) is not None:
            self._offer_names(begun)
        elif popup and event.key() != Qt.Key.Key_Shift:
            popup.hide()

    def _begun_link(self) -> str | None:
        cursor = self.textCursor()
        cursor.setPosition(
            cursor.position() - min(cursor.positionInBlock(), _LINK_REACH), QTextCursor.MoveMode.KeepAnchor
        )
        return found[1] if (found := _BEGUN_LINK.search(cursor.selectedText())) else None

    def _offer_names(self, begun: str) -> None:
        if not self._completer:
            self._completer = QCompleter(self)
            self._completer.setWidget(self)
            self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            self._completer.setFilterMode(Qt.MatchFlag.MatchContains)
            self._completer.activated.connect(self._finish_link)
        if (popup := self._completer.popup()) and not popup.isVisible():
            self._completer.setModel(QStringListModel(self._names(), self._completer))
        self._completer.setCompletionPrefix(begun)
        place = self.cursorRect()
        place.setWidth(em(16))
        self._completer.complete(place)
        if popup:
            popup.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def _finish_link(self, name: str) -> None:
        cursor = self.textCursor()
        cursor.setPosition(cursor.position() - utf16_length(self._begun_link() or ""), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(f"{name}]]")
