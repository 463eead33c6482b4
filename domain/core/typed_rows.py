"""A question whose answer is a small table that is typed cell by cell, such as a character's weapons."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from wyrdbook.domain.core.limits import MAX_NUMBER, check_text
from wyrdbook.domain.core.messages import Text, join, msg, number
from wyrdbook.domain.core.questions import Write, wrong_type
from wyrdbook.domain.core.refusals import Code, Refusal, RefusedAnswer, bad_input


class Column(Struct, frozen=True):
    title: Text
    read: Callable[[str], Any] = str
    """Gives the value of a cell, which may be empty, or raises a Refusal."""
    width: int = 2
    """Its share of the table's width."""
    example: Text = ""
    completions: tuple[Text, ...] = ()


class Rows(Write, frozen=True):
    """The answer is text, with a line for each row and tabs between its cells, so a draft keeps it like any other."""

    optional: bool = True
    long: bool = True
    columns: tuple[Column, ...] = ()

    def accept(self, value: Any) -> str:
        if not isinstance(value, str | None):
            raise wrong_type(self)
        for _ in self.read(text := check_text(value or "")):
            pass
        return text

    def cells(self, text: str) -> list[list[str]]:
        count = len(self.columns)
        return [[*line.split("\t"), *[""] * count][:count] for line in text.split("\n") if text]

    @staticmethod
    def text_of(rows: Iterable[Iterable[str]]) -> str:
        return "\n".join("\t".join(re.sub(r"[\t\n]", " ", cell) for cell in row) for row in rows).rstrip("\t\n")

    def read(self, text: str) -> Iterator[tuple[int, list[Any]]]:
        """Gives the number and the values of each row that is not empty."""
        for row, cells in enumerate(self.cells(text), 1):
            if "".join(cells).strip():
                values = []
                for column, cell in zip(self.columns, cells, strict=True):
                    with self.blaming(row, column):
                        values.append(column.read(cell.strip()))
                yield row, values

    @contextmanager
    def blaming(self, row: int, column: Column) -> Iterator[None]:
        """Names the table, the row and the column in any refusal."""
        try:
            yield
        except Refusal as refusal:
            place = msg("{table}, row {row}, column “{column}”", table=self.prompt, row=row, column=column.title)
            cell = row - 1, self.columns.index(column)
            raise RefusedAnswer(join([place, refusal.reason], ". "), Code.BAD_INPUT, self.key, cell) from None


def whole_number(low: int = 0) -> Callable[[str], int]:
    """Makes the reader of a column of numbers, in which an empty cell or a dash means none."""

    def read(cell: str) -> int:
        if not (cell := cell.replace("−", "-")).strip("-–—"):
            return 0
        if not (re.fullmatch(r"[-+]?[0-9]{1,9}", cell) and low <= int(cell) <= MAX_NUMBER):
            raise bad_input(msg("Type a whole number from {low} to {high}.", low=number(low), high=MAX_NUMBER))
        return int(cell)

    return read
