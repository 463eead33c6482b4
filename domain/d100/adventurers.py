"""Finds a d100 character for a Move."""

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.d100.adventurer import Adventurer


def get_adventurer(draft: Draft, who: int) -> Adventurer:
    """The character as the Move has left them so far. It refuses the dead, the retired and those of another game."""
    return draft.character_of(who, Adventurer)
