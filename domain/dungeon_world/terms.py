"""Stats, tiers and Conditions, with their names."""

from enum import StrEnum

from msgspec import Struct

from wyrdbook.domain.core.messages import Text, msg


class Stat(StrEnum):
    STR = "str"
    DEX = "dex"
    INT = "int"
    WIS = "wis"
    CHA = "cha"


STAT_NAMES = {
    Stat.STR: msg("STR"),
    Stat.DEX: msg("DEX"),
    Stat.INT: msg("INT"),
    Stat.WIS: msg("WIS"),
    Stat.CHA: msg("CHA"),
}


STAT_SPELLINGS = {
    **{stat.value: stat for stat in Stat},
    **{"сил": Stat.STR, "лов": Stat.DEX, "инт": Stat.INT, "мдр": Stat.WIS, "хар": Stat.CHA},
}
"""What players type in dice expressions, whatever the language of the window."""


class Tier(StrEnum):
    FULL = "10+"
    PARTIAL = "7-9"
    MISS = "6-"

    @classmethod
    def of(cls, total: int) -> "Tier":
        return cls.FULL if total >= 10 else cls.PARTIAL if total >= 7 else cls.MISS

    @property
    def span(self) -> str:
        return "7–9" if self is Tier.PARTIAL else self.value


TIER_NAMES = {Tier.FULL: msg("full success"), Tier.PARTIAL: msg("partial success"), Tier.MISS: msg("miss")}


class Condition(StrEnum):
    ANGRY = "angry"
    DISTRACTED = "distracted"
    EXHAUSTED = "exhausted"
    FRIGHTENED = "frightened"
    INSECURE = "insecure"
    SIXTH = "sixth"


class Mark(StrEnum):
    CLEAR = "clear"
    MARKED = "marked"
    LOCKED = "locked"


MARK_NAMES = {
    Mark.CLEAR: msg("clear", hint="Condition"),
    Mark.MARKED: msg("marked", hint="Condition"),
    Mark.LOCKED: msg("locked", hint="Condition"),
}


class ConditionRule(Struct, frozen=True):
    name: Text
    stat: Stat | None
    outbursts: tuple[Text, ...] = ()


CONDITIONS = {
    Condition.ANGRY: ConditionRule(
        msg("Angry"), Stat.INT, (msg("You turn on a companion"), msg("You smash something that matters"))
    ),
    Condition.DISTRACTED: ConditionRule(
        msg("Distracted"), Stat.WIS, (msg("You drift off on your own"), msg("You overlook something vital"))
    ),
    Condition.EXHAUSTED: ConditionRule(
        msg("Exhausted"), Stat.STR, (msg("You drop where you stand"), msg("You stop trying when you are needed"))
    ),
    Condition.FRIGHTENED: ConditionRule(
        msg("Frightened"), Stat.DEX, (msg("You find somewhere to hide"), msg("You run from the danger"))
    ),
    Condition.INSECURE: ConditionRule(
        msg("Insecure"), Stat.CHA, (msg("You try far too hard"), msg("You tear into someone"))
    ),
}
CONDITION_OF = {rule.stat: condition for condition, rule in CONDITIONS.items()}
SHEET_ORDER = (*(CONDITION_OF[stat] for stat in Stat), Condition.SIXTH)
"""The Conditions in the order of their stats, as the sheet shows them."""

XP_PER_LEVEL = 5
MAX_HP_BONUS = 10
MAX_DEPTH = 3
LONERS_DEPTH = 4
"""The most Depth between two characters, if either is slow to form a Bond."""
MAX_ARMOR = 3
EDITION = msg("Dungeon World 2, Beta v3")
DAMAGE_LADDER = ("d4", "d6", "d8", "d10", "d12", "d12+d4", "d12+d6", "d12+d8", "d12+d10")

WEALTH = (
    (40, msg("Aristocratic")),
    (28, msg("Rich")),
    (18, msg("Comfortable")),
    (10, msg("Modest")),
    (4, msg("Poor")),
    (0, msg("Broke")),
)
MOST_TREASURE = WEALTH[0][0]


def wealth_tier(treasure: int) -> int:
    """Returns the Wealth tier for so much Treasure, counting from 0 for the Broke."""
    return sum(treasure >= least for least, _ in WEALTH[:-1])


def is_aristocratic(treasure: int) -> bool:
    return treasure >= MOST_TREASURE


def wealth_name(treasure: int) -> Text:
    return next(name for least, name in WEALTH if max(treasure, 0) >= least)


DESCRIPTIONS = {
    "pronouns": msg("Pronouns"),
    "look": msg("Look"),
    "ancestry": msg("Ancestry"),
    "community": msg("Community"),
    "background": msg("Background"),
}


def stepped(damage: str, steps: int) -> str:
    """Moves damage dice up or down the damage ladder.

    Ruling: steps stop at either end of the ladder. Dice that are not on it stay as they are.
    """
    rung = damage.replace(" ", "").lower().removeprefix("1").replace("+1d", "+d")
    if not steps or rung not in DAMAGE_LADDER:
        return damage
    return DAMAGE_LADDER[min(max(DAMAGE_LADDER.index(rung) + steps, 0), len(DAMAGE_LADDER) - 1)]
