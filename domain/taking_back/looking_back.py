"""Finds what a step still counts for, now that other steps may have been taken back.

A Burning led from "dead" to "unconscious". Once the death before it is taken back, it leads from "up" instead. So each
earlier step that was taken back since is first reversed in the states on both sides of this one.
"""

from contextlib import suppress

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.journal.entries import title_of
from wyrdbook.domain.taking_back.changes import Path
from wyrdbook.domain.taking_back.hindsight import Hindsight
from wyrdbook.domain.taking_back.reversal import Reversal


def look_back(journal: Journal, step_id: int, now: Campaign) -> Hindsight:
    """Read a step that is to be taken back, or raise a Refusal if the journal has no such step."""
    found = next(journal.steps(after=step_id - 1), None)
    if found is None or found.id != step_id:
        if journal.step(step_id) is None:
            raise bad_input(msg("The journal has no step {number}.", number=step_id))
        raise Refusal(msg("That step has been undone."))
    if found.aside:
        raise Refusal(msg("That roll was thrown away, so there is nothing to take back."))
    if now.amendment(step_id).taken_back:
        raise Refusal(msg("That step is taken back already."))
    past = Hindsight(journal, step_id, now)
    _check_counts_once(journal, past)
    _leave_out_earlier(journal, past, list(past.taken_back_since), {})
    return past.seen_from(now)


def _check_counts_once(journal: Journal, past: Hindsight) -> None:
    """Refuse to bring back a Move while another version of it stands."""
    returning = (journal.step(one.path[1]) for one in past.changes if one.field == "taken_back" and one.after)
    for old in filter(None, returning):
        for step in journal.steps(after=old.place - 1):
            if step.place == old.place and step.id != old.id and not past.now.amendment(step.id).taken_back:
                reason = msg(
                    "The Move would count twice. First take back the version that stands: “{move}” (step {number}).",
                    move=title_of(step),
                    number=step.id,
                )
                raise Refusal(reason)


def _leave_out_earlier(journal: Journal, past: Hindsight, steps: list[int], read: dict[int, Hindsight]) -> None:
    """Reverse these earlier steps on both sides of `past`. `read` keeps each as it was when it was taken back."""
    parts = _parts_changed(past)
    for step in steps:
        if step not in read:
            earlier = read[step] = Hindsight(journal, step, past.now)
            first = [one for one, by in earlier.taken_back_since.items() if by < past.taken_back_since[step]]
            _leave_out_earlier(journal, earlier, first, read)
        if parts & _parts_changed(read[step]):
            parts |= _parts_changed(read[step])
            sides = (past.before, past.step.id - 1), (past.after, past.step.id)
            with suppress(Refusal):
                past.before, past.after = (Reversal(read[step].seen_from(*side)).campaign for side in sides)


def _parts_changed(past: Hindsight) -> set[Path]:
    """The sheets, foes and fields of the campaign that a step changed, and the sheets to which its items have gone."""
    parts = {change.path[:2] for change in past.changes}
    for _, old, new in past.gifts:
        parts |= {new[:2]} if old[:2] in parts else set()
    return parts
