"""The line above a wizard's page: whose Move it is, "In secret", the rules, and docking."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import abridged, dotted
from wyrdbook.domain.core.questions import Page
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.gui.theme import Type, text_is_large
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.layouts import row
from wyrdbook.gui.widgets.prose import Label, small, span
from wyrdbook.gui.wizards.placement import Placement
from wyrdbook.gui.wizards.stages import StageStrip

_LONGEST_NAME = 24
"""In letters. A longer name is cut, so that it doesn't push the page down."""


class Head(QWidget):
    def __init__(
        self, controller: CampaignController, wizard_state: RecordedWizard, page: Page, placement: Placement
    ) -> None:
        super().__init__()
        floating, self._whole = placement is Placement.DIALOG, placement is Placement.MAIN_PANE
        self._breadcrumbs = Label()
        self.rules = Button(tr("Rules"), Style.FLAT, "book-open", bare=placement is Placement.DOCKED)
        self.dock = (
            Button(tr("Dock"), Style.FLAT, "panel-right")
            if floating
            else Button(tr("Undock"), Style.FLAT, "square-arrow-out-up-right", bare=True)
        )
        self._secret = secret = Tick(tr("In secret"), checked=wizard_state.run.secret)
        secret.explain(tr("Only the GM will see this step"))
        secret.toggled.connect(controller.keep_secret)
        traits = wizard_state.intent.action.traits
        concealable = (traits.concealable or traits.in_session or traits.review) and (
            wizard_state.run.secret or not controller.campaign.solo
        )
        line = row(self._breadcrumbs, *([secret] if concealable else []), self.rules, self.dock, grow=0, on=self)
        line.setAlignment(secret, Qt.AlignmentFlag.AlignVCenter)
        if self._whole:
            self.dock.hide()
            if len(page.stages) > 1 and not text_is_large():
                line.setStretch(0, 0)
                line.insertStretch(1, 1)
                line.insertWidget(2, StageStrip(page.stages, page.stage))
                line.insertStretch(3, 1)

    def show_secrecy(self, secret: bool) -> None:
        """Ticks "In secret" as the rules would have it, without making that the table's own choice."""
        with QSignalBlocker(self._secret):
            self._secret.setChecked(secret)

    def say(self, actor: str, move: str, *, titled: bool, as_title: bool) -> None:
        """Says whose Move it is, and which, unless the page is already `titled` with its name."""
        brief = abridged(actor, _LONGEST_NAME)
        if self._whole:
            self._breadcrumbs.set(span(move, Type.NAME))
        elif as_title:
            self._breadcrumbs.set(span(move, Type.NAME), small(brief))
        else:
            self._breadcrumbs.set(small(dotted(brief, None if titled else move)))
