"""Small things to paint: frames, pips, diamonds, bars and icons. State shows in their shape as well as colour."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.theme import Ink, color, em
from wyrdbook.gui.widgets.focus import by_keyboard

RADIUS = 6.5
_PIP_INKS = {
    Pip.EMPTY: (Ink.EDGE, None),
    Pip.FULL: (Ink.MUTED, Ink.MUTED),
    Pip.EARNED: (Ink.GOOD, Ink.GOOD),
    Pip.MARKED: (Ink.MIXED, Ink.WARNING_TINT),
    Pip.LOCKED: (Ink.ACCENT, Ink.ACCENT),
    Pip.READY: (Ink.GOLD, Ink.GOLD),
    Pip.SPENT: (Ink.GOLD, None),
    Pip.BURNT: (Ink.EDGE, None),
}
"""The outline and the fill of each pip."""


def smooth(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def draw_frame(painter: QPainter, rect: QRect | QRectF, fill: Ink | None, edge: Ink | None, width: float = 1) -> None:
    """Draws a rounded frame by filling two shapes, which is several times faster than stroking one."""
    box = QRectF(rect)
    painter.setPen(QPen(color(edge), width) if edge and not fill else Qt.PenStyle.NoPen)
    if not fill:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box.adjusted(width / 2, width / 2, -width / 2, -width / 2), RADIUS, RADIUS)
        return
    if edge:
        painter.setBrush(color(edge))
        painter.drawRoundedRect(box, RADIUS, RADIUS)
        box.adjust(width, width, -width, -width)
    painter.setBrush(color(fill))
    radius = RADIUS - width if edge else RADIUS
    painter.drawRoundedRect(box, radius, radius)


def draw_field(painter: QPainter, field: QWidget) -> None:
    focused = field.hasFocus()
    draw_frame(painter, field.rect(), Ink.CARD, Ink.FOCUS if focused else Ink.EDGE, 2 if focused else 1)


def draw_focus(painter: QPainter, widget: QWidget) -> None:
    if widget.hasFocus() and by_keyboard(widget):
        draw_frame(painter, widget.rect(), None, Ink.PAPER, 4)
        draw_frame(painter, widget.rect(), None, Ink.FOCUS, 2.5)


def draw_pip(painter: QPainter, pip: Pip, x: float, y: float, size: float) -> None:
    (edge, fill), stroke = _PIP_INKS[pip], max(size / 11, 1.3)
    box = QRectF(x + stroke / 2, y + stroke / 2, size - stroke, size - stroke)
    painter.setPen(QPen(color(edge), stroke, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(color(fill) if fill else Qt.BrushStyle.NoBrush)
    centre, reach = box.center(), box.width() / 2
    if pip in (Pip.READY, Pip.SPENT, Pip.BURNT):
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))
    else:
        painter.drawEllipse(box)
    if pip in (Pip.MARKED, Pip.BURNT):
        painter.drawLine(centre + QPointF(-reach, reach) * 0.68, centre + QPointF(reach, -reach) * 0.68)
    if pip is Pip.BURNT:
        painter.drawLine(centre - QPointF(reach, reach) * 0.68, centre + QPointF(reach, reach) * 0.68)


def draw_pips(painter: QPainter, pips: Sequence[Pip], x: float, y: float, size: float, room: float) -> None:
    pitch = min(size * 1.25, (room - size) / max(len(pips) - 1, 1))
    for index, pip in enumerate(pips):
        draw_pip(painter, pip, x + index * pitch, y, size)


def draw_bar(painter: QPainter, rect: QRectF, share: float, reach: float = 0, gained: bool = False) -> None:
    """Draws a bar that is filled to `share`. From there to `reach` lies what is being lost, or `gained`."""
    radius = rect.height() / 2
    painter.setPen(Qt.PenStyle.NoPen)
    lost = QColor(color(Ink.ACCENT))
    lost.setAlphaF(0.35)
    for part, ink in ((1, color(Ink.LINE)), (reach, color(Ink.GOOD) if gained else lost), (share, color(Ink.ACCENT))):
        if part > 0:
            painter.setBrush(ink)
            filled = QRectF(rect.x(), rect.y(), max(rect.width() * min(part, 1), rect.height()), rect.height())
            painter.drawRoundedRect(filled, radius, radius)


@lru_cache(maxsize=64)
def _icon(name: str, tint: str, pixels: int) -> QPixmap:
    from PySide6.QtSvg import QSvgRenderer

    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", tint.encode())
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    return pixmap


def icon_of(name: str, ink: Ink) -> QIcon:
    """An icon for a control that Qt paints itself. It is drawn at twice its size, for dense screens."""
    return QIcon(_icon(name, color(ink).name(), 2 * icon_size()))


def icon_size() -> int:
    return em(1.15)


def draw_icon(painter: QPainter, name: str, ink: Ink, x: int, y: int, size: int = 0) -> None:
    size = size or icon_size()
    pixels = round(size * painter.device().devicePixelRatioF())
    painter.drawPixmap(QRect(x, y, size, size), _icon(name, color(ink).name(), pixels))
