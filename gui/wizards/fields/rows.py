"""The field of a table that is typed cell by cell. It always ends in an empty row."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QSizePolicy, QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import fold
from wyrdbook.domain.core.typed_rows import Rows
from wyrdbook.gui.theme import Ink, Type, em, gap, text_is_large
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.layouts import FlowLayout, column, row
from wyrdbook.gui.widgets.move_button import menu_under, show_under
from wyrdbook.gui.widgets.prose import Label, label, small, without_mnemonic
from wyrdbook.gui.widgets.shapes import icon_of
from wyrdbook.gui.wizards.fields.field import Field


class RowsField(Field[Rows]):
    shows_prompt = False

    def build(self) -> None:
        question = self.question
        self._rows: list[list[QLineEdit]] = []
        self.body.setContentsMargins(0, gap(0.4), 0, 0)
        self.body.addWidget(label(question.prompt, Type.CAPS, Ink.MUTED))
        if question.help:
            self.body.addWidget(Label(small(question.help)))
        self._table = column(spacing=1 if text_is_large() else 0.25)
        self.body.addLayout(self._table)
        if not text_is_large():
            self._add_line([Label(small(one.title)) for one in question.columns])
        for cells in question.cells(self.value or ""):
            self._add_row(cells)
        self._keep_an_empty_row()

    def _add_line(self, cells: list[QWidget]) -> None:
        self._table.addLayout(line := row(spacing=0.4))
        for cell, one in zip(cells, self.question.columns, strict=True):
            cell.setSizePolicy(QSizePolicy.Policy.Ignored, cell.sizePolicy().verticalPolicy())
            line.addWidget(cell, one.width)

    def _add_captioned(self, edits: list[QLineEdit]) -> None:
        """Lays a row out for large text, in which its cells wrap and each needs a caption of its own."""
        self._table.addLayout(line := FlowLayout(column_width=em(15)))
        for edit, one in zip(edits, self.question.columns, strict=True):
            column(Label(small(one.title)), edit, spacing=0.1, on=(cell := QWidget()))
            line.addWidget(cell)

    def _add_row(self, cells: list[str]) -> None:
        edits = []
        for one, text in zip(self.question.columns, cells, strict=True):
            name = tr("{table}, row {row}: {column}", table=self.name, row=len(self._rows) + 1, column=one.title)
            edits.append(edit := line_edit(name, text, "" if self._rows else words(one.example)))
            if one.completions:
                # A pop-up list would take Tab and Enter for itself.
                completer = QCompleter(sorted(map(words, one.completions)), edit)
                completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
                completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
                edit.setCompleter(completer)
                self._offer_list(edit, edits, sorted(map(words, one.completions)))
            edit.textChanged.connect(self._typed)
        self._rows.append(edits)
        self._add_captioned(edits) if text_is_large() else self._add_line([*edits])

    def _offer_list(self, edit: QLineEdit, cells: list[QLineEdit], names: list[str]) -> None:
        """Gives a cell a menu of its `names`, and completes letters that were pasted and not typed."""

        def open_menu() -> None:
            edit.setFocus()
            menu = menu_under(edit)
            for name in names:
                menu.addAction(without_mnemonic(name), partial(edit.setText, name))
            show_under(menu, edit)

        def complete() -> None:
            fitting = [name for name in names if fold(name).startswith(fold(edit.text().strip()))]
            # With more of the row filled in, it may be a name of the player's own.
            if len(fitting) == 1 and not any(cell.text() for cell in cells if cell is not edit):
                edit.setText(fitting[0])

        arrow = edit.addAction(icon_of("chevron-down", Ink.MUTED), QLineEdit.ActionPosition.TrailingPosition)
        arrow.setText(tr("Pick from the list"))
        arrow.setShortcut("Alt+Down")
        arrow.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        arrow.triggered.connect(open_menu)
        edit.editingFinished.connect(complete)

    def _keep_an_empty_row(self) -> None:
        """Adds a row once the last has text. An empty row has only its first cell open, so Tab soon leaves it."""
        if not self._rows or any(edit.text() for edit in self._rows[-1]):
            self._add_row([""] * len(self.question.columns))
        for edits in self._rows:
            used = any(edit.text() for edit in edits)
            for edit in edits[1:]:
                edit.setEnabled(used or edit.hasFocus())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Starts an empty row at its first cell, wherever in it the click fell."""
        clicked = self.childAt(event.position().toPoint())
        for edits in (edits for edits in self._rows if clicked in edits):
            edits[0].setFocus()

    def _typed(self) -> None:
        self._keep_an_empty_row()
        self.answer(Rows.text_of((edit.text() for edit in edits) for edits in self._rows))

    def cell(self, row: int, column: int) -> QWidget:
        return self._rows[row][column]
