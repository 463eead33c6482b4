"""Sets the range apart from the text in lines that were typed with no delimiter, such as “1–5 A crow calls”."""

import re
from collections.abc import Sequence

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.domain.exchange.tables.grid import Line
from wyrdbook.domain.exchange.tables.ranges import PERCENTILE, SPAN, Span, span_of, tiling

LEADING_RANGE = re.compile(
    rf"(?P<range>(?:\d{{1,3}}(?:[-–]\d{{1,3}})?(?:, ?|;)(?!\d{{3}} )){{0,20}}[\[(]?{SPAN})"
    r"(?:(?P<mark>[.:)\]]++(?!\d)| [-–—:=](?= )|[-–—](?=[^\W\d]))| |$) *+(?:[-–—] )?",
    re.IGNORECASE,
)
_COUNTED = re.compile(r"(?P<range>(?P<only>[0-9]{1,5}))(?P<mark> ?[-–—] ++)")
_BULLET = re.compile(r"\A(?>[-*+•·▪–—>] ++)++")
_MISTYPED_RANGE = re.compile(r"(?=.*\d)[\dOoОоlI]{1,3}[-–—][\dOoОоlI]{1,3}")


def typed_lines(result: ImportResult, lines: Sequence[Line]) -> list[Line]:
    texts = {line.number: _BULLET.sub("", line.text) for line in lines if not line.heading}
    leads = _leads(texts)
    spans = [span for lead in leads.values() if (span := span_of(lead["range"]))]
    all_ones = len(leads) > 1 and {lead[0] for lead in leads.values()} == {"1. "}
    ranged = not all_ones and _are_ranges(list(leads.values()), spans, len(texts))
    if not ranged and not all_ones and 2 * len(leads) > len(texts):
        result.warnings.append(msg("The numbers that begin the lines do not follow on, so each line is one face."))

    def cells(number: int) -> tuple[str, ...]:
        text, lead = texts[number], leads.get(number)
        if not ranged:
            return (text[lead.end() :] if lead and all_ones else text,)
        if lead:
            return lead["range"], text[lead.end() :]
        # A line such as “1O-15 Text” is a mistyped row, and not the end of the one above.
        word, _, rest = text.partition(" ")
        return (word, rest) if _MISTYPED_RANGE.fullmatch(word) else ("", text)

    return [line if line.heading else Line(line.number, cells(line.number)) for line in lines]


def _leads(texts: dict[int, str]) -> dict[int, re.Match[str]]:
    """The ranges that begin lines, by line number."""
    leads = {number: lead for number, text in texts.items() if (lead := LEADING_RANGE.match(text))}
    # Among lines that count 1, 2, 3, the dash of “2 - 10 nails” only sets the number apart.
    counted = {number: lead for number, text in texts.items() if (lead := _COUNTED.match(text))}
    if [int(lead["only"]) for lead in counted.values()] == list(range(1, len(leads) + 1)) and len(leads) > 1:
        return counted
    spans = [Span(0, 0), *(span_of(lead["range"]) or Span(0, 0) for lead in leads.values())]
    for (number, lead), above, own, below in zip(list(leads.items()), spans, spans[1:], spans[2:], strict=False):
        # Between rows that meet, “5 metres away” is a wrapped line. Above row 1, “100 Omens” is a title.
        stray = lead.string[lead.end() :][:1].islower() if above.high else own.high == spans[-1].high > 1
        if stray and lead["only"] and not lead["mark"] and above.high + 1 == below.low and own.low != below.low:
            del leads[number]
    return leads


def _are_ranges(leads: Sequence[re.Match[str]], spans: Sequence[Span], lines: int) -> bool:
    """Whether the numbers that begin lines are ranges. “3 goblins” is a result; “3 Goblins” after 2 is a row."""
    if 2 * len(spans) <= lines:
        return len(spans) > 1 and tiling(spans) >= 0.8 and (len(spans) > 2 or any(s.low < s.high for s in spans))
    marked = sum(bool(lead["mark"] or not lead["only"]) for lead in leads)
    rising = list(spans) == sorted(set(spans)) and (spans[0].low <= 1 or spans[-1].high == PERCENTILE)
    amounts = all(lead.string[lead.end() :][:1].islower() for lead in leads)
    follow_on = tiling(spans) >= 0.5 and (min(spans).low <= 2 or not amounts)
    return 2 * marked >= len(leads) or follow_on or (rising and not amounts)
