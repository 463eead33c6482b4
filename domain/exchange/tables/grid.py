"""What every format is read into: lines of plain cells, and the layout that makes a roll table of them."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from wyrdbook.domain.core.messages import Text, msg

UNKNOWN = "[?]"
"""Stands for a cell whose value is not in the file."""


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]
    heading: bool = False
    """Whether the format marks the line as a title."""
    header: bool = False
    """Whether the format marks the line as the columns' names."""
    sheet: str | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def place(self, column: int = 0) -> Text:
        if self.sheet is None:
            return msg("Line {number}", number=self.number)
        first, second = divmod(column, 26)
        letters = (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + second)
        return msg("Sheet “{sheet}”, cell {cell}", sheet=self.sheet, cell=f"{letters}{self.number}")


class Column(StrEnum):
    RANGE = auto()
    LOW = auto()
    HIGH = auto()
    SECOND_DIE = auto()
    WEIGHT = auto()
    TEXT = auto()
    UNUSED = auto()


class Grid(NamedTuple):
    """One table's lines and how to read them. `header` and `columns` are guessed, and the player may correct them."""

    name: str
    formula: str
    lines: Sequence[Line]
    header: bool
    columns: tuple[Column, ...]
    sure: bool = True
    """Whether it is beyond doubt that the first line is a header, or that it is not."""

    @property
    def names(self) -> Line:
        return self.lines[0] if self.header else Line(0, ())

    @property
    def odds_column(self) -> int | None:
        return next((i for i, kind in enumerate(self.columns) if kind not in (Column.TEXT, Column.UNUSED)), None)
