"""The list of drafts, from which each can be taken up, copied, kept as a note or discarded."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import abridged
from wyrdbook.gui.drafts.waiting import Waiting, WaitingDrafts
from wyrdbook.gui.editors.editor import CampaignDialog, confirm
from wyrdbook.gui.editors.fields import GrowingText
from wyrdbook.gui.safety.summaries import moment
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import Button, button
from wyrdbook.gui.widgets.focus import reading_order
from wyrdbook.gui.widgets.layouts import STRETCH, boxed, column, discard, flow
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import Card

SHOWN_LETTERS = 5000
"""How much of a draft its card shows. Copying it and keeping it take all of it."""


class DraftsDialog(CampaignDialog):
    changed = Signal()

    def __init__(
        self, window: QWidget, controller: CampaignController, drafts: WaitingDrafts, *, covered: bool
    ) -> None:
        """With `covered`, the dialog starts with every draft hidden, since the players may be looking."""
        super().__init__(window, controller, tr("Drafts"), width=50, height=34)
        self._window, self._drafts, self._covered = window, drafts, covered
        self._list = QWidget()
        self.body.addWidget(self._list, 1)
        self._close = self.add_button(tr("Close"), self.reject)
        self._fill()

    def _fill(self) -> None:
        layout, drafts = column(spacing=0.7), self._drafts.find()
        if not drafts:
            empty = tr("There are no drafts. What you leave unfinished in a wizard or an editor is kept here.")
            layout.addWidget(label(empty, ink=Ink.MUTED))
        elif self._covered:
            layout.addWidget(label(tr("The GM's entries are hidden now, and a draft may hold the GM's secrets.")))
            layout.addLayout(flow(button(tr("Show the drafts anyway"), self._uncover)))
        else:
            for draft in drafts:
                layout.addWidget(self._card(draft))
        old, self._list = self._list, boxed(column(layout, STRETCH))
        self.body.replaceWidget(old, self._list)
        discard(old)
        self._list.show()
        # While they are covered, a stray key must not uncover them.
        buttons = (one for one in reading_order(self._list) if isinstance(one, Button) and not self._covered)
        next(buttons, self._close).setFocus()

    def _uncover(self) -> None:
        self._covered = False
        self._fill()

    def _card(self, draft: Waiting) -> Card:
        card, text, obstacle = Card(), draft.work.text, self._drafts.obstacle(draft)
        layout = column(
            label(draft.work.title, Type.NAME), label(moment(draft.time), Type.SMALL, Ink.MUTED), margin=0.8, on=card
        )
        buttons = [] if obstacle else [button(tr("Go on with it"), partial(self._take_up, draft), primary=True)]
        if obstacle:
            layout.addWidget(label(tr("It can't be opened again. {reason}", reason=obstacle), ink=Ink.MIXED))
        if text:
            shown = abridged(text, SHOWN_LETTERS)
            layout.addWidget(area := GrowingText(draft.work.title, shown, most_lines=8))
            area.setReadOnly(True)
            buttons.append(button(tr("Copy the text"), partial(self._copy, text)))
            buttons.append(button(tr("Keep as a private note"), partial(self._end, self._drafts.keep_as_note, draft)))
        layout.addLayout(flow(*buttons, button(tr("Discard", hint="a draft"), partial(self._ask_to_discard, draft))))
        return card

    def _copy(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self.say(tr("The text is copied."))

    def _take_up(self, draft: Waiting) -> None:
        # The form can take the focus only once this dialog is out of its way.
        self.hide()
        with self.reporting():
            self._drafts.take_up(draft, self._window)
            self.changed.emit()
            self.accept()
            return
        self._fill()
        self.open()

    def _ask_to_discard(self, draft: Waiting) -> None:
        answers = {tr("Discard", hint="a draft"): partial(self._end, self._drafts.discard, draft)}
        confirm(self, tr("Discard this draft? Undo can't bring it back."), answers)

    def _end(self, way: Callable[[Waiting], None], draft: Waiting) -> None:
        with self.reporting():
            way(draft)
            if not self._drafts.find():
                self.accept()
        self.changed.emit()
        self._fill()
