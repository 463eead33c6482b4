"""A page's questions as controls. What they hold is written straight into the walk's values."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QLayout, QLineEdit, QVBoxLayout, QWidget

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.core.questions import Look, Number, Option, Page, Pick, PickMany, Question, Slot, Write
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button
from wyrdbook.gui.widgets.choices import AnyOf, OneOf, Tick
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.inputs import Dropdown, TextArea, line_edit
from wyrdbook.gui.widgets.layouts import FlowLayout, boxed, column, discard
from wyrdbook.gui.widgets.prose import Label, label, small, tooltip
from wyrdbook.gui.widgets.stepper import Stepper

LONG_HELP = 45
"""A number's help of up to this many letters is a tooltip; a longer one is written out."""


def _is_compact(question: Question[Any]) -> bool:
    return isinstance(question, Number) and len(words(question.help)) <= LONG_HELP


class Form(QWidget):
    changed = Signal()
    settled = Signal()
    """An option was clicked that leaves nothing more to fill in."""

    def __init__(self, page: Page, values: dict[Slot, Any]) -> None:
        super().__init__()
        self._values = values
        self._title = words(page.title)
        self._blanks: dict[Slot, tuple[Question[Any], QWidget]] = {}
        layout = column(spacing=0.75, on=self)
        for fold, run in groupby((q for q in page.questions if not q.hidden), lambda question: question.fold):
            questions = list(run)
            # What was already changed behind a fold stays in sight when the page is drawn again.
            if fold and all(values.get(question.slot) == question.initial for question in questions):
                layout.addWidget(self._folded(fold, questions))
            else:
                self._add_fields(layout, questions)

    def _add_fields(self, layout: QVBoxLayout, questions: Iterable[Question[Any]]) -> None:
        for compact, run in groupby(questions, _is_compact):
            holder = FlowLayout(column_width=em(7.3), spacing=gap(0.6), most_columns=3) if compact else layout
            if compact:
                layout.addLayout(holder)
            for question in run:
                holder.addWidget(self._field(question))

    def _set(self, question: Question[Any], value: object) -> None:
        self._values[question.slot] = value
        self.changed.emit()

    def _folded(self, name: Text, questions: list[Question[Any]]) -> QWidget:
        opener = Button(name, icon="eye")
        holder = boxed(layout := column(opener))

        def unfold() -> None:
            self._add_fields(inner := column(spacing=0.75), questions)
            layout.addWidget(fields := boxed(inner))
            fields.show()
            next(reading_order(fields)).setFocus()
            discard(opener)

        opener.clicked.connect(unfold)
        return holder

    def _field(self, question: Question[Any]) -> QWidget:
        value = self._values.setdefault(question.slot, question.initial)
        name = words(question.prompt) or self._title
        if not isinstance(question, Number | Write | Pick | PickMany):
            tick = Tick(question.prompt, question.help, bool(value))
            tick.toggled.connect(partial(self._set, question))
            return tick
        field = QWidget()
        field.setAccessibleName(name)
        layout = column(spacing=0.25, on=field)
        if isinstance(question, Number):
            layout.addStretch()
        if question.prompt:
            layout.addWidget(label(question.prompt, Type.SMALL, Ink.MUTED))
        if isinstance(question, Number):
            stepper = Stepper(name, value or 0, question.low, min(question.high, question.affordable), question.step)
            stepper.valueChanged.connect(partial(self._set, question))
            stepper.setToolTip(tooltip(question.help))
            stepper.setAccessibleDescription(words(question.help))
            stepper.setMaximumWidth(em(11))
            layout.addWidget(stepper)
        elif isinstance(question, Write):
            layout.addWidget(self._writing(question, name, value or ""))
        elif isinstance(question, PickMany):
            self._add_several(layout, question, value or ())
        elif question.look is Look.LIST:
            self._add_list(layout, question, name)
        else:
            self._add_options(layout, question, field)
        if question.help and not _is_compact(question):
            layout.addWidget(Label(small(question.help)))
        return field

    def _writing(self, question: Write, name: str, text: str) -> QWidget:
        if question.long:
            area = TextArea(name, text)
            area.textChanged.connect(lambda: self._set(question, area.text))
            return area
        edit = line_edit(name, text)
        edit.textChanged.connect(partial(self._set, question))
        return edit

    @staticmethod
    def _holder(layout: QVBoxLayout, look: Look) -> QLayout:
        if look is Look.CARDS:
            layout.setSpacing(gap(0.4))
            return layout
        holder = FlowLayout(spacing=gap(0.4), column_width=em(8.5) if look is Look.COLUMNS else 0, most_columns=3)
        layout.addLayout(holder)
        return holder

    def _add_several(self, layout: QVBoxLayout, question: PickMany[Any], picked: tuple[Any, ...]) -> None:
        holder = self._holder(layout, question.look)
        for option in question.options:
            box = AnyOf()
            box.fill(option.label, option.detail, option.aside, card=question.look is Look.CARDS)
            box.setChecked(option.value in picked)
            box.toggled.connect(partial(self._toggle, question, option.value))
            holder.addWidget(box)

    def _toggle(self, question: PickMany[Any], value: object, on: bool) -> None:
        others = tuple(other for other in self._values[question.slot] or () if other != value)
        self._set(question, (*others, value) if on else others)

    def _add_list(self, layout: QVBoxLayout, question: Pick[Any], name: str) -> None:
        dropdown = Dropdown(name)
        dropdown.addItems([words(dotted(option.label, option.aside)) for option in question.options])
        current = question.option(self._values[question.slot])
        dropdown.setCurrentIndex(question.options.index(current) if current else -1)
        dropdown.currentIndexChanged.connect(lambda index: self._pick(question, question.options[index], layout, None))
        layout.addWidget(dropdown)
        if current:
            self._show_blank(question, current, layout, None)

    def _add_options(self, layout: QVBoxLayout, question: Pick[Any], field: QWidget) -> None:
        holder, group = self._holder(layout, question.look), QButtonGroup(field)
        current = question.option(self._values[question.slot])
        for option in question.options:
            choice = OneOf()
            choice.fill(option.label, option.detail, option.aside, option.odds, card=question.look is not Look.CHIPS)
            group.addButton(choice)
            holder.addWidget(choice)
            anchor = choice if question.look is Look.CARDS else None
            if option is current:
                choice.setChecked(True)
                self._show_blank(question, option, layout, anchor)
            choice.toggled.connect(partial(self._checked, question, option, layout, anchor))
            if option.blank is None:
                choice.pointed.connect(self.settled, Qt.ConnectionType.QueuedConnection)
            else:
                choice.pointed.connect(partial(self._focus_blank, question))

    def _focus_blank(self, question: Pick[Any]) -> None:
        field = self._blanks[question.slot][1]
        field.show()
        if edit := field.findChild(QLineEdit):
            edit.setFocus()

    def _checked(
        self, question: Pick[Any], option: Option[Any], layout: QVBoxLayout, anchor: QWidget | None, on: bool
    ) -> None:
        if on:
            self._pick(question, option, layout, anchor)

    def _pick(self, question: Pick[Any], option: Option[Any], layout: QVBoxLayout, anchor: QWidget | None) -> None:
        if shown := self._blanks.pop(question.slot, None):
            discard(shown[1])
            if not (isinstance(shown[0], Write) and isinstance(option.blank, Write)):
                self._values.pop(shown[0].slot, None)
        if option.blank and not isinstance(option.blank, Write):
            self._values.pop(option.blank.slot, None)
        self._show_blank(question, option, layout, anchor)
        self._set(question, option.value)

    def _show_blank(
        self, question: Pick[Any], option: Option[Any], layout: QVBoxLayout, anchor: QWidget | None
    ) -> None:
        if option.blank:
            field = self._field(option.blank)
            field.setContentsMargins(gap(1) if anchor else 0, gap(0.15), 0, gap(0.3))
            layout.insertWidget(layout.indexOf(anchor) + 1 if anchor else -1, field)
            self._blanks[question.slot] = option.blank, field
