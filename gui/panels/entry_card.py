"""One step of the journal, with whatever can still be done about it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel

from wyrdbook.domain.actions import Offer
from wyrdbook.domain.language import tr
from wyrdbook.domain.messages import Text, join
from wyrdbook.domain.moves.journal import note_step
from wyrdbook.domain.steps import Entry, Step
from wyrdbook.domain.table import Table
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Style
from wyrdbook.gui.widgets.layouts import Pool, column
from wyrdbook.gui.widgets.move_button import MoveButton, why_not
from wyrdbook.gui.widgets.prose import Label, Prose, line_spans, small, span
from wyrdbook.gui.widgets.shapes import smooth
from wyrdbook.gui.widgets.surfaces import Card

MOST_LINES = 60


class EntryText(QLabel):
    """An entry's title and lines in one widget, as the journal shows dozens."""

    def __init__(self, scale: float = 1, corner: int = 0) -> None:
        """`corner` is the width that the title leaves free."""
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._scale, self._corner = scale, corner
        self._entry: Entry | None = None
        self._parts: list[tuple[Prose, int]] = []
        self._heights: dict[int, int] = {}
        """By width. A scroll area asks both with its bar and without."""

    def set(self, entry: Entry) -> None:
        if entry == self._entry:
            return
        self._entry, self._heights = entry, {}
        lines = [line_spans(line) for line in entry.lines[:MOST_LINES]]
        lines += [[small("…")]] if len(entry.lines) > MOST_LINES else []
        lines += [[span(f"¶ {entry.note}", ink=Ink.MIXED)]] if entry.note else []
        title = Prose([span(entry.title, Type.NAME), small(entry.actor)], scale=self._scale)
        self._parts = [(title, self._corner), *((Prose(spans, scale=self._scale), 0) for spans in lines)]
        self.setText("\n".join(prose.plain for prose, _ in self._parts))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(em(12), em(1))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(3), em(1))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = sum(prose.height(width - free) for prose, free in self._parts)
        return self._heights[width]

    def paintEvent(self, event: QPaintEvent) -> None:
        y = 0
        with smooth(self) as painter:
            for prose, free in self._parts:
                prose.draw(painter, 0, y, self.width() - free)
                y += prose.height(self.width() - free)


class EntryCard(Card):
    def __init__(self, table: Table, step: Step) -> None:
        super().__init__()
        self._table, self.step = table, step
        self._offered: list[tuple[Offer, Text]] = []
        self.text = EntryText(corner=em(1.6))
        layout = column(self.text, spacing=0.35, on=self)
        layout.setContentsMargins(gap(0.7), gap(0.45), gap(0.7), gap(0.6))
        self._buttons = Pool(layout, partial(MoveButton, table, style=Style.PRIMARY))
        self._reasons = Pool(layout, Label)
        self.pencil = MoveButton(table, tr("Note on this step"), Style.FLAT, "pencil", bare=True)
        self.pencil.setParent(self)
        self.floating_controls = (self.pencil,)
        self.pencil.intent = note_step(step.id)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = self.pencil.sizeHint()
        self.pencil.setGeometry(self.width() - size.width() - gap(0.25), gap(0.3), size.width(), size.height())

    def show_offers(self, offers: Sequence[Offer]) -> None:
        offered = [(offer, why_not(self._table, offer.intent)) for offer in offers]
        if offered == self._offered:
            return
        self._offered = offered
        open_now = [offer for offer, reason in offered if not reason]
        closed = [join([offer.intent.action.title, reason], ": ") for offer, reason in offered if reason]
        for button, offer in zip(self._buttons.take(len(open_now)), open_now, strict=True):
            button.set(span(offer.label))
            button.aim(offer.intent, blocked="")
        for reason, text in zip(self._reasons.take(len(closed)), closed, strict=True):
            reason.set(small(text))
        self.edge = Ink.ACCENT if open_now else Ink.LINE
        self.update()
