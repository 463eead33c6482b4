"""Colours and type. Widgets name an Ink and a Type, and ask here what they are now."""

from enum import Enum, auto
from functools import cache

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFont, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication

from wyrdbook.gui.fonts import SANS, SERIF, load_fonts

BASE_PIXELS = 14
STYLE_CACHE_KILOBYTES = 1024


class Ink(Enum):
    """The named colours. Each has a value for the light theme and one for the dark."""

    PANEL = "#efe7d8", "#1b1917"
    PAPER = "#fbf7ee", "#272320"
    CARD = "#fffdf8", "#2e2a26"
    HOVER = "#f5ecdb", "#3a352f"
    LINE = "#d8cbb2", "#4d463c"
    EDGE = "#8a7e69", "#8d8373"
    TEXT = "#2a2420", "#ece4d4"
    MUTED = "#665d51", "#b5ab9a"
    ACCENT = "#8b2c22", "#e99577"
    ON_ACCENT = "#fffaf2", "#1c1917"
    GOOD = "#2f633b", "#8cc497"
    MIXED = "#7d5a08", "#e0b352"
    GOLD = "#a87814", "#e0b353"
    FOCUS = "#1d5fa8", "#8fc1f7"
    LINK = "#1b5a9f", "#93c3f7"
    PICKED = "#f3e7d1", "#40392e"
    WARNING_TINT = "#fbefd0", "#3b321d"
    WARNING_LINE = "#dcae4a", "#8f7330"
    HARM_TINT = "#f7dfd9", "#432925"
    HARM_LINE = "#c98679", "#96574a"
    FATE_TINT = "#fdf6e1", "#302a1e"
    GM_ONLY = "#5b4291", "#c4b0f0"
    GM_TINT = "#efeaf7", "#2f2a3b"


class Type(Enum):
    BODY = auto()
    STRONG = auto()
    QUOTE = auto()
    SMALL = auto()
    CAPS = auto()
    FIGURE = auto()
    NAME = auto()
    TITLE = auto()
    DISPLAY = auto()


_FACES = {
    Type.BODY: (SANS, 1.0, False),
    Type.STRONG: (SANS, 1.0, True),
    Type.QUOTE: (SANS, 1.0, False),
    Type.SMALL: (SANS, 0.9, False),
    Type.CAPS: (SANS, 0.82, True),
    Type.FIGURE: (SANS, 1.75, True),
    Type.NAME: (SERIF, 1.25, True),
    Type.TITLE: (SERIF, 1.8, True),
    Type.DISPLAY: (SERIF, 2.25, True),
}
_dark = False
_pixels = float(BASE_PIXELS)


@cache
def em(count: float = 1) -> int:
    """A length that grows with the text."""
    return round(count * _pixels)


@cache
def gap(count: float = 1) -> int:
    """A margin, which grows less than the text does, to leave it room."""
    return round(count * (BASE_PIXELS + (_pixels - BASE_PIXELS) * 0.35))


def text_is_large() -> bool:
    return _pixels > BASE_PIXELS * 1.15


@cache
def color(ink: Ink) -> QColor:
    return QColor(ink.value[_dark])


@cache
def font(kind: Type = Type.BODY, scale: float = 1) -> QFont:
    family, size, bold = _FACES[kind]
    face = QFont(family)
    face.setPixelSize(em(size * scale))
    face.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    face.setItalic(kind is Type.QUOTE)
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if family == SERIF:
        face.setFeature(QFont.Tag("lnum"), 1)
    if kind is Type.CAPS:
        face.setCapitalization(QFont.Capitalization.AllUppercase)
        face.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    return face


def wants_dark(theme: str) -> bool:
    return theme == "dark" or (theme == "system" and QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark)


def apply_theme(theme: str, text_size: int) -> None:
    """Sets the colours and the text size. Existing widgets keep their old look, so the window builds its own anew."""
    global _dark, _pixels
    _dark, _pixels = wants_dark(theme), BASE_PIXELS * text_size / 100
    for remembered in (em, gap, color, font):
        remembered.cache_clear()
    load_fonts()
    # The style keeps what it draws under each form's own palette, which no later form can use.
    QPixmapCache.setCacheLimit(STYLE_CACHE_KILOBYTES)
    QApplication.setPalette(_palette())
    QApplication.setFont(font())
    # Left in the queue, the change events would have the widgets that are built next laid out twice.
    for news in (QEvent.Type.ApplicationFontChange, QEvent.Type.ApplicationPaletteChange):
        QApplication.sendPostedEvents(None, news)


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(color(Ink.CARD), color(Ink.PAPER))
    for ink, roles in {
        Ink.TEXT: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        Ink.CARD: (role.Base, role.ToolTipBase),
        Ink.PANEL: (role.AlternateBase,),
        Ink.MUTED: (role.PlaceholderText,),
        Ink.LINE: (role.Mid,),
        Ink.ACCENT: (role.Highlight, role.Accent, role.Link, role.LinkVisited, role.BrightText),
        Ink.ON_ACCENT: (role.HighlightedText,),
    }.items():
        for each in roles:
            palette.setColor(each, color(ink))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, color(Ink.EDGE))
    return palette
