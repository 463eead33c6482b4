"""A page's questions as controls. What they hold is written straight into the wizard state's values."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QLayout, QLineEdit, QVBoxLayout, QWidget
from shiboken6 import isValid

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, dotted, fold
from wyrdbook.domain.core.questions import Look, Number, Option, Page, Pick, PickMany, Question, Slot, Write
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.thrown_dice import DECLARED_FIRST
from wyrdbook.gui.theme import Ink, Type, em, font, gap
from wyrdbook.gui.widgets.buttons import Button
from wyrdbook.gui.widgets.choices import AnyOf, OneOf, Tick
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.inputs import Dropdown, TextArea, line_edit
from wyrdbook.gui.widgets.layouts import FlowLayout, boxed, column, discard
from wyrdbook.gui.widgets.prose import Label, label, small, tooltip
from wyrdbook.gui.widgets.stepper import Stepper
from wyrdbook.gui.wizards.tiles import Tile

LONG_HELP = 45
"""A number's help of up to this many letters is a tooltip; a longer one is written out."""


def _is_compact(question: Question[Any]) -> bool:
    return isinstance(question, Number) and len(words(question.help)) <= LONG_HELP


def _worth_asking(questions: Iterable[Question[Any]]) -> Iterator[Question[Any]]:
    """Lists the questions to show. Where "someone else" is the only option, just its blank is asked, if any."""
    for question in (question for question in questions if not question.hidden):
        only = question.options[0] if isinstance(question, Pick) and len(question.options) == 1 else None
        if only is None or not (only.value == question.initial == NOBODY):
            yield question
        elif only.blank:
            yield only.blank


def _in_reading_order(options: Iterable[Option[Any]]) -> list[Option[Any]]:
    runs = groupby((option for option in options if not option.hidden), lambda option: option.sorted)
    return [
        option
        for alphabetical, run in runs
        for option in (sorted(run, key=lambda option: fold(words(option.label))) if alphabetical else run)
    ]


def _widest_word(texts: Iterable[Text], kind: Type) -> int:
    metrics = QFontMetrics(font(kind))
    return max((metrics.horizontalAdvance(word) for text in texts for word in words(text).split()), default=0) + 2


def least_option_width(question: Pick[Any] | PickMany[Any]) -> int:
    """Returns the column width at which no word of an option's heading breaks, or 0 if they are not in columns."""
    usual = {Look.COLUMNS: em(13), Look.TILES: em(11)}.get(question.look, 0)
    return usual and max(usual, _widest_word((option.label for option in question.options), Type.NAME) + em(2.9))


