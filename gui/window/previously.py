"""The strip with which a session starts: how the last one ended, and who is at the table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.exhibits import Exhibit, ExhibitKind
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.rolls import RollEvent
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.recap.text import Recap
from wyrdbook.domain.shared.party import set_present
from wyrdbook.gui.theme import Ink, Type, gap, text_is_large
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.layouts import FlowLayout, column, row
from wyrdbook.gui.widgets.prose import Label, label, span
from wyrdbook.gui.widgets.surfaces import tint
from wyrdbook.gui.window.recap import with_recap
from wyrdbook.gui.window.workspace import Workspace

_MOST_LETTERS = 480
_MOST_NAMES = 12


def show_previously(workspace: Workspace, open_recap: Callable[[int], object]) -> None:
    controller, session = workspace.controller, workspace.controller.campaign.session

    def show(recap: Recap) -> None:
        if controller.campaign.session == session:
            workspace.show_strip(strip := Previously(controller, recap), "previously")
            strip.dismissed.connect(partial(workspace.show_strip, None, "previously"))
            strip.recap_wanted.connect(open_recap)

    with_recap(workspace, controller, session - 1, show)


class Previously(QWidget):
    """It stays until it is closed, a wizard needs its room, dice are rolled, or the session's start is undone."""

    dismissed = Signal()
    recap_wanted = Signal(int)

    def __init__(self, controller: CampaignController, recap: Recap) -> None:
        super().__init__()
        tint(self, Ink.FATE_TINT)
        self._controller, self._session = controller, controller.campaign.session
        told = recap.ending(_MOST_LETTERS // (3 if text_is_large() else 1))
        first, *rest = told or [tr("Nothing was written down last time.")]
        story = column(Label(span(tr("Previously…"), Type.NAME), span(first)), *map(label, rest), spacing=0.15)
        whole = Button(tr("The whole recap"), Style.FLAT, "book-open")
        whole.clicked.connect(lambda: self.recap_wanted.emit(self._session - 1))
        party = [one for one in controller.view(Audience.EVERYONE).campaign.party if one.alive][:_MOST_NAMES]
        self._ticks = {one.id: Tick(one.name, checked=one.present) for one in party if not controller.campaign.alone}
        below = FlowLayout(spacing=gap(0.8))
        if self._ticks:
            below.addWidget(label(tr("At the table"), Type.CAPS, Ink.MUTED))
        for who, tick in self._ticks.items():
            tick.clicked.connect(partial(self._turn_over, who))
            below.addWidget(tick)
        below.addWidget(whole)
        if told and not controller.campaign.solo:
            below.addWidget(to_screen := Button(tr("Put on the players' screen"), Style.FLAT))
            to_screen.clicked.connect(lambda: controller.show_players(Exhibit(ExhibitKind.RECAP, self._session - 1)))
        close = Button(tr("Hide “Previously…”"), Style.FLAT, "x", bare=True)
        close.clicked.connect(self.dismissed)
        layout = row(column(story, below, spacing=0.3), close, spacing=0.8, on=self, grow=0)
        layout.setContentsMargins(gap(1), gap(0.5), gap(0.8), gap(0.4))
        self._resumed = controller.wizard_state
        """The Move that had to wait for the session to start, if one did."""
        controller.changed.connect(self._follow)
        controller.wizard_changed.connect(self._follow)
        controller.step_made.connect(self._step_made)

    def _turn_over(self, who: int) -> None:
        self._controller.begin(set_present(who, not self._controller.campaign.characters[who].present))
        self._follow()

    def _follow(self) -> None:
        campaign = self._controller.campaign
        for who, tick in self._ticks.items():
            tick.setChecked(who in campaign.characters and campaign.characters[who].present)
        is_over = (campaign.session, campaign.in_session) != (self._session, True)
        if is_over or self._controller.wizard_state not in (None, self._resumed):
            self.dismissed.emit()

    def _step_made(self, step: Step) -> None:
        if any(isinstance(event, RollEvent) for event in step.events):
            self.dismissed.emit()
