"""Puts a line of outcome before the lines that it sums up, such as an attack's outcome before its hits."""

from collections.abc import Sequence

from wyrdbook.domain.core.events import Event


def summaries(events: Sequence[Event]) -> list[int]:
    """Find the places of the events that sum others up."""
    return [place for place, event in enumerate(events) if type(event).sums_up is not Event.sums_up]


def reading_order(events: Sequence[Event]) -> list[tuple[int, bool]]:
    """List the places of the events in the order in which they are read, and whether each is folded away."""
    heads = summaries(events)
    folded = [place for place, event in enumerate(events) if any(events[head].sums_up(event) for head in heads)]
    start, moved = min(folded, default=len(events)), {*heads, *folded}
    later = (place for place in range(start, len(events)) if place not in moved)
    order = (*range(start), *(head for head in heads if head >= start), *folded, *later)
    return [(place, place in moved and place not in heads) for place in order]
