"""Shows the names of ready-made things in the reader's language, though a sheet stores them in one language."""

from collections.abc import Callable
from typing import Any

from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.messages import Text

READY_NAMES: dict[str, Callable[[Any, str], Text]] = {}
"""By game: the function that is given a character and a stored name, and returns the name to show."""


def shown_name(owner: Character | None, stored: str) -> Text:
    """Returns the name of a piece of gear or a Bond as it is shown. A name that a player typed stays as typed."""
    lookup = READY_NAMES.get(owner.game) if owner else None
    return lookup(owner, stored) if lookup else stored
