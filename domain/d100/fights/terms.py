"""The words and numbers of a d100 fight."""

import re
from enum import StrEnum
from typing import NamedTuple

from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.refusals import bad_input


class WeaponClass(StrEnum):
    MELEE = "melee"
    RANGED = "ranged"


class DamageType(StrEnum):
    IMPACT = "impact"
    RENDING = "rending"
    EXPLOSIVE = "explosive"
    ENERGY = "energy"
    CHEMICAL = "chemical"


class Location(StrEnum):
    HEAD = "head"
    RIGHT_ARM = "right_arm"
    LEFT_ARM = "left_arm"
    TORSO = "torso"
    RIGHT_LEG = "right_leg"
    LEFT_LEG = "left_leg"

    @property
    def part(self) -> str:
        """The part of the body, as the tables of critical damage name it."""
        return self.value.rpartition("_")[2]


CLASS_NAMES = {WeaponClass.MELEE: msg("melee"), WeaponClass.RANGED: msg("ranged")}
DAMAGE_TYPE_NAMES = {
    DamageType.IMPACT: msg("impact"),
    DamageType.RENDING: msg("rending"),
    DamageType.EXPLOSIVE: msg("explosive"),
    DamageType.ENERGY: msg("energy"),
    DamageType.CHEMICAL: msg("chemical"),
}
DAMAGE_LETTERS = dict(zip(DamageType, "IRXEC", strict=True))
LOCATION_NAMES = {
    Location.HEAD: msg("head"),
    Location.RIGHT_ARM: msg("right arm"),
    Location.LEFT_ARM: msg("left arm"),
    Location.TORSO: msg("torso"),
    Location.RIGHT_LEG: msg("right leg"),
    Location.LEFT_LEG: msg("left leg"),
}
PART_NAMES = {"head": msg("head"), "torso": msg("torso"), "arm": msg("arm"), "leg": msg("leg")}
LOCATION_ENDS = dict(zip(Location, (10, 20, 30, 70, 85, 100), strict=True))
MOST_CRITICAL = 10


_PROFILE = re.compile(
    r"(?P<dice>.*(?:[\d)]|\.b|[^-+−–—*×(\s]\s))\s*(?P<letter>[IRXEC])\s*(?P<subtype>\(\w+\))?", re.IGNORECASE
)
_LATIN_LOOKALIKES = str.maketrans("ХЕС", "XEC")


class Profile(NamedTuple):
    """Damage as the books write it, such as "1d10+4 I(Cr)"."""

    dice: str
    kind: DamageType | None = None
    subtype: str = ""
    """What stands in brackets after the type, with the brackets. No rule of the app depends on it."""


def read_profile(written: str) -> Profile:
    """Split a profile into its dice and its damage type. After a sign, I is Intelligence and not a type."""
    if not (found := _PROFILE.fullmatch(written.strip().translate(_LATIN_LOOKALIKES))):
        return Profile(written)
    kind = next(kind for kind, letter in DAMAGE_LETTERS.items() if letter == found["letter"].upper())
    return Profile(found["dice"].strip(), kind, found["subtype"] or "")


def location_of(roll: int) -> Location:
    """Find where an attack lands, from its roll with the digits swapped."""
    swapped = roll % 10 * 10 + roll // 10 % 10 or 100
    return next(location for location, end in LOCATION_ENDS.items() if swapped <= end)


def critical_role(kind: DamageType, part: str) -> str:
    return f"critical:{kind}:{part}"


CRITICAL_TABLES = {
    critical_role(kind, part): dotted(msg("Critical damage"), kind_name, part_name)
    for kind, kind_name in DAMAGE_TYPE_NAMES.items()
    for part, part_name in PART_NAMES.items()
}


class Mode(NamedTuple):
    name: Text
    modifier: int
    rate: int | None = None
    """For a shot, its place in the rate of fire."""
    full_action: bool = False


