"""Finds the tables in lines of cells, and guesses each one's title and header."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from wyrdbook.domain.core.messages import excerpt, msg
from wyrdbook.domain.exchange.import_result import MAX_COLUMNS, MAX_TABLES, ImportResult, at, too_many_tables
from wyrdbook.domain.exchange.tables.columns import DIE, die_in, guess_columns, is_header, meaning, title_of
from wyrdbook.domain.exchange.tables.coverage import no_rows
from wyrdbook.domain.exchange.tables.grid import Column, Grid, Line
from wyrdbook.domain.exchange.tables.ranges import Span, is_number, is_range, span_of, tiling
from wyrdbook.domain.exchange.tables.rows import read_grid, warn_of_lines

MOST_ABOVE_HEADER = 12


def read_tables(result: ImportResult, sources: Iterable[tuple[str, Sequence[Line]]]) -> None:
    """Add the tables in runs of lines. Each run comes with the name for a table that has no title."""
    parts = [(name, part) for name, lines in sources for part in _parts([line for line in lines if line.filled])]
    if len(parts) > MAX_TABLES:
        raise too_many_tables()
    grids = [_guess(result, name, _upright(result, part)) for name, part in parts]
    any_odds = any(grid.odds_column is not None for grid in grids)
    for (_, part), grid in zip(parts, grids, strict=True):
        # Beside tables that have odds, plain lines are notes, unless they fill a sheet or a Markdown table.
        in_cells = len(grid.lines) > 2 and (part[0].sheet or grid.names.header)
        is_list = in_cells if any_odds else len(grid.lines) > (len(parts) > 1)
        if len(grid.lines) > grid.header and (grid.odds_column is not None or is_list):
            read, result.grids[len(result.tables)] = read_grid(grid), grid
            result.tables += read.tables
            result.warnings += read.warnings
        else:
            result.warnings.append(at(part[0].place(), msg("This part has no ranges, and was left out.")))
    if not result.tables:
        raise no_rows()


def _across(line: Line) -> list[Span]:
    """The ranges of a line that holds nothing else but a label, as the top of a sideways table does."""
    cells = line.filled[not is_range(line.filled[0]) :]
    spans = list(filter(None, map(span_of, takewhile(span_of, cells))))
    return spans if len(spans) == len(cells) > 1 and tiling(spans) >= 0.7 else []


def _parts(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """Cut lines into tables: at a title, or where the numbers start again, but never where they go on."""
    leads = [None if line.heading else span_of(line.filled[0]) or next(iter(_across(line)), None) for line in lines]
    gaps = [True, *(below.number > above.number + 1 for above, below in pairwise(lines)), True]
    alone = [gap and len(line.filled) == 1 for line, gap in zip(lines, gaps, strict=False)]
    titles = [line.heading or (alone[i] and not gaps[i + 1] and _begins_with_die(line)) for i, line in enumerate(lines)]
    start, waiting, first, last = 0, 0, None, None
    for index, (line, span) in enumerate(zip(lines, leads, strict=True)):
        cuts = []
        if titles[index] and not titles[index - 1]:
            span, cuts = next(filter(None, leads[index : index + 4]), None), [index]
        elif span and first:
            cuts = [i for i in range(waiting, index) if alone[i] or is_header(lines[i])]
            cuts += [index] if (gaps[index] or waiting < index) and len(_across(line)) > 2 else []
            cuts += [index - 1] if waiting < index and span.low == first.low else []
        if cuts and cuts[0] > start and not (span and last and span.low == last.high + 1):
            yield lines[start : cuts[0]]
            start, first, last = cuts[0], None, None
        if lead := leads[index]:
            first, last, waiting = first or lead, lead, index + 1
    yield from [lines[start:]] if lines else ()


def _begins_with_die(line: Line) -> bool:
    """Whether a line reads like the title “d6 Omens”, and not like the result “1d6 wolves”."""
    return bool(DIE.match(line.text)) and not line.text[0].isdigit() and not title_of(line.text)[:1].islower()


def _upright(result: ImportResult, lines: Sequence[Line]) -> Sequence[Line]:
    """Turn a table whose ranges run along a line."""
    wide = [line for line in lines if len(line.filled) > 1]
    if len(wide) == 2 and len(_across(wide[1])) > 2 and not any(map(meaning, wide[0].filled[1:])):
        wide = sorted(wide, key=lambda line: not _across(line))
    if not 1 < len(wide) <= MAX_COLUMNS or not (spans := _across(top := wide[0])):
        return lines
    label = top.filled[0] if len(spans) < len(top.filled) else ""
    plain = meaning(label) is Column.RANGE or (not label and len(spans) > 2 * len(wide) - 2)
    if (label and is_range(wide[1].filled[0])) or (not plain and any(map(is_range, wide[1].filled))):
        return lines
    warn_of_lines(result, [line.number for line in lines if len(line.filled) < 2 and line.number > top.number])
    columns = (tuple(line.cell(column) for line in wide) for column in range(max(len(line.cells) for line in wide)))
    turned = [Line(top.number, cells, header=bool(label) and cells[0] == label) for cells in columns if any(cells)]
    return [*lines[: min(map(lines.index, wide))], *turned]


def _guess(result: ImportResult, name: str, lines: Sequence[Line]) -> Grid:
    leading = list(takewhile(lambda line: not span_of(line.filled[0]), lines[:MOST_ABOVE_HEADER]))
    top = next((index for index, line in enumerate(leading) if is_header(line)), -1)
    formula = die_in(" ".join(line.text for line in leading if len(line.filled) == 1))
    body = [line for line in lines[top + 1 :] if not line.heading]
    columns = guess_columns(lines[top] if top >= 0 else Line(0, ()), body, formula)
    header = sure = True
    if (odds := Grid(name, "", lines, True, columns).odds_column) is None:
        width = 1 + (2 * sum(len(line.filled) > 1 for line in lines) > len(lines))
        top = next((i for i, line in enumerate(lines) if not line.heading and len(line.filled) >= width), len(lines))
        header, sure = _list_header(lines[top], lines[top + 1 :]) if lines[top:] else (False, True)
        warn_of_lines(result, [line.number for line in lines[:top] if not line.heading and not (header and sure)])
        used = {column for line in lines[top + header :] for column, cell in enumerate(line.cells) if cell}
        columns = tuple(Column.TEXT if c in used else Column.UNUSED for c in range(max(used, default=0) + 1))
    elif top < 0:
        row = next((i for i, line in enumerate(lines) if is_number(line.cell(odds))), 0)
        top = next((i for i in reversed(range(row)) if len(lines[i].filled) > 1), row)
        named = meaning(lines[top].cell(odds)) is not None
        header = top < row and (named or not lines[top].cell(odds)[:1].isdigit())
        sure = named or not header
    title, formula = _caption(result, lines[:top])
    return Grid(title or name, formula, lines[top:], header, columns, sure)


def _list_header(first: Line, rest: Sequence[Line]) -> tuple[bool, bool]:
    """Whether the first line of a table with no odds is a header or a title, and whether that is sure."""
    names, text = [meaning(cell) for cell in first.filled], first.text
    if first.header or len(names) > 1:
        sure = set(names) == {Column.TEXT} or (first.header and names != [None])
        return first.header or Column.TEXT in names or (not rest and is_header(first)), sure
    if not text[0].isdigit() and re.fullmatch(rf"[dкд]{len(rest)}", die_in(text), re.IGNORECASE):
        return True, True
    if names[0] is Column.TEXT:
        return any(" " in line.text for line in rest), False
    titled = text.endswith(":") or _begins_with_die(first) or (len(rest) >= 10 and text.startswith(f"{len(rest)} "))
    titled |= len(rest) > 1 and first.number + 1 < rest[0].number == rest[1].number - 1
    return titled and bool(rest), not (titled and rest)


def _caption(result: ImportResult, above: Sequence[Line]) -> tuple[str, str]:
    """The title and the die in the lines above a table."""
    alone = (line for line in above if len(line.filled) == 1 and title_of(line.text))
    title = min(alone, key=lambda line: (not DIE.match(line.text), not line.heading), default=Line(0, ()))
    for line in above:
        if line is not title and title_of(line.text):
            remark = msg("“{text}” is not a row, and was left out.", text=excerpt(line.text))
            result.remarks.append(at(line.place(), remark))
    dice = (die_in(line.text) for line in above if not title_of(line.text))
    return title_of(title.text), next(filter(None, dice), die_in(title.text))
