"""Importing this module registers every game, action and event."""

from wyrdbook.domain.d100.game import D100
from wyrdbook.domain.dungeon_world.game import DUNGEON_WORLD
from wyrdbook.domain.events import Event
from wyrdbook.domain.exchange import actions  # noqa: F401
from wyrdbook.domain.game import GAMES
from wyrdbook.domain.moves import journal, options  # noqa: F401

GAMES.update({game.id: game for game in (DUNGEON_WORLD, D100)})


def event_types(base: type[Event] = Event) -> list[type[Event]]:
    """Every kind of event that a campaign file can hold."""
    kinds = base.__subclasses__()
    return [leaf for kind in kinds for leaf in (event_types(kind) or [kind])]
