"""Finds the roll tables in lines of cells, whether they came from text or from a spreadsheet."""

import re
from collections.abc import Iterator, Sequence

from wyrdbook.domain.core.limits import MAX_TABLE_ROWS
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.import_result import (
    MAX_TABLES,
    ImportResult,
    Unreadable,
    at,
    check_row_count,
    excerpt,
    listed,
)
from wyrdbook.domain.exchange.markup import plain
from wyrdbook.domain.exchange.tables.columns import DIE, Block, Line, die_in, find_blocks, is_header, is_range, meaning
from wyrdbook.domain.exchange.tables.coverage import ReadRow, add_table, no_rows
from wyrdbook.domain.exchange.tables.ranges import (
    PERCENTILE,
    DateCell,
    Span,
    date_readings,
    not_a_range,
    recover_dates,
    serial_readings,
    span_of,
)
from wyrdbook.domain.exchange.tables.regular_lines import with_one_range_each, with_weights_as_ranges

MAX_LINES = 4 * MAX_TABLE_ROWS
"""The most lines that are read. It leaves room for titles and wrapped rows."""
MAX_COLUMNS = 100
BETWEEN_COLUMNS = " — "
_AMOUNT = re.compile(r"[dкд+]?[0-9][0-9dкд%+×x*,. -]*")
_LEADING_DIE = re.compile(rf"{DIE}[\s:.—–-]*", re.IGNORECASE)


class Section:
    """One table's lines: what stands above its rows, and the rows."""

    def __init__(self, above: Sequence[Line] = ()) -> None:
        self.above = list(above)
        self.body: list[Line] = []


def too_many_columns(line: Line) -> Unreadable:
    return Unreadable(at(line.place(), msg("A table has at most {limit} columns.", limit=MAX_COLUMNS)))


def line_of(number: int, cells: Sequence[str]) -> Line:
    used = len(cells)
    while used and not cells[used - 1].strip():
        used -= 1
    if used > MAX_COLUMNS:
        raise too_many_columns(Line(number, ()))
    # “text ### description” is how Foundry's table importer takes a second column.
    return Line(number, tuple(plain(cell).replace(" ### ", BETWEEN_COLUMNS) for cell in cells[:used]))


def read_grids(result: ImportResult, grids: Sequence[tuple[str, Sequence[Line]]]) -> None:
    """Add the tables of grids, each given with a fallback name. If any has ranges, those without are skipped."""
    regular = ((name, with_one_range_each(with_weights_as_ranges(result, lines))) for name, lines in grids if lines)
    laid_out = [(name, lines, find_blocks(lines)) for name, lines in regular]
    if not laid_out:
        raise no_rows()
    any_ranged = any(blocks for _, _, blocks in laid_out)
    for name, lines, blocks in laid_out:
        if any_ranged and not blocks:
            result.warnings.append(at(lines[0].place(), msg("This part has no ranges, and was left out.")))
            continue
        for section in _ranged_sections(lines, blocks[0]) if blocks else _listed_sections(lines):
            if len(result.tables) == MAX_TABLES:
                raise too_many_tables()
            rows = _ranged_rows(result, section, blocks) if blocks else _listed_rows(section)
            title, formula = _caption(result, section, blocks)
            if not blocks and not section.above and len(rows) > 2 and all(map(_has_columns, section.body)):
                doubt = msg("“{text}” was read as a row. If it is the header, remove it.", text=excerpt(rows[0].text))
                result.warnings.append(at(rows[0].place, doubt))
            add_table(
                result, title or (_column_name(section, blocks) if len(laid_out) > 1 else "") or name, formula, rows
            )


def _has_columns(line: Line) -> bool:
    return len(line.filled) > 1 or re.search(r"\w,[^\W\d]", line.cell(0)) is not None


def _column_name(section: Section, blocks: Sequence[Block]) -> str:
    """Name one of several untitled tables after the header of its only column of results."""
    names = [
        line.cell(column) for line in section.above if line.header for block in blocks[:1] for column in block.texts
    ]
    return names[0] if len(names) == 1 and not meaning(names[0]) else ""


def _row_text(line: Line, header: Sequence[str], columns: Sequence[int]) -> str:
    """Join a row's cells into one text. Among several, a dash is dropped, and a bare amount gets its column's name."""
    cells = [(dict(enumerate(header)).get(column, ""), cell) for column in columns if (cell := line.cell(column))]
    if len(columns) < 2:
        return "".join(cell for _, cell in cells)
    said = [(name, cell) for name, cell in cells if cell.strip("-–—")] or cells[:1]
    return BETWEEN_COLUMNS.join(
        f"{name}: {cell}" if name and not meaning(name) and _AMOUNT.fullmatch(cell) else cell for name, cell in said
    )


