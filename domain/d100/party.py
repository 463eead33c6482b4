"""The d100 game's share of a campaign."""

from msgspec import field

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.records import ListEntry, Record
from wyrdbook.domain.core.roll_table import RollTable, RowEffects
from wyrdbook.domain.d100.adventurer import LastAttack
from wyrdbook.domain.d100.fights.terms import State
from wyrdbook.domain.d100.terms import Degrees


class Affliction(Record, frozen=True, kw_only=True):
    """A status of a character or a foe."""

    state: State
    level: int = 0
    """The level of blood loss, if the status is Bleeding."""
    last_round: int = 0
    """The round in which it ends, with the turn of `began_with`, or 0 if it lasts until it is ended."""
    began_with: int = NOBODY
    began_at: tuple[int, int] | None = None
    """The initiative and Agility of `began_with`, which keep their place in the order if they leave."""
    for_scene: bool = False
    """Whether it ends with the Scene, even if such a status usually outlasts it."""


def row_matter(serial: int) -> str:
    """The key in `Campaign.causes` of the step in which a row came up."""
    return f"row {serial}"


class OpenRow(ListEntry, frozen=True, kw_only=True):
    """A row of a table that has come up in this Scene, and has not been applied yet."""

    serial: int
    """The number by which the journal knows it."""
    who: int
    """Whom it befalls, or NOBODY if the table is to say."""
    table: str
    """The table's role, or else its name."""
    number: int
    effects: RowEffects | None = None
    """What it does. It is None for a critical row that only the book has."""
    ours: bool = False
    """Whether the row is Wyrdbook's own, so that its words are translated."""
    magic: int = 0
    """The serial of the roll on Phenomena or Perils that gave it, which Tame Magic can replace."""

    @property
    def matter(self) -> str:
        return row_matter(self.serial)


class Reminder(ListEntry, frozen=True, kw_only=True):
    """What a row has left in force in this Scene. Its rounds are counted as an `Affliction`'s are."""

    serial: int = 0
    """That of the row, whose secrecy it shares."""
    source: int = NOBODY
    """Whom the row befell."""
    name: str
    bonus: int = 0
    applies_to: tuple[str, ...] = ()
    next_test: bool = False
    whom: tuple[int, ...] = ()
    """Those whom it affects. With none, it affects everyone."""
    last_round: int = 0
    began_with: int = NOBODY
    began_at: tuple[int, int] | None = None

    @property
    def matter(self) -> str:
        return row_matter(self.serial)

    def affects(self, who: int) -> bool:
        return not self.whom or who in self.whom


class D100Settings(Record, frozen=True, kw_only=True):
    degrees: Degrees = Degrees.MARGIN
    tables: tuple[RollTable, ...] = ()
    round: int = 0
    turn: int = NOBODY
    acted: tuple[int, ...] = ()
    """Those whose turns have begun in this round."""
    reacted: tuple[int, ...] = ()
    """Those who have used a Reaction since their turn began, once for each."""
    afflictions: dict[int, tuple[Affliction, ...]] = field(default_factory=dict)
    last_attacks: dict[int, LastAttack] = field(default_factory=dict)
    open_rows: tuple[OpenRow, ...] = ()
    reminders: tuple[Reminder, ...] = ()
    together: bool = False
    """Whether foes of one kind share an initiative roll in this fight."""

    def states_of(self, who: int) -> dict[State, Affliction]:
        return {one.state: one for one in self.afflictions.get(who, ())}
