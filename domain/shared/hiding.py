"""The GM hides things from the players, and reveals them."""

from msgspec.structs import replace

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Target, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying
from wyrdbook.domain.core.game import game_of
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.shared.foes import find_foe, is_foe
from wyrdbook.domain.shared.journal import StepId, amend

_NOW_FOR = {
    Audience.GM: saying("audience.gm", msg("The players no longer see {other}.")),
    Audience.NAME: saying("audience.name", msg("The players know {other} by name only.")),
    Audience.EVERYONE: saying("audience.everyone", msg("The players now see {other}.")),
}


def _all_or_nothing(audience: Audience) -> Audience:
    if audience is Audience.NAME:
        raise bad_input(msg("Only a person can be known by name only."))
    return audience


@action(msg("Who sees it"), secret=True)
def set_audience(draft: Draft, who: Target, audience: Audience) -> None:
    """Hide a character or a foe, make their name known, or show them. Their past entries stay as they were."""
    if is_foe(draft, who):
        index, foe = find_foe(draft, who)
        draft.put_entry(NOBODY, "foes", index, replace(foe, audience=audience))
    else:
        # Only a shown character goes on following their role, which may hide them but must never reveal them.
        follows_role = audience is draft.anyone(who).usual_audience is Audience.EVERYONE
        draft.change(who, "audience", None if follows_role else audience, quiet=True)
        game_of(draft.anyone(who)).welcome(draft, who)
    draft.tell(_NOW_FOR[audience], other=who, tone=Tone.MUTED)


@action(msg("Who sees it"), secret=True, scripted=False)
def set_foes_audience(draft: Draft, foes: tuple[int, ...], audience: Audience) -> None:
    """Hide or show several foes in one step."""
    for foe in foes:
        set_audience.rule(draft, foe, audience)


@action(msg("Who sees it"), secret=True, listed=False)
def set_notes_audience(draft: Draft, who: Who, audience: Audience) -> None:
    draft.anyone(who)
    draft.change(who, "notes_audience", _all_or_nothing(audience), quiet=True)


@action(msg("Who sees it"), secret=True, listed=False)
def set_step_audience(draft: Draft, step: StepId, audience: Audience, also: tuple[StepId, ...] = ()) -> None:
    for each in (step, *also):
        amend(draft, each, audience=_all_or_nothing(audience))
