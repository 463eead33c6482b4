"""Makes a roll table of a grid, as its layout says."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise, starmap
from math import gcd, lcm
from typing import NamedTuple

from wyrdbook.domain.core.messages import Text, excerpt, fold, msg
from wyrdbook.domain.dice.notation import MAX_SIDES
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable, at, check_row_count, listed
from wyrdbook.domain.exchange.tables import ranges
from wyrdbook.domain.exchange.tables.columns import die_in, meaning, title_of
from wyrdbook.domain.exchange.tables.coverage import ReadRow, add_table, no_rows
from wyrdbook.domain.exchange.tables.grid import UNKNOWN, Column, Grid, Line
from wyrdbook.domain.exchange.tables.ranges import PERCENTILE, Span

BETWEEN_COLUMNS = " — "
_TOTALS = ("total", "sum", "итого", "всего", "сумма")


class _Entry(NamedTuple):
    number: int
    place: Text
    odds: str
    texts: list[str]


def warn_of_lines(result: ImportResult, left_out: Iterable[int], joined: Iterable[int] = ()) -> None:
    if lines := [str(number) for number in joined]:
        result.warnings.append(msg("Lines with no range were joined to the row above: {lines}.", lines=listed(lines)))
    if lines := [str(number) for number in dict.fromkeys(left_out)]:
        result.warnings.append(msg("Lines outside the table were left out: {lines}.", lines=listed(lines)))


def read_grid(grid: Grid) -> ImportResult:
    """Read a grid's one table, with the warnings about it."""
    result, kinds, first = ImportResult(), set(grid.columns) - {Column.TEXT, Column.UNUSED}, grid.lines[0]
    if not grid.sure:
        as_header = msg("“{text}” was read as the header, and not as a row.", text=excerpt(first.text))
        as_row = msg("“{text}” was read as a row, and not as the header.", text=excerpt(first.text))
        result.warnings.append(at(first.place(), as_header if grid.header else as_row))
    check_row_count(len(entries := _entries(result, grid)))
    spans = _weighted(result, grid, entries) if Column.WEIGHT in kinds else _ranges(result, entries)
    if kinds in ({Column.LOW}, {Column.HIGH}):
        spans = _bounded(result, spans, upper=Column.HIGH in kinds)
    formula = "" if Column.WEIGHT in kinds else die_in(grid.names.cell(grid.odds_column or 0)) or grid.formula
    if Column.SECOND_DIE in kinds:
        formula = f"{formula or 'd6'};{die_in(grid.names.cell(grid.columns.index(Column.SECOND_DIE))) or 'd6'}"
    rows = [
        ReadRow(entry.place, span, " ".join(filter(None, entry.texts)))
        for entry, its in zip(entries, spans, strict=True)
        for span in its
    ]
    title = title_of(first.text) if not kinds and len(grid.names.filled) == 1 and not first.header else ""
    add_table(result, title or grid.name, formula or ("d66" if any(";" in e.odds for e in entries) else ""), rows)
    return result


def _text(result: ImportResult, grid: Grid, line: Line, columns: Sequence[int]) -> str:
    """Join a row's cells. Among several, each keeps its column's name, unless that is only a word such as “Result”."""
    columns, parts = [column for column in columns if grid.columns[column] is Column.TEXT], []
    for column in columns:
        name, cell = grid.names.cell(column), line.cell(column)
        if ranges.date_readings(cell):
            cause = msg("“{text}” is a date. A spreadsheet may have made it of a range such as 1-4.", text=cell)
            result.warnings.append(at(line.place(column), cause))
        if len(columns) == 1 or cell.strip("-–—"):
            labelled = len(columns) > 1 and name and meaning(name) is not Column.TEXT
            parts.append(f"{name.rstrip(':')}: {cell}" if labelled else cell)
    # “text ### description” is how Foundry's table importer takes a second column.
    return BETWEEN_COLUMNS.join(dict.fromkeys(parts)).replace(" ### ", BETWEEN_COLUMNS)


def _entries(result: ImportResult, grid: Grid) -> list[_Entry]:
    """Pair each row's odds with its text. A line with no odds goes on from the row above, or is a note."""
    entries, joined, left_out = list[_Entry](), list[int](), list[int]()
    body = [line for line in grid.lines[grid.header :] if len(line.filled) < 2 or line.filled != grid.names.filled]
    # Books often print two runs of rows side by side.
    starts = [column for column, kind in enumerate(grid.columns) if kind in (Column.RANGE, Column.LOW)]
    for run in starmap(range, pairwise([0, *starts[1:], len(grid.columns)])):
        columns = [column for column in run if grid.columns[column] not in (Column.TEXT, Column.UNUSED)]
        columns.sort(key=lambda column: grid.columns[column] in (Column.HIGH, Column.SECOND_DIE))
        last, previous = max((line.number for line in body if any(map(line.cell, columns))), default=0), 0
        for face, line in enumerate(body, 1):
            cells, text = list(map(line.cell, columns[:2])) or [str(face)], _text(result, grid, line, run)
            odds = (";" if Column.SECOND_DIE in grid.columns else "-").join(filter(None, cells)).replace("-+", "+")
            place = line.place(columns[0] if columns else 0)
            if line.heading or (odds and not text and not ranges.is_range(odds) and not odds[0].isdigit()):
                left_out.append(line.number)
            elif cells[0]:
                entries.append(_Entry(line.number, place, odds, [text]))
            elif odds or (text and not entries):
                raise Unreadable(at(place, msg("This row has no range, though others have.")))
            elif text and any(entries[-1].texts) and line.number > max(last, previous + 1):
                left_out.append(line.number)
                continue
            elif text:
                joined += [line.number] if any(entries[-1].texts) else []
                entries[-1].texts.append(text)
            previous = line.number
    warn_of_lines(result, left_out, joined)
    return entries


