"""Rituals' checklists, which stay here to the end of the session in which they are completed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, dotted
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import (
    abandon_ritual,
    begin_ritual,
    edit_ritual,
    meet_requirement,
)
from wyrdbook.domain.dungeon_world.public_state import is_secret_ritual
from wyrdbook.domain.dungeon_world.rituals import Ritual
from wyrdbook.gui.panels.card_panel import CardPanel, SavedTick
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import WidgetPool, column, flow
from wyrdbook.gui.widgets.meters import Meter
from wyrdbook.gui.widgets.move_button import MoveButton
from wyrdbook.gui.widgets.prose import Label, label, small, span
from wyrdbook.gui.widgets.surfaces import Card

MOST_PAST = 10


def about_ritual(controller: CampaignController, ritual: Ritual) -> Text:
    return dotted(
        GM_ONLY if is_secret_ritual(controller.campaign, ritual) else None,
        controller.campaign.name_of(ritual.caster),
        tr("mag {number}", number=ritual.mag),
        tr("font: {name}", name=ritual.font),
        tr("begun in session {number}", number=ritual.begun_in),
    )


class _Checklist(Card):
    def __init__(self, controller: CampaignController, print_it: Callable[[int], None]) -> None:
        super().__init__()
        self._controller = controller
        self._shown: object = None
        self._number = 0
        self._effect, self._about, self._meter, self._progress = Label(), Label(), Meter(progress=True), Label()
        self._edit, self._abandon = MoveButton(controller, tr("Edit…")), MoveButton(controller, tr("Abandon"))
        self._ticks = WidgetPool(ticks := column(spacing=0.25), partial(SavedTick, controller))
        buttons = flow(self._edit, self._abandon, button(tr("Print…"), lambda: print_it(self._number - 1)))
        parts = self._effect, self._about, ticks, self._meter, self._progress, buttons
        column(*parts, spacing=0.25, margin=0.65, on=self)

    def show_ritual(self, number: int, ritual: Ritual) -> None:
        subject = number, ritual, about_ritual(self._controller, ritual)
        if subject == self._shown:
            return
        self._shown, self._number = subject, number
        self._effect.set(span(ritual.effect, Type.NAME))
        self._about.set(small(about_ritual(self._controller, ritual)))
        done, count = sum(bool(requirement.met_in) for requirement in ritual.requirements), len(ritual.requirements)
        for index, (tick, requirement) in enumerate(zip(self._ticks.take(count), ritual.requirements, strict=True), 1):
            met = bool(requirement.met_in)
            when = tr("met in session {number}", number=requirement.met_in) if met else tr("not met yet")
            tick.show_saved(requirement.wording, when, met, meet_requirement(number, index, not met))
            tick.setEnabled(ritual.under_way)
        progress = tr("{done} of {count} met. The magic happens when all are.", done=done, count=count)
        if ritual.complete:
            progress = tr("The ritual is complete. The magic happens now.")
        self.edge = Ink.GOOD if ritual.complete else Ink.LINE
        self.update()
        self._edit.setVisible(ritual.under_way)
        self._abandon.setVisible(ritual.under_way)
        self._meter.set(progress, done, count)
        self._progress.set(span(progress, Type.STRONG, Ink.GOOD) if ritual.complete else small(progress))
        self._edit.follow(edit_ritual(number))
        self._abandon.follow(abandon_ritual(number))


class RitualsPanel(CardPanel):
    """The Rituals tab. Its cards are updated one by one, so that a tick in one checklist touches no other."""

    def _has_card(self, ritual: Ritual) -> bool:
        met_tonight = any(one.met_in == self.controller.campaign.session for one in ritual.requirements)
        return ritual.under_way or (ritual.complete and met_tonight)

    def _rituals(self) -> list[tuple[int, Ritual]]:
        """Lists the rituals that may be shown, with their numbers."""
        campaign, secrets = self.controller.campaign, self.controller.secrets_shown
        numbered = enumerate(campaign.dw2.rituals, 1)
        return [(number, ritual) for number, ritual in numbered if secrets or not is_secret_ritual(campaign, ritual)]

    def subject(self) -> list[Ritual]:
        return [ritual for _, ritual in self._rituals() if not self._has_card(ritual)][-MOST_PAST:]

    def fill(self, layout: QVBoxLayout) -> None:
        self._checklists = WidgetPool(cards := column(), partial(_Checklist, self.controller, self.print_wanted.emit))
        begin = MoveButton(self.controller, begin_ritual.title, icon="plus")
        begin.follow(begin_ritual())
        layout.addLayout(column(cards, flow(begin)))
        if past := self.subject():
            layout.addWidget(label(tr("Past rituals"), Type.CAPS, Ink.MUTED))
        for ritual in reversed(past):
            layout.addWidget(Label(span(ritual.effect), small(tr("abandoned") if ritual.abandoned else tr("complete"))))

    def refresh(self) -> None:
        super().refresh()
        shown = [pair for pair in self._rituals() if self._has_card(pair[1])]
        for card, (number, ritual) in zip(self._checklists.take(len(shown)), shown, strict=True):
            card.show_ritual(number, ritual)
