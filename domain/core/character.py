"""What the characters of every game have."""

from enum import StrEnum
from typing import Annotated

from msgspec import field

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience, ListEntry, Record
from wyrdbook.domain.core.sheet_origin import SheetOrigin

Who = Annotated[int, "character"]
"""A character's id. Scripts give the name."""
Target = Annotated[int, "character or foe"]
NOBODY = 0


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
    kind: str = ""
    """The id under which its game knows what it does."""
    description: str = ""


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
    burnt_fate: int = 0
    """How many Fate Points the character has burnt to escape death."""
    items: tuple[Item, ...] = ()
    notes: str = ""
    audience: Audience | None = None
    """Who may see the character. It is None until the GM departs from `usual_audience`."""
    notes_audience: Audience = Audience.EVERYONE
    identity: str = ""
    """A random id that stays the same through renaming, export and import. Sheets of format 1 have none."""
    as_imported: dict[str, int] = field(default_factory=dict)
    """Format version 2 wrote it, and nothing reads it now."""
    origin: SheetOrigin | None = None
    """Where the sheet comes from. Only a sheet that travels between campaigns has it."""

    @property
    def is_npc(self) -> bool:
        """Whether the GM plays the character. An NPC is not in the party, and is `present` while in the Scene."""
        return False

    @property
    def usual_audience(self) -> Audience:
        return Audience.GM if self.is_npc else Audience.EVERYONE

    @property
    def shown_to(self) -> Audience:
        return self.audience or self.usual_audience

    @property
    def hidden(self) -> bool:
        """Whether the sheet is the GM's. The players may still know the name."""
        return self.shown_to is not Audience.EVERYONE

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def alive(self) -> bool:
        return self.status is not Status.DEAD

    @property
    def at_the_table(self) -> bool:
        return self.alive and self.present and not self.retired
