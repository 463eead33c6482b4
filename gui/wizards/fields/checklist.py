"""The field of a checklist: rows to tick, each with its blank beside it."""

from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from wyrdbook.domain.core.checklist import Checklist
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.questions import Option
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.choices import AnyOf, draw_option_frame
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.layouts import boxed, column, row
from wyrdbook.gui.widgets.prose import span
from wyrdbook.gui.widgets.shapes import smooth
from wyrdbook.gui.wizards.fields.field import Field

_LEAST_ROW_WIDTH = 42
"""In ems. In a narrower row the blank stands under the tick box."""


class _TickBox(AnyOf):
    def _padding(self) -> QSize:
        return QSize(gap(0.65), gap(0.85))

    def paint_background(self, painter: QPainter) -> None:
        """Paints nothing, as the row behind it is its background."""


class _Row(QWidget):
    """One option. Its blank and its "one more" button show while it is ticked."""

    def __init__(self, option: Option[str]) -> None:
        super().__init__()
        self.option, self.box = option, _TickBox()
        self.blank: Field[Any] | None = None
        self.box.fill(option.label, aside=option.aside, card=True, quiet=True)
        self.more = Button("", Style.FLAT)
        self.more.set(span(tr("+ one more"), Type.SMALL, Ink.LINK))
        self.more.explain(option.label)
        self.slot = row(self.more)
        self.slot.setContentsMargins(gap(0.4), gap(0.25), gap(0.4), gap(0.25))
        self.filling = boxed(self.slot)
        self._line = row(self.box, self.filling, spacing=0, on=self)
        self.filling.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= em(_LEAST_ROW_WIDTH)
        self._line.setDirection(QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom)
        self._line.setStretch(0, 9 * wide)
        self._line.setStretch(1, 11 * wide)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_option_frame(painter, self.rect(), picked=self.box.isChecked(), hovered=self.box.highlighted)


class ChecklistField(Field[Checklist]):
    def build(self) -> None:
        self.body.setSpacing(gap(0.35))
        self._kinds = [list(kind) for _, kind in groupby(self.question.options, lambda option: option.label)]
        self._rows: dict[str, _Row] = {}
        self._holders = [column(spacing=0.35) for _ in self._kinds]
        for kind, options in enumerate(self._kinds):
            self.body.addLayout(self._holders[kind])
            for option in options:
                if not option.hidden or option.value in self._ticked:
                    self._add_row(kind, option)
        self._show_ticks()

    @property
    def _ticked(self) -> tuple[str, ...]:
        return tuple(self.value or ())

    @property
    def hint(self) -> str:
        return words(self.question.hint)

    def _add_row(self, kind: int, option: Option[str]) -> _Row:
        self._rows[option.value] = line = _Row(option)
        self._holders[kind].addWidget(line)
        line.box.setChecked(option.value in self._ticked)
        line.box.toggled.connect(partial(self._toggled, line))
        line.more.clicked.connect(partial(self._add_another, kind))
        if option is self._kinds[kind][0]:
            self.add_option(line.box)
        else:
            # Only a kind's first row has a digit, so that the digits never shift.
            line.box.numbered = True
        return line

    def _spare(self, kind: int) -> Option[str] | None:
        """Finds an empty option of a kind, which "one more" would tick."""
        taken = (*self._ticked, *(self.question.initial or ()))
        return next((option for option in self._kinds[kind] if option.value not in taken), None)

    def _add_another(self, kind: int) -> None:
        if option := self._spare(kind):
            line = self._rows.get(option.value) or self._add_row(kind, option)
            line.show()
            line.box.setChecked(True)

    def _toggled(self, line: _Row, on: bool) -> None:
        others = tuple(value for value in self._ticked if value != line.option.value)
        self.answering.values[self.question.slot] = (*others, line.option.value) if on else others
        self._show_ticks()
        self.answering.changed.emit()
        if on and line.blank and (control := next(reading_order(line.blank), None)):
            control.setFocus()

    def _show_ticks(self) -> None:
        """Shows the blanks of the ticked rows, and "one more" on the last ticked row of each kind."""
        self.blanks = []
        for kind, options in enumerate(self._kinds):
            lines = [self._rows[option.value] for option in options if option.value in self._rows]
            ticked = [line for line in lines if line.box.isChecked()]
            for line in lines:
                if line in ticked:
                    self._show_blank(line)
                line.more.setVisible(line in ticked[-1:] and self._spare(kind) is not None)
                line.filling.setVisible(line in ticked)
                line.update()

    def _show_blank(self, line: _Row) -> None:
        if line.blank is None and (blank := line.option.blank):
            # The row's label stands for the prompt, which only names the control.
            title, self.answering.title = self.answering.title, words(blank.prompt)
            line.blank = self.answering.field_for(replace(blank, prompt=""))
            self.answering.title = title
            line.slot.insertWidget(0, line.blank, 1)
        if line.blank:
            self.blanks.append(line.blank)
