"""A session's recap."""

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.views import WordedRecap
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.panels.entry_card import EntryText
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.background import in_background
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.prose import Label, label, span
from wyrdbook.gui.widgets.surfaces import Card

MOST_HIGHLIGHTS = 60


def show_recap(parent: QWidget, controller: CampaignController, session: int, settings: Settings) -> None:
    view = controller.view(Audience.EVERYONE)
    in_background(
        parent,
        tr("Recap"),
        lambda _: view.recap(session),
        lambda recap: RecapDialog(parent, controller, session, recap, settings).open(),
    )


class RecapDialog(Dialog):
    def __init__(
        self, parent: QWidget, controller: CampaignController, session: int, recap: WordedRecap, settings: Settings
    ) -> None:
        super().__init__(parent, tr("Session {number}: recap", number=session), width=40)
        self._controller, self._session, self._settings = controller, session, settings
        for name, fortune in recap.fortunes.items():
            self.body.addWidget(Label(span(name, Type.NAME), span(fortune)))
        if recap.highlights:
            self.body.addWidget(label(tr("Worth remembering"), Type.CAPS, Ink.MUTED))
        elif not recap.fortunes:
            self.body.addWidget(label(tr("A quiet session: nothing was rolled."), ink=Ink.MUTED))
        for entry in recap.highlights[-MOST_HIGHLIGHTS:]:
            text, card = EntryText(), Card()
            text.set(entry)
            column(text, margin=0.6, on=card)
            self.body.addWidget(card)
        self.body.addStretch()
        self.add_button(tr("Print…"), self._print)
        self.add_button(tr("Close"), self.accept, primary=True).setFocus()

    def _print(self) -> None:
        from wyrdbook.gui.printing.dialog import show_print
        from wyrdbook.gui.printing.request import Kind

        show_print(self, self._controller, kind=Kind.RECAP, session=self._session, settings=self._settings)
