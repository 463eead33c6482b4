"""Foundry VTT's roll tables, of every version."""

from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import excerpt, msg
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable, check_row_count
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.exchange.tables.coverage import ReadRow, add_table
from wyrdbook.domain.exchange.tables.ranges import Span, not_a_range, span_of
from wyrdbook.domain.exchange.tables.rows import BETWEEN_COLUMNS

ROW_FIELDS = ("results", "rows", "entries")
"""The fields that may hold the rows: Foundry's own, that of `wyrdbook inspect`, and that of Foundry's importer."""
END_FIELDS = ("rangeL", "rangeH", "from", "to", "min", "max")
TEXT_FIELDS = ("text", "result", "content", "description")


def is_table(document: Node) -> bool:
    return any(isinstance(document[field].value, list) for field in ROW_FIELDS)


def is_row(entry: object) -> bool:
    """Whether an entry of a bare list is a table's row, and not a document of a pack."""
    return isinstance(entry, str) or any(map(Node(entry).has, ("range", "roll", *END_FIELDS)))


def read_table(result: ImportResult, document: Node, name: str) -> None:
    field = next(field for field in ROW_FIELDS if isinstance(document[field].value, list))
    results: list[Node] = []
    for entry in document[field].entries():
        results.append(entry)
        check_row_count(len(results))
    if document["_key"] and any(isinstance(entry.value, str) for entry in results):
        raise Unreadable(msg("It holds only the ids of its rows. Export the table from Foundry with Export Data."))
    spans = [_span(entry) for entry in results]
    rows, top, ranged = [], 0, any(spans)
    for entry, span in zip(results, spans, strict=True):
        if span is None:
            if ranged and not _text(entry):
                continue
            if ranged:
                raise entry.fault(msg("This row has no range, though others have."))
            span = Span(top + 1, top + max(entry["weight"].number(1), 1))
            top = span.high
        rows.append(ReadRow(entry.path, span, _text(entry)))
    add_table(result, document["name"].name or name, document["formula"].raw.strip(), rows)
    if description := document["description"].text:
        result.remarks.append(msg("The description was left out: “{text}”", text=excerpt(description)))
    if document["replacement"].keyword == "false":
        result.warnings.append(msg("In Foundry each row of this table comes up only once; here it can come up again."))


def _span(entry: Node) -> Span | None:
    stated = entry["range"] or entry["roll"]
    if stated.raw:
        if span := span_of(stated.text):
            return span
        raise stated.fault(not_a_range(stated.raw))
    ends = list(stated.entries()) or [entry[field] for field in END_FIELDS]
    numbers = [end.number(limit=MAX_TALLY) for end in ends if end.value not in (None, "")]
    if len(numbers) > 2:
        raise stated.fault(msg("A range is two numbers."))
    return Span(numbers[0], numbers[-1]) if numbers else None


def _text(entry: Node) -> str:
    """Read a row's text. Up to Foundry 12 it is in `text`; from 13, in `name`, `description` or both."""
    if not isinstance(entry.value, dict):
        return entry.text
    name, *bodies = (entry[field].text for field in ("name", *TEXT_FIELDS))
    repeated = any(body.startswith(name) and not body[len(name) :][:1].isalnum() for body in bodies)
    parts = bodies if repeated else [name, *bodies]
    return BETWEEN_COLUMNS.join(dict.fromkeys(filter(None, parts)))
