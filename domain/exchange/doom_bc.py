"""Actors of Foundry's `warhammer-dbc` system."""

import re
from collections.abc import Iterator, Mapping

from wyrdbook.domain.character import Status
from wyrdbook.domain.d100.adventurer import Adventurer, Trait
from wyrdbook.domain.d100.terms import UNTRAINED
from wyrdbook.domain.exchange.foundry_actor import LOCATIONS, SHORT_NAMES, Conversion
from wyrdbook.domain.exchange.haul import excerpt, listed
from wyrdbook.domain.exchange.markup import plain_name
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.language import words
from wyrdbook.domain.messages import msg, signed

SYSTEM = "warhammer-dbc"
KEYS = ("ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel")
IMPROVEMENTS = {"none": 0, "simple": 5, "average": 10, "trained": 15, "significant": 20, "expert": 25}
RANKS = {"untrained": UNTRAINED, "knows": 0, "trained": 10, "veteran": 20, "expert": 30}
LETHAL = {
    "bleeding": msg("Bleeding"),
    "haemorrhaging": msg("Blood loss"),
    "poisoned": msg("Poisoned"),
    "burning": msg("On fire"),
    "suffocating": msg("Suffocating"),
    "radiation": msg("Radiation"),
}
HINDERING = {
    "stunned": msg("Stunned"),
    "prone": msg("Prone"),
    "blinded": msg("Blinded"),
    "deafened": msg("Deafened"),
    "pinned": msg("Pinned"),
}
_CHANGE = re.compile(r"system\.(?:characteristics\.(?P<stat>\w+)\.(?P<part>bonus|total)(?:Fx)?|armorBonus\.\w+)")


def read_actor(conversion: Conversion) -> Adventurer:
    system = conversion.system
    for key in KEYS:
        stored = conversion.characteristic(key)
        value = stored["base"].number() + stored["advance"].number() + _graded(stored["improvement"], IMPROVEMENTS)
        conversion.characteristics[SHORT_NAMES[key]] = value - system["charDamage"][key].number()
        conversion.unnatural[SHORT_NAMES[key]] = stored["supernatural"].number()
    for key, skill in system["skills"].fields():
        conversion.add_skill(key, _graded(skill["rank"], RANKS), skill["char"].keyword)
    for key, group in system["groupSkills"].fields():
        for skill in group.entries():
            speciality = skill["specialty"].name or skill["name"].name
            conversion.add_skill(key, _graded(skill["rank"], RANKS), skill["char"].keyword, speciality)
    _wear_armor(conversion)
    _apply_items(conversion)
    _apply_conditions(conversion)
    influence = system["characteristics"]["inf"]
    conversion.has_no_room_for(msg("Infamy"), influence["base"], influence["advance"])
    conversion.has_no_room_for(msg("Insanity"), system["insanity"]["value"])
    conversion.has_no_room_for(msg("Corruption"), system["corruption"]["value"])
    conversion.has_no_room_for(msg("Psy Rating"), system["psyker"]["rating"])
    conversion.has_no_room_for(msg("Experience"), system["experience"]["total"])
    conversion.left_out += [f"{key}: {excerpt(part.text)}" for key, part in system["bio"].fields() if part]
    wounds = system["wounds"]
    return conversion.sheet(
        wounds["value"].number(wounds["max"].number()) - abs(wounds["critical"].number()),
        player=conversion.actor["type"].keyword in ("character", ""),
        concept=(system["race"], system["archetype"]),
        notes=(system["notes"],),
    )


def _graded(grade: Node, scale: Mapping[str, int]) -> int:
    if grade.keyword and grade.keyword not in scale:
        cause = msg("“{text}” is not one of: {choices}.", text=excerpt(grade.raw), choices=", ".join(scale))
        raise grade.fault(cause)
    return scale[grade.keyword] if grade.keyword else min(scale.values())


def _worn(conversion: Conversion) -> list[Node]:
    return [item for item in conversion.items if item["type"].keyword == "armor" and item.system["equipped"].on]


def _wear_armor(conversion: Conversion) -> None:
    worn = [item.system for item in _worn(conversion)]
    conversion.wear(layer for layer in worn if not layer["stacks"].on)
    conversion.wear((layer for layer in worn if layer["stacks"].on), stacking=True)
    conversion.wear([conversion.system["armor"]])
    conversion.wear([conversion.system["armorBonus"]], stacking=True)


def _is_active(item: Node) -> bool:
    kind, flags = item["type"].keyword, item["flags"][SYSTEM]
    if kind in ("psychicpower", "navigatorpower"):
        return item.system["isSustained"].on
    if kind == "techpower":
        return item.system["sustained"].on or item.system["miracleType"].keyword == "passive"
    if kind == "implant" and item.has("flags"):
        return flags["installed"].on and not flags["disabled"].on
    return not item.system.has("equipped") or item.system["equipped"].on


def _changes(item: Node) -> Iterator[tuple[str, int]]:
    """What an item adds, by Foundry's path. Newer items say it in Active Effects, and may keep the old fields too."""
    effects = [effect for effect in item["effects"].entries() if not effect["disabled"].on]
    changes = [change for effect in effects for change in (effect.system["changes"] or effect["changes"]).entries()]
    added = [change for change in changes if change["type"].keyword == "add" or change["mode"].keyword == "2"]
    if modern := [change for change in added if _CHANGE.fullmatch(change["key"].raw)]:
        yield from ((change["key"].raw, change["value"].maybe_number() or 0) for change in modern)
        return
    old = item.system["effects"]
    yield f"system.characteristics.{old['charBonusStat'].keyword}.bonus", old["charBonusValue"].number()
    for field, part in (("charBonuses", "bonus"), ("charValueBonuses", "total")):
        for bonus in old[field].entries():
            yield f"system.characteristics.{bonus['stat'].keyword}.{part}", bonus["value"].number()
    for location in LOCATIONS:
        yield f"system.armorBonus.{location}", old["armourAll"].maybe_number() or 0


def _apply_items(conversion: Conversion) -> None:
    unapplied = [
        f"{item['name'].name} ({stat} {signed(points)})"
        for item in _worn(conversion)
        for stat, field in (("S", "strengthBonus"), ("W", "wpBonus"))
        if (points := item.system[field].maybe_number())
    ]
    for item in filter(_is_active, conversion.items):
        for path, points in _changes(item):
            change = _CHANGE.fullmatch(path)
            characteristic = change and SHORT_NAMES.get(change["stat"])
            if (location := path.rpartition(".")[2]) in LOCATIONS:
                conversion.armor[location] += points
            elif change and characteristic and change["part"] == "bonus":
                conversion.unnatural[characteristic] += points
            elif characteristic and points:
                unapplied.append(f"{item['name'].name} ({characteristic.upper()} {signed(points)})")
    if unapplied:
        conversion.warnings.append(msg("Not added to the Characteristics: {things}.", things=listed(unapplied)))


def _apply_conditions(conversion: Conversion) -> None:
    for key, state in conversion.system["conditions"].fields():
        if state.keyword != "true" or key == "fatigued":
            continue
        if key == "unconscious":
            conversion.status = Status.UNCONSCIOUS
        elif name := words(LETHAL.get(key) or HINDERING.get(key) or plain_name(key.capitalize())):
            conversion.effects.append(Trait(name=name, lethal=key in LETHAL))
