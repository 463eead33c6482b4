"""Turns tables that give their odds in other ways into lines that have one range each."""

import re
from collections.abc import Sequence
from itertools import accumulate

from wyrdbook.domain.core.messages import fold, msg
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.domain.exchange.tables.columns import Holds, Line, meaning
from wyrdbook.domain.exchange.tables.ranges import span_of

_ODDS = re.compile(r"(?:weights?|chance|odds|probability|frequency|percent|вес|шанс|вероятность|частота)?[ (,]*%?\)?")
_SHARE = re.compile(r"([0-9]{1,4}) ?%?")
_SEVERAL = re.compile(r"[1-9][0-9]?(?:[-–][0-9]{1,3})?(?:, ?[1-9][0-9]{0,2}(?:[-–][0-9]{1,3})?){1,50}")


def with_weights_as_ranges(result: ImportResult, lines: Sequence[Line]) -> Sequence[Line]:
    """Turn a column of weights into ranges. If there are ranges already, a weight is just a part of the result."""
    for at, header in enumerate(lines[:4]):
        odds = [column for column, cell in enumerate(header.cells) if cell and _ODDS.fullmatch(fold(cell))]
        ranged = any(meaning(cell) in (Holds.RANGE, Holds.LOW, Holds.COUNT) for cell in header.filled)
        if len(odds) != 1 or ranged or len(header.filled) < 2:
            continue
        column, body = odds[0], lines[at + 1 :]
        shares = [int(found[1]) for line in body if (found := _SHARE.fullmatch(line.cell(column)))]
        if (
            not shares
            or len(shares) < len(body)
            or not all(shares)
            or (column and all(span_of(line.cell(0)) for line in body))
        ):
            return lines
        result.warnings.append(msg("The column “{name}” was read as each row's odds.", name=header.cells[column]))
        ends = list(accumulate(shares))
        fronts = ("roll", *(f"{end - share + 1}-{end}" for share, end in zip(shares, ends, strict=True)))
        rows = (
            line._replace(cells=(front, *line.cells[:column], *line.cells[column + 1 :]), header=line is header)
            for front, line in zip(fronts, lines[at:], strict=True)
        )
        return [*lines[:at], *rows]
    return lines


def with_one_range_each(lines: Sequence[Line]) -> Sequence[Line]:
    """Split a line that has several ranges, such as “1,3,5”, into one line for each."""

    def parts(line: Line) -> list[str]:
        cell = line.cell(0)
        apart = len(line.filled) > 1 and _SEVERAL.fullmatch(cell) and not span_of(cell)
        return cell.replace(" ", "").split(",") if apart else []

    if sum(bool(parts(line)) for line in lines) < 2:
        return lines
    return [
        each
        for line in lines
        for each in [line._replace(cells=(part, *line.cells[1:])) for part in parts(line)] or [line]
    ]
