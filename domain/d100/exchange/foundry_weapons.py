"""What a fight needs to know of a Foundry weapon, in either system's fields."""

import re

from msgspec.structs import replace

from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.d100.adventurer import Arm
from wyrdbook.domain.d100.fights.terms import DAMAGE_LETTERS, DamageType, WeaponClass
from wyrdbook.domain.exchange.node import Node

_LETTER = re.compile(r"(?<=[\d ])([EIRXC])(?:\([^()]*\))?$")
_MOST_ROUNDS = 999


def _number(*nodes: Node, most: int = MAX_NUMBER) -> int:
    return min(max(next((value for node in nodes if (value := node.maybe_number())), 0), 0), most)


def _damage_type(stats: Node, written: str) -> DamageType:
    letter = found[1] if (found := _LETTER.search(written)) else ""
    named = stats["damageType"].keyword
    return next(
        (kind for kind, own in DAMAGE_LETTERS.items() if letter == own or named in (kind, own.lower())),
        DamageType.IMPACT,
    )


def with_fighting_values(arm: Arm, stats: Node, written: str) -> Arm:
    """Add to a weapon what a fight needs to know of it. `written` is its damage as the file has it."""
    kind, qualities = stats["class"].keyword or stats["weaponClass"].keyword, arm.qualities
    arm = replace(arm, damage_type=_damage_type(stats, written), tearing=qualities.tearing, proven=qualities.proven)
    if kind == "melee":
        return replace(
            arm, weapon_class=WeaponClass.MELEE, balance=min(max(stats["balance"].maybe_number() or 0, -2), 2)
        )
    if not kind:
        return arm
    rate = stats["rateOfFire"]
    names = (("rof_single", "single"), ("rof_semi", "burst"), ("rof_full", "full"))
    single, short, long = (_number(stats[flat], rate[nested], most=_MOST_ROUNDS) for flat, nested in names)
    magazine = _number(stats["magazineMax"], stats["clip"]["max"])
    return replace(
        arm,
        weapon_class=WeaponClass.RANGED,
        rof=f"{'S' if single else '-'}/{short or '-'}/{long or '-'}" if single or short or long else "",
        magazine=magazine,
        ammo=_number(stats["magazineCur"], stats["clip"]["value"], most=magazine),
        reliability=qualities.reliability,
    )
