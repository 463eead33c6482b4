"""Cuts CSV, TSV, Markdown and plain text into lines of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from wyrdbook.domain.core.limits import MAX_TEXT_BYTES
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.exchange.import_result import MAX_TABLES, ImportResult, Unreadable, at, too_many_rows
from wyrdbook.domain.exchange.markup import plain, visible
from wyrdbook.domain.exchange.tables import markdown
from wyrdbook.domain.exchange.tables.columns import DIE, Line, ascending, is_header, is_range, tiling
from wyrdbook.domain.exchange.tables.grid import MAX_COLUMNS, MAX_LINES, line_of, read_grids, too_many_tables
from wyrdbook.domain.exchange.tables.markdown import heading_in, is_table_rule
from wyrdbook.domain.exchange.tables.ranges import SPAN, span_of

DELIMITERS = "\t|;,"
SAMPLE = 200
SPREADSHEET_ROWS = 2**20
_RULE = re.compile(r"[-=_*~ ]{3,}|[+|][-=:]++(?:\+[-=:]++)++[+|]|sep=.|\^[\w-]++")
_BULLET = re.compile(r"(?:[-*+•·▪–—>] ++)++")
_DIE_TITLE = re.compile(rf"(?=[dкд]){DIE}", re.IGNORECASE)
_MISTYPED_RANGE = re.compile(r"(?=.*\d)[\dOoОоlI]{1,3}[-–—][\dOoОоlI]{1,3}")
_DASHED_NUMBER = re.compile(r"([0-9]{1,5})(?: ?[-–—] ++|-(?=[^\W\d]))")
_LEADING_RANGE = re.compile(
    rf"(?P<range>[\[(]?{SPAN})(?:(?P<mark>[.:)\]]++(?!\d)| [-–—:=](?= )|[–—](?=[^\W\d]))| |$) *+(?:[-–—] )?",
    re.IGNORECASE,
)


def read_text_tables(result: ImportResult, text: str, name: str, progress: Progress) -> None:
    source, name = _source_lines(visible(text)), markdown.name_in_front_matter(text) or name
    if any(is_table_rule(line) for line in source):
        grids = list(islice(markdown.pipe_tables(result, source, name), MAX_TABLES + 1))
        if len(grids) > MAX_TABLES:
            raise too_many_tables()
    else:
        delimiter = _delimiter(source)
        lines = []
        for line in _delimited(source, delimiter) if delimiter else _typed(result, source):
            progress(line.number, len(source))
            lines += [line] if line.filled else []
        grids = [(name, lines)]
    read_grids(result, grids)


def _source_lines(text: str) -> list[str]:
    """Split a text into lines. Those that say nothing are emptied, so that the rest keep their numbers."""
    if text.count("\n") > SPREADSHEET_ROWS:
        raise too_many_rows()
    lines = markdown.simplified(text).split("\n")
    # A Markdown table's header may be nothing but pipes.
    source = [
        line if line.strip(DELIMITERS + " ") or ("|" in line and is_table_rule(below)) else ""
        for line, below in pairwise([*lines, ""])
    ]
    if len(source) - source.count("") > MAX_LINES:
        raise too_many_rows()
    for number, line in enumerate(source, 1):
        if len(line) > MAX_TEXT_BYTES:
            raise Unreadable(at(Line(number, ()).place(), msg("A text can be at most 1 MB long.")))
    return ["" if not line or _RULE.fullmatch(line.strip()) else line for line in source]


def _records(source: Sequence[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each record's line number and cells. A line with unpaired quotes is split as it stands."""
    index = 0
    while index < len(source):
        start, index = index + 1, index + 1
        text = source[start - 1]
        if '"' not in text:
            yield from [(start, text.split(delimiter))] if text else ()
            continue
        rest = (source[line].rstrip(" ") + "\n" for line in range(start - 1, min(start + SAMPLE, len(source))))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
            index = start + reader.line_num - 1
        except csv.Error:
            cells = text.split(delimiter)
        yield start, cells


def _delimiter(source: Sequence[str]) -> str | None:
    """Guess the delimiter: the one that sets most ranges apart, or else one that a header or every line has."""
    sample = [text[:2000] for text in islice(filter(None, source), SAMPLE)]
    cut = {
        delimiter: [Line(0, tuple(map(plain, cells[:MAX_COLUMNS]))) for _, cells in _records(sample, delimiter)]
        for delimiter in DELIMITERS
    }
    ranged = {
        delimiter: sum(len(line.cells) > 1 and any(map(is_range, line.cells)) for line in lines)
        for delimiter, lines in cut.items()
    }
    best = max(ranged, key=ranged.__getitem__)
    typed = sum(_LEADING_RANGE.match(_bare(text)) is not None for text in sample)
    in_front = sum(any(map(is_range, line.filled[:1])) for line in cut[best])
    if ranged[best] >= max(typed + (2 * in_front < typed), len(cut[best]) / 4, 1):
        return best
    if 2 * typed > len(sample):
        return None
    for delimiter, lines in cut.items():
        split = [line for line in lines if len(line.cells) > 1]
        if any(len(line.filled) > 1 and is_header(line) for line in split[:1]):
            return delimiter
        if delimiter != "," and len(split) == len(lines) > 0:
            return delimiter
    return None


