"""Runs repeated clicks on one value together, so that the journal shows them as one entry."""

from collections.abc import Hashable, Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.events import Concealed, Event, Told
from wyrdbook.domain.core.field_events import Changed, ListEdited
from wyrdbook.domain.core.steps import Step

_MOST_SECONDS_APART = 60


def _subject(event: Event) -> Hashable:
    if isinstance(event, Changed):
        return event.who, event.path
    if isinstance(event, Concealed):
        return tuple(event.audiences.items())
    if isinstance(event, ListEdited):
        return event.who, event.path, event.index
    return (event.who, event.saying, event.text, event.other) if isinstance(event, Told) else object()


def _repeats(earlier: Step, later: Step, campaign: Campaign) -> bool:
    return (
        all(traits_of(step.action).clicked for step in (earlier, later))
        and not any(step.id in campaign.step_notes or step.id in campaign.amendments for step in (earlier, later))
        and earlier.session == later.session
        and later.time - earlier.time <= _MOST_SECONDS_APART
        and not any(isinstance(event, Changed) and event.quiet for event in (*earlier.events, *later.events))
        and list(map(_subject, earlier.events)) == list(map(_subject, later.events))
    )


def run_repeats_together(steps: Iterable[Step], campaign: Campaign) -> list[list[Step]]:
    """Group steps, newest first, into runs of repeated clicks."""
    runs: list[list[Step]] = []
    for step in steps:
        if runs and _repeats(step, runs[-1][-1], campaign):
            runs[-1].append(step)
        else:
            runs.append([step])
    return runs


def as_one_step(run: list[Step]) -> Step:
    """Show a run as one step from its first values to its last. If they came back, show the newest step alone."""
    pairs = zip(run[-1].events, run[0].events, strict=True)
    events = tuple(
        replace(new, before=old.before)
        if isinstance(old, Changed) and isinstance(new, Changed) and old.before != new.after
        else new
        for old, new in pairs
    )
    return replace(run[0], events=events) if len(run) > 1 else run[0]
