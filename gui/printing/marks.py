"""All that a page can hold, as plain data. Each mark stays within its own rectangle."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct
from PySide6.QtGui import QImage

from wyrdbook.gui.printing.styles import BLACK, Style


class Outline(Enum):
    RULE = auto()
    CIRCLE = auto()
    SQUARE = auto()
    DIAMOND = auto()
    CARD = auto()
    HEART = auto()
    SHIELD = auto()
    HEXAGON = auto()
    DROP = auto()


class Fill(Enum):
    EMPTY = auto()
    SLASHED = auto()
    TICKED = auto()
    SOLID = auto()
    BANDED = auto()
    SHADED = auto()


class Mark(Struct, frozen=True):
    x: float
    y: float
    width: float
    height: float


class Run(Mark, frozen=True):
    """Letters of one style on one line."""

    text: str
    style: Style
    baseline: float


class Shape(Mark, frozen=True):
    outline: Outline
    fill: Fill = Fill.EMPTY
    stroke: float = 0.8
    ink: str = BLACK


class Picture(Mark, frozen=True):
    image: QImage


class Group(Struct, frozen=True):
    x: float
    y: float
    members: "Marks"


Marks: TypeAlias = tuple[Mark | Group, ...]


def placed(marks: Iterable[Mark | Group], x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Mark]]:
    """Every mark in reading order, with its top left corner on the page."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from placed(mark.members, x + mark.x, y + mark.y)
        else:
            yield x + mark.x, y + mark.y, mark
