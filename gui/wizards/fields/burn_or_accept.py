"""The field of the choice that a death leaves: two cards, with what a burn will change inside the first."""

from functools import partial

from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QButtonGroup, QLineEdit

from wyrdbook.domain.core.questions import Option
from wyrdbook.domain.fate.burning import BURN, BurnOrAccept
from wyrdbook.gui.pips import fate_pips
from wyrdbook.gui.theme import Ink, Type, color, em, gap
from wyrdbook.gui.widgets.choices import OneOf
from wyrdbook.gui.widgets.layouts import FlowLayout
from wyrdbook.gui.widgets.prose import Prose, small, span
from wyrdbook.gui.widgets.shapes import draw_pips
from wyrdbook.gui.wizards.fields.options import PickField

_DIAMOND = 2.0
"""In ems."""


class _BurnCard(OneOf):
    """A card that shows the Fate Points before and after, over a table of what else changes."""

    def __init__(self, question: BurnOrAccept, option: Option[str]) -> None:
        super().__init__()
        self._pips = [fate_pips(one.fate, one.max_fate, one.burnt_fate) for one in (question.before, question.after)]
        self._rows = [(Prose([span(name)]), Prose([span(change, Type.STRONG)])) for name, change in question.changes]
        self.fill(option.label, card=True, serif=True)
        self.setAccessibleDescription(". ".join(f"{name.plain}: {change.plain}" for name, change in self._rows))

    def _measured_rows(self, width: int) -> list[tuple[int, int]]:
        """Gives the width of each row's change, and the row's height."""
        room = width - 2 * gap(0.9)
        widths = [min(change.size().width(), room * 3 // 5) for _, change in self._rows]
        return [
            (wide, max(name.height(room - wide - gap(0.5)), change.height(wide)) + gap(0.8))
            for (name, change), wide in zip(self._rows, widths, strict=True)
        ]

    def heightForWidth(self, width: int) -> int:
        table = sum(height for _, height in self._measured_rows(width))
        return super().heightForWidth(width) + em(_DIAMOND) + gap(0.7) + table + gap(0.4)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        left, room, top = gap(0.9), self.width() - 2 * gap(0.9), super().heightForWidth(self.width())
        each = min(em(_DIAMOND * 1.25) * len(self._pips[0]), (room - em(2)) // 2)
        draw_pips(painter, self._pips[0], left, top, em(_DIAMOND), each)
        Prose([small("→")]).draw(painter, left + each + em(0.2), top + em(0.4), em(1.6))
        draw_pips(painter, self._pips[1], left + each + em(1.8), top, em(_DIAMOND), each)
        top += em(_DIAMOND) + gap(0.7)
        for (name, change), (wide, height) in zip(self._rows, self._measured_rows(self.width()), strict=True):
            painter.fillRect(left, top, room, 1, color(Ink.LINE))
            name.draw(painter, left, top + gap(0.4), room - wide - gap(0.5))
            change.draw(painter, left + room - wide, top + gap(0.4), wide)
            top += height


class BurnOrAcceptField(PickField):
    question: BurnOrAccept

    def build(self) -> None:
        cards, group = FlowLayout(column_width=em(19), most_columns=2), QButtonGroup(self)
        self.body.addLayout(cards)
        self.body.setSpacing(gap(0.8))
        for option in self.question.options:
            card = _BurnCard(self.question, option) if option.value == BURN else OneOf()
            if option.value != BURN:
                card.fill(option.label, option.detail, card=True, serif=True)
            self.add_option(card)
            group.addButton(card)
            cards.addWidget(card)
            if option.value == self.value:
                card.setChecked(True)
                self.show_blank(option)
            card.toggled.connect(partial(self._toggled, option))
            card.pointed.connect(self.focus_blank)

    def _toggled(self, option: Option[str], on: bool) -> None:
        if on:
            self.pick(option)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Sends a letter that is typed on a card to the line under the cards. Digits still pick a card."""
        if event.text().isalpha() and (line := self.blanks[0].findChild(QLineEdit)):
            line.setFocus()
            line.end(False)
            line.insert(event.text())
        else:
            super().keyPressEvent(event)
