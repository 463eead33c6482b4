"""A Move as data: the format of both the built-in Core Moves and a group's own."""

from enum import StrEnum

from wyrdbook.domain.core.messages import Text, join, msg
from wyrdbook.domain.core.records import ListEntry, Record
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Mechanics
from wyrdbook.domain.dungeon_world.terms import Stat, Tier


class MoveKind(StrEnum):
    CLASS = "class"
    PATH = "path"
    BOND = "bond"
    HOUSE = "house"
    CORE = "core"


MOVE_KIND_NAMES = {
    MoveKind.CLASS: msg("Class Move"),
    MoveKind.PATH: msg("Path Move"),
    MoveKind.BOND: msg("Bond Move"),
    MoveKind.HOUSE: msg("House Move"),
    MoveKind.CORE: msg("Core Move"),
}


class EffectKind(StrEnum):
    MARK_CONDITION = "mark_condition"
    LOCK_CONDITION = "lock_condition"
    CLEAR_CONDITION = "clear_condition"
    CLEAR_LOCKED = "clear_locked"
    XP = "xp"
    HEAL = "heal"
    DAMAGE = "damage"
    TREASURE = "treasure"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"
    INSIGHT = "insight"
    SUSPICION = "suspicion"


EFFECT_NAMES = {
    EffectKind.MARK_CONDITION: msg("Mark a Condition"),
    EffectKind.LOCK_CONDITION: msg("Lock a Condition"),
    EffectKind.CLEAR_CONDITION: msg("Clear a Condition"),
    EffectKind.CLEAR_LOCKED: msg("Clear a locked Condition"),
    EffectKind.XP: msg("Mark XP"),
    EffectKind.HEAL: msg("Regain HP"),
    EffectKind.DAMAGE: msg("Take damage"),
    EffectKind.TREASURE: msg("Gain or spend Treasure"),
    EffectKind.ADVANTAGE: msg("Advantage on your next roll"),
    EffectKind.DISADVANTAGE: msg("Disadvantage on your next roll"),
    EffectKind.INSIGHT: msg("Advantage for the first to act on it"),
    EffectKind.SUSPICION: msg("Disadvantage to sneak while it lasts"),
}
MEASURED_EFFECTS = (EffectKind.XP, EffectKind.HEAL, EffectKind.DAMAGE, EffectKind.TREASURE)


class Effect(Record, frozen=True, kw_only=True):
    kind: EffectKind
    amount: str = "1"
    """A number or a dice expression; only the MEASURED_EFFECTS read it."""

    @property
    def name(self) -> Text:
        return join([EFFECT_NAMES[self.kind], self.amount if self.kind in MEASURED_EFFECTS else ""], ": ")


class MoveOption(Record, frozen=True, kw_only=True):
    text: str
    id: str = ""
    """What a script calls it; its number from 1 if empty."""
    effects: tuple[Effect, ...] = ()


class Outcome(Record, frozen=True, kw_only=True):
    text: str = ""
    effects: tuple[Effect, ...] = ()
    options: tuple[MoveOption, ...] = ()
    picks: int = 1


class Bonus(Record, frozen=True, kw_only=True):
    """A question that adds +1 for a yes."""

    text: str
    id: str = ""


class MoveText(ListEntry, frozen=True, kw_only=True):
    name: str
    id: str = ""
    """The id of a built-in Move's action. It is empty for an own Move."""
    kind: MoveKind = MoveKind.HOUSE
    trigger: str = ""
    dice: str = "2d6"
    """The dice that are rolled. If it is empty, nothing is rolled and `always` is the whole result."""
    stats: tuple[Stat, ...] = ()
    """The stat that is added, or a choice of them."""
    questions: tuple[Bonus, ...] = ()
    tiers: dict[Tier, Outcome] = {}  # noqa: RUF012
    always: Outcome = Outcome()
    xp_on_miss: bool = True
    once_per_session: bool = False
    mechanics: Mechanics | None = None
    """Pools, limited uses, riders and the rest of the vocabulary in which class Moves are written."""

    def effects(self) -> list[Effect]:
        """Lists the effects of all its outcomes and their options."""
        outcomes = (self.always, *self.tiers.values())
        holders: list[Outcome | MoveOption] = [*outcomes, *(option for each in outcomes for option in each.options)]
        return [effect for holder in holders for effect in holder.effects]


def own_key(name: str) -> str:
    """Makes the key of an own Move, for wherever a built-in Move has its action's id, as in a hero's `used`."""
    return f"own:{name}"


PLAYING = "play"
"""The id of the Use, among an own Move's mechanics, whose limit and cost are those of making the Move itself."""
