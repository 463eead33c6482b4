"""The pieces that both games' sheets are made of."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import Qt, Slot
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, number
from wyrdbook.domain.core.offers import Offer
from wyrdbook.gui.theme import Ink, Type, color, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import STRETCH, WidgetPool, column, row, show_if
from wyrdbook.gui.widgets.meters import Pips
from wyrdbook.gui.widgets.move_button import MoveButton, offer_moves
from wyrdbook.gui.widgets.prose import Prose, Span, label, small, span

MOST_PIPS = 6


class Track(Struct, frozen=True):
    name: str
    value: int
    maximum: int | None
    set_to: Callable[[int], Intent]
    least: int = 0
    caption: str = ""
    """The word beside a lone pip. A click on it is a click on the pip."""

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


class Pencil(MoveButton):
    """A button to edit something, which is drawn only while the pointer is on its owner or it has the focus."""

    def __init__(self, controller: CampaignController, owner: QWidget) -> None:
        super().__init__(controller, style=Style.FLAT, icon="pencil", bare=True)
        self._owner = owner
        owner.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paint(self, painter: QPainter) -> None:
        if self._owner.underMouse() or self.hasFocus():
            super().paint(painter)


class EntryRow(QWidget):
    """Shows an Entry. Its figure stands at the far end, beyond the pencil, so that a list's figures line up."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self._controller = controller
        self._track: Track | None = None
        self._shown: object = None
        self._main = MoveButton(controller, style=Style.ROW)
        self._layout = row(self._main, spacing=0.15, on=self, grow=0)
        self._layout.setContentsMargins(0, 0, 0, 1)
        self.ruled = True
        """Whether a line is drawn under it."""
        self._figure = Prose(())
        self._pencil: Pencil | None = None
        self._captions = WidgetPool(self._layout, partial(MoveButton, controller, style=Style.FLAT))
        self._pips = WidgetPool(self._layout, self._make_pips)
        self._steps = WidgetPool(self._layout, partial(MoveButton, controller, "", Style.FLAT, "minus", bare=True))

    def _make_pips(self) -> Pips:
        pips = Pips()
        pips.chosen.connect(self._set_track)
        return pips

    @Slot(int)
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
        beyond = aside if entry.edit and not track else None
        self._figure = Prose([beyond] if beyond else [])
        self._layout.setContentsMargins(0, 0, self._figure.size().width() + gap(0.2) if beyond else 0, 1)
        self._main.set(*entry.spans, aside=None if beyond else aside)
        self._main.setAccessibleName(Prose([*entry.spans, *([aside] if aside else [])]).plain)
        self.update()
        self._main.aim(entry.intent, entry.hint, blocked=blocked)
        for caption in self._captions.take(bool(track and track.caption)):
            assert track
            caption.set(small(track.caption))
            caption.aim(track.set_to(1 - track.value), track.name, blocked=blocked)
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
        if entry.edit and not self._pencil:
            self._pencil = Pencil(self._controller, self)
            self._layout.insertWidget(1, self._pencil)
        if self._pencil:
            self._pencil.setVisible(entry.edit is not None)
        if self._pencil and entry.edit:
            self._pencil.setText(tr("Edit: {name}", name=entry.spans[0].text))
            self._pencil.aim(entry.edit, blocked=blocked)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        on_the_figure = event.position().x() >= self.width() - self._layout.contentsMargins().right()
        if on_the_figure and event.button() == Qt.MouseButton.LeftButton:
            self._main.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second half of a double click, as a button does."""

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._figure.size()
        with QPainter(self) as painter:
            if self.ruled:
                painter.fillRect(0, self.height() - 1, self.width(), 1, color(Ink.LINE))
            left, top = self.width() - size.width() - gap(0.2), (self.height() - size.height()) // 2
            self._figure.draw(painter, left, top, size.width())


class Section(QWidget):
    """A caption over some content, with a button to add to it."""

    def __init__(self, title: str, content: QLayout, add: Button | None = None) -> None:
        super().__init__()
        self.caption = label(title, Type.CAPS, Ink.MUTED)
        self.setAccessibleName(title)
        self.head = row(self.caption, *([add] if add else []), STRETCH, spacing=0.3)
        column(self.head, content, spacing=0 if add else 0.3, on=self).addStretch()


class ListSection(Section):
    """A list of entries. It is hidden while it is empty, unless it `stays`."""

    def __init__(self, controller: CampaignController, title: str, add_name: str = "", *, stays: bool = False) -> None:
        rows = column(spacing=0)
        self.add = MoveButton(controller, add_name, Style.FLAT, "plus", bare=True) if add_name else None
        super().__init__(title, rows, self.add)
        self._rows = WidgetPool(rows, partial(EntryRow, controller))
        self._stays = stays

    def set(self, entries: Sequence[Entry], add: Intent | None, blocked: Text) -> None:
        for widget, entry in zip(self._rows.take(len(entries)), entries, strict=True):
            widget.set(entry, blocked)
        if self.add and add:
            self.add.aim(add, blocked=blocked)
        show_if(self, self._stays or bool(entries))


class AddButton(Button):
    """One button whose menu adds to any of the sheet's lists, which are hidden while they are empty."""

    def __init__(self, controller: CampaignController, text: str, offers: Callable[[], Iterable[Offer]]) -> None:
        super().__init__("", Style.FLAT, "plus")
        self.set(small(text))
        self.clicked.connect(lambda: offer_moves(controller, self, offers()))
