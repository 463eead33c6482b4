"""Rituals' checklists, which stay here until the last requirement is ticked."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.dungeon_world.moves.ritual import abandon_ritual, begin_ritual, edit_ritual, meet_requirement
from wyrdbook.domain.dungeon_world.rituals import Ritual
from wyrdbook.gui.panels.card_panel import CardPanel
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import flow
from wyrdbook.gui.widgets.meters import Meter
from wyrdbook.gui.widgets.prose import Label, label, small, span

MOST_PAST = 10


def about_ritual(table: CampaignController, ritual: Ritual) -> Text:
    return dotted(
        table.campaign.name_of(ritual.caster),
        tr("mag {number}", number=ritual.mag),
        tr("font: {name}", name=ritual.font),
        tr("begun in session {number}", number=ritual.begun_in),
    )


class RitualsPanel(CardPanel):
    def subject(self) -> object:
        campaign = self.table.campaign
        return campaign.dw2.rituals, [(c.name, c.alive) for c in campaign.party]

    def fill(self, layout: QVBoxLayout) -> None:
        rituals = self.table.campaign.dw2.rituals
        for number, ritual in enumerate(rituals, 1):
            if ritual.under_way:
                self._add_checklist(layout, number, ritual)
        layout.addLayout(flow(self.move_button(begin_ritual.title, begin_ritual(), "plus")))
        if past := [ritual for ritual in rituals if not ritual.under_way][-MOST_PAST:]:
            layout.addWidget(label(tr("Past rituals"), Type.CAPS, Ink.MUTED))
        for ritual in reversed(past):
            layout.addWidget(Label(span(ritual.effect), small(tr("abandoned") if ritual.abandoned else tr("complete"))))

    def _add_checklist(self, layout: QVBoxLayout, number: int, ritual: Ritual) -> None:
        card = self.card(layout, ritual.effect, about_ritual(self.table, ritual))
        for index, requirement in enumerate(ritual.requirements, 1):
            met = bool(requirement.met_in)
            when = tr("met in session {number}", number=requirement.met_in) if met else tr("not met yet")
            card.addWidget(self.tick(requirement.wording, when, met, meet_requirement(number, index, not met)))
        done, count = sum(bool(requirement.met_in) for requirement in ritual.requirements), len(ritual.requirements)
        progress = tr("{done} of {count} met. The magic happens when all are.", done=done, count=count)
        meter = Meter()
        meter.set(progress, done, count)
        card.addWidget(meter)
        card.addWidget(Label(small(progress)))
        card.addLayout(
            flow(
                self.move_button(tr("Edit…"), edit_ritual(number)),
                self.move_button(tr("Abandon"), abandon_ritual(number)),
                button(tr("Print…"), partial(self.print_wanted.emit, number - 1)),
            )
        )
