"""Tells CSV, Markdown and plain text apart, and cuts CSV into lines of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from wyrdbook.domain.core.limits import MAX_TEXT_BYTES
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.exchange import import_result as limits
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable, at, check_column_count, too_many_rows
from wyrdbook.domain.exchange.markup import one_line, visible
from wyrdbook.domain.exchange.tables import markdown
from wyrdbook.domain.exchange.tables.columns import meaning
from wyrdbook.domain.exchange.tables.grid import Column, Line
from wyrdbook.domain.exchange.tables.layout import read_tables
from wyrdbook.domain.exchange.tables.ranges import is_range, share_of
from wyrdbook.domain.exchange.tables.typed_lines import LEADING_RANGE, typed_lines

DELIMITERS = "\t|;,"
SAMPLE = 200
_DECORATION = re.compile(r"[-=_*~ ]{3,}|[+|][-=:]++(?:\+[-=:]++)++[+|]|sep=.")
csv.field_size_limit(MAX_TEXT_BYTES)


def read_text_tables(result: ImportResult, text: str, name: str, progress: Progress) -> None:
    if text.count("\n") > limits.SPREADSHEET_ROWS:
        raise too_many_rows()
    text, title = markdown.without_front_matter("\n".join(line.rstrip(" ") for line in visible(text).split("\n")))
    source = text.split("\n")
    if sum(bool(line.strip(DELIMITERS + " ")) for line in source) > limits.MAX_LINES:
        raise too_many_rows()
    if long := next((number for number, line in enumerate(source, 1) if len(line) > MAX_TEXT_BYTES), 0):
        raise Unreadable(at(Line(long, ()).place(), msg("A text can be at most 1 MB long.")))
    bare = ["" if _DECORATION.fullmatch(line.strip()) else line for line in source]
    if any(map(markdown.TABLE_RULE.fullmatch, source)):
        runs = markdown.tables(result, source)
    elif delimiter := _delimiter(bare):
        runs = [list(_delimited(bare, delimiter, progress))]
    elif any(map(markdown.MARKS.search, source)):
        runs = [typed_lines(result, markdown.lines(result, source))]
    else:
        runs = [typed_lines(result, list(_undelimited(bare)))]
    read_tables(result, ((title or name, lines) for lines in runs))


def _delimiter(source: Sequence[str]) -> str | None:
    """Choose the delimiter that sets most numbers apart, or else one that cuts every line alike."""
    sample = [text[:2000] for text in islice((text for text in source if text.strip(DELIMITERS + " ")), SAMPLE)]
    typed = sum(LEADING_RANGE.match(text.lstrip('" *-')) is not None for text in sample)
    numbered, even = dict.fromkeys(DELIMITERS, 0), []
    for delimiter in DELIMITERS:
        widths = Counter[int]()
        for index, text in enumerate(sample):
            cells = [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))]
            if len(filled := [cell for cell in cells if cell][: limits.MAX_COLUMNS]) < 2:
                continue
            names = set(map(meaning, filled)) if index < 3 else {None}
            # A comma or a semicolon with a space after it is punctuation, unless a range or a header says otherwise.
            tight = delimiter in "\t|" or re.search(rf'{delimiter}(?:\S| ")', text) is not None
            later = tight and (delimiter in "\t|" or not LEADING_RANGE.match(text))
            numbered[delimiter] += is_range(filled[0]) or (later and any(is_range(c) or share_of(c) for c in filled))
            numbered[delimiter] += SAMPLE * (Column.RANGE in names and tight if None in names else Column.TEXT in names)
            widths[len(cells)] += tight
        even += [delimiter] if max(widths.values(), default=0) >= max(0.75 * len(sample), 2) else []
    best = max(numbered, key=numbered.__getitem__)
    if numbered[best] >= max(typed, len(sample) / 4, min(2, len(sample))):
        return best
    return even[0] if even and 2 * typed <= len(sample) else None


def _delimited(source: Sequence[str], delimiter: str, progress: Progress) -> Iterator[Line]:
    texts = [re.sub(f'" ++(?=[{delimiter}])', '"', text) + "\n" for text in source]
    records, number = {}, 1
    while number <= len(texts):
        progress(number, len(texts))
        rest = map(texts.__getitem__, range(number - 1, min(number + SAMPLE, len(texts))))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            # The line's quotation marks are not CSV's, so they are part of its words.
            cells, taken = source[number - 1].split(delimiter), 1
        check_column_count(number, cells)
        if any(cells):
            records[number] = [one_line(cell) for cell in cells[: limits.MAX_COLUMNS]]
        number += taken
    usual = Counter(len(cells) for cells in records.values() if len(cells) > 1).most_common(1)
    for number, cells in records.items():
        if delimiter == "," and usual and ", " in source[number - 1] and len(cells) > (width := usual[0][0]):
            # These commas belong to a text that nobody put in quotes.
            cells = [*cells[: width - 1], ", ".join(filter(None, cells[width - 1 :]))]
        heading = cells[0].startswith("# ") and not any(cells[1:])
        yield Line(number, (cells[0][2:],) if heading else tuple(cells), heading)


def _undelimited(source: Sequence[str]) -> Iterator[Line]:
    """Yield lines as they are, but for the quotes and empty columns that a spreadsheet puts round a single one."""
    padded = 2 * sum(text.endswith((",", ";")) for text in source) > sum(map(bool, source)) + 1
    for number, text in enumerate(source, 1):
        text = text.rstrip(DELIMITERS).strip() if padded or not text.strip(DELIMITERS) else text.strip()
        if re.fullmatch(r'"(?:[^"]|"")*+"', text):
            text = text[1:-1].replace('""', '"')
        yield from [Line(number, (one_line(text),))] if text.strip() else ()
