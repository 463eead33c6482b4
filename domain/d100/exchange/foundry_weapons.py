"""A Foundry weapon of either system. Its numbers come from the file's keys, whatever the app's language."""

from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import replace

from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import excerpt, msg, signed
from wyrdbook.domain.d100.adventurer import Arm
from wyrdbook.domain.d100.exchange.foundry_caveats import Caveats
from wyrdbook.domain.d100.exchange.foundry_damage import ANY_NAMES, read_damage, read_penetration
from wyrdbook.domain.d100.exchange.foundry_terms import worded_quality
from wyrdbook.domain.d100.fights.qualities import read_qualities
from wyrdbook.domain.d100.fights.terms import DamageType, WeaponClass
from wyrdbook.domain.dice.notation import NotationError, parse
from wyrdbook.domain.exchange.import_result import at
from wyrdbook.domain.exchange.node import Node

_RELIABILITY = {"veryunreliable": -2, "unreliable": -1, "reliable": 1, "veryreliable": 2}
_IN_FIELDS = ("tearing", "proven", *_RELIABILITY)
_MOST_ROUNDS = 999


class Fittings(Struct, kw_only=True):
    """What a system adds to a weapon's stored profile as it rolls, for its class, its make and its modifications."""

    qualities: dict[str, Node] = field(default_factory=dict)
    """The qualities by their keys in lower case."""
    strength: int = 0
    """How many times the damage has S.b."""
    adds_psy_rating: bool = False
    attack: int = 0
    damage: int = 0
    penetration: int = 0
    reliability: int = 0
    balance: int = 0
    short_burst: int = 0
    long_burst: int = 0
    magazine: int = 0


def by_key(qualities: Iterable[Node]) -> dict[str, Node]:
    return {quality["key"].keyword: quality for quality in qualities if quality["key"].keyword}


def read_weapon(caveats: Caveats, item: Node, fittings: Fittings) -> Arm:
    name, stats, keyed = item["name"].name, item.system, fittings.qualities
    profile = read_damage(caveats, name, stats["damage"], stats["damageType"], stats["damageSubtype"])
    typed, proven = read_qualities(stats["special"].text), keyed.get("proven", Node(None))
    reliability = (sum(_RELIABILITY.get(key, 0) for key in keyed) or typed.reliability) + fittings.reliability
    reminders = (worded_quality(quality) for key, quality in keyed.items() if key not in _IN_FIELDS)
    arm = Arm(
        name=name,
        damage=_damage(caveats, name, profile.dice, fittings),
        damage_type=profile.kind or DamageType.IMPACT,
        subtype=profile.subtype,
        penetration=max(read_penetration(caveats, name, stats["penetration"]) + fittings.penetration, 0),
        tags=", ".join(filter(None, (stats["special"].text, *reminders))),
        tearing=typed.tearing or "tearing" in keyed,
        proven=max(typed.proven, _first(proven["rating"], proven["value"])),
        reliability=caveats.within(at(name, msg("Reliability")), reliability, -1, 1),
    )
    if proven and not arm.proven:
        caveats.leave_out_of(name, worded_quality(proven))
    if fittings.attack:
        caveats.leave_out_of(name, msg("{bonus} to hit", bonus=signed(fittings.attack)))
    if stats["profiles"]:
        caveats.leave_out_of(name, msg("its other profiles"))
    kind = stats["class"].keyword or stats["weaponClass"].keyword
    ranged = _as_ranged(arm, stats, fittings)
    if kind != "melee" and (kind or ranged.rof or ranged.magazine):
        return ranged
    balance = caveats.within(at(name, msg("Balance")), (stats["balance"].maybe_number() or 0) + fittings.balance, -2, 2)
    return replace(arm, weapon_class=WeaponClass.MELEE if kind else None, balance=balance)


def _first(*places: Node) -> int:
    """Read the first of the places that holds a number above 0."""
    return next((number for place in places if (number := place.maybe_number() or 0) > 0), 0)


def _damage(caveats: Caveats, name: str, dice: str, fittings: Fittings) -> str:
    added = f"{fittings.damage:+}" * bool(fittings.damage) + "+S.b" * (fittings.strength - dice.count("S.b"))
    added += "+PR" * fittings.adds_psy_rating
    usual = Arm(name=name).damage
    if not dice:
        caveats.warnings.append(msg("{name}: no damage is given, so it became {dice}.", name=name, dice=usual))
        return usual
    try:
        parse(dice + added, ANY_NAMES)
    except NotationError:
        caveats.warnings.append(
            msg(
                "{name}: the damage “{text}” can't be rolled, and became {dice}.",
                name=name,
                text=excerpt(dice),
                dice=usual,
            )
        )
        return usual
    return dice + added


def _as_ranged(arm: Arm, stats: Node, fittings: Fittings) -> Arm:
    def fitted(stored: int, more: int, most: int) -> int:
        return stored and min(max(stored + more, 1), most)

    rate = stats["rateOfFire"]
    single = _first(stats["rof_single"], rate["single"])
    short = fitted(_first(stats["rof_semi"], rate["burst"]), fittings.short_burst, _MOST_ROUNDS)
    long = fitted(_first(stats["rof_full"], rate["full"]), fittings.long_burst, _MOST_ROUNDS)
    magazine = fitted(_first(stats["magazineMax"], stats["clip"]["max"]), fittings.magazine, MAX_NUMBER)
    return replace(
        arm,
        weapon_class=WeaponClass.RANGED,
        rof=f"{'S' if single else '-'}/{short or '-'}/{long or '-'}" if single or short or long else "",
        magazine=magazine,
        ammo=min(_first(stats["magazineCur"], stats["clip"]["value"]), magazine),
        jammed=stats["jammed"].on,
    )
