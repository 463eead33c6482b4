"""One step of the journal, with whatever can still be done about it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.events import Told
from wyrdbook.domain.core.journal_entries import NOTE, Entry
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, join
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.shared.hiding import set_step_audience
from wyrdbook.domain.shared.journal import edit_note, note_step
from wyrdbook.gui.panels.entry_menu import add_taking_back, can_be_taken_back
from wyrdbook.gui.theme import Ink, Type, em, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.dice_faces import Tumble
from wyrdbook.gui.widgets.eye_buttons import EyeButton
from wyrdbook.gui.widgets.layouts import WidgetPool, column
from wyrdbook.gui.widgets.move_button import MoveButton, menu_under, show_under, why_not
from wyrdbook.gui.widgets.prose import Label, Prose, line_spans, secret_mark, small, span, struck_out
from wyrdbook.gui.widgets.shapes import icon_size, smooth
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
        self.tumble: Tumble | None = None
        self._heights: dict[int, int] = {}
        """The heights by width. A scroll area asks both with its bar and without."""

    def set(self, entry: Entry) -> None:
        if entry == self._entry:
            return
        self._entry, self._heights = entry, {}
        lines = [line_spans(replace(line, secret=False) if entry.secret else line) for line in entry.lines[:MOST_LINES]]
        lines += [[small("…")]] if len(entry.lines) > MOST_LINES else []
        lines += [[span(f"¶ {entry.note}", ink=Ink.MIXED), *secret_mark(entry.note_secret)]] if entry.note else []
        heading = [span(entry.title, Type.NAME), small(entry.actor)]
        if entry.taken_back:
            heading = struck_out(heading)
            told = [line for line in entry.lines[:-1][:MOST_LINES] if not line.dice]
            lines = [*(struck_out([small(line.text)]) for line in told), line_spans(entry.lines[-1])]
        title = Prose([*heading, *secret_mark(entry.secret)], scale=self._scale)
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
                prose.draw(painter, 0, y, self.width() - free, self.tumble.turn if self.tumble else 0)
                y += prose.height(self.width() - free)


class _HoverEye(EyeButton):
    """An eye button that, on a step that everyone sees, shows only under the pointer or the keyboard's focus."""

    def paint(self, painter: QPainter) -> None:
        if self.hidden or self.hasFocus() or ((card := self.parentWidget()) and card.underMouse()):
            super().paint(painter)


class EntryCard(Card):
    def __init__(self, controller: CampaignController, step: Step, repeats: tuple[int, ...] = ()) -> None:
        """`repeats` are the earlier steps that the card stands for too."""
        super().__init__()
        self._controller, self.step, self.repeats = controller, step, repeats
        self._offered: list[tuple[Offer, Text]] = []
        self.text = EntryText(corner=3 * (icon_size() + 2 * gap(0.36)))
        layout = column(self.text, spacing=0.35, on=self)
        layout.setContentsMargins(gap(0.7), gap(0.45), gap(0.7), gap(0.6))
        self._buttons = WidgetPool(layout, partial(MoveButton, controller, style=Style.PRIMARY))
        self._quiet = WidgetPool(layout, partial(MoveButton, controller, style=Style.FLAT, icon="dices"))
        self._reasons = WidgetPool(layout, Label)
        self.eye = _HoverEye(controller, tr("Keep this step from the players"), tr("Reveal this step to the players"))
        pencil_name = tr("Edit the note") if step.action == NOTE else tr("Note on this step")
        self.pencil = MoveButton(controller, pencil_name, Style.FLAT, "pencil", bare=True)
        self.more = Button(tr("More for this step"), Style.FLAT, "ellipsis", bare=True)
        self.more.clicked.connect(self._open_menu)
        self.floating_controls = (self.eye, self.pencil, self.more)
        for control in self.floating_controls:
            control.setParent(self)
        written = "".join(event.text for event in step.events if isinstance(event, Told))
        self.pencil.intent = edit_note(step.id, written) if step.action == NOTE else note_step(step.id)

    def show_entry(self, entry: Entry, *, revealable: bool, secrets: bool = True) -> None:
        self.text.set(entry)
        blocked = "" if revealable else tr("It is the GM's own, or is about someone hidden.")
        self.eye.show_audience(entry.secret, partial(set_step_audience, self.step.id, also=self.repeats), blocked)
        # The pencil is hidden with the secrets, since it would open a pinned note of the GM's.
        self.pencil.setVisible(secrets or self.step.action == NOTE)
        self.eye.setVisible(entry.secret or not self._controller.campaign.solo)
        self.more.setVisible(can_be_taken_back(self._controller, self.step))

    def _open_menu(self) -> None:
        add_taking_back(menu := menu_under(self.more), self._controller, self.step)
        show_under(menu, self.more)

    def resizeEvent(self, event: QResizeEvent) -> None:
        right = self.width() - gap(0.25)
        for control in reversed(self.floating_controls):
            size = control.sizeHint()
            control.setGeometry(right := right - size.width(), gap(0.3), size.width(), size.height())

    def enterEvent(self, event: QEnterEvent) -> None:
        self.eye.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.eye.update()

    def show_offers(self, offers: Sequence[Offer]) -> None:
        offered = [(offer, offer.closed or why_not(self._controller, offer.intent)) for offer in offers]
        if offered == self._offered:
            return
        self._offered = offered
        open_now = [offer for offer, reason in offered if not reason]
        closed = [
            offer.closed or join([offer.intent.action.title, reason], ": ") for offer, reason in offered if reason
        ]
        for pool, quiet in ((self._buttons, False), (self._quiet, True)):
            offers = [offer for offer in open_now if offer.quiet == quiet]
            for button, offer in zip(pool.take(len(offers)), offers, strict=True):
                button.set(span(offer.label))
                button.aim(offer.intent, offer.hint, blocked="")
        closed += [offer.hint for offer in open_now if offer.hint]
        for reason, text in zip(self._reasons.take(len(closed)), closed, strict=True):
            reason.set(small(text))
        self.edge = Ink.ACCENT if any(not offer.quiet for offer in open_now) else Ink.LINE
        self.update()
