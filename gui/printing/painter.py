"""The one painter: the PDF, the printer and the preview all draw a page through it."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from wyrdbook.gui.printing.marks import Fill, Marks, Outline, Picture, Run, Shape, placed
from wyrdbook.gui.printing.styles import FINENESS, SHADE, TINT, font_of, shown

CORNER = 5.0
BAND = 18.0
# In a unit square: a start, then points for straight lines and triples of points for curves.
DRAWINGS: dict[Outline, tuple[tuple[float, ...], ...]] = {
    Outline.DIAMOND: ((0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)),
    Outline.HEXAGON: ((0.5, 0), (0.94, 0.25), (0.94, 0.75), (0.5, 1), (0.06, 0.75), (0.06, 0.25)),
    Outline.HEART: (
        (0.5, 0.98),
        (0.22, 0.78, 0, 0.58, 0, 0.32),
        (0, 0.01, 0.37, -0.04, 0.5, 0.17),
        (0.63, -0.04, 1, 0.01, 1, 0.32),
        (1, 0.58, 0.78, 0.78, 0.5, 0.98),
    ),
    Outline.SHIELD: (
        (0.5, 0),
        (0.62, 0.08, 0.78, 0.12, 0.93, 0.12),
        (0.95, 0.58, 0.84, 0.84, 0.5, 1),
        (0.16, 0.84, 0.05, 0.58, 0.07, 0.12),
        (0.22, 0.12, 0.38, 0.08, 0.5, 0),
    ),
    Outline.DROP: (
        (0.5, 0),
        (0.64, 0.2, 0.91, 0.38, 0.91, 0.62),
        (0.91, 0.84, 0.73, 1, 0.5, 1),
        (0.27, 1, 0.09, 0.84, 0.09, 0.62),
        (0.09, 0.38, 0.36, 0.2, 0.5, 0),
    ),
}


def paint_page(painter: QPainter, page: Marks, scale: float) -> None:
    """Draw a page at `scale` units of the painter to a point of the layout."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    painter.scale(scale / FINENESS, scale / FINENESS)
    for x, y, mark in placed(page):
        if isinstance(mark, Run):
            painter.setFont(font_of(mark.style))
            painter.setPen(QColor(mark.style.ink))
            painter.drawText(QPointF(x, y + mark.baseline) * FINENESS, shown(mark.text))
            continue
        box = QRectF(x * FINENESS, y * FINENESS, mark.width * FINENESS, mark.height * FINENESS)
        if isinstance(mark, Shape):
            _paint_shape(painter, mark, box)
        elif isinstance(mark, Picture):
            painter.save()
            painter.setClipPath(_path(Outline.CARD, box.adjusted(4, 4, -4, -4)), Qt.ClipOperation.IntersectClip)
            painter.drawImage(box, mark.image)
            painter.restore()
    painter.restore()


def _paint_shape(painter: QPainter, shape: Shape, box: QRectF) -> None:
    ink = QColor(shape.ink)
    if shape.outline is Outline.RULE:
        painter.setPen(QPen(ink, box.height(), c=Qt.PenCapStyle.FlatCap))
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()))
        return
    half = shape.stroke * FINENESS / 2
    box = box.adjusted(half, half, -half, -half)
    path = _path(shape.outline, box)
    pen = QPen(ink, 2 * half, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if shape.fill is Fill.SOLID:
        painter.fillPath(path, ink)
    elif shape.fill is Fill.SHADED:
        painter.fillPath(path, QColor(SHADE))
    elif shape.fill is Fill.BANDED:
        band = QPainterPath()
        band.addRect(QRectF(box.left(), box.top(), box.width(), BAND * FINENESS))
        painter.fillPath(path.intersected(band), QColor(TINT))
    painter.strokePath(path, pen)
    if shape.fill in (Fill.SLASHED, Fill.TICKED):
        slashed = shape.fill is Fill.SLASHED
        points = ((0.19, 0.81), (0.81, 0.19)) if slashed else ((0.23, 0.53), (0.43, 0.73), (0.78, 0.27))
        if shape.outline is Outline.CIRCLE or not slashed:
            pen.setWidthF(box.height() / 6)
        painter.strokePath(_traced(points, box), pen)


def _path(outline: Outline, box: QRectF) -> QPainterPath:
    path = QPainterPath()
    if outline is Outline.CIRCLE:
        path.addEllipse(box)
    elif outline is Outline.SQUARE:
        path.addRoundedRect(box, box.height() / 7, box.height() / 7)
    elif outline is Outline.CARD:
        cut = CORNER * FINENESS
        left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
        xs = (left + cut, right - cut, right, right, right - cut, left + cut, left, left)
        ys = (top, top, top + cut, bottom - cut, bottom, bottom, bottom - cut, top + cut)
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in zip(xs, ys, strict=True)]))
    else:
        path = _traced(DRAWINGS[outline], box)
    path.closeSubpath()
    return path


def _traced(strokes: tuple[tuple[float, ...], ...], box: QRectF) -> QPainterPath:
    path = QPainterPath(QPointF(*strokes[0]))
    for stroke in strokes[1:]:
        if len(stroke) == 2:
            path.lineTo(*stroke)
        else:
            path.cubicTo(*stroke)
    return QTransform(box.width(), 0, 0, box.height(), box.left(), box.top()).map(path)
