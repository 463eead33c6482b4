"""Wrapping text in mixed type. It is never read as markup, and a word that is too wide is set smaller.

Only a word that would become too small to read is broken.
"""

import re
from collections.abc import Iterable
from itertools import accumulate
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import QLabel, QSizePolicy

from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.events import Face, Line, Tone
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, abridged, number
from wyrdbook.domain.core.rule_text import BULLET
from wyrdbook.gui.theme import Ink, Type, color, em, font
from wyrdbook.gui.widgets.dice_faces import Tumble, die_width, draw_die

TONE_INKS = {
    Tone.PLAIN: Ink.TEXT,
    Tone.MUTED: Ink.MUTED,
    Tone.GOOD: Ink.GOOD,
    Tone.MIXED: Ink.MIXED,
    Tone.BAD: Ink.ACCENT,
}
LONGEST_SHOWN = 4000
"""The most letters of a span that are shown. Laying out a megabyte would freeze the window."""
SERIF_TYPES = (Type.NAME, Type.TITLE, Type.DISPLAY)
_PAD = "\u00a0"
_HANGING_LIST = '<ul style="margin: 0 0 0 14px; -qt-list-indent: 0">'
_BOUNDLESS = 100_000
_MOST_SIZES = 8
_LONGEST_PILL = 13
_WORD = re.compile(r"[^ \n-]+-?")
_LEAST_SHRINK = 0.6
_LEGIBLE_EMS = 0.8
"""A large type may shrink further, down to this size, rather than break a word."""
_DIE_EMS = {Type.DISPLAY: 3.0}


class Span(NamedTuple):
    text: str
    kind: Type = Type.BODY
    ink: Ink = Ink.TEXT
    boxed: bool = False
    die: Face | None = None
    """It is drawn as this die, in place of its text."""
    struck: bool = False
    shrink: float = 1
    """The share of its type's size at which it is set."""


def span(text: Text, kind: Type = Type.BODY, ink: Ink = Ink.TEXT) -> Span:
    worded = words(text)
    return Span(abridged(worded, LONGEST_SHOWN), kind, ink)


def small(text: Text) -> Span:
    return span(text, Type.SMALL, Ink.MUTED)


def struck_out(spans: Iterable[Span]) -> list[Span]:
    return [each._replace(ink=Ink.MUTED, struck=True) for each in spans]


def pill(text: str) -> Span:
    return Span(f"{_PAD * 2}{text}{_PAD * 2}", Type.STRONG, boxed=True)


def formula_pill(formula: str) -> Span:
    """Dice in a frame. A frame can't wrap, so a long formula is cut short."""
    tight = re.sub(r" *([-+*]) *", r"\1", formula)
    return pill(abridged(tight, _LONGEST_PILL))


def line_spans(line: Line, *, large: bool = False) -> list[Span]:
    """A line of the journal. A wizard shows its roll `large`."""
    kind, ink = Type.DISPLAY if large else Type.NAME, TONE_INKS[line.tone]
    dice = [Span(number(face.value), kind, die=face) for face in line.dice]
    if line.verdict:
        tail, verdict = map(words, line.verdict)
        verdict = (verdict[:1].upper() + verdict[1:]).replace(" ", _PAD).replace("," + _PAD, ", ")
        text = (
            [span(tail, Type.FIGURE), span("\n" + verdict, Type.TITLE, ink)]
            if large
            else [span(f"{tail}{_PAD}·" if tail else "", Type.STRONG), span(verdict, kind, ink)]
        )
    elif line.struck:
        text = [*struck_out([span(line.text)]), small(tr("Rerolled"))]
    else:
        text = [small(line.text) if line.tone is Tone.MUTED else span(line.text, ink=ink)]
    return [span(line.lead, Type.STRONG), *dice, *text, *secret_mark(line.secret)]


def secret_mark(secret: bool) -> list[Span]:
    """Returns the mark that follows whatever the players are not told."""
    return [span(words(GM_ONLY).replace(" ", _PAD), Type.CAPS, Ink.ACCENT)] if secret else []


def tooltip(text: Text) -> str:
    """Escapes a text for a tooltip, where Qt would otherwise guess whether it is markup."""
    lines = span(text).text.replace("&", "&amp;").replace("<", "&lt;").split("\n")
    if len(lines) > 1:
        lines = [
            f"<ul><li>{s.removeprefix(BULLET)}</li></ul>" if s.startswith(BULLET) else f"<p>{s}</p>" for s in lines
        ]
    markup = "".join(lines).replace("</ul><ul>", "").replace("<ul>", _HANGING_LIST)
    return f"<qt>{markup}</qt>" if text else ""


def without_mnemonic(text: Text) -> str:
    """Escapes a text for a menu or a button, where Qt would take "&" for the mark of a shortcut."""
    return words(text).replace("&", "&&")


