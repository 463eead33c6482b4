"""A Threat's page in the Notebook."""

from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.dungeon_world.gm.threats import edit_threat, set_development, tick_threat
from wyrdbook.domain.dungeon_world.party import PROGRESS_NAMES, THREAT_LISTS, Progress
from wyrdbook.gui.panels.card_panel import SavedTick
from wyrdbook.gui.theme import Ink, Type, gap
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.layouts import column, flow, row
from wyrdbook.gui.widgets.move_button import MoveButton, offer_moves
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.surfaces import Card


class ThreatPage(QWidget):
    def __init__(self, controller: CampaignController, entry_id: int) -> None:
        super().__init__()
        self._controller, campaign = controller, controller.campaign
        number, threat = next(pair for pair in enumerate(campaign.dw2.threats, 1) if pair[1].entry_id == entry_id)
        edit = MoveButton(controller, tr("Edit…"), icon="pencil")
        edit.aim(edit_threat(number).pinned(campaign), blocked="")
        inner = column(spacing=0.25, margin=0.8, on=(card := Card()))
        column(flow(edit), card, spacing=0.7, on=self)
        if threat.description:
            inner.addWidget(label(threat.description))
        inner.addWidget(Label(small(tr("Goal")), span(threat.goal)))
        self._heading(inner, tr("Developments"))
        for index, (development, state) in enumerate(zip(threat.developments, threat.progress, strict=True), 1):
            inner.addLayout(self._development(number, index, development, state))
        for key, (title, meaning) in THREAT_LISTS.items():
            if entries := getattr(threat, key):
                self._heading(inner, title)
            for index, one in enumerate(entries, 1):
                turn = tick_threat(number, key, index, not one.ticked)
                inner.addWidget(self._tick(one.text, meaning if one.ticked else "", one.ticked, turn))

    @staticmethod
    def _heading(layout: QVBoxLayout, title: Text) -> None:
        layout.addSpacing(gap(0.5))
        layout.addWidget(label(title, Type.CAPS, Ink.MUTED))

    def _tick(self, text: Text, detail: Text, checked: bool, turn: Intent) -> SavedTick:
        tick = SavedTick(self._controller)
        tick.show_saved(text, detail, checked, turn.pinned(self._controller.campaign))
        return tick

    def _development(self, threat: int, index: int, text: str, state: Progress) -> QLayout:
        states = {other: set_development(threat, index, other).pinned(self._controller.campaign) for other in Progress}
        offers = [Offer(name, states[other]) for other, name in PROGRESS_NAMES.items()]
        done, plain = state is Progress.DONE, state in (Progress.DONE, Progress.WAITING)
        turn = states[Progress.WAITING if done else Progress.DONE]
        more = Button(tr("More: {name}", name=text), Style.FLAT, "ellipsis", bare=True)
        more.clicked.connect(lambda: offer_moves(self._controller, more, offers))
        return row(self._tick(text, "" if plain else PROGRESS_NAMES[state], done, turn), more, spacing=0, grow=0)
