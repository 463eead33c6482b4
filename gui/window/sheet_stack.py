"""The party's sheets, of which one is on show."""

from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import Character
from wyrdbook.gui.games import SHEETS
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.widgets.layouts import column, discard, finish_layouts

MOST_SHEETS = 8
SETTLED_MILLISECONDS = 400
"""The first picture comes before anything is built ahead."""
PAUSE_MILLISECONDS = 30
"""Between two sheets that are built ahead, so that a click never waits for more than one."""


class SheetStack(QWidget):
    """Each character keeps a sheet, laid out, so turning to them binds only what has changed since."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.pages = column(spacing=0, on=self)
        self.current: Sheet[Any] | None = None
        self.sheets: dict[tuple[int, str], Sheet[Any]] = {}
        """By character and game, as an undone character's id is given out again. The last shown comes last."""
        QTimer.singleShot(SETTLED_MILLISECONDS, self, self.prepare)

    def show_sheet(self, character: Character | None) -> None:
        if self.current and not (character and character.id == self.current.who):
            self.current.notes.save_if_typed()
        old = self.current
        self.current = new = self._sheet_of(character) if character else None
        if old and old is not new:
            if (focused := self.window().focusWidget()) and old.isAncestorOf(focused):
                # Qt would search the whole window for the next control.
                self.setFocus()
            old.hide()
        if new and character:
            new.bind(character)
            if self.pages.indexOf(new) < 0:
                self.pages.addWidget(new)
            new.show()

    def _sheet_of(self, character: Character) -> Sheet[Any]:
        key = character.id, character.game
        if key not in self.sheets:
            if len(self.sheets) >= MOST_SHEETS:
                discard(self.sheets.pop(next(k for k, sheet in self.sheets.items() if sheet is not self.current)))
            self.sheets[key] = sheet = SHEETS[character.game](self._controller)
            sheet.setParent(self)
            sheet.hide()
        self.sheets[key] = self.sheets.pop(key)
        return self.sheets[key]

    def prepare(self) -> None:
        """Build the others' sheets ahead of the first click on them."""
        waiting = next((one for one in self._controller.campaign.party if (one.id, one.game) not in self.sheets), None)
        if waiting and len(self.sheets) < MOST_SHEETS:
            sheet = self._sheet_of(waiting)
            sheet.bind(waiting)
            # Qt lays out only what is shown, so it is shown for a moment out of sight, and not yet among the pages.
            sheet.setGeometry(-2 * self.width(), 0, self.width(), sheet.heightForWidth(self.width()))
            sheet.show()
            finish_layouts()
            sheet.hide()
            QTimer.singleShot(PAUSE_MILLISECONDS, self, self.prepare)
