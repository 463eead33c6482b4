"""Importing this module registers every game, action and event."""

from wyrdbook.domain.events import Event


def event_types(base: type[Event] = Event) -> list[type[Event]]:
    """Every kind of event that a campaign file can hold."""
    kinds = base.__subclasses__()
    return [leaf for kind in kinds for leaf in (event_types(kind) or [kind])]
