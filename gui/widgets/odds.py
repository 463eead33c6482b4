"""Odds, drawn: a bar of bands, and a distribution's chart."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QLabel

from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import number
from wyrdbook.domain.core.questions import Band
from wyrdbook.domain.dice.odds import Distribution, percent
from wyrdbook.gui.theme import Ink, Type, color, em, font
from wyrdbook.gui.widgets.prose import TONE_INKS, Prose, small
from wyrdbook.gui.widgets.shapes import smooth

MOST_BARS = 60


def odds_text(odds: Sequence[Band]) -> str:
    shares = (f"{words(band.label)}: {tr('{percent}%', percent=percent(band.chance))}" for band in odds)
    return "\u2003".join(share.replace(" ", "\u00a0") for share in shares)


def odds_prose(odds: Sequence[Band]) -> Prose:
    return Prose([small(odds_text(odds))])


def draw_odds(painter: QPainter, rect: QRectF, odds: Sequence[Band]) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(rect, 4, 4)
    left = rect.x()
    for band in odds:
        width = rect.width() * float(band.chance)
        piece = QPainterPath()
        piece.addRect(QRectF(left, rect.y(), max(width - (band is not odds[-1]), 0), rect.height()))
        painter.fillPath(
            outline.intersected(piece), color(Ink.GOLD if band.tone is Tone.MIXED else TONE_INKS[band.tone])
        )
        left += width


class OddsBar(QLabel):
    def __init__(self, odds: Sequence[Band]) -> None:
        super().__init__()
        self._odds = odds
        self.setFixedHeight(em(0.85))
        self.setAccessibleName(odds_text(odds))

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_odds(painter, QRectF(self.rect()), self._odds)


def spread_text(spread: Distribution) -> str:
    tenths = round(spread.mean * 10)
    mean = (
        number(tenths // 10)
        if tenths % 10 == 0
        else tr("{whole}.{tenth}", whole=f"{'−' * (tenths < 0)}{abs(tenths) // 10}", tenth=abs(tenths) % 10)
    )
    if not spread.exact:
        return tr("Too many outcomes to count; the chart is a sample. Average about {mean}", mean=mean)
    return tr(
        "{low} to {high}, average {mean}", low=spread.lowest, high=spread.lowest + len(spread.ways) - 1, mean=mean
    )


class Chart(QLabel):
    def __init__(self, spread: Distribution) -> None:
        super().__init__()
        self._spread = spread
        self.setFixedHeight(em(4.6))
        self.setAccessibleName(spread_text(spread))

    def paintEvent(self, event: QPaintEvent) -> None:
        ways, lowest, whole = self._spread.ways, self._spread.lowest, sum(self._spread.ways)
        group = ceil(len(ways) / MOST_BARS)
        shares = [Fraction(sum(part := ways[i : i + group]), len(part) * whole) for i in range(0, len(ways), group)]
        pitch, foot, tallest = self.width() / len(shares), em(1.2), max(shares)
        labelled = group == 1 and pitch >= em(2.1)
        head = foot if labelled else 0
        with smooth(self) as painter:
            painter.setFont(font(Type.SMALL, 0.9))
            painter.setPen(color(Ink.MUTED))
            for index, share in enumerate(shares):
                height = (self.height() - foot - head) * float(share / tallest)
                bar = QRectF(index * pitch + 1, self.height() - foot - height, max(pitch - 2, 1), height)
                painter.fillRect(bar, color(Ink.ACCENT))
                if labelled:
                    chance = tr("{percent}%", percent=percent(share))
                    painter.drawText(
                        QRectF(index * pitch - 4, bar.y() - foot, pitch + 8, foot), Qt.AlignmentFlag.AlignCenter, chance
                    )
                    painter.drawText(
                        QRectF(index * pitch, bar.bottom(), pitch, foot),
                        Qt.AlignmentFlag.AlignCenter,
                        number(lowest + index),
                    )
            if not labelled:
                ends = QRectF(0, self.height() - foot, self.width(), foot)
                painter.drawText(ends, Qt.AlignmentFlag.AlignLeft, number(lowest))
                painter.drawText(ends, Qt.AlignmentFlag.AlignRight, number(lowest + len(ways) - 1))
