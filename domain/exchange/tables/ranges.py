"""Ranges as people type them, and as spreadsheets mangle them into dates."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from wyrdbook.domain.core.limits import MAX_TABLE_ROWS
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.exchange.import_result import Unreadable, at, excerpt


class Span(NamedTuple):
    low: int
    high: int
    open_below: bool = False
    open_above: bool = False

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


_NUMBER = r"[-−]?\d{1,9}(?:[.,]0(?!\d))?"
_DASH = r"(?:[-‐‑‒–—―−~…]|--|\.\.\.?|to|до)"
SPAN = (
    rf"(?:(?P<low>{_NUMBER})%? ?{_DASH} ?(?P<high>{_NUMBER})(?P<onward>\+)?"
    rf"|(?P<least>{_NUMBER}) ?(?:\+|(?:or|and) (?:more|higher|above|over|up)|(?:и|или) (?:выше|больше|более))"
    rf"|(?P<most>{_NUMBER})(?:[-–−](?!\S)| (?:or|and) (?:less|lower|below|under)| (?:и|или) (?:ниже|меньше|менее))"
    rf"|(?P<sign>[<>]=?|[≤≥]) ?(?P<bound>{_NUMBER})"
    rf"|(?P<only>{_NUMBER}))"
)
# A leading apostrophe or ="…" is how people keep a spreadsheet from making a date.
_CELL = re.compile(rf"""(?:'|=")?[\[(]?{SPAN}[.:%)\]"*†]?""", re.IGNORECASE)
_FACES = re.compile(r"[0-9]++(?:(?:, ?| or | или )[0-9]++)++")
MONTHS = (
    *("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"),
    *("янв", "фев", "мар", "апр", "ма", "июн", "июл", "авг", "сен", "окт", "ноя", "дек"),
)
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})[^\W\d]{{0,6}}\.?"
_YEAR = r"(?:,?[-./ ](?P<year>\d{4}|\d\d))?"
_NAMED_DATES = (
    re.compile(rf"(?P<day>\d\d?)[-./ ]{_MONTH}{_YEAR}", re.IGNORECASE),
    re.compile(rf"{_MONTH}[-./ ]?(?P<day>\d\d?){_YEAR}", re.IGNORECASE),
)
_NUMERIC_DATE = re.compile(r"(\d{1,4})([-./])(\d\d?)\2(\d{1,4})(?:[ T]0?0:00(?::00)?)?")
_SERIAL_DAYS = range(36526, 55153)
"""The years 2000 to 2050, as a spreadsheet counts days."""
PERCENTILE = 100


def span_of(cell: str) -> Span | None:
    """The range that a whole cell spells. It may run backwards."""
    return _span_of(cell) if len(cell) < 50 else None


@lru_cache(maxsize=MAX_TABLE_ROWS * 2)
def _span_of(cell: str) -> Span | None:
    if not (found := _CELL.fullmatch(cell)):
        return _run_of_faces(cell)
    if found["low"]:
        low, high = _whole(found["low"]), _top(found["high"])
        if high == 0 < low < 10:
            high = 10
        elif high == 0 < low < PERCENTILE:
            high = PERCENTILE
        return Span(high if found["low"] == found["high"] else low, high, open_above=bool(found["onward"]))
    if found["only"]:
        return Span(_top(found["only"]), _top(found["only"]))
    bound = _whole(found["least"] or found["most"] or found["bound"]) + {"<": -1, ">": 1}.get(found["sign"], 0)
    upward = bool(found["least"]) or found["sign"] in (">", ">=", "≥")
    return Span(bound, bound, open_below=not upward, open_above=upward)


def _run_of_faces(cell: str) -> Span | None:
    """Read a list of consecutive faces, such as “13,14” or “5 or 6”, as one range."""
    faces = [_top(face) for face in re.findall("[0-9]+", cell)] if _FACES.fullmatch(cell) else []
    return Span(faces[0], faces[-1]) if faces and faces == list(range(faces[0], faces[0] + len(faces))) else None


def not_a_range(cell: str) -> Text:
    return msg("“{text}” is not a number or a range such as 1–5.", text=excerpt(cell))


def _whole(digits: str) -> int:
    return int(re.split("[.,]", digits.replace("−", "-"))[0])


def _top(digits: str) -> int:
    return {"00": PERCENTILE, "000": 1000}.get(digits) or _whole(digits)


def date_readings(cell: str) -> set[Span]:
    """Every range that a spreadsheet could have turned into this date."""
    if not 4 <= len(cell) <= 30:
        return set()
    if found := _NUMERIC_DATE.fullmatch(cell):
        first, second, third = int(found[1]), int(found[3]), int(found[4])
        return _readings(second, third, first) if len(found[1]) == 4 else _readings(first, second, third)
    if found := _NAMED_DATES[0].fullmatch(cell) or _NAMED_DATES[1].fullmatch(cell):
        month = next((index % 12 + 1 for index, name in enumerate(MONTHS) if name == found["month"].lower()), 0)
        return _readings(month, int(found["day"]) or PERCENTILE, int(found["year"]) if found["year"] else None)
    return set()


def serial_readings(span: Span) -> set[Span]:
    """Every range that could have become this number, which is a date that shows as a count of days."""
    if span.low != span.high or span.low not in _SERIAL_DAYS:
        return set()
    day = date(1899, 12, 30) + timedelta(span.low)
    return _readings(day.month, day.day, day.year)


def _readings(one: int, other: int, year: int | None) -> set[Span]:
    low, high = sorted((one, other))
    if not 1 <= low <= 12 or high > PERCENTILE:
        return set()
    readings = {Span(low, high)}
    # “11-40” is no day of November, so it becomes the first of November 1940.
    if year is not None and low == 1 and high <= min(12, last := year % 100 or PERCENTILE):
        readings.add(Span(high, last))
    return readings


class DateCell(NamedTuple):
    place: Text
    shown: str
    readings: set[Span]


def recover_dates(dates: Sequence[DateCell], known: Sequence[Span]) -> list[Span]:
    """For each date, the one reading that its neighbours leave. Dates that are settled settle others in turn."""
    taken = {face for span in known for face in range(max(span.low, 1), min(span.high, PERCENTILE + 1) + 1)}
    settled: dict[int, Span] = {}
    before = -1
    while len(settled) > before:
        before = len(settled)
        for index, cell in enumerate(dates):
            if index not in settled and (span := _only_reading(cell.readings, taken)):
                settled[index] = span
                taken.update(range(span.low, span.high + 1))
    for index, cell in enumerate(dates):
        if index not in settled or not _touches(settled[index], taken):
            cause = msg(
                "“{text}” is a date, and the rows around it do not tell which range it was. "
                "Format the column as text and type the range again.",
                text=excerpt(cell.shown),
            )
            raise Unreadable(at(cell.place, cause))
    return [settled[index] for index in range(len(dates))]


def _touches(span: Span, taken: set[int]) -> int:
    """On how many sides a range meets a neighbour or the start of the die."""
    return (span.low == 1 or span.low - 1 in taken) + (span.high + 1 in taken)


def _only_reading(readings: set[Span], taken: set[int]) -> Span | None:
    free = [span for span in readings if taken.isdisjoint(range(span.low, span.high + 1))]
    fitting = [span for span in free if _touches(span, taken) == 2] or free
    return fitting[0] if len(fitting) == 1 else None
