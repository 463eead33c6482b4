"""The tabs to the right of the sheet. Each but the journal is built when it is first opened."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import msg
from wyrdbook.gui.panels.journal import JournalPanel
from wyrdbook.gui.theme import Ink, gap
from wyrdbook.gui.widgets.choices import Tab
from wyrdbook.gui.widgets.layouts import FlowLayout, column, discard
from wyrdbook.gui.widgets.surfaces import tint

if TYPE_CHECKING:
    from wyrdbook.gui.panels.card_panel import CardPanel

JOURNAL = "journal"
TABS = {
    JOURNAL: msg("Journal"),
    "rituals": msg("Rituals"),
    "foes": msg("Foes"),
    "tables": msg("Tables"),
    "threats": msg("Threats"),
}


class SidePanel(QWidget):
    ritual_print_wanted = Signal(int)

    def __init__(self, table: CampaignController) -> None:
        super().__init__()
        tint(self, Ink.PANEL)
        self._table = table
        self._who = NOBODY
        self.current = JOURNAL
        self.journal = JournalPanel(table)
        self._panel: CardPanel | None = None
        self._tabs = {key: Tab() for key in TABS}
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

    def _build(self, tab: str) -> "CardPanel":
        from wyrdbook.gui.d100 import tables_panel
        from wyrdbook.gui.dungeon_world import rituals_panel, threats_panel
        from wyrdbook.gui.panels import foes

        kinds = {
            "rituals": rituals_panel.RitualsPanel,
            "foes": foes.FoesPanel,
            "tables": tables_panel.TablesPanel,
            "threats": threats_panel.ThreatsPanel,
        }
        panel = kinds[tab](self._table)
        if isinstance(panel, rituals_panel.RitualsPanel):
            panel.print_wanted.connect(self.ritual_print_wanted)
        return panel

    def _switch(self, key: str, on: bool) -> None:
        if not on:
            return
        self.current = key
        if self._panel:
            discard(self._panel)
        self.journal.setVisible(key == JOURNAL)
        self._panel = None if key == JOURNAL else self._build(key)
        if self._panel:
            self._layout.addWidget(self._panel, 1)
        self.bind(self._who)

    def bind(self, who: int) -> None:
        self._who, campaign = who, self._table.campaign
        rituals = sum(ritual.under_way for ritual in campaign.dw2.rituals)
        heroes = campaign.plays("dw2")
        for key, count, wanted in (
            (JOURNAL, 0, True),
            ("rituals", rituals, heroes or rituals),
            ("foes", len(campaign.foes), True),
            ("tables", 0, campaign.plays("d100") or campaign.d100.tables),
            ("threats", 0, heroes or campaign.dw2.threats),
        ):
            self._tabs[key].set(words(TABS[key]) + (f" {count}" if count else ""))
            self._tabs[key].setVisible(bool(wanted) or key == self.current)
        if self._panel:
            self._panel.who = who
            self._panel.refresh()
