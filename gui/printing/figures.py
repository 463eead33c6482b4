"""Blocks that show state in shape: pips, emblems, dice and portraits."""

from collections.abc import Sequence

from PySide6.QtGui import QImage

from wyrdbook.domain.core.events import Face
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, number
from wyrdbook.gui.printing.blocks import MIDDLE, Cell, rich, row, shrunk, text
from wyrdbook.gui.printing.flow import Piece, Strip
from wyrdbook.gui.printing.lines import Align, Span, set_lines
from wyrdbook.gui.printing.marks import Fill, Group, Marks, Outline, Picture, Shape
from wyrdbook.gui.printing.styles import ASIDE, BODY, FAINT, FIGURE, GREY, HAIRLINE, LABEL, STRONG, Style, advance

PIP = 8.0
MOST_PIPS = 10
EMBLEM = 44.0
EYE_LEVEL = {Outline.HEART: 0.44, Outline.SHIELD: 0.45, Outline.DROP: 0.62}
"""Where a number looks centred in a shape, as a share of its height."""
PORTRAIT_RATIO = 1.2


def pips(
    fills: Sequence[Fill],
    outline: Outline = Outline.CIRCLE,
    size: float = PIP,
    align: Align = Align.LEFT,
    line: float = BODY.leading,
) -> Cell:
    """A row of small shapes, as high as a `line` of text. In less than its own width, it wraps."""
    spacing, height = size / 4, max(line, size + 1)
    step = size + spacing

    def block(width: float) -> list[Piece]:
        across = max(1, int((width + spacing) / step + 0.01))
        strips: list[Piece] = []
        for start in range(0, len(fills), across):
            part = fills[start : start + across]
            left = (width + spacing - step * len(part)) * align.value
            top = (height - size) / 2
            shapes = (Shape(left + step * at, top, size, size, outline, fill) for at, fill in enumerate(part))
            strips.append(Strip(height, tuple(shapes)))
        return strips

    return Cell(block, max(size, step * len(fills) - spacing))


def track(filled: int | None, total: int, outline: Outline = Outline.CIRCLE, size: float = PIP) -> Cell:
    """Prints a value out of a total, as pips if they are few and otherwise in figures. None is left for pencil."""
    if 0 < total <= MOST_PIPS and 0 <= (filled or 0) <= total:
        return pips([Fill.SHADED if at < (filled or 0) else Fill.EMPTY for at in range(total)], outline, size)
    return figure(f"{'____' if filled is None else number(filled)} / {number(total)}")


def uses_left(left: int | None, total: int) -> Cell:
    """A box for each use, to cross off. Those that are spent are crossed off already."""
    if 0 < total <= MOST_PIPS and 0 <= (left or 0) <= total:
        return pips([Fill.EMPTY if left is None or at < left else Fill.SLASHED for at in range(total)], Outline.SQUARE)
    return track(left, total)


def tick_boxes(fills: Sequence[Fill], label: Text, style: Style, chosen: Text = "") -> Cell:
    """Boxes to tick, then what they stand for, and in bold what was chosen with them."""
    boxes = pips(fills[:MOST_PIPS], Outline.SQUARE, 6.8, line=style.leading)
    bold = style._replace(bold=True)
    needed = advance(words(label), style) + (advance(f": {words(chosen)}", bold) if chosen else 0) + 1
    return Cell(row(boxes, rich((label, style), (chosen, bold), separator=": "), gutter=3), boxes.width + 3 + needed)


def figure(content: str, style: Style = STRONG, most: float = 80) -> Cell:
    """A short value at the end of a row."""
    return Cell(text(content, style, Align.RIGHT), min(advance(content, style) + 1, most))


def _centred(content: str, style: Style, width: float, middle: float) -> Marks:
    lines = set_lines([Span(content, style)], width, Align.CENTRE)
    return tuple(Group(0, middle - style.leading / 2, line.marks) for line in lines)


def emblem(outline: Outline, value: int | None, size: float = EMBLEM, *, faint: bool = False) -> Cell:
    """A number in a shape, which widens for a number that it could not hold. A faint one is for pencilling over."""
    content = "" if value is None else number(value)
    style = shrunk(content, FIGURE.sized(round(size * 0.4)), size * 0.6)
    style = style._replace(ink=FAINT) if faint else style
    width = max(size, advance(content, style) / 0.6)
    inside = _centred(content, style, width, size * EYE_LEVEL.get(outline, 0.5))
    strip = Strip(size, (Shape(0, 0, width, size, outline, stroke=1.2), *inside))
    return Cell(lambda _: [strip], width, sink=MIDDLE)


def dice(faces: Sequence[Face], most: float = 110) -> Cell:
    """Dice as they fell; those that don't count are struck out."""
    height, spacing = BODY.leading, 2
    each = max(height, *(advance(str(face.value), LABEL) + 5 for face in faces))
    across = min(len(faces), max(1, int(most / (each + spacing))))

    def die(at: int, face: Face) -> Group:
        fill, ink = (Fill.EMPTY, GREY) if face.kept else (Fill.SLASHED, HAIRLINE)
        box = Shape(0, 0.4, each, height - 0.8, Outline.SQUARE, fill, 0.6, ink)
        value = _centred(str(face.value), LABEL if face.kept else ASIDE, each, height / 2)
        return Group(at * (each + spacing), 0, (box, *value))

    rows = (enumerate(faces[start : start + across]) for start in range(0, len(faces), across))
    strips: list[Piece] = [Strip(height, tuple(die(*pair) for pair in part)) for part in rows]
    return Cell(lambda _: strips, across * (each + spacing) - spacing)


def portrait(image: QImage | None, width: float) -> Cell:
    """A picture in a frame, or a frame to draw in."""
    height = width * PORTRAIT_RATIO
    frame = Shape(0, 0, width, height, Outline.CARD)
    marks = (frame,) if image is None else (Picture(0, 0, width, height, image), frame)
    return Cell(lambda _: [Strip(height, marks)], width)
