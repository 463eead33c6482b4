"""Importing this module registers every game, action and event."""

from wyrdbook.domain.core.events import event_types
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.d100.game import D100
from wyrdbook.domain.dungeon_world.game import DUNGEON_WORLD
from wyrdbook.domain.shared import (
    hiding,  # noqa: F401
    importing,  # noqa: F401
    journal,  # noqa: F401
    options,  # noqa: F401
)

GAMES.update({game.id: game for game in (DUNGEON_WORLD, D100)})


# It fails if two kinds of event share a tag.
event_types()
