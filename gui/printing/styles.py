"""The type and the inks of the printed page. Lengths are in points; no colour comes from the window's theme."""

import re
import threading
import unicodedata
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout

from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.gui.fonts import SANS, load_font, load_fonts

SERIF = "Vollkorn Lining"
NARROW = "PT Sans Narrow"
SMALLEST = 8.0
FINENESS = 10
"""Pixels to a point. Fonts are sized in pixels, so that no device's resolution changes a line."""

UNUSUAL = re.compile("[^ -~А-яЁё«»·–—−’“”…→]")
INVISIBLE = ("Cf", "Mn", "Zs")
_SHAPED_SCRIPTS = range(0x0900, 0x10A0)
"""From Devanagari to Myanmar, whose marks are drawn even when there is no font for them."""

SHADE = "#c4c4c4"
FAINT = "#9a9a9a"
"""A grey that is dark enough to read, and light enough for a pencil to show on it."""
BLACK, GREY, HAIRLINE, TINT, WHITE = "#000000", "#454545", "#a6a6a6", "#eeeeee", "#ffffff"


class Style(NamedTuple):
    size: float
    leading: float
    family: str = SANS
    bold: bool = False
    italic: bool = False
    ink: str = BLACK

    def sized(self, size: float) -> "Style":
        return self._replace(size=size, leading=self.leading * size / self.size)


TITLE = Style(28, 33, SERIF, bold=True)
CHAPTER = Style(17, 22, SERIF, bold=True)
HEADING = Style(12.5, 16, SERIF, bold=True)
SUBHEADING = Style(10.5, 13, SERIF, bold=True)
FIGURE = Style(21, 25, bold=True)
LEAD = Style(11, 15)
BODY = Style(9, 12)
STRONG = BODY._replace(bold=True)
QUOTED = BODY._replace(italic=True)
SMALL = Style(SMALLEST, 10.5)
LABEL = SMALL._replace(bold=True)
ASIDE = SMALL._replace(ink=GREY)


def narrow(size: float) -> Style:
    """The type of the rules on a sheet, which has a whole playbook to hold."""
    return Style(size, size * (1.12 if size < 9 else 1.16), NARROW)


REMINDER = narrow(8.8)
"""The type of the rules that stand beside the numbers on a sheet's front."""


@cache
def load_print_fonts() -> None:
    load_fonts()
    for path in sorted((RESOURCES / "fonts/print").glob("*.ttf")):
        load_font(path)


class _Faces(threading.local):
    """A cache of fonts for each thread, since Qt keeps its font engines by thread."""

    def __init__(self) -> None:
        self.made: dict[Style, tuple[QFont, QFontMetricsF]] = {}

    def of(self, style: Style) -> tuple[QFont, QFontMetricsF]:
        if style not in self.made:
            font = QFont([style.family, SANS])
            font.setPixelSize(round(max(style.size, SMALLEST) * FINENESS))
            font.setWeight(QFont.Weight.DemiBold if style.bold else QFont.Weight.Normal)
            font.setItalic(style.italic)
            font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
            # A substituted glyph has no letter behind it in a PDF, and is lost from copied text.
            for feature in ("liga", "clig", "calt", "locl"):
                font.setFeature(QFont.Tag(feature), 0)
            self.made[style] = font, QFontMetricsF(font)
        return self.made[style]


_FACES = _Faces()


def font_of(style: Style) -> QFont:
    return _FACES.of(style)[0]


@cache
def printable(letter: str) -> bool:
    """Whether a bundled font or any of the system's has the letter."""
    if unicodedata.category(letter) in INVISIBLE and ord(letter) not in _SHAPED_SCRIPTS:
        return True
    if ord(letter) in _SHAPED_SCRIPTS and not QFontMetricsF(font_of(BODY)).inFontUcs4(ord(letter)):
        # A layout would not tell: for these scripts Qt's last resort draws a bar, and calls it a glyph.
        return False
    layout = QTextLayout(letter, font_of(BODY))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())


def shown(text: str) -> str:
    """A text with a plain box for each missing letter, where Vollkorn would draw a QR code."""
    return UNUSUAL.sub(lambda found: found[0] if printable(found[0]) else "□", text)


def advance(text: str, style: Style) -> float:
    return _FACES.of(style)[1].horizontalAdvance(shown(text)) / FINENESS


def baseline_of(style: Style) -> float:
    """How far below the top of a line its letters stand: capitals are centred in it."""
    return (style.leading + _FACES.of(style)[1].capHeight() / FINENESS) / 2
