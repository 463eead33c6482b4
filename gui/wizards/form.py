"""A page's questions as controls. What they hold is written straight into the wizard state's values."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import Any

from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.questions import Page, Pick, Question, Slot
from wyrdbook.domain.core.thrown_dice import DECLARED_FIRST
from wyrdbook.gui.theme import Type, em, gap
from wyrdbook.gui.widgets.buttons import Button
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.layouts import FlowLayout, boxed, column, discard
from wyrdbook.gui.widgets.prose import Label, small, tooltip
from wyrdbook.gui.wizards.fields.field import Answering, Field, widest_word
from wyrdbook.gui.wizards.fields.kinds import kind_of


def _worth_asking(questions: Iterable[Question[Any]]) -> Iterator[Question[Any]]:
    """Lists the questions to show. Where "someone else" is the only option, just its blank is asked, if any."""
    for question in (question for question in questions if not question.hidden):
        only = question.options[0] if isinstance(question, Pick) and len(question.options) == 1 else None
        if only is None or not (only.value == question.initial == NOBODY):
            yield question
        elif only.blank:
            yield only.blank


def _is_compact(question: Question[Any]) -> bool:
    return kind_of(question).is_compact(question)


class Form(QWidget):
    def __init__(self, page: Page, values: dict[Slot, Any], fixed: Collection[Slot] = ()) -> None:
        """The `fixed` answers were declared before dice that have fallen, and can't be changed."""
        super().__init__()
        self.answering, self._fixed = Answering(values, words(page.title), kind_of), fixed
        self.fields: list[Field[Any]] = []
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
                    column_width=max(em(7.3), widest_word((q.prompt for q in alike), Type.SMALL)),
                    spacing=gap(0.6),
                    most_columns=4,
                )
                layout.addLayout(holder)
            for question in alike:
                holder.addWidget(field := self.answering.field_for(question))
                self.fields.append(field)
                if question.slot in self._fixed:
                    self._fix(field)

    @staticmethod
    def _fix(field: QWidget) -> None:
        for control in (field, *reading_order(field)):
            control.setToolTip(tooltip(DECLARED_FIRST))
            control.setAccessibleDescription(words(DECLARED_FIRST))
        field.setEnabled(False)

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

    def _fields_and_blanks(self) -> Iterator[Field[Any]]:
        return (inner for field in self.fields for inner in field.with_blanks())

    def control_for(self, key: str) -> QWidget | None:
        return next(filter(None, (field.first_control() for field in self.fields if field.question.key == key)), None)

    def first_unanswered(self) -> QWidget | None:
        """Finds the first control that still needs an answer."""
        return next(filter(None, (field.control_to_answer() for field in self._fields_and_blanks())), None)

    def number_options(self) -> None:
        """Shows the digits on the options of the first question that has any."""
        options = next((field.options for field in self.fields if field.options), [])
        for digit, option in enumerate(options[:9] if len(options) > 1 else (), 1):
            option.digit = digit

    def pick_by_digit(self, digit: int) -> None:
        """Picks the option with this digit: in the focused question, or else an unanswered one, or else the first."""
        focused = self.window().focusWidget()

        def urgency(field: Field[Any]) -> tuple[bool, bool]:
            return focused not in field.options, field.value is not None

        shown = [field for field in self._fields_and_blanks() if field.options and field.isVisible()]
        if shown and 1 <= digit <= len((field := min(shown, key=urgency)).options):
            field.pick_by_digit(digit - 1)
