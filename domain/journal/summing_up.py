"""Puts a line of outcome before the lines that it sums up, such as an attack's outcome before its hits."""

from collections.abc import Sequence

from wyrdbook.domain.core.events import Event, Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.overruling import RULED


def summaries(events: Sequence[Event]) -> list[int]:
    """Find the places of the events that sum others up."""
    return [place for place, event in enumerate(events) if type(event).sums_up is not Event.sums_up]


def reading_order(events: Sequence[Event]) -> list[tuple[int, bool]]:
    """List the places of the events in the order in which they are read, and whether each is folded away."""
    heads = summaries(events)
    folded = [place for place, event in enumerate(events) if any(events[head].sums_up(event) for head in heads)]
    start, moved = min(folded, default=len(events)), {*heads, *folded}
    later = (place for place in range(start, len(events)) if place not in moved)
    ruled = {event.other for event in events if isinstance(event, Told) and event.saying == RULED[False]}
    shown = (place for place in folded if not _is_share_of_ruling(events[place], ruled))
    order = (*range(start), *(head for head in heads if head >= start), *shown, *later)
    return [(place, place in moved and place not in heads) for place in order]


def _is_share_of_ruling(event: Event, ruled: set[int]) -> bool:
    """Whether an event tells what one hit takes from someone. The table rules on the total, so no hit has a share."""
    has_amount = isinstance(event, Changed) or (isinstance(event, Told) and bool(event.number))
    return has_amount and not ruled.isdisjoint(event.people)
