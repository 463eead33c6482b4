"""A page's questions as controls. What they hold is written straight into the wizard state's values."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractSpinBox, QLayout, QLineEdit, QVBoxLayout, QWidget

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.checklist import Statement
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.layout_questions import Group, outermost
from wyrdbook.domain.core.messages import Text, join
from wyrdbook.domain.core.questions import Number, Page, Pick, Question, Slot, YesNo
from wyrdbook.domain.core.refusals import Refusal, RefusedAnswer
from wyrdbook.domain.open_moves.thrown_dice import DECLARED_FIRST
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.focus import reading_order, reveal
from wyrdbook.gui.widgets.layouts import FlowLayout, boxed, column, discard, finish_layouts
from wyrdbook.gui.widgets.prose import Label, label, small, span, tooltip
from wyrdbook.gui.wizards.digits import OptionGroup, option_groups
from wyrdbook.gui.wizards.fields.field import Answering, Field, widest_word
from wyrdbook.gui.wizards.fields.kinds import kind_of
from wyrdbook.gui.wizards.fields.options import YesNoCard, YesNoField
from wyrdbook.gui.wizards.fields.rows import RowsField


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


def _row_of_small_fields(questions: Iterable[Question[Any]]) -> QLayout:
    width = max(em(7.3), widest_word((question.prompt for question in questions), Type.SMALL))
    return FlowLayout(column_width=width, spacing=gap(0.6), most_columns=6)


class Form(QWidget):
    def __init__(self, page: Page, values: dict[Slot, Any], fixed: Collection[Slot] = ()) -> None:
        """The `fixed` answers were declared before dice that have fallen, and can't be changed."""
        super().__init__()
        self.answering, self._fixed = Answering(values, words(page.title), kind_of), fixed
        self.fields: list[Field[Any]] = []
        self._focus, asked = page.focus, list(_worth_asking(outermost(page.questions)))
        self.has_content = bool(asked)
        only_ticks = all((isinstance(one, YesNo) and not isinstance(one, Statement)) or one.fold for one in asked)
        self._yes_no_as_cards = only_ticks and not page.sets_up_roll
        layout = column(spacing=0.35 if page.sets_up_roll and page.rule else 0.6, on=self)
        for name, run in groupby(asked, lambda question: question.fold):
            questions = list(run)
            # What was already changed behind a fold stays in sight when the page is drawn again.
            if name and all(values.get(question.slot) == question.initial for question in questions):
                layout.addWidget(self._folded(name, questions))
            else:
                self._add_fields(layout, questions)
        if any(question.slot in fixed and not question.hidden for question in page.questions):
            layout.addWidget(Label(small(DECLARED_FIRST)))

    def _add_fields(self, layout: QVBoxLayout, questions: Iterable[Question[Any]]) -> None:
        for (compact, ticks), run in groupby(questions, lambda one: (_is_compact(one), kind_of(one) is YesNoField)):
            alike = list(run)
            holder = _row_of_small_fields(alike) if compact and len(alike) > 1 else column(spacing=0.6)
            if ticks:
                holder.setSpacing(gap(0.4) if self._yes_no_as_cards else 0)
            layout.addLayout(holder)
            for question in alike:
                if ticks and self._yes_no_as_cards and isinstance(question, YesNo):
                    field: Field[Any] = YesNoCard(question, self.answering)
                else:
                    field = self.answering.field_for(question)
                    if ticks and len(alike) == 1:
                        # A lone tick box among other questions is a side matter, which takes no digit.
                        field.options.pop().numbered = False
                holder.addWidget(field)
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
        opener = Button("", Style.FLAT)
        opener.set(span(join([name, "…"], ""), Type.SMALL, Ink.LINK))
        holder = boxed(layout := column(opener))

        def unfold() -> None:
            heading = [] if questions[0].prompt == name else [label(name, Type.CAPS, Ink.MUTED)]
            self._add_fields(inner := column(*heading, spacing=0.75), questions)
            layout.addWidget(fields := boxed(inner))
            fields.show()
            (first := next(reading_order(fields))).setFocus()
            discard(opener)
            finish_layouts()
            QTimer.singleShot(0, first, partial(reveal, first))

        opener.clicked.connect(unfold)
        return holder

    def _fields_and_blanks(self) -> Iterator[Field[Any]]:
        return (inner for field in self.fields for inner in field.with_blanks())

    def control_for(self, key: str) -> QWidget | None:
        grouped = (part for field in self.fields if isinstance(field.question, Group) for part in field.with_blanks())
        fields = (field for field in (*self.fields, *grouped) if field.question.key == key)
        return next(filter(None, (field.first_control() for field in fields)), None)

    def control_at_fault(self, refusal: Refusal | None) -> QWidget | None:
        """Finds the control that a refusal is about, or else the first that still needs an answer."""
        if not isinstance(refusal, RefusedAnswer):
            return self.first_unanswered()
        for field in self._fields_and_blanks():
            if field.question.key == refusal.key:
                return (
                    field.cell(*refusal.cell)
                    if refusal.cell and isinstance(field, RowsField)
                    else field.first_control()
                )
        return None

    def first_unanswered(self) -> QWidget | None:
        """Finds the first control that still needs an answer."""
        return next(filter(None, (field.control_to_answer() for field in self._fields_and_blanks())), None)

    @property
    def hint(self) -> str:
        """Says what the first unanswered field needs, if that field has words for it."""
        return next((field.hint for field in self._fields_and_blanks() if not field.is_answered), "")

    @property
    def option_groups(self) -> list[OptionGroup]:
        return list(option_groups(self._fields_and_blanks()))

    def awaited_number(self) -> QWidget | None:
        """Finds the field for which typed digits are meant: an empty number, or the one that the page is about.

        They never replace words, such as a name. They then go to the first number that may stay empty, and has.
        """
        numbers = [field for field in self._fields_and_blanks() if isinstance(field.question, Number)]
        empty = next(filter(None, (field.control_to_answer() for field in numbers)), None)
        control = empty or self.control_for(self._focus)
        if not empty and isinstance(control, QLineEdit) and control.text() and not control.text().isdigit():
            control = next((field.first_control() for field in numbers if field.value is None), None)
        return control if isinstance(control, QLineEdit | QAbstractSpinBox) else None
