"""The action that takes back a step."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.audience import hidden_in
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Follows, KeptSecret
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.questions import Move, ask
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.journal.entries import Narrator
from wyrdbook.domain.shared.journal import StepId
from wyrdbook.domain.taking_back import sayings  # noqa: F401
from wyrdbook.domain.taking_back.events import TakenBack

if TYPE_CHECKING:
    from wyrdbook.domain.taking_back.hindsight import Hindsight
    from wyrdbook.domain.taking_back.reversal import Reversal

_LAST_READ: "WeakKeyDictionary[Journal, Hindsight]" = WeakKeyDictionary()
"""A wizard plays its Move again at every click, and the journal need not be read again each time."""


@action(msg("Take back"), asks={"restore": list}, correction=True)
def take_back(draft: Draft, step: StepId) -> Move:
    """Reverse one earlier step, and keep the later ones. They are not judged again."""
    # These load when they are first used, which keeps start-up short.
    from wyrdbook.domain.taking_back.preview import preview_page
    from wyrdbook.domain.taking_back.reversal import Reversal

    reversal = Reversal(past := _look_back(draft, step))
    page, restore = preview_page(past, reversal)
    ticked = (yield from ask(page)).fields.get(restore.key, ())
    clashes = zip(reversal.clashes, restore.options, strict=True)
    if forced := [clash.path for clash, option in clashes if option.value in ticked]:
        reversal = Reversal(past, forced)
    _record(draft, past, reversal, to_redo=False)
    draft.result["kept"] = [str(option.value) for option in restore.options if option.value not in ticked]


@action(msg("Take back and redo"), scripted=False, correction=True)
def take_back_to_redo(draft: Draft, step: StepId) -> Move:
    """Take back a step whose Move can be played again, and have the window open that Move where it went wrong."""
    from wyrdbook.domain.taking_back.preview import redo_page
    from wyrdbook.domain.taking_back.redoing import opening_at, redo_of
    from wyrdbook.domain.taking_back.reversal import Reversal

    reversal = Reversal(past := _look_back(draft, step), to_redo=True)
    assert draft.journal is not None
    intent, pages = redo_of(draft.journal, past, reversal.campaign)
    page, where = redo_page(past, pages)
    draft.sequel = opening_at(intent, pages, (yield from ask(page))[where])
    _record(draft, past, reversal, to_redo=True)


def _record(draft: Draft, past: "Hindsight", reversal: "Reversal", *, to_redo: bool) -> None:
    from wyrdbook.domain.exchange.import_result import Unreadable
    from wyrdbook.domain.exchange.validation import check_campaign
    from wyrdbook.domain.taking_back.recording import record_reversal

    try:
        check_campaign(reversal.campaign, "", past.now)
    except Unreadable as fault:
        raise Refusal(msg("What was there before no longer fits the campaign. {fault}", fault=fault.cause)) from None
    step = past.step
    draft.actor = step.who if step.who in reversal.campaign.characters else NOBODY
    draft.record(TakenBack(step=step.id, action=step.action, cuts=tuple(reversal.cuts), to_redo=to_redo))
    record_reversal(draft, reversal.campaign, quiet=to_redo)
    _keep_as_secret(draft, past)


def _look_back(draft: Draft, step: int) -> "Hindsight":
    from wyrdbook.domain.taking_back.looking_back import look_back
    from wyrdbook.domain.taking_back.preview import rests_on_it

    if draft.journal is None:
        raise bad_input(msg("The journal has no step {number}.", number=step))
    past = _LAST_READ.get(draft.journal)
    if past is None or past.step.id != step or past.now is not draft.campaign:
        past = _LAST_READ[draft.journal] = look_back(draft.journal, step, draft.campaign)
    if past.dependents:
        raise rests_on_it(past.dependents, past.now)
    return past


def _keep_as_secret(draft: Draft, past: "Hindsight") -> None:
    """Make the new step the GM's if the old one is, or if it would name someone whom the old one doesn't."""
    step, hidden = past.step, hidden_in(past.step, past.now)
    draft.record(Follows(steps=(step.id, *step.as_cause.follows)))
    shown_since = any(draft.campaign.audience_of(who) is not audience for who, audience in hidden.items())
    if shown_since or step.actor in hidden or Narrator(past.now, Audience.EVERYONE).visible(step) is None:
        draft.record(KeptSecret())
