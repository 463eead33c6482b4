"""Makes a roll table of rows from any source: settles its die, and warns of gaps and overlaps."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from wyrdbook.domain.core.limits import MAX_TALLY, MAX_TEXT_BYTES
from wyrdbook.domain.core.messages import Text, excerpt, msg
from wyrdbook.domain.core.roll_table import RollTable, Row
from wyrdbook.domain.dice.formula import Formula, dice
from wyrdbook.domain.dice.notation import MAX_SIDES, NotationError, parse
from wyrdbook.domain.dice.odds import distribution
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable, at, check_row_count, listed
from wyrdbook.domain.exchange.markup import short_name
from wyrdbook.domain.exchange.tables.ranges import PERCENTILE, Span

USUAL_DICE = (4, 6, 8, 10, 12, 20, PERCENTILE, MAX_SIDES)
_HUGE_DIE = re.compile(r"1?[dкд]([0-9]{4,6})", re.IGNORECASE)
_STAT = re.compile(r"@[\w.]++|(?<=[-+]) ?(?![dкд][0-9%])[^\W\d][\w.]*+", re.IGNORECASE)


class ReadRow(NamedTuple):
    place: Text
    span: Span
    text: str


def add_table(result: ImportResult, name: str, formula: str, read: Sequence[ReadRow]) -> None:
    """Add a table made of these rows to the result. `formula` is the file's own dice, or empty."""
    if not read:
        raise no_rows()
    check_row_count(len(read))
    for place, span, text in read:
        if span.low > span.high:
            raise Unreadable(at(place, msg("The range {range} runs backwards.", range=str(span))))
        if max(-span.low, span.high) > MAX_TALLY:
            raise Unreadable(at(place, msg("A number can't pass {limit}.", limit=MAX_TALLY)))
        if len(text.encode()) > MAX_TEXT_BYTES:
            raise Unreadable(at(place, msg("A text can be at most 1 MB long.")))
    spans = [row.span for row in read]
    stated = _stated(_spelled_out(formula, spans), result) if formula else None
    rolled = _from_zero(stated, spans) if stated else _implied(spans)
    if not stated and rolled.maximum != PERCENTILE and any(row.span.open_above for row in read):
        result.warnings.append(msg("No die is named, so an open range was ended at {top}.", top=rolled.maximum))
    rows = sorted((_closed(row, rolled) for row in read), key=lambda row: (row.low, row.high))
    result.warnings += _faults(rows, rolled)
    if blank := [row.span for row in rows if not row.text]:
        result.warnings.append(msg("Rows with no text: {numbers}.", numbers=listed(blank)))
    if links := [row.span for row in rows if "[…]" in row.text]:
        cause = msg("Rows with a link whose words are not in the file: {numbers}.", numbers=listed(links))
        result.warnings.append(cause)
    if max(rolled.sides) > MAX_SIDES:
        cause = msg("{formula} has too many sides, so 1d{limit} is rolled.", formula=str(rolled), limit=MAX_SIDES)
        result.warnings.append(cause)
        rolled = dice(1, MAX_SIDES)
    result.tables.append(RollTable(name=short_name(name), formula=str(rolled).replace("−", "-"), rows=tuple(rows)))


def no_rows() -> Unreadable:
    return Unreadable(msg("There are no rows of a roll table in it."))


def _spelled_out(formula: str, spans: Sequence[Span]) -> str:
    """Rewrite the dice that books spell in their own way: two d6 read as digits, and Fate dice."""
    if digits := re.fullmatch(r"1?[dкд](6(?=6)|\d+(?= ?;))(?: ?; ?1?[dкд])?(\d|10)", formula, re.IGNORECASE):
        ends = (divmod(end - 1, 10) for span in spans for end in span[:2])
        if all(1 <= tens <= int(digits[1]) and units < int(digits[2]) for tens, units in ends):
            return f"1d{digits[1]}*10+1d{digits[2]}"
    if fate := re.fullmatch(r"(\d{0,2})[dD]F", formula):
        return f"{fate[1] or 1}d3-{2 * int(fate[1] or 1)}"
    return formula


