"""What the table writes into the journal itself: notes, and rolls that belong to no Move."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from wyrdbook.domain.campaign import WrittenRecap
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import StepNoted
from wyrdbook.domain.core.game import dice_names
from wyrdbook.domain.core.limits import MAX_STEP_ID, Amount
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move, Page, Write, YesNo, ask
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.rolls import Factor, roll_amount
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.journal.recap.written import written_now

StepId = Annotated[int, Meta(ge=1, le=MAX_STEP_ID)]


def _check_step(draft: Draft, number: int, *, must_be_note: bool = False) -> None:
    """Refuse a step that the journal lacks. What was decided about it would fall on a later step with that id."""
    if draft.journal is None:
        return
    if (step := draft.journal.step(number)) is None:
        raise bad_input(msg("The journal has no step {number}.", number=number))
    if must_be_note and step.action != note.id:
        raise bad_input(msg("Step {number} is not a note.", number=number))


def amend(draft: Draft, step: int, **changes: object) -> None:
    _check_step(draft, step)
    if (amended := replace(draft.campaign.amendment(step), **changes)) != draft.campaign.amendment(step):
        draft.change(NOBODY, f"amendments.{step}", amended, quiet=True)


@action(msg("Note"), concealable=True, looks_ahead=True, memorable=True)
def note(draft: Draft, who: Who = NOBODY) -> Move:
    if who:
        draft.anyone(who)
    hint = msg("The players can read this note, and the recap tells it, unless “In secret” is ticked.")
    text = Write("text", "", long=True, help="" if draft.campaign.solo else hint)
    draft.quote((yield from ask(Page(msg("Note"), (text,), button=msg("Save"))))[text], who)


@action(msg("Note"), listed=False)
def edit_note(draft: Draft, step: StepId, written: str = "") -> Move:
    """Rewrite a journal note. `written` fills in the wizard, as the state holds a note only once it is rewritten."""
    _check_step(draft, step, must_be_note=True)
    old = draft.campaign.amendment(step).text or written
    text = Write("text", "", suggested=old, long=True)
    remove = Offer(msg("Remove"), remove_note(step))
    fresh = (yield from ask(Page(msg("Note"), (text,), button=msg("Save"), links=(remove,))))[text]
    if fresh != old:
        amend(draft, step, text=fresh)


@action(msg("Note"), listed=False)
def remove_note(draft: Draft, step: StepId) -> None:
    _check_step(draft, step, must_be_note=True)
    amend(draft, step, removed=True)


@action(msg("Note"), listed=False)
def note_step(draft: Draft, step: StepId) -> Move:
    """Pin a note to a journal entry; an empty text takes it off. Between sessions it starts as the GM's."""
    old = draft.campaign.step_notes.get(step, "")
    text = Write("text", "", old, optional=True, long=True, is_remark=True)
    campaign = draft.campaign
    is_prep = not (old or campaign.in_session or campaign.solo)
    hidden = YesNo("hidden", GM_ONLY, is_prep or campaign.amendment(step).note_audience is Audience.GM)
    answers = yield from ask(Page(msg("What happened?"), (text, hidden), button=msg("Save")))
    if old and answers[text]:
        draft.change(NOBODY, f"step_notes.{step}", answers[text], quiet=True)
    else:
        draft.record(StepNoted(step=step, text=answers[text]))
    amend(draft, step, note_audience=Audience.GM if answers[hidden] else Audience.EVERYONE)


@action(msg("Recap"), listed=False)
def write_recap(draft: Draft, session: Amount, written: str = "") -> Move:
    """Put the GM's own text in place of a session's recap. `written` fills in the wizard, and no text restores it."""
    if session > draft.campaign.session:
        raise bad_input(msg("Session {number} has not begun.", number=session))
    old = draft.campaign.recaps.get(session, WrittenRecap()).text
    hint = msg("The players may read all of it. A line that starts with # is a heading. Clear it to tell it anew.")
    text = Write("text", "", suggested=old or written, optional=True, long=True, lines=20, help=hint)
    draft.spotlight = msg("Session {number}: recap", number=session)
    fresh = (yield from ask(Page(draft.spotlight, (text,), button=msg("Save"))))[text]
    if old or fresh not in ("", written.strip()):
        saved = written_now(fresh, draft.campaign) if fresh else WrittenRecap()
        draft.change(NOBODY, f"recaps.{session}", saved, quiet=True)


@action(msg("Dice"), in_session=True)
def roll_dice(draft: Draft, who: Who = NOBODY) -> Move:
    """Roll any dice expression. The stats and bonuses in it are those of `who`."""
    if who:
        draft.character(who)
    expression = Write("expression", msg("Expression"), suggested="2d6", help="2d6+1 · d% · 3d6kh2 · d12+d6 · 1d5+T.b")
    text = (yield from ask(Page(msg("Dice"), (expression,), sets_up_roll=True)))[expression]
    formula = parse(text, dice_names(draft.campaign, who))
    if not formula.dice:
        raise bad_input(msg("There are no dice in it."))
    draft.result["total"] = yield from roll_amount(draft, msg("Dice"), formula, Factor(text=text), who)
