"""The fields that set up a roll: its difficulty, the Boosts that are bought for it, and the offer of a reroll."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, signed
from wyrdbook.domain.core.questions import Answers
from wyrdbook.domain.core.rolls import Boost, Difficulty, RerollOffer
from wyrdbook.domain.fate.pool import price
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Painted
from wyrdbook.gui.widgets.layouts import FlowLayout, flow
from wyrdbook.gui.widgets.prose import Label, Prose, label, small, span
from wyrdbook.gui.widgets.shapes import draw_frame, draw_icon, draw_pip, smooth
from wyrdbook.gui.widgets.stepper import Stepper
from wyrdbook.gui.wizards.fields.field import Field

USUAL_DIFFICULTIES = (30, 20, 10, 0, -10, -20, -30)
MOST_BOOSTS = 12


class _Chip(Painted):
    """A small option with a tick once it is picked. One that costs Fate Points has a diamond."""

    def fill(self, text: Text, name: str, *, kind: Type = Type.SMALL, diamond: bool = False) -> None:
        self.set_up_button()
        self._text, self._diamond = Prose([span(text, kind)]), diamond
        self.setAccessibleName(name)

    def _beside_text(self) -> int:
        return em(2.3) + 2 * gap(0.4) if self._diamond else em(0.85) + 2 * gap(0.1)

    def sizeHint(self) -> QSize:
        width = self._text.size().width() + self._beside_text()
        return QSize(width, self.heightForWidth(width))

    def heightForWidth(self, width: int) -> int:
        room = width - self._beside_text() if self._diamond else em(9)
        return self._text.height(room) + 2 * gap(0.42)

    def paint(self, painter: QPainter) -> None:
        picked = self.isChecked()
        painter.setOpacity(1 if self.isEnabled() else 0.6)
        fill = Ink.PICKED if picked else Ink.HOVER if self.highlighted else Ink.CARD
        rest = Ink.WARNING_LINE if self._diamond else Ink.LINE
        draw_frame(
            painter, self.rect(), fill, Ink.TEXT if picked else Ink.EDGE if self.highlighted else rest, 1 + picked
        )
        room = self.width() - self._beside_text() if self._diamond else em(9)
        text, tick, lead = self._text.size(room), em(0.85) * picked, em(1.35) * self._diamond
        x, middle = (self.width() - text.width() - tick - lead) // 2, self.height() // 2
        if self._diamond:
            draw_pip(painter, Pip.READY, x, middle - em(0.55), em(1.1))
        if picked:
            draw_icon(painter, "check", Ink.TEXT, x + lead, middle - em(0.4), em(0.8))
        self._text.draw(painter, x + lead + tick, middle - text.height() // 2, room)


class _OneChip(_Chip, QRadioButton):
    pass


class _ToggleChip(_Chip, QCheckBox):
    pass


class DifficultyField(Field[Difficulty]):
    """Chips for the usual modifiers. The last chip opens a number for any other."""

    shows_prompt = False

    def build(self) -> None:
        chips = FlowLayout(column_width=em(2.75), spacing=gap(0.2), most_columns=len(USUAL_DIFFICULTIES) + 1)
        group, value = QButtonGroup(self), self.value or 0
        self._stepper = Stepper(self.name, value, self.question.low, self.question.high, self.question.step)
        self._stepper.setMaximumWidth(em(11))
        self._stepper.setAccessibleDescription(words(self.question.help))
        for amount in (*USUAL_DIFFICULTIES, None):
            text = "…" if amount is None else signed(amount) if amount else "0"
            chip = _OneChip()
            chip.fill(
                text, tr("Another number: {question}", question=self.name) if amount is None else f"{self.name} {text}"
            )
            chip.setChecked(amount == (value if value in USUAL_DIFFICULTIES else None))
            chip.clicked.connect(partial(self._pick, amount))
            group.addButton(chip)
            chips.addWidget(chip)
        self.body.addWidget(label(self.question.prompt, Type.CAPS, Ink.MUTED))
        self.body.addLayout(chips)
        self.body.addWidget(self._stepper)
        self._stepper.setVisible(value not in USUAL_DIFFICULTIES)
        self._stepper.valueChanged.connect(self.answer)
        self._stepper.nudged.connect(self.answering.nudged)

    def _pick(self, amount: int | None) -> None:
        self._stepper.setVisible(amount is None)
        if amount is None:
            self._stepper.setFocus()
        else:
            self._stepper.setValue(amount)


class BoostField(Field[Boost]):
    """A diamond for each Fate Point that is ready. A second click on the picked one takes the Boost back."""

    shows_prompt = False

    def build(self) -> None:
        question = self.question
        # The points for it may have been spent while the wizard waited.
        self.answering.values[question.slot] = min(self.value or 0, question.affordable)
        self._diamonds = {points: _ToggleChip() for points in range(1, min(question.affordable, MOST_BOOSTS) + 1)}
        for points, diamond in self._diamonds.items():
            bonus = signed(points * question.worth)
            diamond.fill(bonus, f"{self.name} {bonus}", diamond=True)
            diamond.explain(price(points))
            diamond.clicked.connect(partial(self._pick, points))
        name = label(question.prompt, Type.STRONG)
        name.setMinimumHeight(self._diamonds[1].sizeHint().height() if self._diamonds else 0)
        self.body.setContentsMargins(gap(0.7), gap(0.45), gap(0.5), gap(0.45))
        self.body.addLayout(flow(name, *self._diamonds.values()))
        if question.help:
            self.body.addWidget(Label(small(question.help)))
        self.answering.changed.connect(self._show_picked)
        self._show_picked()

    def _pick(self, points: int) -> None:
        self.answer(0 if points == self.value else points)

    def _show_picked(self) -> None:
        """Closes the diamonds while there is no roll to boost. The one that was picked comes back with the roll."""
        by = self.question.closed_by
        closed = by is not None and by in Answers(self.answering.values).fields.items()
        for points, diamond in self._diamonds.items():
            diamond.setChecked(points == self.value and not closed)
            diamond.setEnabled(not closed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_frame(painter, self.rect(), Ink.FATE_TINT, Ink.WARNING_LINE)


class RerollField(Field[RerollOffer]):
    """A button that names the reroll's price and chance. While it is down, the page waits for the new dice."""

    shows_prompt = False

    def build(self) -> None:
        offer = _ToggleChip()
        offer.fill(self.question.prompt, self.name, kind=Type.STRONG, diamond=True)
        offer.setChecked(bool(self.value))
        offer.toggled.connect(self.answer)
        self.body.addWidget(offer)