class Form(QWidget):
    nudged = Signal()
    """A number was changed with the mouse."""
    changed = Signal()
    settled = Signal()
    """An option was clicked that leaves nothing more to fill in."""

    def __init__(
        self, page: Page, values: dict[Slot, Any], fixed: Collection[Slot] = (), *, numbered: bool = True
    ) -> None:
        """The `fixed` answers were declared before dice that have fallen, and can't be changed.

        While it is `numbered`, the cards of its first question show the digits that pick them.
        """
        super().__init__()
        self._values, self._fixed = values, fixed
        self._title = words(page.title)
        self._blanks: dict[Slot, tuple[Question[Any], QWidget]] = {}
        self._fields: dict[Slot, tuple[Question[Any], QWidget]] = {}
        self._options: dict[Slot, list[Tile | OneOf | AnyOf]] = {}
        self._numbered = numbered
        layout = column(spacing=0.75, on=self)
        for name, run in groupby(_worth_asking(page.questions), lambda question: question.fold):
            questions = list(run)
            # What was already changed behind a fold stays in sight when the page is drawn again.
            if name and all(values.get(question.slot) == question.initial for question in questions):
                layout.addWidget(self._folded(name, questions))
            else:
                self._add_fields(layout, questions)
        if any(question.slot in fixed and not question.hidden for question in page.questions):
            layout.addWidget(Label(small(DECLARED_FIRST)))

    def _add_fields(self, layout: QVBoxLayout, questions: Iterable[Question[Any]]) -> None:
        for compact, run in groupby(questions, _is_compact):
            alike = list(run)
            holder: QLayout = layout
            if compact:
                holder = FlowLayout(
                    column_width=max(em(7.3), _widest_word((q.prompt for q in alike), Type.SMALL)),
                    spacing=gap(0.6),
                    most_columns=4,
                )
                layout.addLayout(holder)
            for question in alike:
                holder.addWidget(field := self._field(question))
                self._fields[question.slot] = question, field
                if question.slot in self._fixed:
                    self._fix(field)

    @staticmethod
    def _fix(field: QWidget) -> None:
        for control in (field, *reading_order(field)):
            control.setToolTip(tooltip(DECLARED_FIRST))
            control.setAccessibleDescription(words(DECLARED_FIRST))
        field.setEnabled(False)

    def control_for(self, key: str) -> QWidget | None:
        fields = (field for question, field in self._fields.values() if question.key == key)
        return next((control for field in fields for control in reading_order(field)), None)

    def first_unanswered(self) -> QWidget | None:
        """The first control that still needs an answer."""
        for slot, asked in self._fields.items():
            for question, field in filter(None, (asked, self._blanks.get(slot))):
                try:
                    question.accept(self._values.get(question.slot))
                except Refusal:
                    return next(reading_order(field), None)
        return None

    def pick_by_digit(self, digit: int) -> bool:
        """Picks the option with this digit: in the focused question, or else an unanswered one, or else the first."""
        focused = self.window().focusWidget()

        def urgency(slot: Slot) -> tuple[bool, bool]:
            here = any(focused and option.isAncestorOf(focused) for option in self._options[slot])
            return not here, self._values.get(slot) is not None

        shown = [
            slot
            for slot, options in self._options.items()
            if options and isValid(options[0]) and options[0].isVisible()
        ]
        options = self._options[min(shown, key=urgency)] if shown else []
        if not 1 <= digit <= len(options):
            return False
        if isinstance(option := options[digit - 1], Tile):
            option.choose_next()
            option.head.setFocus()
        else:
            option.setFocus()
            option.click()
            if isinstance(option, OneOf):
                option.pointed.emit()
        return True

    def _digit(self, question: Pick[Any], index: int) -> int:
        first = next(iter(self._options)) == question.slot
        return index + 1 if self._numbered and first and index < 9 and len(question.options) > 1 else 0

    def _set(self, question: Question[Any], value: object) -> None:
        self._values[question.slot] = value
        self.changed.emit()

    def _folded(self, name: Text, questions: list[Question[Any]]) -> QWidget:
        opener = Button(name, icon="chevron-down")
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
            control = (self._typed_number if question.initial is None else self._stepper)(question, name, value)
            control.setToolTip(tooltip(question.help))
            control.setAccessibleDescription(words(question.help))
            control.setMaximumWidth(em(11))
            layout.addWidget(control)
        elif isinstance(question, Write):
            layout.addWidget(self._writing(question, name, value or ""))
        elif isinstance(question, PickMany):
            self._add_several(layout, question, value or ())
        elif question.look is Look.LIST:
            self._add_list(layout, question, name)
        elif question.look is Look.TILES:
            self._add_tiles(layout, question, field)
        else:
            self._add_options(layout, question, field)
        if question.help and not _is_compact(question):
            layout.addWidget(Label(small(question.help)))
        return field

    def _stepper(self, question: Number, name: str, value: int | None) -> QWidget:
        stepper = Stepper(name, value or 0, question.low, min(question.high, question.affordable), question.step)
        if value and stepper.value() < value:
            # The points for it were spent while the wizard waited.
            self._values[question.slot] = stepper.value()
        stepper.valueChanged.connect(partial(self._set, question))
        stepper.nudged.connect(self.nudged)
        return stepper

    def _typed_number(self, question: Number, name: str, value: int | str | None) -> QWidget:
        """Makes a number field that can start empty. Text that is no number is passed on, to be refused."""

        def read(text: str) -> None:
            text = text.strip().replace("−", "-")
            self._set(question, int(text) if re.fullmatch(r"[-+]?[0-9]{1,12}", text) else text or None)

        edit = line_edit(name, "" if value is None else str(value))
        edit.textChanged.connect(read)
        return edit

    def _writing(self, question: Write, name: str, text: str) -> QWidget:
        if question.long:
            area = TextArea(name, text)
            area.textChanged.connect(lambda: self._set(question, area.text))
            return area
        edit = line_edit(name, text, words(question.example))
        edit.textChanged.connect(partial(self._set, question))
        return edit

    @staticmethod
    def _holder(layout: QVBoxLayout, question: Pick[Any] | PickMany[Any]) -> QLayout:
        look, count = question.look, len(question.options)
        if look is Look.TICKS:
            return layout
        if look is Look.CARDS:
            layout.setSpacing(gap(0.4))
            return layout
        width = least_option_width(question)
        holder = FlowLayout(
            spacing=gap(0.4), column_width=width, most_columns=min(count, 6 if look is Look.TILES else 3)
        )
        layout.addLayout(holder)
        return holder

    def _add_several(self, layout: QVBoxLayout, question: PickMany[Any], picked: tuple[Any, ...]) -> None:
        holder, boxes = self._holder(layout, question), self._options_of(question)
        for option in _in_reading_order(question.options):
            boxes.append(box := Tick("") if question.look is Look.TICKS else AnyOf())
            box.fill(option.label, option.detail, option.aside, card=question.look is Look.CARDS)
            box.setChecked(option.value in picked)
            box.toggled.connect(partial(self._toggle, question, option.value))
            holder.addWidget(box)

    def _options_of(self, question: Question[Any]) -> list[Tile | OneOf | AnyOf]:
        self._options[question.slot] = []
        return self._options[question.slot]

    def _add_tiles(self, layout: QVBoxLayout, question: Pick[Any], field: QWidget) -> None:
        holder, group = self._holder(layout, question), QButtonGroup(field)
        tiles = self._options_of(question)
        for index, option in enumerate(question.options):
            tiles.append(tile := Tile(option, group, self._digit(question, index)))
            holder.addWidget(tile)
            if option is question.option(self._values[question.slot]):
                tile.choose(self._values.get(option.blank.slot) if option.blank else None)
            tile.picked.connect(partial(self._tile_picked, question, option))
            tile.pointed.connect(self._focus_writing)

    def _tile_picked(self, question: Pick[Any], option: Option[Any], answer: object) -> None:
        if option.blank:
            self._values[option.blank.slot] = answer
        self._set(question, option.value)

    def _focus_writing(self) -> None:
        if edit := self.findChild(QLineEdit):
            edit.setFocus()

    def _toggle(self, question: PickMany[Any], value: object, on: bool) -> None:
        others = tuple(other for other in self._values[question.slot] or () if other != value)
        self._set(question, (*others, value) if on else others)

    def _add_list(self, layout: QVBoxLayout, question: Pick[Any], name: str) -> None:
        dropdown = Dropdown(name)
        options = _in_reading_order(question.options)
        dropdown.addItems([words(dotted(option.label, option.aside)) for option in options])
        current = question.option(self._values[question.slot])
        dropdown.setCurrentIndex(options.index(current) if current and current in options else -1)
        dropdown.currentIndexChanged.connect(lambda index: self._pick(question, options[index], layout, None))
        layout.addWidget(dropdown)
        if current:
            self._show_blank(question, current, layout, None)

    def _add_options(self, layout: QVBoxLayout, question: Pick[Any], field: QWidget) -> None:
        holder, group = self._holder(layout, question), QButtonGroup(field)
        current, choices = question.option(self._values[question.slot]), self._options_of(question)
        card, serif = question.look is not Look.CHIPS, any(option.detail for option in question.options)
        for index, option in enumerate(_in_reading_order(question.options)):
            choices.append(choice := OneOf())
            choice.digit = self._digit(question, index)
            choice.fill(option.label, option.detail, option.aside, option.odds, card=card, serif=serif)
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
        if control := next(reading_order(field), None):
            control.setFocus()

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
            field.setContentsMargins(gap(2) if anchor else 0, gap(0.15), 0, gap(0.3))
            layout.insertWidget(layout.indexOf(anchor) + 1 if anchor else -1, field)
            self._blanks[question.slot] = option.blank, field
