"""Reads the sheets of an xlsx workbook as lines of cells, as a spreadsheet shows them."""

import re
import warnings
import zipfile
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from io import BytesIO
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Cancelled, Progress
from wyrdbook.domain.exchange import import_result as limits
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable, at, listed, too_large, too_many_rows
from wyrdbook.domain.exchange.markup import one_line
from wyrdbook.domain.exchange.tables.grid import UNKNOWN, Line
from wyrdbook.domain.exchange.tables.layout import read_tables
from wyrdbook.domain.exchange.tables.plain_text import read_text_tables
from wyrdbook.domain.exchange.tables.ranges import is_range

YES = ("1", "true")
UNNAMED = ("sheet", "лист")
_FORMAT_PART = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|(General|[#0][#0,]*(?:\.[#0]+)?)')


class _Parser(WorkSheetParser):
    """openpyxl's streaming parser, which alone tells of merges and hidden columns without keeping every cell."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        unsaved = cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None
        return {**cell, "value": UNKNOWN} if unsaved else cell


def read_workbook(result: ImportResult, content: bytes, name: str, progress: Progress) -> None:
    try:
        sheets = _sheets(result, content, progress)
    except (Unreadable, Cancelled):
        raise
    except Exception:
        # zipfile, the XML parser and openpyxl each fail on a damaged file in many ways of their own.
        raise Unreadable(msg("The workbook is damaged or cut off.")) from None
    named = [(name if title.lower().rstrip("0123456789 ") in UNNAMED else title, lines) for title, lines in sheets]
    if len(named) == 1 and all(len(line.filled) == 1 for line in named[0][1]):
        # One column is text that was pasted in whole: “1–5 Text”, or a CSV that was never split.
        texts = {line.number: line.text for line in named[0][1]}
        text = "\n".join(texts.get(number, "") for number in range(1, max(texts) + 1))
        return read_text_tables(result, text, named[0][0], progress)
    return read_tables(result, named)


def _sheets(result: ImportResult, content: bytes, progress: Progress) -> list[tuple[str, list[Line]]]:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.MAX_FILE_BYTES:
            raise too_large()
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise Unreadable(msg("It is an archive or a document, not an xlsx workbook. Save it as xlsx or CSV."))
    warnings.filterwarnings("ignore", module="openpyxl")
    sheets, room = [], limits.MAX_LINES
    for sheet in load_workbook(BytesIO(content), read_only=True, keep_links=False).worksheets:
        title = one_line(sheet.title)
        if sheet.sheet_state != "visible":
            result.warnings.append(msg("The hidden sheet “{sheet}” was left out.", sheet=title))
        elif lines := _lines(result, sheet, title, room, progress):
            sheets.append((title, lines))
            room -= len(lines)
    return sheets


def _lines(result: ImportResult, sheet: Any, title: str, room: int, progress: Progress) -> list[Line]:
    book, rows = sheet.parent, dict[int, dict[int, str]]()
    parser: Any = _Parser(sheet._get_source(), sheet._shared_strings, True, book.epoch, book._date_formats)
    for number, cells in parser.parse():
        progress(len(rows), 0)
        filled = (ReadOnlyCell(sheet, **cell) for cell in cells if cell["value"] is not None)
        if shown := {cell.column: text for cell in filled if (text := _shown(cell.value, cell.number_format or ""))}:
            rows[number] = shown
            limits.check_column_count(number, [shown.get(column + 1, "") for column in range(max(shown))])
        if len(rows) > room or number > limits.SPREADSHEET_ROWS:
            raise too_many_rows()
    _spread(rows, parser.merged_cells.mergeCell if parser.merged_cells else ())
    used = {column for cells in rows.values() for column in cells}
    spans = [(int(c["min"]), int(c["max"])) for c in parser.column_dimensions.values() if c.get("hidden") in YES]
    columns = [column for column in sorted(used) if any(low <= column <= high for low, high in spans)]
    numbers = {number for number in rows if parser.row_dimensions.get(str(number), {}).get("hidden") in YES}
    if hidden := [*map(get_column_letter, columns), *map(str, sorted(numbers))]:
        cause = msg("Hidden columns and rows of “{sheet}” were left out: {names}.", sheet=title, names=listed(hidden))
        result.warnings.append(cause)
    lines = [
        Line(number, tuple("" if c in columns else cells.get(c, "") for c in range(1, max(cells) + 1)), sheet=title)
        for number, cells in sorted(rows.items())
        if number not in numbers and cells.keys() - columns
    ]
    if unsaved := next((line for line in lines if UNKNOWN in line.cells), None):
        cause = msg("A formula has no saved value. Open the workbook in a spreadsheet, and save it again.")
        result.warnings.append(at(unsaved.place(unsaved.cells.index(UNKNOWN)), cause))
    return lines


def _spread(rows: dict[int, dict[int, str]], merges: Any) -> None:
    """Repeat a merged cell in every row and column that it covers. A title and a row's range stay in one place."""
    room = 2 * limits.SPREADSHEET_ROWS
    for merge in merges:
        first = rows.get(merge.min_row, {})
        text = first.get(merge.min_col)
        if not text or len(first) == 1 or (merge.min_col == min(first) and is_range(text)):
            continue
        columns = dict.fromkeys(range(merge.min_col, min(merge.max_col, limits.MAX_COLUMNS) + 1), text)
        for number in range(merge.min_row, merge.max_row + 1):
            if (room := room - 1) < 0:
                raise too_many_rows()
            if number in rows:
                rows[number] |= columns


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, bool) or not isinstance(value, int | float):
        return one_line(unescape(str(value)))
    section = number_format.split(";")[0]
    if "?/" in section:
        return str(Fraction(value).limit_denominator(100))
    number = Decimal(f"{value:.15g}") * (100 if "%" in _FORMAT_PART.sub("", section) else 1)

    def part(found: re.Match[str]) -> str:
        if found[4] in (None, "General"):
            return f"{number.normalize():f}" if found[4] else found[1] or found[2] or found[3] or ""
        whole, _, decimals = found[4].partition(".")
        rounded = number.scaleb(len(decimals)).to_integral_value(ROUND_HALF_UP).scaleb(-len(decimals))
        text = f"{rounded:0{max(whole.count('0'), 1)}{',' if ',' in whole else ''}.{len(decimals)}f}"
        return text.rstrip("0").rstrip(".") if decimals.startswith("#") else text

    usable = "E+" not in section and any(found[4] for found in _FORMAT_PART.finditer(section))
    return one_line(_FORMAT_PART.sub(part, section if usable else "General"))
