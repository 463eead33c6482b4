"""The party's sheets, of which one is on show."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import Character
from wyrdbook.gui.games import UIS
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.widgets.layouts import column, discard, polish_new_widgets

MOST_SHEETS = 8


class SheetStack(QWidget):
    """Shows one sheet, and keeps those that were shown before, so that going back binds only what has changed."""

    take_back_wanted = Signal()
    tab_wanted = Signal(str)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self.pages = column(spacing=0, on=self)
        self.current: Sheet[Any] | None = None
        self.sheets: dict[tuple[int, str], Sheet[Any]] = {}
        """The sheets by character and game, as an undone character's id is given out again. The last shown is last."""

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
            if new.isHidden() and self.isVisible():
                polish_new_widgets()
            new.show()

    def _sheet_of(self, character: Character) -> Sheet[Any]:
        key = character.id, character.game
        if key not in self.sheets:
            if len(self.sheets) >= MOST_SHEETS:
                discard(self.sheets.pop(next(k for k, sheet in self.sheets.items() if sheet is not self.current)))
            self.sheets[key] = sheet = UIS[character.game].sheet_class()(self._controller)
            sheet.take_back_wanted.connect(self.take_back_wanted)
            sheet.tab_wanted.connect(self.tab_wanted)
            sheet.hide()
            self.pages.addWidget(sheet)
        self.sheets[key] = self.sheets.pop(key)
        return self.sheets[key]
