"""The menu of a journal entry, from which its step is taken back."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.audience import kept_secret
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.played import intent_to_redo
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.taking_back.action import take_back


def can_be_taken_back(controller: CampaignController, step: Step) -> bool:
    return not (step.aside or controller.campaign.amendment(step.id).taken_back)


def add_taking_back(menu: QMenu, controller: CampaignController, step: Step) -> None:
    """Adds the ways to take a step back. If later steps rest on it, choosing one of them says which."""
    menu.addAction(tr("Take back this step…"), partial(controller.begin, take_back(step.id)))
    if redo := intent_to_redo(step):
        redo = replace(redo, secret=kept_secret(step, controller.campaign) or None)
        menu.addAction(tr("Take back and redo…"), partial(controller.begin, take_back(step.id), redo))
