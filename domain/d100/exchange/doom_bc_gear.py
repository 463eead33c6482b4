"""What Foundry's `warhammer-dbc` system adds to a weapon or to armor for its make and its modifications."""

from collections.abc import Sequence
from typing import NamedTuple

from wyrdbook.domain.d100.exchange.foundry_weapons import Fittings, by_key
from wyrdbook.domain.exchange.node import Node


class Make(NamedTuple):
    """What an item's `quality` gives it."""

    reliability: int = 0
    ranged_damage: int = 0
    melee_attack: int = 0
    melee_damage: int = 0
    melee_penetration: int = 0
    armor: int = 0


_MAKES = {
    "poor": Make(reliability=-1, melee_attack=-10),
    "good": Make(reliability=1, melee_attack=5),
    "best": Make(reliability=2, melee_attack=10, melee_damage=1, armor=1),
}
_DRUKHARI_MAKES = {
    "poor": Make(reliability=-1, melee_attack=-5),
    "good": Make(reliability=1, ranged_damage=1, melee_attack=5, melee_damage=1, armor=1),
    "best": Make(reliability=2, ranged_damage=1, melee_attack=10, melee_damage=2, melee_penetration=1, armor=2),
    "artisan": Make(reliability=4, ranged_damage=2, melee_attack=15, melee_damage=2, melee_penetration=2, armor=3),
}
_MOD_FIELDS = {
    "attackMod": "attack",
    "damageMod": "damage",
    "penMod": "penetration",
    "reliabilityMod": "reliability",
    "balanceMod": "balance",
    "rofSemiMod": "short_burst",
    "rofFullMod": "long_burst",
    "clipMod": "magazine",
}


def make_of(stats: Node) -> Make:
    return (_DRUKHARI_MAKES if stats["drukhari"].on else _MAKES).get(stats["quality"].keyword, Make())


def fittings_of(weapon: Node, mods: Sequence[Node]) -> Fittings:
    """`mods` are the `effects` of the modifications that are installed on the weapon."""
    stats, make = weapon.system, make_of(weapon.system)
    by_hand = stats["weaponClass"].keyword in ("melee", "thrown")
    fittings = (
        Fittings(attack=make.melee_attack, damage=make.melee_damage, penetration=make.melee_penetration)
        if by_hand
        else Fittings(damage=make.ranged_damage, reliability=make.reliability)
    )
    fittings.attack += stats["attackBonus"].maybe_number() or 0
    for mod in mods:
        for stored, own in _MOD_FIELDS.items():
            setattr(fittings, own, getattr(fittings, own) + (mod[stored].maybe_number() or 0))
        if isinstance(times := mod["clipMult"].value, int | float) and 0 < times < 100:
            fittings.magazine += round((stats["magazineMax"].maybe_number() or 0) * (times - 1))
    fittings.qualities = _qualities(stats, mods)
    # Ruling: a grenade's blast gains nothing from the arm that throws it.
    explodes = stats["weaponClass"].keyword == "thrown" and stats["weaponType"].keyword in ("grenade", "explosive")
    if by_hand and not explodes and "contained" not in fittings.qualities:
        fittings.strength = 2 if "mighty" in fittings.qualities else 1
    return fittings


def _qualities(stats: Node, mods: Sequence[Node]) -> dict[str, Node]:
    """List a weapon's qualities after its modifications. Of two ratings of one quality, the higher counts."""
    added = (quality for mod in mods for field in ("addProps", "mechAddProps") for quality in mod[field].entries())
    removed = {
        key.keyword for mod in mods for field in ("removeProps", "mechRemoveProps") for key in mod[field].entries()
    }
    if stats["quality"].keyword == "best" and not stats["drukhari"].on:
        removed.add("primitive")
    found = by_key(stats["weaponProps"].entries())
    for key, quality in by_key(added).items():
        found[key] = max(found.get(key, quality), quality, key=lambda one: one["rating"].maybe_number() or 0)
    return {key: quality for key, quality in found.items() if key not in removed}
