"""Foundry VTT's roll tables, of every version."""

from wyrdbook.domain.exchange.coverage import ReadRow, add_table
from wyrdbook.domain.exchange.grid import BETWEEN_COLUMNS
from wyrdbook.domain.exchange.haul import Haul, check_row_count, excerpt
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.exchange.spans import Span, not_a_range, span_of
from wyrdbook.domain.limits import MAX_TALLY
from wyrdbook.domain.messages import msg

ROW_FIELDS = ("results", "rows", "entries")
"""Foundry's own, then what `wyrdbook inspect` prints, then what Foundry's table importer takes."""


def is_table(document: Node) -> bool:
    return any(isinstance(document[field].value, list) for field in ROW_FIELDS)


def read_table(haul: Haul, document: Node, name: str) -> None:
    field = next(field for field in ROW_FIELDS if isinstance(document[field].value, list))
    results: list[Node] = []
    for result in document[field].entries():
        results.append(result)
        check_row_count(len(results))
    spans = [_span(result) for result in results]
    rows, top = [], 0
    for result, span in zip(results, spans, strict=True):
        if span is None:
            if any(spans):
                raise result.fault(msg("This row has no range, though others have."))
            span = Span(top + 1, top + max(result["weight"].number(1), 1))
            top = span.high
        rows.append(ReadRow(result.path, span, _text(result)))
    add_table(haul, document["name"].name or name, document["formula"].raw.strip(), rows)
    if description := document["description"].text:
        haul.remarks.append(msg("The description was left out: “{text}”", text=excerpt(description)))
    if document["replacement"].keyword == "false":
        haul.warnings.append(msg("In Foundry each row of this table comes up only once; here it can come up again."))


def _span(result: Node) -> Span | None:
    stated = result["range"]
    if stated.raw:
        if span := span_of(stated.text):
            return span
        raise stated.fault(not_a_range(stated.raw))
    ends = list(stated.entries()) or [result["rangeL"], result["rangeH"], result["from"], result["to"]]
    numbers = [end.number(limit=MAX_TALLY) for end in ends if end.value not in (None, "")]
    if len(numbers) > 2:
        raise stated.fault(msg("A range is two numbers."))
    return Span(numbers[0], numbers[-1]) if numbers else None


def _text(result: Node) -> str:
    """Up to version 12 it is in `text`; from 13, in `name`, `description` or both."""
    if not isinstance(result.value, dict):
        return result.text
    name, *bodies = (result[field].text for field in ("name", "text", "description"))
    parts = bodies if any(body.startswith(name) for body in bodies) else [name, *bodies]
    return BETWEEN_COLUMNS.join(dict.fromkeys(filter(None, parts)))
