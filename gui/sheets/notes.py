"""A character's notes, saved as they are typed."""

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.language import tr
from wyrdbook.gui.widgets.focus import reveal
from wyrdbook.gui.widgets.inputs import TextArea

SAVE_AFTER_MILLISECONDS = 1000
LEAST_LINES, MOST_LINES = 3, 18


class Notes(TextArea):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__(tr("Notes"), lines=LEAST_LINES)
        self._controller = controller
        self._who = NOBODY
        self._timer = QTimer(self, singleShot=True, interval=SAVE_AFTER_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        self._shown = ""
        self.setUndoRedoEnabled(False)
        self.setAcceptDrops(False)
        self.textChanged.connect(self._typed)
        self.grow_with_text(LEAST_LINES, MOST_LINES)
        controller.about_to_act.connect(self.save_if_typed)
        controller.notes_typed.connect(self._show_typed)

    def bind(self, character: Character) -> None:
        if character.id != self._who:
            self.save_if_typed()
        self._who = character.id
        self._show(self._controller.notes.texts.get(character.id, character.notes))

    def _show_typed(self) -> None:
        self._show(self._controller.notes.texts.get(self._who, self._shown))

    def _show(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            self.replace_text(text)

    def _typed(self) -> None:
        self._shown = self._controller.notes.texts[self._who] = self.text
        if not self._timer.isActive():
            self._timer.start()
        reveal(self)

    def save_if_typed(self) -> None:
        if self._timer.isActive():
            self.save()

    def save(self) -> None:
        self._timer.stop()
        self._controller.save_notes()

    def event(self, event: QEvent) -> bool:
        """Leaves Undo and Redo to the window, since typing is a step like any other."""
        keys = QKeySequence.StandardKey
        if isinstance(event, QKeyEvent) and (event.matches(keys.Undo) or event.matches(keys.Redo)):
            event.ignore()
            return False
        return super().event(event)
