"""The list of games. Importing this module registers every game, action and event."""

from importlib import import_module

from wyrdbook.domain.core.events import event_types
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.shared import burning, companions, damaged_steps, hiding, importing, options, sessions, spending  # noqa: F401

GUI_PACKAGES: dict[str, str] = {}
"""By game. Nothing here imports them."""


def add_game(domain_package: str, gui_package: str) -> None:
    """Register the `GAME` in a package's game.py, before any campaign is opened. The other package has its ui.py."""
    game = import_module(f"{domain_package}.game").GAME
    GAMES[game.id], GUI_PACKAGES[game.id] = game, gui_package
    # It fails if two kinds of event share a tag.
    event_types()


add_game("wyrdbook.domain.dungeon_world", "wyrdbook.gui.dungeon_world")
add_game("wyrdbook.domain.d100", "wyrdbook.gui.d100")
