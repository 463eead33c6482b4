"""The three places in which a wizard can stand."""

from enum import Enum, auto

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.storage.settings import Settings


class Placement(Enum):
    DOCKED = auto()
    """In a column beside the main pane."""
    DIALOG = auto()
    MAIN_PANE = auto()
    """In place of everything under the window's header."""


def placement_of(draft: Draft, settings: Settings) -> Placement:
    if draft.fills_main_pane:
        return Placement.MAIN_PANE
    docked = settings.dock_big_moves if draft.spotlight else settings.dock_other_moves
    return Placement.DOCKED if docked else Placement.DIALOG
