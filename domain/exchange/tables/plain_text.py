"""Tells CSV, Markdown and plain text apart, and cuts CSV into lines of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from wyrdbook.domain.core.limits import MAX_TABLE_ROWS, MAX_TEXT_BYTES
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.exchange import import_result as limits
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable, at, check_column_count, too_many_rows
from wyrdbook.domain.exchange.markup import one_line, visible
from wyrdbook.domain.exchange.tables import markdown
from wyrdbook.domain.exchange.tables.columns import meaning
from wyrdbook.domain.exchange.tables.grid import Column, Line
from wyrdbook.domain.exchange.tables.layout import read_tables
from wyrdbook.domain.exchange.tables.ranges import is_number, is_range
from wyrdbook.domain.exchange.tables.typed_lines import LEADING_RANGE, typed_lines

DELIMITERS = "\t|;,"
NO_DELIMITER = "\x1f"
SAMPLE = 200
_ROW = re.compile(r"[|\" ]*+\d++(?![dкд])|[-*+] ")
_DECORATION = re.compile(r"[-=_*~ ]{3,}|[+|][-=:]++(?>\+[-=:]++)++[+|]|sep=.")
csv.field_size_limit(MAX_TEXT_BYTES)


def read_text_tables(result: ImportResult, text: str, name: str, progress: Progress) -> None:
    if text.count("\n") > limits.SPREADSHEET_ROWS:
        raise too_many_rows()
    text, title = markdown.without_front_matter("\n".join(line.rstrip(" ") for line in visible(text).split("\n")))
    source = text.split("\n")
    filled = list(islice((line for line in source if line.strip(DELIMITERS + " ")), limits.MAX_LINES + 1))
    # An unbroken run of rows is one table, so one that is too long is refused before it is parsed.
    runs_of_rows = (list(run) for row, run in groupby(filled, lambda line: bool(_ROW.match(line))) if row)
    if len(filled) > limits.MAX_LINES or any(len(run) > MAX_TABLE_ROWS + 2 for run in runs_of_rows):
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
        # A spreadsheet may save its one column with empty ones after it.
        padded = 2 * sum(line.endswith((",", ";")) for line in filled) > len(filled) + 1
        bare = [line.rstrip(DELIMITERS) if padded or not line.strip(DELIMITERS) else line for line in bare]
        runs = [typed_lines(result, list(_delimited(bare, NO_DELIMITER, progress)))]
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
            # A comma or a semicolon with a space after it is punctuation, unless a range or a header says otherwise.
            tight = delimiter in "\t|" or re.search(rf'{delimiter}(?:\S| ")', text) is not None
            faces = delimiter == "," and re.match(r"(?:[\d–-]++, ?){2,}\d++ ", text)
            if len(cells) > 1 and not faces and (filled := [cell for cell in cells if cell][: limits.MAX_COLUMNS]):
                later = delimiter in "\t|" or (tight and not LEADING_RANGE.match(text))
                numbered[delimiter] += is_range(filled[0]) or (later and any(map(is_number, filled)))
                numbered[delimiter] += SAMPLE * (index < 6 and _heads_a_table(filled, tight))
                widths[len(cells)] += tight and len(filled) > 1
        even += [delimiter] if max(widths.values(), default=0) >= max(0.75 * len(sample), 2) else []
    best = max(numbered, key=numbered.__getitem__)
    if numbered[best] >= max(typed, len(sample) / 4, min(2, len(sample))):
        return best
    return even[0] if even and 2 * typed <= len(sample) else None


def _heads_a_table(cells: Sequence[str], tight: bool) -> bool:
    """Whether cells are a header in usual words, or the ranges along the top of a sideways table."""
    names = set(map(meaning, cells))
    sideways = len(cells) > 2 and all(map(is_range, cells[1:])) and not re.search("[;|\t]", cells[0])
    named = Column.RANGE in names and tight if None in names else Column.TEXT in names
    return len(cells) > 1 and (named or sideways)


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
        if any(map(str.strip, cells)):
            records[number] = [one_line(cell) for cell in cells[: limits.MAX_COLUMNS]]
        number += taken
    # Commas past the usual number belong to a text that nobody put in quotes. So do those alone that have a space.
    tight = (len(re.split(",(?! )", source[number - 1])) for number in records)
    widths = Counter(n if 1 < n < len(cells) else len(cells) for n, cells in zip(tight, records.values(), strict=True))
    usual = max(widths.keys() - {1}, key=widths.__getitem__, default=1)
    for number, cells in records.items():
        if delimiter == "," and len(cells) > usual and ", " in (text := source[number - 1]) and '"' not in text:
            cells = [one_line(cell) for cell in text.split(",", usual - 1)]
        heading = cells[0].startswith("# ") and not any(cells[1:])
        yield Line(number, (cells[0][2:],) if heading else tuple(cells), heading)