def _from_zero(stated: Formula, spans: Sequence[Span]) -> Formula:
    """Shift a die to begin at 0 if the rows do, as with a d10 whose rows are 0 to 9."""
    least, most = min(span.low for span in spans), max(span.high for span in spans)
    shifted = len(stated.sides) == 1 and (least, most + 1, stated.minimum) == (0, stated.maximum, 1)
    return stated.plus(-1) if shifted else stated


def _stated(formula: str, result: ImportResult) -> Formula | None:
    if huge := _HUGE_DIE.fullmatch(formula):
        return dice(1, max(int(huge[1]), 1))
    shown = excerpt(formula)
    with suppress(NotationError):
        if (parsed := parse(_STAT.sub("0", re.sub(r"\[[^\[\]]*+\]", "", formula)))).dice:
            modified = msg("“{formula}” has a character's modifier: add it when you roll.", formula=shown)
            result.warnings += [modified] if _STAT.search(formula) else []
            return parsed
    cause = msg("The formula “{formula}” can't be rolled here, so the die was taken from the rows.", formula=shown)
    result.warnings.append(cause)
    return None


def _implied(spans: Sequence[Span]) -> Formula:
    low = min(min(span.low, 1) if span.open_below else span.low for span in spans)
    high = max(span.high for span in spans)
    if any(span.open_above for span in spans):
        high = next((sides for sides in USUAL_DICE if sides >= high), high)
    if 2 <= low <= 4 and high % low == 0 and high // low in USUAL_DICE[:5]:
        return dice(low, high // low)
    return dice(1, high - low + 1, low - 1) if -MAX_SIDES < low < 1 else dice(1, max(high, 1))


def _closed(row: ReadRow, rolled: Formula) -> Row:
    low, high, open_below, open_above = row.span
    low = min(low, max(rolled.minimum, -MAX_TALLY)) if open_below else low
    return Row(low=low, high=max(high, min(rolled.maximum, MAX_TALLY)) if open_above else high, text=row.text)


def _faults(rows: Sequence[Row], rolled: Formula) -> Iterator[Text]:
    gaps, overlaps = list[Span](), list[Span]()
    bottom, top = rows[0].low, rows[0].high
    for row in rows[1:]:
        if row.low > top + 1:
            gaps.append(Span(top + 1, row.low - 1))
        elif row.low <= top:
            overlaps.append(Span(row.low, min(top, row.high)))
        top = max(top, row.high)
    if any(abs(group.sign) > 1 for group in rolled.dice):
        possible = distribution(rolled)
        totals = [total for total, ways in enumerate(possible.ways, rolled.minimum) if ways]
        gaps = [gap for gap in gaps if bisect_left(totals, gap.low) < bisect_right(totals, gap.high)]
    least, most, formula = rolled.minimum, rolled.maximum, str(rolled)
    unmatched = [Span(least, min(bottom - 1, most)), Span(max(top + 1, least), most)]
    unreachable = [Span(bottom, min(least - 1, top)), Span(max(most + 1, bottom), top)]
    if numbers := _named(gaps):
        yield msg("No row covers {numbers}.", numbers=numbers)
    if numbers := _named(overlaps):
        yield msg("More than one row covers {numbers}; the first is used.", numbers=numbers)
    if numbers := _named(unmatched):
        yield msg("{formula} can roll {numbers}, which has no row.", formula=formula, numbers=numbers)
    if numbers := _named(unreachable):
        yield msg("{formula} can't roll {numbers} without a modifier.", formula=formula, numbers=numbers)


def _named(spans: Sequence[Span]) -> Text:
    real = [str(span) for span in dict.fromkeys(spans) if span.low <= span.high]
    return listed(real) if real else ""
