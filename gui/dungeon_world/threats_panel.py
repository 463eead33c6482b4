"""The GM's Threats. They are hidden until opened, and again whenever the tab is left."""

from PySide6.QtWidgets import QVBoxLayout

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.dungeon_world.moves.threats import advance_threat, edit_threat
from wyrdbook.gui.panels.card_panel import CardPanel
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import flow
from wyrdbook.gui.widgets.prose import label


class ThreatsPanel(CardPanel):
    _open = False

    def subject(self) -> object:
        return self._open, self.table.campaign.dw2.threats

    def set_open(self, shown: bool) -> None:
        self._open = shown
        self.refresh()

    def fill(self, layout: QVBoxLayout) -> None:
        if not self._open:
            layout.addWidget(label(tr("Threats are for the GM's eyes alone."), ink=Ink.MUTED))
            layout.addLayout(flow(button(tr("Show Threats"), lambda: self.set_open(True), icon="eye")))
            return
        for number, threat in enumerate(self.table.campaign.dw2.threats, 1):
            card = self.card(layout, threat.name, threat.goal)
            for index, development in enumerate(threat.developments, 1):
                passed = index <= threat.reached
                card.addWidget(self.tick(development, "", passed, advance_threat(number, index - passed)))
            card.addLayout(flow(self.move_button(tr("Edit…"), edit_threat(number))))
        layout.addLayout(
            flow(
                self.move_button(tr("New Threat"), edit_threat(), "plus"),
                button(tr("Hide"), lambda: self.set_open(False)),
            )
        )
