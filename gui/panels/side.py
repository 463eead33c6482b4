"""The tabs to the right of the sheet. Each but the journal is built when it is first opened."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import msg
from wyrdbook.gui.game_ui import SideTab
from wyrdbook.gui.games import UIS
from wyrdbook.gui.panels.journal import JournalPanel
from wyrdbook.gui.theme import Ink, gap
from wyrdbook.gui.widgets.choices import Tab
from wyrdbook.gui.widgets.layouts import FlowLayout, column, discard
from wyrdbook.gui.widgets.surfaces import tint

if TYPE_CHECKING:
    from wyrdbook.gui.panels.card_panel import CardPanel

JOURNAL = "journal"


def side_tabs() -> dict[str, SideTab]:
    journal = SideTab(key=JOURNAL, title=msg("Journal"), place=0, panel=None)
    tabs = (journal, *(tab for ui in UIS.values() for tab in ui.tabs))
    return {tab.key: tab for tab in sorted(tabs, key=lambda tab: tab.place)}


class SidePanel(QWidget):
    ritual_print_wanted = Signal(int)

    def __init__(self, controller: CampaignController) -> None:
        super().__init__()
        tint(self, Ink.PANEL)
        self._controller = controller
        self._who = NOBODY
        self.current = JOURNAL
        self.journal = JournalPanel(controller)
        self._panel: CardPanel | None = None
        self._kinds = side_tabs()
        self._tabs = {key: Tab() for key in self._kinds}
        bar, group = FlowLayout(spacing=gap(0.35), row_spacing=0), QButtonGroup(self)
        for key, tab in self._tabs.items():
            bar.addWidget(tab)
            group.addButton(tab)
            tab.setChecked(key == JOURNAL)
            tab.toggled.connect(partial(self._switch, key))
        head = column(bar)
        head.setContentsMargins(gap(0.5), gap(0.4), gap(0.5), 0)
        self._layout = column(head, self.journal, spacing=0.5, on=self)
        self._layout.setStretch(1, 1)

    def open_tab(self, key: str) -> None:
        self._tabs[key].setChecked(True)

    def tab_after(self, action: Action[...]) -> str | None:
        return next((key for key, kind in self._kinds.items() if action in kind.opens_after), None)

    def _switch(self, key: str, on: bool) -> None:
        if not on:
            return
        self.current = key
        if self._panel:
            discard(self._panel)
        self.journal.setVisible(key == JOURNAL)
        build = self._kinds[key].panel
        self._panel = build(self._controller) if build else None
        if self._panel:
            self._panel.print_wanted.connect(self.ritual_print_wanted)
            self._layout.addWidget(self._panel, 1)
        self.bind(self._who)

    def bind(self, who: int) -> None:
        self._who, campaign = who, self._controller.on_show
        for key, kind in self._kinds.items():
            count = kind.count(campaign)
            self._tabs[key].set(words(kind.title) + (f" {count}" if count else ""))
            self._tabs[key].setVisible(bool(kind.wanted(campaign)) or key == self.current)
        if self._panel:
            self._panel.who = who
            self._panel.refresh()
