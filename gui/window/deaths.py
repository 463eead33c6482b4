"""Opens the dialog of a death by itself, whichever Move has killed a character who could burn a Fate Point."""

from PySide6.QtCore import QObject, Qt

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import kept_secret
from wyrdbook.domain.core.events import Told, said
from wyrdbook.domain.core.messages import Text, dotted, spaced
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.fate.burning import burn_fate, has_point_to_burn
from wyrdbook.domain.shared.harm import DIED, die


def _deaths_on_show(step: Step, controller: CampaignController) -> list[Told]:
    """Finds the deaths in a step. While secrets are hidden, it leaves out those that are the GM's."""
    deaths = [event for event in step.events if isinstance(event, Told) and event.saying == DIED]
    if not controller.secrets_shown:
        campaign = controller.campaign
        return [death for death in deaths if not (kept_secret(step, campaign) or campaign.is_hidden(death.who))]
    return deaths


def announce_deaths(step: Step, controller: CampaignController) -> Text:
    """Words who has died in a step and how, or returns nothing if nobody has."""
    campaign = controller.campaign
    dead = [death for death in _deaths_on_show(step, controller) if not campaign.characters[death.who].alive]
    return dotted(*(spaced(campaign.name_of(death.who), said(death.term or DIED)) for death in dead)) if dead else ""


class DeathWatch(QObject):
    """Several who die at once get their dialogs one after another."""

    def __init__(self, parent: QObject, controller: CampaignController) -> None:
        super().__init__(parent)
        self._controller = controller
        self._waiting: list[Told] = []
        controller.step_made.connect(self._note_deaths)
        # The controller must first be done with the Move that killed.
        controller.step_made.connect(self._open_next, Qt.ConnectionType.QueuedConnection)
        controller.wizard_changed.connect(self._open_next, Qt.ConnectionType.QueuedConnection)

    def _note_deaths(self, step: Step) -> None:
        """Queues the step's dead. A declared death has asked already."""
        if step.action != die.id:
            self._waiting += _deaths_on_show(step, self._controller)

    def _open_next(self) -> None:
        controller = self._controller
        while self._waiting and not any(one.intent.action is burn_fate for one in controller.wizard_states):
            death = self._waiting.pop(0)
            one = controller.campaign.characters.get(death.who)
            if one and not one.alive and has_point_to_burn(controller.campaign, one):
                controller.begin(burn_fate(death.who, death.term))
