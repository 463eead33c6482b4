"""What the GM has put on the players' screen."""

from enum import Enum, auto

from msgspec import Struct


class ExhibitKind(Enum):
    SHEET = auto()
    MOVE = auto()
    PAGE = auto()
    RECAP = auto()


class Exhibit(Struct, frozen=True):
    """Only names the thing, so that the screen reads it from the players' view, as it is now."""

    kind: ExhibitKind
    key: int | str
    """The id of the character, of the topic in the rules reference, or of the page, or the session's number."""
