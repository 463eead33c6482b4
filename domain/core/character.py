"""What the characters of every game have."""

from enum import StrEnum
from typing import Annotated

from msgspec import Struct
from msgspec.structs import astuple

from wyrdbook.domain.core.messages import msg

Who = Annotated[int, "character"]
"""A character's id. Scripts give the name."""
Target = Annotated[int, "character or foe"]
NOBODY = 0


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Stored data. Defaults are left out of files, so changing one needs a migration."""


class ListEntry(Record, frozen=True, kw_only=True):
    """A line of a list, such as an item or a Threat. Two that say the same are equal, whatever their ids."""

    entry_id: int = 0
    """Given as the entry joins a campaign, and kept through every edit."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and astuple(self)[1:] == astuple(other)[1:]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(astuple(self)[1:])


class Audience(StrEnum):
    EVERYONE = "everyone"
    GM = "gm"


class Status(StrEnum):
    UP = "up"
    HELPLESS = "helpless"
    DOOMED = "doomed"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"


STATUS_NAMES = {
    Status.UP: msg("Up", hint="status"),
    Status.HELPLESS: msg("Helpless"),
    Status.DOOMED: msg("Doomed"),
    Status.UNCONSCIOUS: msg("Unconscious"),
    Status.DEAD: msg("Dead"),
}


class Item(ListEntry, frozen=True, kw_only=True):
    name: str
    uses: int = 0
    max_uses: int = 0
    mundane: bool = True


class Character(Record, frozen=True, kw_only=True, tag_field="game"):
    id: int = NOBODY
    name: str
    status: Status = Status.UP
    present: bool = True
    retired: bool = False
    portrait: str = ""
    """The key of a picture that the campaign file keeps apart from the state."""
    fate: int = 0
    max_fate: int = 0
    items: tuple[Item, ...] = ()
    notes: str = ""
    audience: Audience | None = None
    """None until the GM departs from `usual_audience`."""
    notes_audience: Audience = Audience.EVERYONE

    @property
    def usual_audience(self) -> Audience:
        return Audience.EVERYONE

    @property
    def hidden(self) -> bool:
        return (self.audience or self.usual_audience) is Audience.GM

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def alive(self) -> bool:
        return self.status is not Status.DEAD

    @property
    def at_the_table(self) -> bool:
        return self.alive and self.present and not self.retired
