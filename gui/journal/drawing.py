"""Lays out one row of the journal for a width, and paints it. Its buttons are only places in that picture."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.offers import Offer
from wyrdbook.gui.journal.rows import EntryRow, Heading, Row
from wyrdbook.gui.journal.wording import details, grey_lines, headline, is_grey, paragraphs
from wyrdbook.gui.theme import Ink, Type, color, em, gap
from wyrdbook.gui.widgets.prose import Prose, Span, small, span
from wyrdbook.gui.widgets.shapes import draw_frame, draw_icon, icon_size


class Does(Enum):
    MENU = auto()
    FOLD = auto()
    NOTE = auto()
    REVEAL = auto()
    RECAP = auto()
    OFFER = auto()


class Control(NamedTuple):
    does: Does
    name: str
    box: QRect
    label: Prose | None = None
    icon: str = ""
    offer: Offer | None = None
    shy: bool = False
    """Whether it shows only while its row is the newest, is under the pointer or has the keyboard's focus."""

    @property
    def primary(self) -> bool:
        return self.offer is not None and not self.offer.quiet


class Drawing:
    def __init__(self, row: Row, width: int) -> None:
        self.row, self.width = row, width
        self.controls: list[Control] = []
        self._texts: list[tuple[Prose, int, int]] = []
        """Each text with its top and its width."""
        self._rule = 0
        self._edge: Ink | None = None
        self._fill: Ink | None = None
        self._left, self._right, self._y = gap(1.35), width - gap(0.75), gap(0.2)
        if isinstance(row, Heading):
            self._lay_heading(row)
        else:
            self._lay_entry(row)
        self.height = self._y + gap(0.2)

    @property
    def frame(self) -> QRect:
        return QRect(gap(0.7), gap(0.2), self.width - gap(0.8), self.height - 2 * gap(0.2))

    def control_at(self, place: QPoint) -> Control | None:
        return next((control for control in self.controls if control.box.contains(place)), None)

    def _write(self, spans: list[Span], free: int = 0) -> None:
        prose, room = Prose(spans), self._right - self._left - free
        self._texts.append((prose, self._y, room))
        self._y += prose.height(room)

    def _lay_heading(self, row: Heading) -> None:
        self._left, self._y, free = gap(0.75), gap(0.35), 0
        if row.session:
            recap = self._link(Does.RECAP, tr("Recap"), Ink.LINK)
            recap.box.moveRight(self.width - gap(0.2))
            free = recap.box.width()
        self._y += gap(0.3)
        self._write([span(row.title, Type.CAPS, Ink.MUTED)], free)
        self._y = max([self._y, *(control.box.bottom() for control in self.controls)])

    def _lay_entry(self, row: EntryRow) -> None:
        entry, grey = row.entry, is_grey(row.entry)
        urgent = any(not offer.quiet for offer in row.offers)
        self._edge = Ink.ACCENT if urgent else Ink.LINE if entry.taken_back or not grey else None
        self._fill = Ink.CARD if urgent or not grey else None
        self._y += gap(0.35 if self._edge else 0.1)
        free = self._lay_corner(row, grey=grey)
        first, *rest = grey_lines(entry) if grey else (headline(entry), *paragraphs(entry))
        self._write(first, free)
        for spans in rest:
            self._write(spans)
        rolled = entry.story.result is not None or any(line.dice for line in entry.lines)
        if rolled and not grey:
            self._lay_footer(row)
        if row.unfolded:
            self._rule = self._y + gap(0.2)
            self._y += gap(0.45)
            for spans in details(entry):
                self._write(spans)
        for offer in row.offers:
            self._lay_offer(offer)
        for remark in row.remarks:
            self._write([small(remark)])
        ends_on_link = rolled and not (grey or row.unfolded or row.offers or row.remarks)
        self._y += gap(0.5 if self._edge and not ends_on_link else 0.15)

    def _lay_corner(self, row: EntryRow, *, grey: bool) -> int:
        """Places the buttons at the top right, and returns the width that they take from the first lines."""
        side = icon_size() + 2 * gap(0.2 if grey else 0.36)
        box = QRect(self.width - gap(0.3) - side, self._y - gap(0.1) * grey, side, side)
        self.controls.append(Control(Does.MENU, tr("More for this step"), box, icon="ellipsis", shy=grey))
        if row.entry.secret:
            box = box.translated(-side, 0)
            self.controls.append(Control(Does.REVEAL, tr("Reveal this step to the players"), box, icon="eye-off"))
        return self._right - box.left()

    def _link(self, does: Does, name: str, ink: Ink = Ink.MUTED, icon: str = "") -> Control:
        label = Prose([span(name, Type.SMALL, ink)])
        lead = (icon_size() + em(0.15) if icon else 0) + 2 * gap(0.25)
        width = min(label.size().width() + lead, self._right - self._left)
        box = QRect(self._left - gap(0.35), self._y, width, label.height(width - lead) + 2 * gap(0.25))
        self.controls.append(Control(does, name, box, label, icon))
        return self.controls[-1]

    def _lay_footer(self, row: EntryRow) -> None:
        fold = self._link(Does.FOLD, tr("How it added up"), icon="chevron-up" if row.unfolded else "chevron-down")
        if row.takes_note and not row.entry.note:
            note = self._link(Does.NOTE, tr("What happened?"), Ink.LINK)._replace(shy=True)
            note.box.moveRight(self._right + gap(0.25))
            if note.box.intersects(fold.box):
                note.box.setLeft(note.box.right() - icon_size() - 2 * gap(0.25))
                note = note._replace(label=None, icon="pencil")
            self.controls[-1:] = [] if note.box.intersects(fold.box) else [note]
        self._y += fold.box.height()

    def _lay_offer(self, offer: Offer) -> None:
        style = (Type.BODY, Ink.MUTED) if offer.quiet else (Type.STRONG, Ink.ON_ACCENT)
        label, icon = Prose([span(offer.label, *style)]), "dices" if offer.quiet else ""
        width, padding = self._right - self._left, gap(0.25 if offer.quiet else 0.45)
        box = QRect(self._left, self._y + gap(0.25), width, 0)
        control = Control(Does.OFFER, words(offer.label), box, label, icon, offer)
        box.setHeight(label.height(_label_room(control)) + 2 * padding)
        self.controls.append(control)
        self._y = box.bottom() + gap(0.2)

    def paint(self, painter: QPainter, *, awake: bool = False, hovered: Control | None = None, turn: float = 0) -> None:
        """`awake` shows the shy controls too, and `turn` is how far the dice are from lying still."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._edge:
            draw_frame(painter, self.frame, self._fill, self._edge, 1 if self._edge is Ink.LINE else 2)
        if self._rule:
            painter.fillRect(self._left, self._rule, self._right - self._left, 1, color(Ink.LINE))
        for prose, top, room in self._texts:
            prose.draw(painter, self._left, top, room, turn)
        for control in self.controls:
            if awake or not control.shy:
                _paint_control(painter, control, control is hovered)


def _label_room(control: Control) -> int:
    return control.box.width() - 2 * gap(0.25) - (icon_size() + em(0.15) if control.icon else 0)


def _paint_control(painter: QPainter, control: Control, hovered: bool) -> None:
    box = control.box
    if control.primary:
        draw_frame(painter, box, Ink.ACCENT, Ink.TEXT if hovered else Ink.ACCENT)
    elif hovered:
        draw_frame(painter, box, Ink.HOVER, None)
    if control.icon:
        left = box.left() + (gap(0.25) if control.label else (box.width() - icon_size()) // 2)
        ink = Ink.ACCENT if control.does is Does.REVEAL else Ink.MUTED
        draw_icon(painter, control.icon, ink, left, box.top() + (box.height() - icon_size()) // 2)
    if label := control.label:
        room = _label_room(control)
        spare = max(room - label.size().width(), 0) // 2 if control.primary else 0
        left = box.left() + box.width() - gap(0.25) - room + spare
        label.draw(painter, left, box.top() + (box.height() - label.height(room)) // 2, room)
