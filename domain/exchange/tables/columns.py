"""Lines of cells, and which of their columns hold the ranges."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from wyrdbook.domain.core.messages import Text, fold, msg
from wyrdbook.domain.exchange.tables.ranges import Span, date_readings, span_of

_DICE = r"[0-9]{0,2}[dкд](?:[0-9]{1,6}|%|(?-i:F))(?: ?[*×x] ?[0-9]{1,4})?"
DIE = rf"(?<!\w){_DICE}(?: ?[+;] ?{_DICE})?(?: ?[+-] ?[0-9]{{1,3}}(?![\w-]))?(?!\w)"
SAMPLE = 500
_DIE = re.compile(DIE, re.IGNORECASE)


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]
    """The cells, as plain text."""
    heading: bool = False
    """Whether the line is marked as a title."""
    header: bool = False
    """Whether the line is marked as the columns' names."""
    sheet: str | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def place(self, column: int = 0) -> Text:
        if self.sheet is None:
            return msg("Line {number}", number=self.number)
        first, second = divmod(column, 26)
        letters = (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + second)
        return msg("Sheet “{sheet}”, cell {cell}", sheet=self.sheet, cell=f"{letters}{self.number}")


class Holds(Enum):
    RANGE = auto()
    LOW = auto()
    HIGH = auto()
    COUNT = auto()
    RESULT = auto()
    DETAIL = auto()


HEADER_WORDS = {
    Holds.RANGE: "roll rolls die dice range бросок броска кубик кубики куб кость кости диапазон выпало",
    Holds.LOW: "from min low start minimum от с мин начало минимум",
    Holds.HIGH: "to max high end maximum до по макс конец максимум",
    Holds.COUNT: "# № no n number номер число значение",
    Holds.RESULT: "result results text name entry item outcome event encounter phenomenon peril"
    " результат текст название имя предмет исход событие встреча феномен прорыв",
    Holds.DETAIL: "effect description note notes details weight эффект описание примечание заметки вес",
}
_MEANINGS = {word: holds for holds, words in HEADER_WORDS.items() for word in words.split()}


def die_in(text: str) -> str:
    found = _DIE.search(text)
    return found[0] if found else ""


def meaning(cell: str) -> Holds | None:
    """What a column holds, if this cell is a usual name for one."""
    if len(cell) > 40:
        return None
    found = {_MEANINGS.get(word) for word in re.findall(r"[\w#№]+", _DIE.sub(" roll ", fold(cell).replace("_", " ")))}
    if None in found:
        return None
    if {Holds.LOW, Holds.HIGH} <= found:
        return Holds.RANGE
    return next((holds for holds in (Holds.LOW, Holds.HIGH, *Holds) if holds in found), None)


def is_header(line: Line) -> bool:
    if line.header:
        return True
    cells = line.filled
    return not any(map(is_range, cells)) and 2 * sum(meaning(cell) is not None for cell in cells) >= len(cells) > 0


def is_range(cell: str) -> bool:
    return bool(span_of(cell) or date_readings(cell))


def tiling(spans: Sequence[Span]) -> float:
    """The share of these ranges that begin where another ends."""
    ends = {span.high for span in spans}
    anywhere = len({span.low for span in spans if span.low - 1 in ends})
    in_turn = sum(other.low == one.high + 1 for one, other in pairwise(spans))
    return max(anywhere, in_turn) / max(len(spans) - 1, 1)


def ascending(spans: Sequence[Span]) -> bool:
    return all(one.low < other.low for one, other in pairwise(spans))


class Block(NamedTuple):
    """The columns of one run of rows. Books often print two such runs side by side."""

    low: int
    high: int | None
    texts: list[int]


