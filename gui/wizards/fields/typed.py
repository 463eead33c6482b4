"""The fields into which a number or a text is typed."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.questions import Number, Write
from wyrdbook.gui.theme import em
from wyrdbook.gui.widgets.inputs import TextArea, line_edit
from wyrdbook.gui.widgets.prose import tooltip
from wyrdbook.gui.widgets.stepper import Stepper
from wyrdbook.gui.wizards.fields.field import Field, Q

LONG_HELP = 45
"""A number's help of up to this many letters is a tooltip; a longer one is written out."""


class _TypedField(Field[Q]):
    @property
    def hint(self) -> str:
        return tr("Fill in “{question}” to go on.", question=self.name)


class NumberField(_TypedField[Number]):
    @staticmethod
    def is_compact(question: Number) -> bool:
        return len(words(question.help)) <= LONG_HELP

    def build(self) -> None:
        control = self._typed_number() if self.question.initial is None else self._stepper()
        control.setToolTip(tooltip(self.question.help))
        control.setAccessibleDescription(words(self.question.help))
        control.setMaximumWidth(em(11))
        self.body.insertStretch(0)
        self.body.addWidget(control)

    def _stepper(self) -> QWidget:
        question, value = self.question, self.value
        stepper = Stepper(self.name, value or 0, question.low, min(question.high, question.affordable), question.step)
        if value and question.affordable < min(value, question.high):
            # The points for it were spent while the wizard waited.
            self.answering.values[question.slot] = value = stepper.value()
        stepper.take_any_number(value or 0)
        stepper.valueChanged.connect(self.answer)
        stepper.nudged.connect(self.answering.nudged)
        return stepper

    def _typed_number(self) -> QWidget:
        edit = line_edit(self.name, "" if self.value is None else str(self.value))
        edit.textChanged.connect(self._read)
        return edit

    def _read(self, text: str) -> None:
        """Stores a typed number, such as "6 500". Text that is no number is passed on, to be refused."""
        text = text.strip().replace("−", "-")
        digits = re.sub(r"(?<=[0-9])\s(?=[0-9]{3}\b)", "", text)
        self.answer(int(digits) if re.fullmatch(r"[-+]?[0-9]{1,12}", digits) else text or None)


class _Remark(TextArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            event.ignore()
        elif is_enter:
            self.insertPlainText("\n")
        else:
            super().keyPressEvent(event)


class WritingField(_TypedField[Write]):
    def build(self) -> None:
        if self.question.long:
            is_remark = self.question.is_remark
            area = (_Remark if is_remark else TextArea)(self.name, self.value or "", self.question.lines)
            keys = tr("Shift+Enter starts a new line.") if is_remark else tr("Ctrl+Enter goes on.")
            area.setPlaceholderText(keys)
            area.textChanged.connect(lambda: self.answer(area.text))
            self.body.addWidget(area)
        else:
            edit = line_edit(self.name, self.value or "", words(self.question.example))
            edit.textChanged.connect(self.answer)
            self.body.addWidget(edit)
