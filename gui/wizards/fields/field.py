"""The base of the controls that answer one question."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.questions import Question, Slot
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.gui.theme import Ink, Type, font
from wyrdbook.gui.widgets.choices import Choice
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.prose import Label, label, small

Q = TypeVar("Q", bound=Question[Any])


class Answering(QObject):
    """What the fields of one page share: the answers, and the signals that the wizard listens to."""

    changed = Signal()
    nudged = Signal()
    """A number was changed with the mouse, so the next digits may go back to the dice."""
    confirmed = Signal()
    """An option was double-clicked."""

    def __init__(
        self, values: dict[Slot, Any], title: str, kind_of: Callable[[Question[Any]], "type[Field[Any]]"]
    ) -> None:
        super().__init__()
        self.values, self.title, self._kind_of = values, title, kind_of

    def field_for(self, question: Question[Any]) -> "Field[Any]":
        return self._kind_of(question)(question, self)


class Field(QWidget, Generic[Q]):
    """The prompt, the controls and the help of one question. A subclass adds its controls to `body` in `build`."""

    shows_prompt = True
    """Whether the prompt stands above the controls and the help below. If not, the controls show them."""

    def __init__(self, question: Q, answering: Answering) -> None:
        super().__init__()
        self.question, self.answering = question, answering
        self.name = words(question.prompt) or answering.title
        self.options: list[Choice] = []
        """What the digits pick, in order."""
        self.blanks: list[Field[Any]] = []
        """The fields of the follow-up questions that are on show."""
        answering.values.setdefault(question.slot, question.initial)
        self.setAccessibleName(self.name)
        self.body = column(spacing=0.25, on=self)
        if question.prompt and self.shows_prompt:
            self.body.addWidget(label(question.prompt, Type.SMALL, Ink.MUTED))
        self.build()
        if question.help and self.shows_prompt and not self.is_compact(question):
            self.body.addWidget(Label(small(question.help)))

    def build(self) -> None:
        raise NotImplementedError

    @staticmethod
    def is_compact(question: Q) -> bool:
        """Says whether the field is small enough to share a row with its neighbours."""
        return False

    @property
    def value(self) -> Any:
        return self.answering.values.get(self.question.slot)

    def answer(self, value: object) -> None:
        """Stores the answer, and has the wizard work out where it leads."""
        self.answering.values[self.question.slot] = value
        self.answering.changed.emit()

    def add_option(self, option: Choice) -> None:
        """Gives an option the next digit, and lets a double click on it go on. The caller lays it out."""
        option.numbered = True
        option.confirmed.connect(self.answering.confirmed)
        self.options.append(option)

    def pick_by_digit(self, index: int) -> None:
        """Picks or ticks one of `options`."""
        self.options[index].setFocus()
        self.options[index].click()

    @property
    def is_answered(self) -> bool:
        try:
            self.question.accept(self.value)
        except Refusal:
            return False
        return True

    @property
    def hint(self) -> str:
        """Says what to do while the question has no answer. Without a hint, the question's own refusal is shown."""
        return ""

    def with_blanks(self) -> "Iterator[Field[Any]]":
        yield self
        for blank in self.blanks:
            yield from blank.with_blanks()

    def first_control(self) -> QWidget | None:
        return next(reading_order(self), None)

    def control_to_answer(self) -> QWidget | None:
        """Finds the control that still needs an answer, if there is one."""
        return None if self.is_answered else self.first_control()


def widest_word(texts: Iterable[Text], kind: Type) -> int:
    metrics = QFontMetrics(font(kind))
    return max((metrics.horizontalAdvance(word) for text in texts for word in words(text).split()), default=0) + 2