def utf16_length(text: str) -> int:
    """A text's length as Qt counts it."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Prose:
    """Spans with a space between them. A paragraph that begins with a bullet hangs from it."""

    def __init__(
        self, spans: Iterable[Span], *, centred: bool = False, scale: float = 1, paragraph_gap: float = 0
    ) -> None:
        self._paragraph_gap = paragraph_gap
        self.spans = tuple(span for span in spans if span.text)
        self._centred, self._scale = centred, scale
        self._layout: QTextLayout | None = None
        self._boxes: list[tuple[int, int, Span]] = []
        self._sizes: list[tuple[range, QSize]] = []
        self._paragraphs: dict[int, bool] = {}
        """By the place where each paragraph starts: whether it is an option of a list."""
        self._valid_widths = range(0)
        """The widths for which the present layout is right."""
        self._longest_words: list[str] | None = None
        self._shrunk: tuple[int, Prose | None] = 0, None
        """The width that was last fitted, and the smaller copy that it needs, if it needs one."""

    @property
    def plain(self) -> str:
        return " ".join(span.text.strip(_PAD) for span in self.spans)

    def _fitted(self, width: int) -> "Prose":
        """Returns this text, or a copy in which each span is small enough for its longest word to fit the width."""
        if width >= _BOUNDLESS or width in self._valid_widths:
            return self
        if width != self._shrunk[0]:
            if self._longest_words is None:
                self._longest_words = [max(_WORD.findall(span.text), key=len, default="") for span in self.spans]
            spans = tuple(self._fit(*pair, width) for pair in zip(self.spans, self._longest_words, strict=True))
            self._shrunk = width, None
            if spans != self.spans:
                copy = Prose(spans, centred=self._centred, scale=self._scale, paragraph_gap=self._paragraph_gap)
                self._shrunk = width, copy
        return self._shrunk[1] or self

    def _fit(self, span: Span, word: str, width: int) -> Span:
        face = font(span.kind, self._scale)
        if span.die or span.boxed or span.shrink < 1 or len(word) * face.pixelSize() <= width:
            return span
        wide = QFontMetricsF(face).horizontalAdvance(word)
        if wide <= width:
            return span
        # A font's size is a whole number of pixels.
        shrink = floor(face.pixelSize() * (width - 1) / wide) / face.pixelSize()
        is_legible = shrink >= _LEAST_SHRINK or shrink * face.pixelSize() >= em(_LEGIBLE_EMS)
        return span._replace(shrink=shrink) if is_legible else span

    def _build(self) -> QTextLayout:
        text = " ".join("0" if span.die else span.text for span in self.spans).replace("\n", "\u2028")
        if not self._centred and (BULLET in text or self._paragraph_gap):
            parts = text.split("\u2028")
            starts = accumulate((utf16_length(part) + 1 for part in parts), initial=0)
            self._paragraphs = {at: part.startswith(BULLET) for at, part in zip(starts, parts, strict=False)}
        # A format can't undo the capitals of the layout's own font.
        base = next((span.kind for span in reversed(self.spans) if span.kind is not Type.CAPS), Type.CAPS)
        layout = QTextLayout(text, font(base, self._scale * min(span.shrink for span in self.spans)))
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if self._centred else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        if len(self.spans) > 1 or self.spans[0].boxed or self.spans[0].die or self.spans[0].struck:
            formats, start = [], 0
            for span in self.spans:
                style, stretch = QTextCharFormat(), QTextLayout.FormatRange()
                style.setFont(font(span.kind, self._scale * span.shrink))
                style.setFontStrikeOut(span.struck)
                style.setForeground(color(span.ink))
                if span.die:
                    self._make_room(style, span.die, span.kind)
                stretch.start, stretch.length, stretch.format = start, 1 if span.die else utf16_length(span.text), style
                formats.append(stretch)
                self._boxes += [(start, start + stretch.length, span)] if span.boxed or span.die else []
                start += stretch.length + 1
            layout.setFormats(formats)
        return layout

    def _die_size(self, kind: Type) -> int:
        return em(_DIE_EMS.get(kind, 1.85) * self._scale)

    def _make_room(self, style: QTextCharFormat, die: Face, kind: Type) -> None:
        """Formats an invisible digit to keep a die's place in the line."""
        size, room = self._die_size(kind), QFont(font(Type.BODY))
        room.setPixelSize(round(size * 0.66))
        spare = die_width(die, size) + size / 12 - QFontMetricsF(room).horizontalAdvance("0")
        room.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spare)
        style.setFont(room)
        style.setForeground(Qt.GlobalColor.transparent)

    def _lay_out(self, width: int) -> QTextLayout:
        layout = self._layout = self._layout or self._build()
        if width not in self._valid_widths:
            top, widest = 0.0, 0.0
            lead = em(0.36 * self._scale) if self._boxes else em(0.12 * self._scale)
            lead = max([lead, *(self._die_size(span.kind) // 4 for _, _, span in self._boxes if span.die)])
            # Vollkorn brings more leading than a heading wants.
            if all(span.kind in SERIF_TYPES and not span.die for span in self.spans):
                lead = -em(0.1 * self._scale)
            hang = 0.0
            layout.beginLayout()
            while (line := layout.createLine()).isValid():
                is_option = self._paragraphs.get(line.textStart())
                left = hang if is_option is None else 0
                line.setLineWidth(width - left)
                if is_option is not None:
                    hang = line.cursorToX(line.textStart() + len(BULLET))[0] if is_option else 0  # type: ignore[index]
                    top += em(self._paragraph_gap) / (3 if is_option else 1) if top else 0
                line.setPosition(QPointF(left, round(top + lead / 2)))
                top += line.height() + lead
                widest = max(widest, left + line.naturalTextWidth())
            layout.endLayout()
            # The lines break in the same places for as long as the widest fits.
            alike = range(min(ceil(widest) + 1, width), (_BOUNDLESS if layout.lineCount() == 1 else width) + 1)
            self._valid_widths = range(width, width + 1) if self._centred else alike
            self._sizes = [(alike, QSize(ceil(widest) + 1, ceil(top))), *self._sizes[:_MOST_SIZES]]
        return layout

    def size(self, width: int = _BOUNDLESS) -> QSize:
        if not self.spans:
            return QSize(0, 0)
        width = min(max(width, em(1)), _BOUNDLESS)
        for widths, size in self._sizes:
            if width in widths:
                return size
        if (fitted := self._fitted(width)) is not self:
            return fitted.size(width)
        self._lay_out(width)
        return self._sizes[0][1]

    def height(self, width: int) -> int:
        return self.size(width).height()

    def draw(self, painter: QPainter, x: float, y: float, width: int, turn: float = 0) -> None:
        """Draws the text. `turn` is how far its dice are from lying still."""
        if not self.spans:
            return
        if (fitted := self._fitted(max(width, em(1)))) is not self:
            fitted.draw(painter, x, y, width, turn)
            return
        layout = self._lay_out(max(width, em(1)))
        painter.setPen(color(self.spans[0].ink))
        layout.draw(painter, QPointF(x, y))
        for start, end, span in self._boxes:
            line = layout.lineForTextPosition(start)
            left, right = (line.cursorToX(position)[0] for position in (start, end))  # type: ignore[index]
            if span.die:
                size = self._die_size(span.kind)
                top = y + line.y() + line.ascent() - size * 0.74
                spin = turn * (200 + 70 * start % 130) * (-1) ** (start // 2)
                draw_die(painter, span.die, QRectF(x + left, top, die_width(span.die, size), size), spin)
                continue
            tall = QFontMetricsF(font(span.kind, self._scale)).height() + em(0.22 * self._scale)
            box = QRectF(x + left + 1, y + line.y() + (line.height() - tall) / 2, right - left - 1, tall)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(color(span.ink), 1.2 * self._scale))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, em(0.28 * self._scale), em(0.28 * self._scale))


def wrapping_policy() -> QSizePolicy:
    policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    return policy


class Label(QLabel):
    """A label that paints Prose, and is an ordinary QLabel to screen readers."""

    def __init__(self, *spans: Span, scale: float = 1, paragraph_gap: float = 0) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self._style = spans[0] if spans else Span("")
        self._scale, self._paragraph_gap = scale, paragraph_gap
        self.prose = Prose(())
        self.tumble: Tumble | None = None
        self.set(*spans)

    def set(self, *spans: Span) -> None:
        prose = Prose(spans, scale=self._scale, paragraph_gap=self._paragraph_gap)
        if prose.spans != self.prose.spans:
            self.prose = prose
            super().setText(prose.plain)
            self.updateGeometry()
            self.update()

    def setText(self, text: str) -> None:
        self.set(self._style._replace(text=text))

    def say(self, text: Text) -> None:
        """Show a text, and take no room while there is none."""
        self.setText(span(text).text)
        self.setVisible(bool(self.prose.spans))

    def sizeHint(self) -> QSize:
        return self.prose.size()

    def minimumSizeHint(self) -> QSize:
        natural = self.prose.size()
        return QSize(min(natural.width(), em(3)), min(natural.height(), em(1)))

    def heightForWidth(self, width: int) -> int:
        return self.prose.height(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            top = max(self.height() - self.prose.height(self.width()), 0) // 2
            self.prose.draw(painter, 0, top, self.width(), self.tumble.turn if self.tumble else 0)


def label(text: Text = "", kind: Type = Type.BODY, ink: Ink = Ink.TEXT) -> Label:
    return Label(span(text, kind, ink))
