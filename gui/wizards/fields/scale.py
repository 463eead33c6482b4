"""The field of a number whose usual values are cards. The last card stands for all that are higher, too."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from wyrdbook.domain.core.layout_questions import Scale
from wyrdbook.gui.theme import em, gap
from wyrdbook.gui.widgets.choices import OneOf
from wyrdbook.gui.widgets.layouts import FlowLayout
from wyrdbook.gui.widgets.stepper import Stepper
from wyrdbook.gui.wizards.fields.field import Field


class ScaleField(Field[Scale]):
    def build(self) -> None:
        steps, group = self.question.steps, QButtonGroup(self)
        top = steps[-1].value
        number = -1 if self.value is None else self.value
        cards = FlowLayout(spacing=gap(0.4), column_width=em(8.5), most_columns=len(steps))
        self._higher = Stepper(self.name, max(number, top), top, self.question.high, 1)
        self._higher.setMaximumWidth(em(11))
        self._higher.valueChanged.connect(self.answer)
        self.body.addLayout(cards)
        self.body.addWidget(self._higher)
        self._higher.setVisible(number >= top)
        for step in steps:
            self.add_option(card := OneOf())
            # Its title is the digit that picks it.
            card.numbered = False
            card.fill(step.label, step.detail, card=True)
            card.setChecked(step.value == min(number, top))
            card.toggled.connect(partial(self._toggled, step.value))
            group.addButton(card)
            cards.addWidget(card)

    def _toggled(self, value: int, on: bool) -> None:
        if on:
            self._higher.setVisible(is_top := value == self._higher.minimum())
            self.answer(self._higher.value() if is_top else value)

    def first_control(self) -> QWidget | None:
        return next((card for card in self.options if card.isChecked()), self.options[0])
