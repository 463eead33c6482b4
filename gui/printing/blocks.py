"""The blocks of which pages are made. A block takes a width, and returns pieces that keep within it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.printing.flow import Column, Filler, Gap, Headed, Newspaper, Piece, SideBySide, Strip, flow_of, pour
from wyrdbook.gui.printing.lines import Align, Span, set_lines
from wyrdbook.gui.printing.marks import Fill, Marks, Outline, Shape
from wyrdbook.gui.printing.styles import BODY, HAIRLINE, SMALLEST, Style, advance

Block: TypeAlias = Callable[[float], list[Piece]]
GUTTER = 18.0
HOLD = 130.0
"""The most room that is left empty so as not to divide a short passage."""
PITCH = 17.0
"""The distance between lines to write on."""
HAIR = 0.4
MIDDLE = 0.5
_ENDLESS = 1e6


class Cell(NamedTuple):
    """A block in a row: of a fixed `width`, or with a `share` of what the fixed ones leave."""

    block: Block
    width: float = 0
    share: float = 1
    sink: float = 0


def stack(*blocks: Block | None) -> Block:
    return lambda width: [piece for block in blocks if block for piece in block(width)]


def gap(height: float) -> Block:
    return lambda _: [Gap(height)]


def space(height: float) -> Block:
    """Room to write in, which unlike a gap never collapses."""
    return lambda _: [Strip(height)]


def rich(*parts: tuple[Text | None, Style], align: Align = Align.LEFT, separator: str = " ") -> Block:
    """A paragraph in several styles. Parts with no text are left out."""

    def block(width: float) -> list[Piece]:
        worded = [(said, style) for part, style in parts if part and (said := words(part))]
        spans = [Span(said + separator * (at < len(worded)), style) for at, (said, style) in enumerate(worded, 1)]
        lines = list(set_lines(spans, width, align)) if spans else []
        # Neither the first line nor the last is left alone on a page.
        alone = (0, len(lines) - 2) if len(lines) > 1 else ()
        return [replace(line, keep=True) if index in alone else line for index, line in enumerate(lines)]

    return block


def text(content: Text | None, style: Style = BODY, align: Align = Align.LEFT) -> Block:
    return rich((content, style), align=align)


def shrunk(content: str, style: Style, width: float, least: float = SMALLEST) -> Style:
    """The largest size at which a text fits one line, but never under `least`."""
    while style.size > least and advance(content, style) > width:
        style = style.sized(max(style.size - 1, least))
    return style


def fitted(content: Text, style: Style, align: Align = Align.LEFT, least: float = SMALLEST) -> Block:
    return lambda width: text(content, shrunk(words(content), style, width, least), align)(width)


def _rule(y: float, width: float, weight: float = HAIR, ink: str = HAIRLINE) -> Shape:
    return Shape(0, y - weight, width, weight, Outline.RULE, ink=ink)


def rule(weight: float = HAIR, ink: str = HAIRLINE) -> Block:
    return lambda width: [Strip(weight, (_rule(weight, width, weight, ink),))]


def ruled(count: int) -> Block:
    """Lines to write on."""
    return lambda width: [Strip(PITCH, (_rule(PITCH, width),))] * count


def ruled_to_the_end(width: float) -> list[Piece]:
    """Lines to write on, down to the foot of the page or of the neighbouring column."""
    return [Filler(lambda height: tuple(_rule(PITCH * (at + 1), width) for at in range(int(height / PITCH + 0.01))))]


def if_room(*blocks: Block) -> Block:
    """Adds an ending only where it fits, as it is worth no page of its own."""

    def block(width: float) -> list[Piece]:
        flow = flow_of([Strip(0), *stack(*blocks)(width)])

        def draw(height: float) -> Marks:
            poured = pour(flow, height, fresh=False)
            return () if poured.rest else poured.filled_to(height)

        return [Filler(draw)]

    return block


def kept(*blocks: Block | None) -> Block:
    """Keeps blocks on the same page as whatever follows them."""
    return lambda width: [
        piece if isinstance(piece, Gap | Filler) else replace(piece, keep=True) for piece in stack(*blocks)(width)
    ]


def _columns(cells: Sequence[Block | Cell | None], width: float, gutter: float, left: float = 0) -> tuple[Column, ...]:
    given = [cell if isinstance(cell, Cell) else Cell(cell) for cell in cells if cell]
    free = width - gutter * (len(given) - 1) - sum(cell.width for cell in given)
    shares = sum(cell.share for cell in given if not cell.width)
    widths = [cell.width or free * cell.share / shares for cell in given]
    lefts = accumulate((each + gutter for each in widths), initial=left)
    return tuple(
        Column(x, flow_of(cell.block(each)), cell.sink) for cell, each, x in zip(given, widths, lefts, strict=False)
    )


def row(*cells: Block | Cell | None, gutter: float = 6, hold: float = HOLD) -> Block:
    return lambda width: [SideBySide(_columns(cells, width, gutter), hold=hold)]


def wrapping(cells: Sequence[Cell], gutter: float) -> Block:
    """Cells of fixed widths from left to right, in as many rows as they need."""

    def block(width: float) -> list[Piece]:
        rows: list[list[Cell]] = []
        for cell in cells:
            if not rows or sum(each.width + gutter for each in rows[-1]) + cell.width > width:
                rows.append([])
            rows[-1].append(cell._replace(width=min(cell.width, width)))
        return stack(*(row(*each, gutter=gutter) for each in rows))(width)

    return block


def two_lists(left: Block, right: Block) -> Block:
    """Sets two lists side by side. The longer one has the whole width of later pages."""
    return lambda width: [SideBySide(_columns((left, right), width, GUTTER), spills=True)]


def headed(head: Block, *blocks: Block | None) -> Block:
    """Sets blocks under a heading, which is printed again in each column or page that they go on to."""
    return lambda width: [Headed(tuple(head(width)), flow_of(stack(*blocks)(width)))]


def together(*blocks: Block | None) -> Block:
    return row(stack(*blocks))


def underlined(*cells: Block | Cell | None, gutter: float = 6, padding: float = (PITCH - BODY.leading) / 2) -> Block:
    """A row of a list, with a hairline under it."""
    return lambda width: [SideBySide(_columns(cells, width, gutter), padding, lambda y: (_rule(y, width),), HOLD)]


def card(*cells: Block | Cell | None, inset: float = 8, padding: float = 6) -> Block:
    """A row in a frame with cut corners."""

    def block(width: float) -> list[Piece]:
        columns = _columns(cells, width - 2 * inset, gutter=8, left=inset)
        return [SideBySide(columns, padding, lambda height: (Shape(0, 0, width, height, Outline.CARD),), HOLD)]

    return block


def cards(contents: Sequence[Block], gutter: float = 6, inset: float = 3) -> Block:
    """A row of equal frames, each with a tinted band for its first line."""

    def block(width: float) -> list[Piece]:
        columns = _columns(contents, width - 2 * inset, gutter + 2 * inset, inset)
        each = (width + gutter) / len(contents) - gutter

        def frames(height: float) -> Marks:
            lefts = (column.x - inset for column in columns)
            return tuple(Shape(left, 0, each, height, Outline.CARD, Fill.BANDED) for left in lefts)

        return [SideBySide(columns, 3, frames, HOLD)]

    return block


def lowest(*blocks: Block) -> Block:
    """The first of these ways to set something that takes the least height."""
    return lambda width: min(
        (block(width) for block in blocks), key=lambda pieces: pour(flow_of(pieces), _ENDLESS, fresh=True).height
    )


def _across(width: float, least: float, gutter: float, most: int) -> int:
    return max(1, min(most, int((width + gutter) / (least + gutter))))


def grid(blocks: Sequence[Block], least: float, gutter: float = GUTTER, between: float = 0) -> Block:
    """Blocks from left to right in as few even rows as leave each at `least` wide."""

    def block(width: float) -> list[Piece]:
        if not blocks:
            return []
        rows = -(-len(blocks) // _across(width, least, gutter, len(blocks)))
        across = -(-len(blocks) // rows)
        padded = [*blocks, *[stack()] * across]
        lines = (row(*padded[at : at + across], gutter=gutter) for at in range(0, len(blocks), across))
        return stack(*(stack(gap(between), line) for line in lines))(width)

    return block


def newspaper(blocks: Iterable[Block | None], least: float, most: int = 3, gutter: float = GUTTER) -> Block:
    """Blocks that run down one column and on into the next."""
    content = stack(*blocks)

    def block(width: float) -> list[Piece]:
        across = _across(width, least, gutter, most)
        step = (width + gutter) / across
        flow = flow_of(content(step - gutter))
        return [Newspaper(flow, tuple(step * index for index in range(across)))] if flow else []

    return block
