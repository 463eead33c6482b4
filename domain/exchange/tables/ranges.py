"""Ranges and weights as people type them, and as spreadsheets mangle them into dates."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from wyrdbook.domain.core.limits import MAX_TABLE_ROWS
from wyrdbook.domain.core.messages import Text, excerpt, msg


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
_CELL = re.compile(rf"""(?:'|=")?[\[(#№]?{SPAN}[.:%)\]"*†]?""", re.IGNORECASE)
_SHARE = re.compile(r"(\d{1,6}(?:[.,]\d{1,15})?(?:[eE][-+]?0\d)?) ?%?|([0-9]{1,3}) ?(?:/|in|из) ?([1-9][0-9]{0,2})")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма|июн|июл|авг|сен|окт|ноя|дек"
_NAMED_DATE = re.compile(
    rf"(?:(\d\d?)[-./ ])?({_MONTHS})[^\W\d]{{0,6}}\.?(?(1)|[-./ ]?(\d\d?))(?:,?[-./ ](\d{{4}}|\d\d))?", re.IGNORECASE
)
_NUMERIC_DATE = re.compile(r"(\d{1,4})([-./])(\d\d?)\2(\d{1,4})(?:[ T]0?0:00(?::00)?)?")
_SERIAL_DAYS = range(36526, 55153)
"""The years 2000 to 2050, as a spreadsheet counts days."""
PERCENTILE = 100


def is_range(cell: str) -> bool:
    """Whether a cell is a range, or a date that may have been one."""
    return bool(span_of(cell) or date_readings(cell))


def is_number(cell: str) -> bool:
    return is_range(cell) or share_of(cell) is not None


def span_of(cell: str) -> Span | None:
    """The first range of a cell. It may run backwards."""
    return next(iter(spans_of(cell[:101])), None)


@lru_cache(maxsize=MAX_TABLE_ROWS * 2)
def spans_of(cell: str) -> tuple[Span, ...]:
    """The ranges that a whole cell spells: one, a list such as “1-2, 8”, or two dice such as “1-3;4”."""
    if len(cell) > 100:
        return ()
    if span := _one_span(cell):
        return (span,)
    parts = re.split(r" ?[,;] ?| (?:or|and|или|и) ", cell)
    spans = [span for part in parts if (span := _one_span(part))]
    if len(spans) < len(parts) or re.search(r"\d,\d{3}", cell.replace(",100", "")):
        return ()
    if len(spans) == 2 and ";" in cell and all(1 <= span.low <= span.high <= 10 for span in spans):
        tens, units = spans
        return tuple(Span(10 * ten + units.low, 10 * ten + units.high) for ten in range(tens.low, tens.high + 1))
    runs = spans[:1]
    for span in spans[1:]:
        runs.append(span._replace(low=runs.pop().low) if span.low == runs[-1].high + 1 else span)
    return tuple(runs)


def _one_span(cell: str) -> Span | None:
    if not (found := _CELL.fullmatch(cell)):
        return None
    if first := found["low"] or found["only"]:
        low, high = _whole(first), _whole(last := found["high"] or first, top=True)
        if high == 0 < low < PERCENTILE:
            high = 10 if low < 10 else PERCENTILE
        return Span(high if first == last else low, high, open_above=bool(found["onward"]))
    bound = _whole(found["least"] or found["most"] or found["bound"]) + {"<": -1, ">": 1}.get(found["sign"], 0)
    upward = bool(found["least"]) or found["sign"] in (">", ">=", "≥")
    return Span(bound, bound, open_below=not upward, open_above=upward)


def share_of(cell: str) -> Fraction | None:
    """The weight that a whole cell spells: “3”, “12,5%”, “1/6” or “1 in 6”."""
    if not (found := _SHARE.fullmatch(cell)):
        return None
    return Fraction(found[1].replace(",", ".")) if found[1] else Fraction(int(found[2]), int(found[3]))


def tiling(spans: Sequence[Span]) -> float:
    """The share of these ranges that begin where another ends."""
    ends = {span.high for span in spans}
    anywhere = len({span.low for span in spans if span.low - 1 in ends})
    in_turn = sum(other.low == one.high + 1 for one, other in pairwise(spans))
    return max(anywhere, in_turn) / max(len(spans) - 1, 1)


def not_a_range(cell: str) -> Text:
    return msg("“{text}” is not a number or a range such as 1–5.", text=excerpt(cell))


def _whole(digits: str, top: bool = False) -> int:
    """At the top of a range, “00” is 100."""
    return 10 ** len(digits) if top and digits in ("00", "000") else int(re.split("[.,]", digits.replace("−", "-"))[0])


def date_readings(cell: str) -> set[Span]:
    """Every range that a spreadsheet could have turned into this date."""
    if found := _NUMERIC_DATE.fullmatch(cell):
        first, second, third = int(found[1]), int(found[3]), int(found[4])
        return _readings(second, third, first) if len(found[1]) == 4 else _readings(first, second, third)
    if (found := _NAMED_DATE.fullmatch(cell)) and (name := found[2].lower()) in (months := _MONTHS.split("|")):
        day = int(found[1] or found[3]) or PERCENTILE
        return _readings(months.index(name) % 12 + 1, day, int(found[4]) if found[4] else None)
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


def recover_dates(dates: Mapping[int, set[Span]], known: Sequence[Span]) -> dict[int, Span]:
    """The one reading that each date's neighbours leave, if there is one. Dates that are settled settle others."""
    taken = {0, *(face for span in known for face in range(max(span.low, 1), min(span.high, PERCENTILE + 1) + 1))}
    settled, before = dict[int, Span](), -1
    while len(settled) > before:
        before = len(settled)
        for index in sorted(dates.keys() - settled):
            free = [span for span in dates[index] if taken.isdisjoint(range(span.low, span.high + 1))]
            fitting = [span for span in free if {span.low - 1, span.high + 1} <= taken] or free
            if len(fitting) == 1:
                settled[index] = span = fitting[0]
                taken.update(range(span.low, span.high + 1))
    return {index: span for index, span in settled.items() if {span.low - 1, span.high + 1} & taken}
