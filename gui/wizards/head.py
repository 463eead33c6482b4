"""The line above a wizard's page: whose Move it is, "In secret", the rules, and docking."""

from PySide6.QtWidgets import QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.gui.widgets.buttons import Button, Style
from wyrdbook.gui.widgets.choices import Tick
from wyrdbook.gui.widgets.layouts import column, row
from wyrdbook.gui.widgets.prose import Label, small


class Head(QWidget):
    def __init__(self, controller: CampaignController, wizard_state: RecordedWizard, *, floating: bool) -> None:
        super().__init__()
        self._breadcrumbs = Label()
        self.rules = Button(tr("Rules"), Style.FLAT, "book-open", bare=not floating)
        self.dock = (
            Button(tr("Dock"), Style.FLAT, "panel-right")
            if floating
            else Button(tr("Undock"), Style.FLAT, "square-arrow-out-up-right", bare=True)
        )
        secret = Tick(tr("In secret"), checked=wizard_state.run.secret)
        secret.explain(tr("Only the GM will see this step"))
        secret.toggled.connect(controller.keep_secret)
        traits = wizard_state.intent.action.traits
        concealable = (traits.concealable or traits.in_session or traits.review) and (
            wizard_state.run.secret or not controller.campaign.alone
        )
        column(row(self._breadcrumbs, *([secret] if concealable else []), self.rules, self.dock, grow=0), on=self)

    def say(self, text: Text) -> None:
        self._breadcrumbs.set(small(text))
