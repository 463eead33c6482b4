"""What a page says of a roll before it is thrown: its formula, its target, and what each tier will do."""

from fractions import Fraction

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QRadioButton, QWidget

from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import dotted, number
from wyrdbook.domain.core.questions import Band, Roll
from wyrdbook.domain.core.rule_text import BULLET
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.odds import distribution, percent
from wyrdbook.gui.theme import Ink, Type, color, em, gap
from wyrdbook.gui.widgets.buttons import Painted
from wyrdbook.gui.widgets.layouts import column, row
from wyrdbook.gui.widgets.odds import Chart, OddsBar, odds_text, spread_text
from wyrdbook.gui.widgets.prose import TONE_INKS, Label, Prose, Span, small, span
from wyrdbook.gui.widgets.shapes import draw_frame, draw_icon
from wyrdbook.gui.widgets.surfaces import Card


def dice_text(formula: Formula) -> str:
    """Words a formula for players: `3d6+1, the highest 2` rather than `3d6kh2+1`."""
    if formula.drop:
        whole, keep = formula, formula.drop * (len(formula.sides) - 1)
    elif len(formula.dice) == 1 and (keep := formula.dice[0].keep):
        whole = Formula((replace(formula.dice[0], keep=0),), formula.constant)
    else:
        return str(formula)
    if len(whole.sides) == 2 and keep == 1:
        return tr("{dice} (the higher die)", dice=str(whole))
    if len(whole.sides) == 2 and keep == -1:
        return tr("{dice} (the lower die)", dice=str(whole))
    if keep > 0:
        return tr("{dice} (highest {number})", dice=str(whole), number=keep)
    return tr("{dice} (lowest {number})", dice=str(whole), number=-keep)


def _name(roll: Roll) -> str:
    name = words(roll.label)
    return name if isinstance(roll.label, str) else name[:1].upper() + name[1:]


def _chance(chance: Fraction) -> Span:
    text = tr("{percent}% chance", percent=percent(chance)).replace(" ", "\u00a0")
    return span(text, Type.STRONG, Ink.GOOD if chance else Ink.ACCENT)


def summary(roll: Roll) -> list[Span]:
    """Words a roll in a line or two: whose it is, its dice or its target, and their sources."""
    if roll.target is None:
        head = dotted(*dict.fromkeys((_name(roll), dice_text(roll.formula))))
        return [span(head, Type.STRONG), small(roll.explanation)]
    head = dotted(_name(roll), tr("Target {number}", number=roll.target))
    return [span(head, Type.STRONG), _chance(roll.odds[0].chance), small(roll.explanation)]


def spoken_odds(roll: Roll) -> str:
    if roll.target is not None:
        return Prose(summary(roll)).plain
    return odds_text(roll.odds)


def odds_of(roll: Roll) -> list[QWidget]:
    """Makes what stands above the boxes of a lone roll. The rows of its tiers are not among them."""
    if roll.target is not None:
        return [_target_card(roll, roll.target)]
    head = Label(*summary(roll))
    if roll.raised or any(band.totals for band in roll.odds):
        return [head]
    if roll.odds:
        return [head, OddsBar(roll.odds), Label(small(odds_text(roll.odds)))]
    spread = distribution(roll.formula)
    return [head, *([Chart(spread)] if len(roll.formula.sides) > 1 else []), Label(small(spread_text(spread)))]


def _target_card(roll: Roll, target: int) -> QWidget:
    card = Card()
    caption = span(dotted(roll.label, tr("Target", hint="of a test")), Type.CAPS, Ink.MUTED)
    figure = row(Label(caption, span(number(target), Type.FIGURE)), Label(_chance(roll.odds[0].chance)), grow=0)
    sources = [Label(small(roll.explanation))] if words(roll.explanation) else []
    column(figure, *sources, spacing=0, on=card).setContentsMargins(gap(0.7), gap(0.3), gap(0.7), gap(0.5))
    return card


class TierRow(Painted, QRadioButton):
    """One tier: what it will do, and its chance. The player may pick it in place of giving dice."""

    confirmed = Signal()
    """It was double-clicked."""

    def __init__(self, band: Band, *, with_chance: bool = True) -> None:
        QRadioButton.__init__(self)
        self.set_up_button()
        self.setAutoExclusive(False)
        self.band, self._reached = band, False
        first, *options = span(band.text).text.split("\n")
        listed = " · ".join(option.removeprefix(BULLET).removesuffix(".") for option in options)
        share = tr("{percent}%", percent=percent(band.chance)) if with_chance else ""
        self._span, self._share = Prose([span(band.label, Type.STRONG)]), Prose([span(share, Type.STRONG)])
        self._text = Prose([span(first, Type.SMALL)])
        self._options = Prose([small(listed)])
        self.setAccessibleName(self._span.plain)
        self.setAccessibleDescription(f"{share} {self._text.plain} {self._options.plain}".strip())

    def show_reached(self, reached: bool) -> None:
        """Marks the row if the dice that were typed fall in it."""
        self._reached = reached
        self.update()

    def _text_box(self, width: int) -> tuple[int, int]:
        left = em(3.6)
        return left, width - left - self._share.size().width() - gap(1.1)

    def sizeHint(self) -> QSize:
        return QSize(em(22), self.heightForWidth(em(22)))

    def heightForWidth(self, width: int) -> int:
        return self._head_height(width) + self._options.height(width - self._options_inset()) + 2 * gap(0.25)

    def _head_height(self, width: int) -> int:
        return max(self._text.height(self._text_box(width)[1]), self._span.size().height())

    @staticmethod
    def _options_inset() -> int:
        return em(1.25) + gap(0.3)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            if not self.isChecked():
                self.click()
            self.confirmed.emit()

    def paint(self, painter: QPainter) -> None:
        picked, ink = self.isChecked(), Ink.GOLD if self.band.tone is Tone.MIXED else TONE_INKS[self.band.tone]
        fill = Ink.PICKED if picked else Ink.HOVER if self.highlighted else Ink.CARD
        edge = Ink.TEXT if picked else ink if self._reached else Ink.EDGE if self.highlighted else Ink.LINE
        draw_frame(painter, self.rect(), fill, edge, 2 if picked or self._reached else 1)
        outline, stripe = QPainterPath(), QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 6, 6)
        stripe.addRect(0, 0, em(1.05) if picked else gap(0.35), self.height())
        painter.fillPath(outline.intersected(stripe), color(ink))
        top, (left, room) = gap(0.25), self._text_box(self.width())
        if picked:
            draw_icon(painter, "check", Ink.ON_ACCENT, 1, top + em(0.2), em(0.95))
        self._span.draw(painter, em(1.25), top, em(4))
        below = top + self._head_height(self.width())
        self._options.draw(painter, em(1.25), below, self.width() - self._options_inset())
        self._text.draw(painter, left, top + em(0.08), room)
        self._share.draw(painter, self.width() - self._share.size().width() - gap(0.6), top, em(5))
