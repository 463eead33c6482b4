"""The GM hides things from the players, and reveals them."""

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Target, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.shared.foes import find_foe, is_foe
from wyrdbook.domain.shared.journal import StepId, amend

_NOW_FOR = {
    Audience.GM: saying("audience.gm", msg("The players no longer see {other}.")),
    Audience.EVERYONE: saying("audience.everyone", msg("The players now see {other}.")),
}


@action(msg("Who sees it"), secret=True)
def set_audience(draft: Draft, who: Target, audience: Audience) -> None:
    """Hide or reveal a character or a foe."""
    if is_foe(draft, who):
        index, foe = find_foe(draft, who)
        draft.put_entry(NOBODY, "foes", index, replace(foe, audience=audience))
    else:
        draft.change(who, "audience", None if audience is draft.anyone(who).usual_audience else audience, quiet=True)
    draft.tell(_NOW_FOR[audience], other=who, tone=Tone.MUTED)


@action(msg("Who sees it"), secret=True, listed=False)
def set_notes_audience(draft: Draft, who: Who, audience: Audience) -> None:
    draft.anyone(who)
    draft.change(who, "notes_audience", audience, quiet=True)


@action(msg("Who sees it"), secret=True, listed=False)
def set_step_audience(draft: Draft, step: StepId, audience: Audience, also: tuple[StepId, ...] = ()) -> None:
    for each in (step, *also):
        amend(draft, each, audience=audience)