def too_many_tables() -> Unreadable:
    return Unreadable(msg("It has more tables than the limit of {limit}.", limit=MAX_TABLES))


def _is_row(line: Line, block: Block) -> bool:
    return not line.heading and not line.header and is_range(line.cell(block.low))


def _ranged_sections(lines: Sequence[Line], block: Block) -> Iterator[Section]:
    """Split lines into tables. A new one begins where the numbers start again under a title or a header."""
    section, between, lowest = Section(), list[Line](), None
    for line in lines:
        if not _is_row(line, block):
            between.append(line)
            continue
        span = span_of(line.cell(block.low))
        if not section.body:
            rows = _first_misspelt_row(between, block)
            section.above, between = between[:rows], between[rows:]
        elif between and span and lowest is not None and span.low <= lowest and _restarts(section, span, block):
            yield section
            section, between, lowest = Section(between), [], None
        section.body += *between, line
        between = []
        if span:
            lowest = span.low if lowest is None else min(lowest, span.low)
    if not section.body:
        section.above = [line for line in between if line.heading or is_header(line) or len(line.filled) < 2]
        between = [line for line in between if not (line.heading or is_header(line) or len(line.filled) < 2)]
    section.body += between
    yield section


def _restarts(section: Section, span: Span, block: Block) -> bool:
    """Whether a range starts the numbering again. Rows that are merely out of order repeat no number."""
    first = span_of(section.body[0].cell(block.low))
    return first is not None and first.low <= max(span.high, span.low + 2)


def _first_misspelt_row(above: Sequence[Line], block: Block) -> int:
    """Find where the rows begin if the first one's range can't be read, so that it isn't taken for a header."""
    under_header = False
    for index, line in enumerate(above):
        cell = line.cell(block.low)
        numbered = (cell[:1].isdigit() and not die_in(cell)) or (block.high and is_range(line.cell(block.high)))
        worded = sum(any(map(str.isalnum, cell)) for cell in line.cells) > 1
        if is_header(line):
            under_header = len(line.filled) > 1
        elif worded and (numbered or under_header):
            return index
    return len(above)


def _ranged_rows(result: ImportResult, section: Section, blocks: Sequence[Block]) -> list[ReadRow]:
    check_row_count(sum(_is_row(line, blocks[0]) for line in section.body))
    last = max((line.number for line in section.body if _is_row(line, blocks[0])), default=0)
    header = next((line.cells for line in reversed(section.above) if len(line.filled) > 1), None)
    found: list[tuple[Line, Block, list[str]]] = []
    wrapped, left_out = list[str](), list[str]()
    for block in blocks:
        previous = 0
        for line in section.body:
            cell = line.cell(block.low)
            text = _row_text(line, header or (), block.texts)
            if line.cells == header or (is_header(line) and len(line.filled) > 1) or not (cell or text):
                continue
            if _is_row(line, block):
                found.append((line, block, [text] if text else []))
            elif line.heading or (cell and not text and not cell[0].isdigit()):
                left_out.append(str(line.number))
            elif cell:
                raise Unreadable(at(line.place(block.low), not_a_range(cell)))
            elif not found or (block.high and line.cell(block.high)):
                raise Unreadable(at(line.place(block.low), msg("This row has no range, though others have.")))
            elif line.number > max(last, previous + 1) and found[-1][2]:
                left_out.append(str(line.number))
                continue
            else:
                wrapped += [str(line.number)] if found[-1][2] else []
                found[-1][2].append(text)
            previous = line.number
    if wrapped:
        result.warnings.append(msg("Lines with no range were joined to the row above: {lines}.", lines=listed(wrapped)))
    if left_out:
        result.warnings.append(msg("Lines with no range were left out: {lines}.", lines=listed(left_out)))
    spans = _spans(result, [(line, block) for line, block, _ in found])
    return [
        ReadRow(line.place(block.low), span, " ".join(texts))
        for (line, block, texts), span in zip(found, spans, strict=True)
    ]


