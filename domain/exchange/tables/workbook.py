"""Reads the sheets of an xlsx workbook as lines of cells."""

import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import BytesIO

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Cancelled, Progress
from wyrdbook.domain.exchange.import_result import MAX_FILE_BYTES, ImportResult, Unreadable, too_large, too_many_rows
from wyrdbook.domain.exchange.markup import plain, plain_name
from wyrdbook.domain.exchange.tables.columns import Line
from wyrdbook.domain.exchange.tables.grid import MAX_COLUMNS, MAX_LINES, read_grids, too_many_columns
from wyrdbook.domain.exchange.tables.plain_text import SPREADSHEET_ROWS, read_text_tables

MAX_CELLS = 20_000_000
"""The most cells that are read, empty ones included: a sheet can claim a far corner in a few bytes."""
UNNAMED = ("sheet", "лист")


def read_workbook(result: ImportResult, content: bytes, name: str, progress: Progress) -> None:
    try:
        _check_archive(content)
        sheets = {title: lines for title, lines in _sheets(result, content, progress) if lines}
    except (Unreadable, Cancelled):
        raise
    except Exception:
        # zipfile, the XML parser and openpyxl each fail on a damaged file in many ways of their own.
        raise Unreadable(msg("The workbook is damaged or cut off.")) from None
    names = {title: name if title.lower().rstrip("0123456789 ") in UNNAMED else title for title in sheets}
    if len(sheets) == 1:
        ((title, lines),) = sheets.items()
        if all(len(line.filled) == 1 for line in lines):
            # One column is text that was pasted in whole: “1–5 Text”, or a CSV that was never split.
            texts = {line.number: line.filled[0] for line in lines}
            text = "\n".join(texts.get(number, "") for number in range(1, lines[-1].number + 1))
            return read_text_tables(result, text, names[title], progress)
    return read_grids(result, [(names[title], lines) for title, lines in sheets.items()])


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
            raise too_large()
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise Unreadable(msg("It is an archive or a document, not an xlsx workbook. Save it as xlsx or CSV."))


def _sheets(result: ImportResult, content: bytes, progress: Progress) -> Iterator[tuple[str, list[Line]]]:
    from openpyxl import load_workbook

    warnings.filterwarnings("ignore", module="openpyxl")
    workbook = load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)
    room = MAX_LINES
    for sheet in workbook.worksheets:
        title = plain_name(sheet.title)
        if sheet.sheet_state != "visible":
            result.warnings.append(msg("The hidden sheet “{sheet}” was left out.", sheet=title))
            continue
        # The size that a sheet states is often wrong, and would cut its rows off.
        sheet.reset_dimensions()  # type: ignore[attr-defined,unused-ignore]
        lines = _lines(sheet.iter_rows(values_only=True), title, room, progress)
        room -= len(lines)
        yield title, lines


def _lines(rows: Iterable[tuple[object, ...]], sheet: str, room: int, progress: Progress) -> list[Line]:
    lines: list[Line] = []
    cells = 0
    for number, values in enumerate(rows, 1):
        cells += len(values)
        if number > SPREADSHEET_ROWS or cells > MAX_CELLS or len(lines) > room:
            raise too_many_rows()
        if values.count(None) < len(values):
            progress(len(lines), 0)
            line = Line(number, tuple(map(_text, values[:MAX_COLUMNS])), sheet=sheet)
            if any(values[MAX_COLUMNS:]):
                raise too_many_columns(line)
            lines += [line] if line.filled else []
    return lines


def _text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else plain(str(value))
