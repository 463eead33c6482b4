"""The line under a character's name: who they are, and what is due. It keeps one height, so that nothing jumps."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.core.offers import Offer
from wyrdbook.gui.theme import Ink, Type, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import FlowLayout, WidgetPool, column
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import label, span


class Reminder(NamedTuple):
    text: Text
    helps: bool
    dismiss: Intent


class Banner(QWidget):
    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        self.byline = label("", Type.SMALL, Ink.MUTED)
        self._status = label("", Type.STRONG, Ink.ACCENT)
        line = FlowLayout(row_spacing=gap(0.2))
        line.addWidget(self.byline)
        line.addWidget(self._status)
        self._pending_moves = WidgetPool(line, partial(MoveButton, controller, style=Style.PRIMARY))
        self._optional_moves = WidgetPool(line, partial(MoveButton, controller))
        self._reminders = WidgetPool(line, partial(MoveButton, controller, icon="x"))
        column(line, on=self)
        height = Button("0", Style.PRIMARY).sizeHint().height()
        for text in (self.byline, self._status):
            text.setMinimumHeight(height)

    def set(self, status: Text, offers: Sequence[Offer], reminders: Sequence[Reminder]) -> None:
        reasons = []
        for pool, quiet in ((self._pending_moves, False), (self._optional_moves, True)):
            own = [offer for offer in offers if offer.quiet is quiet]
            for button, offer in zip(pool.take(len(own)), own, strict=True):
                button.set(span(offer.label))
                reasons.append(button.aim(offer.intent, offer.hint))
        for button, reminder in zip(self._reminders.take(len(reminders)), reminders, strict=True):
            button.set(span(reminder.text, ink=Ink.GOOD if reminder.helps else Ink.ACCENT))
            button.follow(reminder.dismiss, tr("Click when it no longer applies"))
        self._status.say(dotted(status, *reasons))

    def focus_offer(self, intent: Intent) -> None:
        for button in self.findChildren(MoveButton):
            if button.intent == intent and button.isVisible():
                button.setFocus()
