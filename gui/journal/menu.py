"""The menu of a journal entry, which has all that can be done about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.events import Told
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.played import intent_to_redo
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.journal.entries import NOTE, Narrator, noted_step
from wyrdbook.domain.shared.hiding import set_step_audience
from wyrdbook.domain.shared.journal import edit_note, note_step
from wyrdbook.domain.taking_back.action import take_back, take_back_to_redo
from wyrdbook.domain.taking_back.events import TakenBack
from wyrdbook.gui.journal.rows import EntryRow
from wyrdbook.gui.widgets.move_button import add_move


def fill_menu(menu: QMenu, controller: CampaignController, row: EntryRow, fold: Callable[[], object]) -> None:
    step, entry = row.step, row.entry
    for offer in row.offers:
        add_move(menu, controller, offer.label, offer.intent)
    menu.addSeparator()
    if step.action == NOTE:
        written = "".join(event.text for event in step.events if isinstance(event, Told))
        add_move(menu, controller, tr("Edit the note"), edit_note(step.id, written))
    elif row.takes_note and not entry.taken_back:
        add_move(menu, controller, tr("Write what happened…"), note_step(noted_step(step, controller.campaign)))
    if row.has_details:
        unfold = menu.addAction(tr("How it added up"), fold)
        unfold.setCheckable(True)
        unfold.setChecked(row.unfolded)
    if entry.secret:
        menu.addAction(tr("Reveal this step to the players"), partial(reveal, controller, row))
    elif not controller.campaign.solo:
        add_move(menu, controller, tr("Keep this step from the players"), _shown_to(Audience.GM, row))
    menu.addSeparator()
    # If later steps rest on this one, choosing either way to take it back says which.
    if not (step.aside or entry.taken_back):
        menu.addAction(tr("Take back this step…"), partial(controller.begin, take_back(step.id)))
        if intent_to_redo(step) and not any(isinstance(event, TakenBack) for event in step.events):
            menu.addAction(tr("Take back and redo…"), partial(controller.begin, take_back_to_redo(step.id)))


def reveal(controller: CampaignController, row: EntryRow) -> None:
    """Reveals a step to the players, or says why they would still read nothing of it."""
    if Narrator(controller.campaign, Audience.GM).can_be_revealed(row.step):
        controller.begin(_shown_to(Audience.EVERYONE, row))
    else:
        controller.refused.emit(Refusal(tr("It is the GM's own, or is about someone hidden.")), None)


def _shown_to(audience: Audience, row: EntryRow) -> Intent:
    return set_step_audience(row.step.id, audience, also=row.repeats)
