"""Text for a screen that nobody can scroll: it is set as large as fits."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPaintEvent

from wyrdbook.gui.players_screen.fitted_text import LEAST_PIXELS, MOST_BLOCKS, SHRINKING, FittedText
from wyrdbook.gui.theme import Ink, em
from wyrdbook.gui.widgets.prose import Prose, Span, small
from wyrdbook.gui.widgets.shapes import draw_frame, smooth

_ONE_COLUMN_SHARE = 0.62
"""The text goes into two columns rather than shrink below this share of its full size."""


class Frame(Enum):
    NONE = auto()
    OPTION = auto()
    PICKED = auto()


class Block(NamedTuple):
    spans: tuple[Span, ...]
    frame: Frame = Frame.NONE
    heads: bool = False
    """Whether it introduces the next block, and so has room above it and never ends a column."""


def block(*spans: Span, heads: bool = False) -> Block:
    return Block(spans, heads=heads)


class _Placed(NamedTuple):
    prose: Prose
    box: QRect
    frame: Frame
    padding: int


class Board(FittedText):
    """Paints a title and blocks under it, in one column or two. What is too long even in small type is cut short."""

    def __init__(self) -> None:
        super().__init__()
        self._title: Sequence[Block] = ()
        self._blocks: Sequence[Block] = ()
        self._layout: list[_Placed] = []

    def set(self, title: Sequence[Block], blocks: Sequence[Block]) -> None:
        if (title, blocks[:MOST_BLOCKS]) != (self._title, self._blocks):
            self._title, self._blocks = title, blocks[:MOST_BLOCKS]
            self.setText("\n".join(Prose(one.spans).plain for one in (*title, *self._blocks)))
            self._fit()

    def _layouts(self) -> Iterator[tuple[float, int]]:
        """Lists the scales and numbers of columns to try, the most readable first."""
        least = LEAST_PIXELS / em(1)
        for columns, floor in ((1, max(self._full_scale * _ONE_COLUMN_SHARE, least)), (2, least)):
            scale = self._full_scale
            while scale > floor:
                yield round(scale, 2), columns
                scale *= SHRINKING
        yield least, 2

    @property
    def is_cut_short(self) -> bool:
        return len(self._layout) < len(self._title) + len(self._blocks)

    def _fit(self) -> None:
        for scale, columns in self._layouts():
            self._layout = self._place(scale, columns)
            if not self.is_cut_short:
                break
        if self.is_cut_short and self._layout:
            self._layout[-1] = self._layout[-1]._replace(prose=Prose([small("…")]), frame=Frame.NONE)
        self.update()

    def _place(self, scale: float, columns: int) -> list[_Placed]:
        """Places as many blocks as fit."""
        margin, space = em(0.9 * self._full_scale), em(0.35 * scale)
        room = self.rect().adjusted(margin, margin, -margin, -margin)
        placed: list[_Placed] = []
        y = room.top()
        for one in self._title:
            placed.append(self._placed(one, scale, room.left(), y, room.width()))
            y = placed[-1].box.bottom() + space
        if y - space > room.bottom():
            return placed[:-1]
        top, x, width = y, room.left(), (room.width() - margin * (columns - 1)) // columns
        for one in self._blocks:
            here = self._placed(one, scale, x, y + (space if one.heads and y > top else 0), width)
            if here.box.bottom() + (em(2 * scale) if one.heads else 0) > room.bottom():
                x += width + margin
                here.box.moveTo(x, top)
                if here.box.right() > room.right() or here.box.bottom() > room.bottom():
                    break
            placed.append(here)
            y = here.box.bottom() + space
        return placed

    @staticmethod
    def _placed(one: Block, scale: float, x: int, y: int, width: int) -> _Placed:
        prose, padding = Prose(one.spans, scale=scale), 0 if one.frame is Frame.NONE else em(0.45 * scale)
        return _Placed(prose, QRect(x, y, width, prose.height(width - 3 * padding) + 2 * padding), one.frame, padding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            if self._layout:
                draw_frame(painter, self.rect(), Ink.CARD, Ink.LINE)
            for prose, box, frame, padding in self._layout:
                if frame is Frame.PICKED:
                    draw_frame(painter, box, Ink.HOVER, Ink.TEXT, 2.5)
                elif frame is Frame.OPTION:
                    draw_frame(painter, box, Ink.CARD, Ink.LINE)
                prose.draw(painter, box.x() + padding * 1.5, box.y() + padding, box.width() - 3 * padding)