def _spans(result: ImportResult, rows: Sequence[tuple[Line, Block]]) -> list[Span]:
    spans: dict[int, Span] = {}
    dates: dict[int, DateCell] = {}
    for index, (line, block) in enumerate(rows):
        cell = line.cell(block.low)
        if span := span_of(cell):
            spans[index] = span if block.high is None else _ended(span, line, block.high)
        else:
            dates[index] = DateCell(line.place(block.low), cell, date_readings(cell))
    if all(span.high <= PERCENTILE or serial_readings(span) for span in spans.values()):
        for index in [index for index, span in spans.items() if span.high > PERCENTILE]:
            line, block = rows[index]
            dates[index] = DateCell(line.place(block.low), line.cell(block.low), serial_readings(spans.pop(index)))
    for (index, date), span in zip(dates.items(), recover_dates([*dates.values()], [*spans.values()]), strict=True):
        spans[index] = span
        cause = msg("The date “{text}” was read as the range {range}.", text=date.shown, range=str(span))
        result.warnings.append(at(date.place, cause))
    ordered = [spans[index] for index in range(len(rows))]
    # A spreadsheet saves a closing “00” as 0.
    if len(ordered) > 1 and ordered[-1] == Span(0, 0) and ordered[-2].high in (9, 99):
        ordered[-1] = Span(ordered[-2].high + 1, ordered[-2].high + 1)
        result.warnings.append(at(rows[-1][0].place(), msg("0 was read as {number}.", number=ordered[-1].low)))
    return ordered


def _ended(start: Span, line: Line, column: int) -> Span:
    cell = line.cell(column)
    if not cell:
        return start
    if span := span_of(f"{start.low}-{cell}") or span_of(f"{start.low}{cell}" if cell == "+" else ""):
        return span
    raise Unreadable(at(line.place(column), not_a_range(cell)))


def _listed_sections(lines: Sequence[Line]) -> Iterator[Section]:
    """Split lists that have no ranges into tables, at their headings."""
    header = next((index for index, line in enumerate(lines[:4]) if _is_list_header(lines, index, line)), -1)
    titled = len(lines) > 2 and _is_list_title(lines[0], len(lines) - 1)
    collection = len(lines) > 2 and lines[1].heading and not lines[0].heading
    start = max(header + 1, titled, collection)
    section, found = Section(lines[:start]), False
    for line in lines[start:]:
        if line.heading and section.body:
            yield section
            section, found = Section(), True
        (section.above if line.heading else section.body).append(line)
    if section.body or not found:
        yield section


def _is_list_header(lines: Sequence[Line], index: int, line: Line) -> bool:
    """Whether a line is a list's header. One word such as “Item” is, only if nothing but a title is above it."""
    if line.header:
        return True
    under_title = all(other.heading for other in lines[:index]) or (index == 1 and line.number > lines[0].number + 1)
    worded = any(meaning(cell) and not _LEADING_DIE.fullmatch(cell) for cell in line.filled)
    return is_header(line) and (under_title or (worded and (len(line.filled) > 1 or index == 1)))


def _is_list_title(line: Line, rows: int) -> bool:
    text = " ".join(line.filled)
    names_its_die = not text[0].isdigit() and re.fullmatch(rf"1?[dкд]{rows}", die_in(text), re.IGNORECASE)
    return text.endswith(":") or bool(names_its_die) or (rows >= 10 and text.startswith(f"{rows} "))


def _listed_rows(section: Section) -> list[ReadRow]:
    check_row_count(len(section.body))
    return [
        ReadRow(line.place(), Span(face, face), BETWEEN_COLUMNS.join(line.filled))
        for face, line in enumerate(section.body, 1)
    ]


def _surely_a_header(line: Line, blocks: Sequence[Block]) -> bool:
    """Whether a line can only be a header. A lone word above a plain list might be its first result."""
    return is_header(line) and bool(blocks or line.header or len(line.filled) > 1 or die_in(line.filled[0]))


def _caption(result: ImportResult, section: Section, blocks: Sequence[Block]) -> tuple[str, str]:
    """The title and the die that stand above the rows."""
    headers = [line for line in section.above if not line.heading and (is_header(line) or len(line.filled) > 1)][-1:]
    titles = [line for line in section.above if line not in headers and len(line.filled) == 1]
    with_die = [line for line in titles if _LEADING_DIE.match(line.filled[0])]
    title = next(iter(with_die or [line for line in titles if line.heading] or titles), None)
    name = " ".join(title.filled) if title else ""
    captions = [line.cell(blocks[0].low if blocks else 0) for line in headers]
    formula = next(filter(None, map(die_in, [*captions, name])), "")
    if leading := _LEADING_DIE.match(name):
        name = name[leading.end() :]
    if title and title.heading and formula and meaning(name):
        name = ""
    unused = [line for line in section.above if line is not title and not _surely_a_header(line, blocks)]
    result.remarks += [
        at(line.place(), msg("“{text}” is not a row, and was left out.", text=excerpt(" ".join(line.filled))))
        for line in unused
    ]
    return name.rstrip(": "), formula
