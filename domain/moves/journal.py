"""What the table writes into the journal itself: notes, and rolls that belong to no Move."""

from typing import Annotated

from msgspec import Meta

from wyrdbook.domain.actions import action
from wyrdbook.domain.character import NOBODY, Who
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.draft import Draft
from wyrdbook.domain.events import StepNoted
from wyrdbook.domain.game import dice_names
from wyrdbook.domain.messages import msg
from wyrdbook.domain.questions import Move, Page, Write, ask
from wyrdbook.domain.refusals import bad_input
from wyrdbook.domain.rolls import Factor, roll_amount


@action(msg("Note"))
def note(draft: Draft, who: Who = NOBODY) -> Move:
    if who:
        draft.anyone(who)
    text = Write("text", "", long=True)
    draft.quote((yield from ask(Page(msg("Note"), (text,), button=msg("Save"))))[text], who)


@action(msg("Note"))
def note_step(draft: Draft, step: Annotated[int, Meta(ge=1, le=2**53)]) -> Move:
    """Pin a note to a journal entry; an empty text takes it off."""
    text = Write("text", "", draft.campaign.step_notes.get(step, ""), optional=True, long=True)
    answers = yield from ask(Page(msg("Note on this step"), (text,), button=msg("Save")))
    draft.record(StepNoted(step=step, text=answers[text]))


@action(msg("Dice"), in_session=True)
def roll_dice(draft: Draft, who: Who = NOBODY) -> Move:
    """The dice box. Stats and bonuses in the expression are those of `who`."""
    if who:
        draft.character(who)
    expression = Write("expression", msg("Expression"), suggested="2d6", help="2d6+1 · d% · 3d6kh2 · d12+d6 · 1d5+T.b")
    text = (yield from ask(Page(msg("Dice"), (expression,), sets_up_roll=True)))[expression]
    formula = parse(text, dice_names(draft.campaign, who))
    if not formula.dice:
        raise bad_input(msg("There are no dice in it."))
    draft.result["total"] = yield from roll_amount(draft, msg("Dice"), formula, Factor(text=text), who)