def _delimited(source: Sequence[str], delimiter: str) -> Iterator[Line]:
    records = list(_records(source, delimiter))
    usual = Counter(len(cells) for _, cells in records).most_common(1)[0][0]
    for number, cells in records:
        if delimiter == "," and len(cells) > usual > 1:
            # These commas belong to a text that nobody put in quotes.
            cells = [*cells[: usual - 1], ", ".join(filter(None, map(str.strip, cells[usual - 1 :])))]
        yield (not any(cells[1:]) and heading_in(number, cells[0])) or line_of(number, cells)


def _bare(text: str) -> str:
    """A line's words, without its bullet or the quotes that a spreadsheet put round it."""
    text = text.strip().rstrip(DELIMITERS)
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"')
    bullet = _BULLET.match(text)
    return plain(text[bullet.end() :] if bullet else text).replace(" ### ", " — ")


def _typed(result: ImportResult, source: Sequence[str]) -> Iterator[Line]:
    """Read lines that have no delimiter: “1–5 Text”, or only the text."""
    headings, texts = dict[int, Line](), dict[int, str]()
    for number, text in enumerate(source, 1):
        if heading := text and heading_in(number, text.strip()):
            headings[number] = heading
        elif bare := text and _bare(text):
            alone = not texts or (not source[number - 2] and any(source[number : number + 1]))
            if alone and _DIE_TITLE.match(bare):
                headings[number] = Line(number, (bare,), heading=True)
            else:
                texts[number] = bare
    texts |= _renumbered(texts)
    leads = _leads(texts)
    if (first := min(texts, default=0)) in leads and _counts_the_rows(*leads.values()):
        del leads[first]
    repeated = len(leads) > 1 and {lead[0] for lead in leads.values()} == {"1. "}
    ranged = not repeated and _are_ranges(list(leads.values()), len(texts))
    if not ranged and not repeated and 2 * len(leads) > len(texts):
        result.warnings.append(msg("The numbers that begin the lines do not follow on, so each line is one face."))
    bulleted = not ranged and not repeated and markdown.is_list(source, texts)
    for number in texts if ranged or bulleted else ():
        if number + 1 in texts and number + 1 not in leads and _wraps_at_comma(*source[number - 1 : number + 1]):
            texts[number] += ","
    if bulleted:
        yield from sorted([*headings.values(), *markdown.list_items(result, source, texts)])
        return
    for number in sorted([*headings, *texts]):
        lead, text = leads.get(number), texts.get(number, "")
        if number in headings:
            yield headings[number]
        elif lead and ranged:
            yield Line(number, (lead["range"], text[lead.end() :]))
        elif ranged:
            # A line such as “1O-15 Text” is a mistyped row, and not the end of the one above.
            word, _, rest = text.partition(" ")
            yield Line(number, (word, rest) if _MISTYPED_RANGE.fullmatch(word) else ("", text))
        else:
            yield Line(number, (text[lead.end() :] if lead and repeated else text,))


def _wraps_at_comma(line: str, below: str) -> bool:
    """Whether a line that ends in a comma goes on below. If not, the comma is a spreadsheet's empty column."""
    return line.rstrip().endswith(",") and not below.rstrip().endswith(",") and not _BULLET.match(below)


def _renumbered(texts: dict[int, str]) -> dict[int, str]:
    """Rewrite lines such as “2-Lamp” and “3 - 10 nails”, whose dash only sets the row's number apart."""
    found = {number: lead for number, text in texts.items() if (lead := _DASHED_NUMBER.match(text))}
    leads = [_LEADING_RANGE.match(texts[number]) for number in found]
    counting = [int(lead[1]) for lead in found.values()] == list(range(1, len(found) + 1))
    misread = any(not lead or not lead["only"] for lead in leads[:-1])
    if counting and misread and 2 * len(found) > len(texts) and not all(lead and lead["low"] for lead in leads):
        return {number: f"{lead[1]}. {texts[number][lead.end() :]}" for number, lead in found.items()}
    return {}


def _leads(texts: dict[int, str]) -> dict[int, re.Match[str]]:
    """The ranges that begin lines. A wrapped line such as “5 metres away” between two rows that meet has none."""
    leads = {number: lead for number, text in texts.items() if (lead := _LEADING_RANGE.match(text))}
    found = list(leads.items())
    for (_, above), (number, lead), (_, below) in zip(found, found[1:], found[2:], strict=False):
        one, other = span_of(above["range"]), span_of(below["range"])
        in_sentence = lead.string[lead.end() :][:1].islower() and not above.string[above.end() :][:1].islower()
        if in_sentence and not lead["mark"] and one and other and one.high + 1 == other.low:
            del leads[number]
    return leads


def _counts_the_rows(first: re.Match[str], *rest: re.Match[str]) -> bool:
    """Whether the first line is a title such as “100 Omens”, whose number is that of the last row."""
    own, last = span_of(first["range"]), span_of(rest[-1]["range"]) if len(rest) > 1 else None
    return bool(own and last and first["only"] and not first["mark"] and own.high == last.high > 1)


def _are_ranges(leads: Sequence[re.Match[str]], lines: int) -> bool:
    """Whether the numbers that begin lines are ranges. “3 goblins” is a result; “3 Goblins” after 2 is a row."""
    spans = [span for lead in leads if (span := span_of(lead["range"]))]
    if not spans:
        return False
    if 2 * len(spans) <= lines:
        return len(spans) > 1 and tiling(spans) >= 0.8 and (len(spans) > 2 or any(s.low < s.high for s in spans))
    marked = sum(bool(lead["mark"] or not lead["only"]) for lead in leads)
    return 2 * marked >= len(leads) or tiling(spans) >= 0.5 or (ascending(spans) and spans[0].low <= 1)