MODES = {
    "standard": Mode(msg("Standard attack"), 10),
    "charge": Mode(msg("Charge"), 20, full_action=True),
    "all_out": Mode(msg("All out"), 30),
    "careful": Mode(msg("Careful attack"), -10),
    "single": Mode(msg("Single shot"), 10, 0),
    "short_burst": Mode(msg("Short burst"), 0, 1),
    "long_burst": Mode(msg("Long burst"), -10, 2),
}
RANGES = {
    "point_blank": (msg("point blank"), 30),
    "short": (msg("short range"), 10),
    "normal": (msg("normal range"), 0),
    "long": (msg("long range"), -10),
    "extreme": (msg("extreme range"), -30),
}
CIRCUMSTANCES = {
    "aiming": (msg("aiming"), 10, 10),
    "dim": (msg("dim light"), 0, -10),
    "smoke": (msg("smoke"), -10, -20),
    "darkness": (msg("darkness"), -20, -30),
    "blind": (msg("attacker blind"), -30, 0),
    "prone": (msg("target prone or running"), 20, -20),
    "stunned": (msg("target stunned"), 20, 20),
    "surprised": (msg("target surprised"), 30, 30),
    "two_to_one": (msg("two to one"), 10, 0),
    "three_to_one": (msg("three to one"), 20, 0),
    "higher_ground": (msg("higher ground"), 10, 0),
    "pinned": (msg("attacker pinned"), 0, -20),
    "into_melee": (msg("shooting into melee"), 0, -20),
}
"""The circumstances of an attack, each with its modifier in melee and at range. A blind shot fails."""
CALLED_SHOTS = {"torso": -10, "leg": -15, "arm": -20, "head": -20}
PARRY_BY_BALANCE = {-1: -10, 0: 0, 1: 10, 2: 15}
WEAPON_RANGE = msg("Range", hint="of a weapon")
RELIABILITY_NAMES = {-1: msg("unreliable", hint="weapon"), 0: msg("ordinary"), 1: msg("reliable")}
JAMS_FROM = {-1: 91, 0: 96, 1: 100}
"""The lowest roll that jams a weapon, by its reliability."""
_NONE = r"[-–—−0]"
_RATE = re.compile(rf"(?:([sо1])|{_NONE})/(?:(\d{{1,3}})|{_NONE})/(?:(\d{{1,3}})|{_NONE})", re.IGNORECASE)


def rates_of(rof: str) -> tuple[int, int, int]:
    """Read a rate of fire as the rounds of a single shot, a short burst and a long one. A missing mode has 0."""
    if not (found := _RATE.fullmatch(rof.replace(" ", "") or "S/-/-")):
        raise bad_input(msg("A rate of fire is written like S/3/10, with a dash for a missing mode."))
    return int(bool(found[1])), int(found[2] or 0), int(found[3] or 0)


class State(StrEnum):
    PRONE = "prone"
    STUNNED = "stunned"
    BLIND = "blind"
    PINNED = "pinned"
    BLEEDING = "bleeding"
    ON_FIRE = "on_fire"
    SURPRISED = "surprised"
    ALL_OUT = "all_out"
    CAREFUL = "careful"
    JAMMED = "jammed"
    FIGHTS_ON = "fights_on"


STATE_NAMES = {
    State.PRONE: msg("Prone"),
    State.STUNNED: msg("Stunned"),
    State.BLIND: msg("Blind"),
    State.PINNED: msg("Pinned"),
    State.BLEEDING: msg("Bleeding"),
    State.ON_FIRE: msg("On fire"),
    State.SURPRISED: msg("Surprised"),
    State.ALL_OUT: MODES["all_out"].name,
    State.CAREFUL: MODES["careful"].name,
    State.JAMMED: msg("Weapon jammed"),
    State.FIGHTS_ON: msg("Fights on below 0 Wounds"),
}
LETHAL = (State.BLEEDING, State.ON_FIRE)
UNTIL_NEXT_TURN = (State.ALL_OUT, State.CAREFUL)
ONLY_OF_FOES = (State.JAMMED, State.FIGHTS_ON)
"""A character's jam is kept with the weapon, and a character stands until the GM says otherwise."""