def find_blocks(lines: Sequence[Line]) -> list[Block]:
    """Find the groups of columns that each hold a run of rows. There are none if the lines have no ranges."""
    width = max(len(line.cells) for line in lines)
    header = next((line for line in reversed(_above_rows(lines)) if is_header(line)), Line(0, ()))
    # “Roll Result” in a single cell is a header too, but it names no one column.
    apart = len(header.filled) > 1 or bool(header.cell(0))
    names = [meaning(header.cell(column)) if apart else None for column in range(width)]
    body = [line for line in lines if line.number > header.number and not line.heading]
    rows = [line for line in body if len(line.filled) > 1] or [line for line in body if len(line.cells) > 1]
    spans = {c: _spans(body, c) for c in range(width) if _mostly_ranges(body, rows, c, names[c])}
    first = next((column for column in range(width) if any(line.cell(column) for line in body)), 0)
    low, high = _range_columns(body, spans, names, first)
    if low is None:
        return []
    starts = [low]
    for column in spans if high is None else ():
        if starts[-1] + 1 < column < width - 1 and _goes_on(spans[starts[-1]], spans[column]):
            starts.append(column)
    blocks = []
    for start, (left, right) in zip(starts, pairwise([0, *starts[1:], width]), strict=True):
        texts = [column for column in range(left, right) if column not in (start, high)]
        blocks.append(Block(start, high, sorted(texts, key=lambda column: names[column] is not Holds.RESULT)))
    return blocks


def _goes_on(left: Sequence[Span], right: Sequence[Span]) -> bool:
    """Whether one column's ranges continue another's, down the page or across it."""
    if not left or not right or right[0].low not in (left[0].high + 1, left[-1].high + 1):
        return False
    return {span.low for span in left}.isdisjoint(span.low for span in right) and ascending(right)


def _above_rows(lines: Sequence[Line]) -> Sequence[Line]:
    rows = (
        i
        for i, line in enumerate(lines)
        if not line.header and len(line.filled) > 1 and any(map(is_range, line.filled))
    )
    return lines[: next(rows, 1)]


def _spans(lines: Sequence[Line], column: int) -> list[Span]:
    return [span for line in lines if (span := span_of(line.cell(column)))]


def _mostly_ranges(lines: Sequence[Line], rows: Sequence[Line], column: int, name: Holds | None) -> bool:
    cells = [line.cell(column) for line in rows if line.cell(column)]
    if name in (Holds.RANGE, Holds.LOW, Holds.HIGH):
        return bool(cells) or any(is_range(line.cell(column)) for line in lines)
    return 2 * sum(map(is_range, cells)) >= len(cells) > 0


def _range_columns(
    body: Sequence[Line], spans: dict[int, list[Span]], names: Sequence[Holds | None], first: int
) -> tuple[int | None, int | None]:
    named = {names[column]: column for column in reversed(spans)}
    if Holds.LOW in named and Holds.HIGH in named:
        return named[Holds.LOW], named[Holds.HIGH]
    for column in spans:
        if column + 1 in spans and names[column + 1] in (None, Holds.RANGE) and _are_ends(body, column):
            return column, column + 1
    if Holds.RANGE in named:
        return named[Holds.RANGE], None
    # Elsewhere than in front, numbers are more likely prices or weights unless they follow on from each other.
    in_front = first if names[first] is not Holds.DETAIL else None
    likely = [c for c in spans if c == in_front or (names[c] in (None, Holds.COUNT) and tiling(spans[c]) >= 0.7)]
    wide = [column for column in likely if any(span.low < span.high for span in spans[column])]
    return next(iter(wide or likely), None), None


def _are_ends(body: Sequence[Line], column: int) -> bool:
    """Whether this column and the next are a “from” and a “to”."""
    lines = [line for line in body[:SAMPLE] if span_of(line.cell(column))]
    joined = [span_of(f"{line.cell(column)}-{line.cell(column + 1) or line.cell(column)}") for line in lines]
    spans = [span for span in joined if span and span.low <= span.high]
    has_text = any(len(line.filled) > 2 for line in lines)
    return has_text and len(spans) >= 0.8 * len(lines) and tiling(spans) >= tiling(_spans(lines, column))
