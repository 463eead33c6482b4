"""The list of games. Importing this module registers every game, action and event."""

from wyrdbook.domain.core.events import event_types
from wyrdbook.domain.core.game import GAMES, Game
from wyrdbook.domain.d100 import game as d100
from wyrdbook.domain.d100 import recountings as _d100_recap  # noqa: F401
from wyrdbook.domain.d100 import retellings as _d100_story  # noqa: F401
from wyrdbook.domain.dungeon_world import class_move_retellings as _class_move_stories  # noqa: F401
from wyrdbook.domain.dungeon_world import game as dungeon_world
from wyrdbook.domain.dungeon_world import recountings as _dungeon_world_recap  # noqa: F401
from wyrdbook.domain.dungeon_world import retellings as _dungeon_world_story  # noqa: F401
from wyrdbook.domain.dungeon_world import ritual_retellings as _ritual_stories  # noqa: F401
from wyrdbook.domain.fate import burning, spending  # noqa: F401
from wyrdbook.domain.shared import (  # noqa: F401
    bringing_in,
    companions,
    damaged_steps,
    hiding,
    importing,
    options,
    retellings,
    sessions,
)
from wyrdbook.domain.taking_back import action  # noqa: F401


def add_game(game: Game) -> None:
    """Register a game. It must be done before any campaign is opened."""
    GAMES[game.id] = game
    # It fails if two kinds of event share a tag.
    event_types()


add_game(dungeon_world.GAME)
add_game(d100.GAME)
