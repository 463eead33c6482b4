"""The GM's Threats. They are hidden until opened, and again whenever the tab is left."""

from PySide6.QtWidgets import QLayout, QVBoxLayout

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import dotted
from wyrdbook.domain.dungeon_world.gm.threats import edit_threat, set_development, tick_threat
from wyrdbook.domain.dungeon_world.party import PROGRESS_NAMES, THREAT_LISTS, Progress
from wyrdbook.gui.panels.card_panel import CardPanel
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import Button, Style, button
from wyrdbook.gui.widgets.layouts import flow, row
from wyrdbook.gui.widgets.move_button import add_move, menu_under, show_under
from wyrdbook.gui.widgets.prose import label


class ThreatsPanel(CardPanel):
    _open = False

    def subject(self) -> object:
        return self._open, self.controller.campaign.dw2.threats

    def set_open(self, shown: bool) -> None:
        self._open = shown
        self.refresh()

    def _development(self, threat: int, index: int, text: str, state: Progress) -> QLayout:
        def open_menu() -> None:
            menu = menu_under(more)
            for other, name in PROGRESS_NAMES.items():
                add_move(menu, self.controller, name, set_development(threat, index, other))
            show_under(menu, more)

        done, plain = state is Progress.DONE, state in (Progress.DONE, Progress.WAITING)
        turn = set_development(threat, index, Progress.WAITING if done else Progress.DONE)
        more = Button(tr("More: {name}", name=text), Style.FLAT, "ellipsis", bare=True)
        more.clicked.connect(open_menu)
        return row(self.tick(text, "" if plain else PROGRESS_NAMES[state], done, turn), more, spacing=0, grow=0)

    def fill(self, layout: QVBoxLayout) -> None:
        if not self._open:
            layout.addWidget(label(tr("Threats are for the GM's eyes alone."), ink=Ink.MUTED))
            layout.addLayout(flow(button(tr("Show Threats"), lambda: self.set_open(True), icon="eye")))
            return
        for number, threat in enumerate(self.controller.campaign.dw2.threats, 1):
            card = self.card(layout, threat.name, dotted(threat.description, threat.goal))
            for index, (development, state) in enumerate(zip(threat.developments, threat.progress, strict=True), 1):
                card.addLayout(self._development(number, index, development, state))
            for key, (title, meaning) in THREAT_LISTS.items():
                if entries := getattr(threat, key):
                    card.addWidget(label(title, Type.CAPS, Ink.MUTED))
                for index, one in enumerate(entries, 1):
                    turn = tick_threat(number, key, index, not one.ticked)
                    card.addWidget(self.tick(one.text, meaning if one.ticked else "", one.ticked, turn))
            card.addLayout(flow(self.move_button(tr("Edit…"), edit_threat(number))))
        layout.addLayout(
            flow(
                self.move_button(tr("New Threat"), edit_threat(), "plus"),
                button(tr("Hide"), lambda: self.set_open(False)),
            )
        )
