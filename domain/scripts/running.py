"""Runs script actions: one JSON object in, one reply out."""

from contextlib import suppress
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS, DICE_FIELDS, Action
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.questions import Page, Throw, wrong_dice_count
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.scripts.answering import Answerer
from wyrdbook.domain.scripts.fields import (
    checked,
    common_fields,
    intent_of,
    missing_field,
    rulings_of,
    unknown_field,
    wrong_field,
)
from wyrdbook.domain.scripts.pages import PAGE_FIELDS, page_after, pages_state
from wyrdbook.domain.scripts.reading import fields_of
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.problems import ChangedElsewhere

Reply = dict[str, Any]
"""What is printed for an action. A refusal's `message` is still to be put into words."""
RETRIES = 1000


def run_action(
    campaign: Campaign, fields: dict[str, Any], generator: Random, journal: Journal | None = None
) -> tuple[Reply, Step | None]:
    """Play an action, short of saving it. There is no step if it was refused, or was a preview."""
    answerer = None
    try:
        action = _action(fields)
        fields = {key: value for key, value in fields.items() if key != "do"}
        answerer = Answerer(campaign, action, fields, generator)
        own = {key: value for key, value in fields.items() if key not in common_fields()}
        if action.id == "set_option" and not own:
            raise missing_field("degrees")
        rulings = rulings_of(campaign, fields.get("overrule", {}))
        intent = replace(
            intent_of(campaign, action, own), secret=fields.get("secret"), rulings=rulings, journal=journal
        )
        try:
            run = MoveRun(campaign, intent)
        except msgspec.ValidationError as error:
            raise wrong_field(action.id, error) from None
        preview = fields.get("preview", False)
        _answer_prompts(run, answerer, stop_at_dice=preview)
        answerer.check_nothing_is_left(intent.arguments)
        return ({"ok": True, "odds": _odds(run)}, None) if preview else ({"ok": True, **run.draft.result}, run.step())
    except Refusal as refusal:
        return {**refused(refusal), **(answerer.app_dice if answerer else {})}, None


def _answer_prompts(run: MoveRun, answerer: Answerer, *, stop_at_dice: bool) -> None:
    while run.prompt is not None and not (stop_at_dice and isinstance(run.prompt, Throw)):
        if isinstance(run.prompt, Page):
            run.answer(answerer.answer(run.prompt))
        else:
            run.throw(answerer.faces(run.prompt))


def _action(fields: dict[str, Any]) -> Action[...]:
    if "do" not in fields:
        raise missing_field("do")
    name = checked("do", fields["do"], str)
    if name not in ACTIONS or not ACTIONS[name].traits.scripted:
        raise bad_input(msg("There is no action “{name}”.", name=name))
    return ACTIONS[name]


def _odds(run: MoveRun) -> dict[str, str]:
    if not isinstance(run.prompt, Throw) or not run.prompt.rolls[0].odds:
        raise bad_input(msg("This action has no odds to preview."))
    return {band.id: str(band.chance) for band in run.prompt.rolls[0].odds if band.id}


def refused(refusal: Refusal) -> Reply:
    return {"ok": False, "error": refusal.code.value, "message": refusal.reason}


def file_state(file: CampaignFile) -> dict[str, Any]:
    """All that `show` prints: the state, and the pages that lie beside it."""
    return {**campaign_state(file.campaign), "pages": pages_state(file.notebook)}


def _run_on_file(file: CampaignFile, fields: dict[str, Any], generator: Random) -> tuple[Reply, Step | None]:
    name = fields.get("do")
    if name not in ("show", "undo", "redo", *PAGE_FIELDS):
        reply, step = run_action(file.campaign, fields, generator, file)
        return reply, step and file.commit(step)
    own = PAGE_FIELDS.get(str(name), {})
    for key, value in fields.items():
        if key in common_fields():
            checked(key, value, common_fields()[key])
        if key not in ("do", *own, *common_fields()) or (key == "preview" and value):
            raise unknown_field(key)
        if key in DICE_FIELDS and value:
            raise wrong_dice_count(0)
    if name == "show":
        return {"ok": True, "state": file_state(file)}, None
    if own:
        file.save_page(page_after(file, str(name), fields))
    else:
        (file.undo if name == "undo" else file.redo)()
    return {"ok": True}, None


def run_line(file: CampaignFile, line: bytes, generator: Random) -> tuple[Reply, Step | None]:
    """Play and save one line. If another process gets a step in first, the action is played again after it."""
    try:
        fields = fields_of(line)
        for _ in range(RETRIES):
            file.reload()
            with suppress(ChangedElsewhere):
                return _run_on_file(file, fields, generator)
        return _run_on_file(file, fields, generator)
    except Refusal as refusal:
        return refused(refusal), None
