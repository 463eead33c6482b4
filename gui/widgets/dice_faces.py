"""Draws a die as it lies on the table: a d6 with its spots, and the others by their outline and number."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QFont, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.events import Face
from wyrdbook.domain.core.messages import number
from wyrdbook.gui.theme import Ink, Type, color, font

_TUMBLE_MILLISECONDS = 380
_MARGIN = 8
"""Pixels around a die's box, which its corners and its outline may reach into."""
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1), (-1, 0), (1, 0))


def _regular(corners: int) -> list[tuple[float, float]]:
    return [(sin(2 * pi * at / corners), -cos(2 * pi * at / corners)) for at in range(corners)]


_KITE = [(0, -1.05), (1, 0.05), (0.85, 0.45), (0, 1.05), (-0.85, 0.45), (-1, 0.05)]
_OUTLINES = {
    4: [(0, -1.1), (1.08, 0.85), (-1.08, 0.85)],
    8: [(x * 1.08, y * 1.08) for x, y in _regular(4)],
    10: _KITE,
    12: [(x * 1.06, y * 1.06 + 0.08) for x, y in _regular(5)],
    20: [(x * 1.06, y * 1.06) for x, y in _regular(6)],
}


def die_width(face: Face, size: int) -> int:
    return (
        size if face.sides in _OUTLINES and face.value > 0 else round(size * max(1, 0.3 + 0.4 * len(str(face.value))))
    )


def draw_die(painter: QPainter, face: Face, box: QRectF, degrees: float = 0) -> None:
    """Draws a die. One that was dropped is dimmed and struck through."""
    if degrees:
        _draw_turned(painter, face, box, degrees)
    else:
        size, density = box.size().toSize(), painter.device().devicePixelRatioF()
        picture = _cached_die(face, size.width(), size.height(), density, color(Ink.TEXT).rgb())
        painter.drawPixmap(round(box.x()) - _MARGIN, round(box.y()) - _MARGIN, picture)


@lru_cache(maxsize=128)
def _cached_die(face: Face, width: int, height: int, density: float, theme: int) -> QPixmap:
    """Draws a resting die once and caches it, since that is slow and the journal shows dozens."""
    picture = QPixmap(QSize(width + 2 * _MARGIN, height + 2 * _MARGIN) * density)
    picture.setDevicePixelRatio(density)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        _draw_turned(painter, face, QRectF(_MARGIN, _MARGIN, width, height), 0)
    return picture


def _draw_turned(painter: QPainter, face: Face, box: QRectF, degrees: float) -> None:
    reach, ink = box.height() / 2 - 1, color(Ink.TEXT)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setOpacity(1 if face.kept else 0.42)
    painter.translate(box.center())
    painter.rotate(degrees)
    painter.setPen(QPen(ink, max(reach / 11, 1.2), j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(color(Ink.CARD))
    body = QRectF(1 - box.width() / 2, -reach, box.width() - 2, 2 * reach)
    outline = _OUTLINES.get(face.sides) if face.value > 0 else None
    if outline:
        painter.drawPolygon(QPolygonF([QPointF(x * reach, y * reach) for x, y in outline]))
    else:
        painter.drawRoundedRect(body, reach * 0.36, reach * 0.36)
    if not face.kept:
        painter.drawLine(QPointF(-reach, reach) * 0.85, QPointF(reach, -reach) * 0.85)
    if face.sides == 6 and face.value > 0:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        for x, y in (*_CORNERS[: face.value // 2 * 2], *[(0, 0)] * (face.value % 2)):
            painter.drawEllipse(QPointF(x, y) * reach * 0.48, reach * 0.17, reach * 0.17)
    else:
        digits = QFont(font(Type.STRONG))
        digits.setPixelSize(round(reach * (0.9 if outline else 1.15)))
        painter.setFont(digits)
        painter.drawText(
            body.translated(0, reach * 0.22 * (face.sides == 4)), Qt.AlignmentFlag.AlignCenter, number(face.value)
        )
    painter.restore()


class Tumble(QVariantAnimation):
    """The dice spin to rest, showing their true faces all along. `turn` goes from 1 to 0."""

    def __init__(self, widget: QWidget, redraw: Callable[[], object] | None = None) -> None:
        """`redraw` updates the part of the widget that holds the dice, if that is not all of it."""
        super().__init__(widget)
        self.setStartValue(1.0)
        self.setEndValue(0.0)
        self.setDuration(_TUMBLE_MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(lambda _: (redraw or widget.update)())
        self.start()

    @property
    def turn(self) -> float:
        return float(self.currentValue())
