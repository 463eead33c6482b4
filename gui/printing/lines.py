"""Breaks styled text into lines that are no wider than they may be."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtGui import QTextCharFormat, QTextLayout, QTextOption

from wyrdbook.gui.printing.flow import Strip
from wyrdbook.gui.printing.marks import Run
from wyrdbook.gui.printing.styles import FINENESS, Style, advance, baseline_of, font_of

UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")
WIDE_SPACE = re.compile(r"\s{17,}")
UTF16 = "utf-16-le"
WINDOW = 2000
"""How many letters Qt is given at once, since its time grows with the square of an unbroken text's length."""


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Span(NamedTuple):
    text: str
    style: Style


def set_lines(spans: Sequence[Span], width: float, align: Align = Align.LEFT) -> Iterator[Strip]:
    for paragraph in _paragraphs(spans):
        style = max((span.style for span in paragraph or spans), key=lambda style: style.leading)
        if not paragraph:
            yield Strip(style.leading / 2)
            continue
        baseline = baseline_of(style)
        for line in _broken(paragraph, width):
            widths = [advance(*span) for span in line]
            lefts = accumulate(widths, initial=(width - sum(widths)) * align.value)
            runs = (
                Run(left, 0, extent, style.leading, span.text, span.style, baseline)
                for span, left, extent in zip(line, lefts, widths, strict=False)
            )
            yield Strip(style.leading, tuple(runs))


def _paragraphs(spans: Sequence[Span]) -> list[list[Span]]:
    paragraphs: list[list[Span]] = [[]]
    for text, style in spans:
        for index, part in enumerate(f"{text}\n".splitlines()):
            if index:
                paragraphs.append([])
            if clean := UNPRINTABLE.sub("", unicodedata.normalize("NFC", part.replace("\t", "    "))):
                paragraphs[-1].append(Span(WIDE_SPACE.sub(" " * 16, clean), style))
    return paragraphs


def _fits(line: Sequence[Span], width: float) -> bool:
    return sum(advance(*span) for span in line) <= width


def _broken(spans: list[Span], width: float) -> Iterator[list[Span]]:
    if sum(len(span.text) for span in spans) < width and _fits(spans, width):
        yield spans
        return
    # Qt counts in UTF-16 units.
    encoded = [span.text.encode(UTF16) for span in spans]
    *starts, length = accumulate((len(units) // 2 for units in encoded), initial=0)

    def between(start: int, end: int) -> list[Span]:
        parts = (
            Span(units[2 * max(start - at, 0) : 2 * max(end - at, 0)].decode(UTF16, "ignore"), span.style)
            for span, units, at in zip(spans, encoded, starts, strict=True)
        )
        return [part for part in parts if part.text]

    done = 0
    while done < length:
        origin, last_window = done, done + WINDOW >= length
        layout = _layout(between(origin, origin + WINDOW))
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            # The runs are measured again as they will be drawn; that has the last word.
            for allowed in range(int(width), -1, -1):
                line.setLineWidth(allowed * FINENESS)
                end = done + line.textLength()
                parts = _trimmed(between(done, end))
                if _fits(parts, width):
                    break
            if not last_window and done > origin and end >= origin + WINDOW - 1:
                break
            yield parts
            done = end
        layout.endLayout()


def _trimmed(line: list[Span]) -> list[Span]:
    return [*line[:-1], *(last._replace(text=last.text.rstrip()) for last in line[-1:])]


def _layout(spans: list[Span]) -> QTextLayout:
    starts = list(accumulate((len(span.text.encode(UTF16)) // 2 for span in spans), initial=0))
    # PDF readers drop a hyphen that ends a line, so it poses as a sign that no line ends with.
    layout = QTextLayout("".join(span.text for span in spans).replace("-", "~"), font_of(spans[0].style))
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    ranges = []
    for span, start, end in zip(spans[1:], starts[1:], starts[2:], strict=False):
        styled, look = QTextLayout.FormatRange(), QTextCharFormat()
        look.setFont(font_of(span.style))
        styled.start, styled.length, styled.format = start, end - start, look
        ranges.append(styled)
    layout.setFormats(ranges)
    return layout
