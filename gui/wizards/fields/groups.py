"""The fields that show several questions together."""

from functools import partial
from typing import TypeVar

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.layout_questions import Group, Spread
from wyrdbook.domain.core.messages import signed
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import FlowLayout, column, flow
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.prose import Label, label, small
from wyrdbook.gui.widgets.shapes import draw_frame, smooth
from wyrdbook.gui.widgets.stepper import Stepper
from wyrdbook.gui.wizards.fields.field import Field

G = TypeVar("G", bound=Group)


class GroupField(Field[G]):
    shows_prompt = False

    def build(self) -> None:
        group = self.question
        self.body.setContentsMargins(*[gap(0.8)] * 4 if group.framed else (0, gap(0.4) if group.prompt else 0, 0, 0))
        if group.prompt:
            self.body.addWidget(label(group.prompt, *(Type.NAME, Ink.TEXT) if group.framed else (Type.CAPS, Ink.MUTED)))
        if group.help:
            self.body.addWidget(Label(small(group.help)))
        holder: QLayout = column(spacing=0.4)
        if group.column_width:
            most = group.most_columns or len(group.parts)
            holder = FlowLayout(column_width=em(group.column_width), spacing=gap(0.7), most_columns=most)
        self.body.addLayout(holder)
        for part in (part for part in group.parts if not part.hidden):
            self.blanks.append(field := self.answering.field_for(part))
            holder.addWidget(field)
            if group.column_width and not field.is_compact(part):
                field.body.addStretch(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.question.framed:
            with smooth(self) as painter:
                draw_frame(painter, self.rect(), Ink.CARD, Ink.LINE)


class _Warning(QWidget):
    def __init__(self, text: Label) -> None:
        super().__init__()
        column(text, margin=0.5, on=self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_frame(painter, self.rect(), Ink.WARNING_TINT, Ink.WARNING_LINE)


class SpreadField(GroupField[Spread]):
    """Numbers, a button for each array that deals it out, and a warning while they are none of the arrays."""

    def build(self) -> None:
        super().build()
        self._steppers = [stepper for field in self.blanks for stepper in field.findChildren(Stepper)]
        arrays = flow(label(tr("Deal out an array:"), Type.SMALL, Ink.MUTED))
        for array in self.question.arrays:
            arrays.addWidget(button("  ".join(signed(n) if n else "0" for n in array), partial(self._deal, array)))
        self._text = label(self.question.warning)
        self._warning = _Warning(self._text)
        self.body.setSpacing(gap(0.45))
        self.body.addLayout(arrays)
        self.body.addWidget(self._warning)
        self._warning.setHidden(self._is_an_array)
        self.answering.changed.connect(self._check)

    @property
    def _is_an_array(self) -> bool:
        return tuple(sorted((stepper.value() for stepper in self._steppers), reverse=True)) in self.question.arrays

    def _check(self) -> None:
        if self._warning.isHidden() and not self._is_an_array:
            announce(self, self._text.text())
        self._warning.setHidden(self._is_an_array)

    def _deal(self, array: tuple[int, ...]) -> None:
        """Gives the array's values to the numbers in their present order, so that the best stays the best."""
        for stepper, value in zip(sorted(self._steppers, key=lambda one: -one.value()), array, strict=True):
            stepper.setValue(value)
        self._check()
