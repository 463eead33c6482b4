"""One side of a page on a card, which shows its Markdown or lets it be typed."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.notebook.pages import SIDE_NAMES, NotebookPage, Side
from wyrdbook.gui.notebook.page_editor import PageEditor
from wyrdbook.gui.notebook.page_text import PageText
from wyrdbook.gui.theme import Ink, Type, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.focus import reveal
from wyrdbook.gui.widgets.layouts import column, discard, finish_layouts, row
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import Card


class SideCard(Card):
    def __init__(self, controller: CampaignController, side: Side, names: Callable[[], list[str]]) -> None:
        super().__init__()
        self._controller, self._side, self._names = controller, side, names
        self._heading = label(SIDE_NAMES[side], Type.CAPS, Ink.GM_ONLY if side is Side.GM else Ink.MUTED)
        self.write = Button("", Style.FLAT, "pencil")
        self.write.clicked.connect(self._turn_over)
        self.text = PageText(controller, side)
        self._hint = label(tr("Markdown: **bold**, # heading, - [ ] tick box, [[link]]"), Type.SMALL, Ink.MUTED)
        self.editor: PageEditor | None = None
        self._layout = column(
            row(self._heading, self.write, grow=0), self.text, self._hint, spacing=0.3, margin=0.8, on=self
        )
        self._layout.setContentsMargins(gap(0.8), gap(0.45), gap(0.8), gap(0.6))
        self._shown: tuple[NotebookPage, Callable[[str], bool | None], bool] | None = None

    def show_page(self, page: NotebookPage, exists: Callable[[str], bool | None], editable: bool) -> None:
        self._shown = page, exists, editable
        if self.editor and not editable:
            # It hands its typing over as it is hidden.
            editor, self.editor = self.editor, None
            discard(editor)
        unshown = self._side is Side.PLAYERS and not page.shown and page.text.strip()
        self._heading.say(dotted(SIDE_NAMES[self._side], tr("not shown yet") if unshown else None))
        self.write.setVisible(editable)
        self.write.set_icon("check" if self.editor else "pencil")
        self.write.setText(verb := tr("Done") if self.editor else tr("Write"))
        self.write.setAccessibleName(f"{verb}: {words(SIDE_NAMES[self._side])}")
        self._hint.setVisible(self.editor is not None)
        if self.editor:
            self.text.hide()
            self.editor.show_page(page)
        else:
            self.text.show_page(page, exists)

    def _turn_over(self) -> None:
        self.stop_writing() if self.editor else self.start_writing()

    def start_writing(self) -> None:
        if self._shown and not self.editor:
            self.editor = PageEditor(self._controller, self._side, self._names)
            self._layout.insertWidget(1, self.editor)
            self.editor.show()
            self.show_page(*self._shown)
            self.editor.setFocus()
            self.editor.moveCursor(QTextCursor.MoveOperation.End)
            finish_layouts()
            reveal(self.editor)

    def stop_writing(self) -> None:
        if self._shown and (editor := self.editor):
            editor.save_if_typed()
            self.write.setFocus()
            self.editor = None
            discard(editor)
            self.show_page(*self._shown)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.editor:
            self.stop_writing()
        else:
            super().keyPressEvent(event)
