"""Guesses what each column of a table holds, from its name and its cells."""

import re
from collections.abc import Sequence

from wyrdbook.domain.core.messages import fold
from wyrdbook.domain.exchange.tables.coverage import USUAL_DICE
from wyrdbook.domain.exchange.tables.grid import UNKNOWN, Column, Line
from wyrdbook.domain.exchange.tables.ranges import Span, is_range, share_of, span_of, tiling

_DICE = r"[0-9]{0,2}[dкд](?:[0-9]{1,6}|%|(?-i:F))(?: ?[*×x] ?[0-9]{1,4})?"
_MODIFIER = r" ?[+-] ?[0-9]{1,3}(?![\w-])| ?\+ ?[^\W\d]++"
DIE = re.compile(rf"(?<!\w){_DICE}(?: ?[+;] ?{_DICE})?(?:{_MODIFIER})?(?!\w)", re.IGNORECASE)
_WORDS = {
    Column.LOW: "from min low start minimum от с мин начало минимум",
    Column.HIGH: "to up max high end maximum до по макс конец максимум",
    Column.WEIGHT: "% weight weights chance odds probability frequency percent вес шанс вероятность частота процент",
    Column.RANGE: "roll rolls die dice range # № no n number"
    " бросок броска кубик кубики куб кость кости диапазон выпало номер число значение",
    Column.TEXT: "result results text name entry outcome effect description note notes details"
    " результат текст название имя исход итог эффект описание примечание заметки",
}
_MEANINGS = {word: kind for kind, words in _WORDS.items() for word in words.split()}


def die_in(text: str) -> str:
    found = DIE.search(text)
    return found[0] if found else ""


def meaning(cell: str) -> Column | None:
    """What a column holds, if this cell is a usual name for one."""
    words = re.findall(r"[^\W_]+|[#№%]", DIE.sub(" roll ", fold(cell))) if len(cell) <= 40 else ()
    found = {_MEANINGS.get(word) for word in words}
    if {Column.LOW, Column.HIGH} <= found:
        return Column.RANGE
    return None if None in found else next((kind for kind in _WORDS if kind in found), None)


def title_of(text: str) -> str:
    """A title's words, without the die before them. A line such as “d6 Result” has none."""
    return "" if meaning(text) else text[die.end() if (die := DIE.match(text)) else 0 :].strip(" :—–-")


def is_header(line: Line) -> bool:
    """Whether a line is marked as a header, or names the column of the odds or all the columns in usual words."""
    if line.header or len(line.filled) < 2 or any(map(is_range, line.filled)):
        return line.header
    names = set(map(meaning, line.filled))
    return None not in names or bool(names - {None, Column.TEXT})


def guess_columns(header: Line, body: Sequence[Line], formula: str) -> tuple[Column, ...]:
    width = max(len(line.cells) for line in (header, *body))
    rows = [line for line in body if len(line.filled) > 1] or [line for line in body if len(line.cells) > 1]
    cells = [[cell for line in rows if (cell := line.cell(column)) not in ("", UNKNOWN)] for column in range(width)]
    names = [meaning(header.cell(column)) for column in range(width)]
    used = [column for column in range(width) if any(line.cell(column) for line in body)]
    kinds = [Column.TEXT if column in used else Column.UNUSED for column in range(width)]
    weights = [c for c in used if len(used) > 1 and _are_weights(names[c], cells[c])]
    spans = {
        c: [span for line in body if (span := span_of(line.cell(c)))]
        for c in used
        if c not in weights and _are_ranges(names[c], cells[c])
    }
    # Elsewhere than in front, unnamed numbers are more likely prices, unless they follow on from each other.
    likely = [c for c in spans if names[c] not in (None, Column.TEXT, Column.WEIGHT)] or [
        c for c in spans if c == used[0] or (not names[c] and tiling(spans[c]) >= 0.7)
    ]
    if not likely:
        return tuple(Column.WEIGHT if [column] == weights[:1] else kind for column, kind in enumerate(kinds))
    diced = [c for c in likely if die_in(header.cell(c))]
    first = next(iter(diced or [c for c in likely if any(s.low < s.high for s in spans[c])] or likely))
    if {Column.LOW, Column.HIGH} <= {names[c] for c in spans}:
        kinds[names.index(Column.LOW)], kinds[names.index(Column.HIGH)] = Column.LOW, Column.HIGH
    elif first + 1 in diced and len(used) > 2 and not _goes_on(spans[first], spans[first + 1]):
        kinds[first : first + 2] = Column.RANGE, Column.SECOND_DIE
    elif first + 1 in spans and (names[first + 1] is Column.HIGH or _are_ends(rows, first, names[first + 1])):
        kinds[first : first + 2] = Column.LOW, Column.HIGH
    else:
        kinds[first] = _bounds(names[first], spans[first], die_in(header.cell(first)) or formula)
        for column in spans:
            if first + 1 < column < width - 1 and _goes_on(spans[first], spans[column]):
                kinds[first := column] = Column.RANGE
    return tuple(kinds)


def _are_weights(name: Column | None, cells: Sequence[str]) -> bool:
    shares = [share for cell in cells if (share := share_of(cell)) is not None]
    percentages = all(cell.endswith("%") for cell in cells) and 95 <= sum(shares) <= 105
    return 2 * len(shares) > len(cells) and (name is Column.WEIGHT or percentages)


def _are_ranges(name: Column | None, cells: Sequence[str]) -> bool:
    count = sum(map(is_range, cells))
    return count > 0 and (2 * count >= len(cells) or name in (Column.RANGE, Column.LOW, Column.HIGH))


def _goes_on(left: Sequence[Span], right: Sequence[Span]) -> bool:
    """Whether one column's ranges continue another's, down the page or across it, as books print long tables."""
    if not left or not right or right[0].low not in (left[0].high + 1, left[-1].high + 1):
        return False
    return {span.low for span in left}.isdisjoint(span.low for span in right) and list(right) == sorted(set(right))


def _are_ends(rows: Sequence[Line], column: int, next_name: Column | None) -> bool:
    """Whether this column and the next make better ranges together than this one does alone."""
    alone = [span for line in rows if (span := span_of(line.cell(column)))]
    joined = (span_of(f"{line.cell(column)}-{line.cell(column + 1) or line.cell(column)}") for line in rows)
    spans = [span for span in joined if span and span.low <= span.high]
    possible = next_name in (None, Column.RANGE) and any(len(line.filled) > 2 for line in rows)
    return possible and len(spans) >= 0.8 * len(alone) > 0 and tiling(spans) >= max(tiling(alone), 0.5)


def _bounds(name: Column | None, spans: Sequence[Span], formula: str) -> Column:
    """Tell ranges from single numbers that only give each row's last face, or its first."""
    faces = sorted(span.low for span in spans)
    if not spans or any(span.low != span.high or span.open_above or span.open_below for span in spans):
        return Column.RANGE
    if name in (Column.LOW, Column.HIGH):
        return name
    die = re.fullmatch(r"(\d*)[dкд](?!66)(\d+)", formula.lower().replace("%", "100"))
    bottom = int(die[1] or 1) if die else 1
    top = bottom * int(die[2]) if die else faces[-1] if not formula and faces[-1] in USUAL_DICE else 0
    if (
        faces[-1] - bottom < len(faces)
        or top - bottom + 1 - len(faces) < max(2, top / 4)
        or len(set(faces)) < len(faces)
    ):
        return Column.RANGE
    return Column.HIGH if faces[-1] == top else Column.LOW if faces[0] == bottom else Column.RANGE
