"""The base classes of stored data."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import astuple


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Stored data. Defaults are left out of files, so changing one needs a migration."""


class ListEntry(Record, frozen=True, kw_only=True):
    """A line of a list, such as an item or a Threat. Two that say the same are equal, whatever their ids."""

    entry_id: int = 0
    """An id that is given as the entry joins a campaign, and is kept through every edit."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and astuple(self)[1:] == astuple(other)[1:]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(astuple(self)[1:])


class Audience(StrEnum):
    """Who may see a person, a step or a note."""

    EVERYONE = "everyone"
    NAME = "name"
    """Only for a person: the players know their name, but not their sheet or what they do alone."""
    GM = "gm"
