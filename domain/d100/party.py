"""The d100 game's share of a campaign."""

from msgspec import field

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.records import Record
from wyrdbook.domain.core.roll_table import RollTable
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
    together: bool = False
    """Whether foes of one kind share an initiative roll in this fight."""

    def states_of(self, who: int) -> dict[State, Affliction]:
        return {one.state: one for one in self.afflictions.get(who, ())}
