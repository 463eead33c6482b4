"""A Move's text on the screen, which folds to its first paragraph."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.rule_text import BULLET, Paragraph, split_rule
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, column, row
from wyrdbook.gui.widgets.prose import Label, Span, small, span

_MOST_PARAGRAPHS = 200
"""The most paragraphs that are shown. Laying out thousands would freeze the window."""


def _spans(paragraphs: Sequence[Paragraph], kind: Type, ink: Ink) -> Iterator[Span]:
    for number, paragraph in enumerate(paragraphs[:_MOST_PARAGRAPHS]):
        start = "\n" * bool(number) + BULLET * paragraph.is_option
        if paragraph.tier:
            yield span(start + paragraph.tier, kind, Ink.MIXED)
        yield span(paragraph.rest if paragraph.tier else start + paragraph.rest, kind, ink)


def _opening(paragraphs: list[Paragraph], title: Text) -> list[Paragraph]:
    """Returns the paragraph that the title heads, or else the first, without a sentence that leads into the rest."""
    if own := [one for one in paragraphs if one.rest.startswith(f"{words(title)}: ")]:
        return own[:1]
    if len(paragraphs) < 2 or not (text := paragraphs[0].rest.rstrip()).endswith(":"):
        return paragraphs[:1]
    before, stop, _ = text.rpartition(". ")
    return [paragraphs[0]._replace(rest=f"{before}." if stop else f"{text[:-1]}…")]


class FoldingText(QWidget):
    def __init__(self, kind: Type, ink: Ink) -> None:
        super().__init__()
        self._kind, self._ink = kind, ink
        self._paragraphs: list[Paragraph] = []
        self._title: Text = ""
        self._unfolded = False
        self.label = Label(paragraph_gap=0.3)
        self.toggle = Button("", Style.FLAT, "chevron-down")
        self.toggle.repeats = True
        self.toggle.clicked.connect(self._turn)
        column(self.label, row(self.toggle, STRETCH), spacing=0, on=self)

    def set(self, title: Text, text: Text) -> None:
        """Shows a Move's text. If it is the text that is shown already, it stays folded or unfolded."""
        paragraphs = split_rule(text)
        if (title, paragraphs) != (self._title, self._paragraphs):
            self._title, self._paragraphs, self._unfolded = title, paragraphs, False
            self._show()

    @Slot()
    def _turn(self) -> None:
        self._unfolded = not self._unfolded
        self._show()

    def _show(self) -> None:
        shown = self._paragraphs if self._unfolded else _opening(self._paragraphs, self._title)
        self.label.set(*_spans(shown, self._kind, self._ink))
        self.label.setVisible(bool(shown))
        self.toggle.setVisible(len(self._paragraphs) > 1)
        self.toggle.set(small(tr("Show less") if self._unfolded else tr("Show the whole text")))
        self.toggle.set_icon("chevron-up" if self._unfolded else "chevron-down")
        self.toggle.explain(self._title)
