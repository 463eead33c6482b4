"""The pieces that both games' sheets are made of."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.messages import Text, number
from wyrdbook.gui.theme import Ink, Type, color, em, gap
from wyrdbook.gui.widgets.buttons import Button, PaintedButton, Style
from wyrdbook.gui.widgets.layouts import STRETCH, FlowLayout, WidgetPool, column, row
from wyrdbook.gui.widgets.meters import Meter, Pips
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Label, Prose, Span, label, small, span
from wyrdbook.gui.widgets.shapes import draw_frame

MOST_PIPS = 6


class Track(Struct, frozen=True):
    name: str
    value: int
    maximum: int | None
    set_to: Callable[[int], Intent]
    least: int = 0

    @property
    def fits_pips(self) -> bool:
        return self.least >= 0 and 0 < (self.maximum or 0) <= MOST_PIPS


class Entry(Struct, frozen=True):
    """A line of a sheet. Clicking it begins `intent`; with `edit` it also has a pencil."""

    spans: tuple[Span, ...]
    intent: Intent
    aside: Span | None = None
    track: Track | None = None
    edit: Intent | None = None
    hint: Text = ""


class EntryRow(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._track: Track | None = None
        self._shown: object = None
        self._main = MoveButton(controller, style=Style.ROW)
        self._layout = row(self._main, spacing=0.15, on=self, grow=0)
        self._layout.setContentsMargins(0, 0, 0, 1)
        self._pips = WidgetPool(self._layout, self._make_pips)
        icon_button = partial(MoveButton, controller, bare=True, style=Style.FLAT)
        self._steps = WidgetPool(self._layout, partial(icon_button, icon="minus"))
        self._pencil = WidgetPool(self._layout, partial(icon_button, icon="pencil"))

    def _make_pips(self) -> Pips:
        pips = Pips()
        pips.chosen.connect(self._set_track)
        return pips

    def _set_track(self, value: int) -> None:
        if self._track:
            self._controller.begin(self._track.set_to(value))

    def set(self, entry: Entry, blocked: Text) -> None:
        self._track = track = entry.track
        shown = replace(entry, track=None), track and (track.name, track.value, track.maximum, track.least), blocked
        if shown == self._shown:
            return
        self._shown = shown
        pipped = track is not None and track.fits_pips
        aside = entry.aside
        if track and not pipped:
            aside = span(number(track.value) + (f" / {number(track.maximum)}" if track.maximum else ""), Type.STRONG)
        self._main.set(*entry.spans, aside=aside)
        self._main.aim(entry.intent, entry.hint, blocked=blocked)
        for pips in self._pips.take(pipped):
            assert track and track.maximum
            pips.set(track.name, track.value, track.maximum)
            pips.setEnabled(not blocked)
        for button, change in zip(self._steps.take(2 * (track is not None and not pipped)), (-1, 1), strict=False):
            assert track
            button.set_icon("minus" if change < 0 else "plus")
            button.setText(tr("Less: {name}", name=track.name) if change < 0 else tr("More: {name}", name=track.name))
            button.follow(track.set_to(track.value + change))
            button.repeats = True
        for pencil in self._pencil.take(entry.edit is not None):
            assert entry.edit
            pencil.setText(tr("Edit: {name}", name=entry.spans[0].text))
            pencil.aim(entry.edit, blocked=blocked)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, color(Ink.LINE))


class Section(QWidget):
    """A caption over some content, with a button to add to it."""

    def __init__(self, title: str, content: QLayout, add: Button | None = None) -> None:
        super().__init__()
        self.caption = label(title, Type.CAPS, Ink.MUTED)
        self.setAccessibleName(title)
        head = row(self.caption, *([add] if add else []), STRETCH, spacing=0.3)
        column(head, content, spacing=0.1 if add else 0.4, on=self).addStretch()


class ListSection(Section):
    def __init__(self, controller: CampaignController, title: str, add_name: str = "", *, columns: int = 1) -> None:
        rows = (
            FlowLayout(column_width=em(16), spacing=gap(1.5), row_spacing=0, most_columns=columns)
            if columns > 1
            else column(spacing=0)
        )
        self.add = MoveButton(controller, add_name, Style.FLAT, "plus", bare=True) if add_name else None
        super().__init__(title, rows, self.add)
        self._rows = WidgetPool(rows, partial(EntryRow, controller))
        self.stand_in: MoveButton | None = None
        """The button that takes the section's place while it is empty."""

    def set(self, entries: Sequence[Entry], add: Intent | None, blocked: Text) -> None:
        for widget, entry in zip(self._rows.take(len(entries)), entries, strict=True):
            widget.set(entry, blocked)
        if self.add and add:
            self.add.aim(add, blocked=blocked)
        if self.stand_in and add:
            self.stand_in.aim(add, blocked=blocked)
            self.stand_in.setVisible(not entries)
            self.setVisible(bool(entries))