def _ranges(result: ImportResult, entries: Sequence[_Entry]) -> list[list[Span]]:
    spans, dates = [list(ranges.spans_of(entry.odds)) for entry in entries], {}
    serials = all(span.high <= PERCENTILE or ranges.serial_readings(span) for its in spans for span in its)
    for index, (entry, its) in enumerate(zip(entries, spans, strict=True)):
        if readings := ranges.serial_readings(its[0]) if serials and its else ranges.date_readings(entry.odds):
            dates[index], spans[index] = readings, []
        elif UNKNOWN in entry.odds:
            face = spans[index - 1][-1].high + 1 if index and spans[index - 1] else 1
            spans[index] = [Span(face, face)]
        elif not its:
            raise Unreadable(at(entry.place, ranges.not_a_range(entry.odds)))
    recovered = ranges.recover_dates(dates, [span for its in spans for span in its])
    for index in dates:
        _, place, odds, _ = entries[index]
        if index not in recovered:
            cause = msg("“{text}” is a date. Format the column as text, and type the range again.", text=odds)
            raise Unreadable(at(place, cause))
        spans[index] = [recovered[index]]
        cause = msg("The date “{text}” was read as the range {range}.", text=odds, range=str(recovered[index]))
        result.warnings.append(at(place, cause))
    # A spreadsheet saves a closing “00” as 0.
    if len(spans) > 1 and spans[-1] == [Span(0, 0)] and (top := spans[-2][-1].high + 1) in (10, PERCENTILE):
        spans[-1] = [Span(top, top)]
        result.warnings.append(at(entries[-1].place, msg("0 was read as {number}.", number=top)))
    return spans


def _bounded(result: ImportResult, spans: Sequence[Sequence[Span]], upper: bool) -> list[list[Span]]:
    """Stretch each row's one number down to the row before, or up to the next."""
    faces = pairwise(sorted({its[0].low for its in spans}))
    if upper:
        result.warnings.append(msg("Each row's number was read as the highest roll that gives it."))
        whole = {high: Span(low + 1, high) for low, high in faces}
    else:
        result.warnings.append(msg("Each row's number was read as the lowest roll that gives it."))
        whole = {low: Span(low, high - 1) for low, high in faces}
    return [[whole.get(its[0].low, Span(*its[0][:2], upper, not upper))] for its in spans]


def _weighted(result: ImportResult, grid: Grid, entries: Sequence[_Entry]) -> list[list[Span]]:
    """Give each row as many faces as its weight says, on the smallest die that can show them."""
    shares = []
    for _, place, odds, texts in entries:
        if (share := ranges.share_of(odds)) is None:
            raise Unreadable(at(place, msg("“{text}” is not a weight such as 3 or 12.5%.", text=excerpt(odds))))
        shares.append(Fraction(0) if fold(texts[0]).rstrip(":") in _TOTALS else share)
    if not (total := sum(shares)):
        raise no_rows()
    name = grid.names.cell(column := grid.columns.index(Column.WEIGHT)) or column + 1
    result.warnings.append(msg("The column “{name}” was read as each row's odds.", name=excerpt(name)))
    warn_of_lines(result, [entry.number for entry, share in zip(entries, shares, strict=True) if not share])
    if all(entry.odds.endswith("%") for entry in entries) and round(total) != PERCENTILE:
        result.warnings.append(msg("The percentages add up to {total}, and not to 100.", total=f"{float(total):g}"))
    scale = Fraction(lcm(*(share.denominator for share in shares)))
    scale /= gcd(*(int(share * scale) for share in shares)) if scale > 1 or total > MAX_SIDES else 1
    faces = [int(share * scale) for share in shares]
    if sum(faces) > MAX_SIDES:
        result.warnings.append(msg("The odds were rounded to fit a die of at most {limit} sides.", limit=MAX_SIDES))
        faces = [1 + int(share * max(MAX_SIDES - len(shares), 0) / total) if share else 0 for share in shares]
    return [[Span(end - count + 1, end)] if count else [] for count, end in zip(faces, accumulate(faces), strict=True)]