def folded(controller: CampaignController, *sections: ListSection) -> FlowLayout:
    """One line of buttons, which stand in for those of the sections that are empty."""
    line = FlowLayout(row_spacing=0)
    for section in sections:
        section.stand_in = MoveButton(controller, section.accessibleName(), Style.FLAT, "plus")
        section.stand_in.setAccessibleName(section.add.accessibleName() if section.add else "")
        line.addWidget(section.stand_in)
    return line


class Vital(QWidget):
    """A figure such as HP, with its bar and its two buttons."""

    def __init__(self, controller: CampaignController, name: str, less: str, more: str) -> None:
        super().__init__()
        self._name = name
        self._figure, self._meter = Label(), Meter()
        self.less = MoveButton(controller, less, icon="minus", bare=True)
        self.more = MoveButton(controller, more, icon="plus", bare=True)
        column(row(self._figure, self.less, self.more, spacing=0.3, grow=0), self._meter, spacing=0.3, on=self)

    def set(self, value: int, maximum: int, remark: Text = "") -> None:
        text = f"{self._name} {number(value)}\u00a0/\u00a0{number(maximum)}"
        self._figure.set(span(text, Type.STRONG), span(words(remark).replace(" ", "\u00a0"), Type.SMALL, Ink.ACCENT))
        self._meter.set(text, value, maximum)


class ScoreButton(PaintedButton):
    """A stat or a Characteristic: its name, its figure and a line below. A click rolls it."""

    def __init__(self, controller: CampaignController, *, framed: bool) -> None:
        super().__init__()
        self._controller, self._framed = controller, framed
        self._intent: Intent | None = None
        self._texts = ("", "", "")
        self._lines: list[Prose] = []
        self.clicked.connect(self._begin)

    def set(self, name: str, figure: str, below: str, spoken: str, intent: Intent, blocked: Text) -> None:
        self._intent = intent
        self.setEnabled(not blocked)
        self.explain(blocked or spoken)
        if (name, figure, below) != self._texts:
            self._texts = name, figure, below
            self._lines = [
                Prose([part], centred=True) for part in (span(name), span(figure, Type.FIGURE), small(below))
            ]
            self.reword(f"{spoken} {figure}")

    def _begin(self) -> None:
        if self._intent:
            self._controller.begin(self._intent)

    def sizeHint(self) -> QSize:
        return QSize(em(4), self.heightForWidth(em(4)))

    def heightForWidth(self, width: int) -> int:
        return sum(line.height(width) for line in self._lines) + gap(0.7 if self._framed else 0.2)

    def paint(self, painter: QPainter) -> None:
        if self._framed or self.highlighted:
            draw_frame(
                painter, self.rect(), Ink.HOVER if self.highlighted else Ink.CARD, Ink.LINE if self._framed else None
            )
        y = gap(0.4 if self._framed else 0.2)
        for line in self._lines:
            line.draw(painter, 0, y, self.width())
            y += line.height(self.width())
