"""Actors of Foundry's `warhammer-dbc` system."""

import re
from collections.abc import Iterator, Mapping

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import join, msg, signed
from wyrdbook.domain.d100.adventurer import Adventurer, Trait
from wyrdbook.domain.d100.exchange.foundry_actor import LOCATIONS, SHORT_NAMES, ActorConversion, spaced
from wyrdbook.domain.d100.exchange.foundry_effects import Change, changes
from wyrdbook.domain.d100.terms import UNTRAINED, Characteristic
from wyrdbook.domain.exchange.import_result import at, excerpt, listed
from wyrdbook.domain.exchange.markup import plain_name
from wyrdbook.domain.exchange.node import Node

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
ARMOR_FIELDS = {
    "armourAll": LOCATIONS,
    "apAll": LOCATIONS,
    "apBody": ("body",),
    "apHead": ("head",),
    "apArms": ("leftArm", "rightArm"),
    "apLegs": ("leftLeg", "rightLeg"),
}
_CHANGE = re.compile(r"characteristics\.(?P<stat>\w+)\.(?P<part>bonus|total)(?:Fx)?|armorBonus\.(?P<location>\w+)")


def read_actor(conversion: ActorConversion) -> Adventurer:
    system = conversion.system
    for key in KEYS:
        stored = conversion.characteristic(key)
        value = (
            stored["base"].number()
            + stored["advance"].number()
            + _graded(conversion, stored["improvement"], IMPROVEMENTS)
        )
        conversion.characteristics[SHORT_NAMES[key]] = value - _damage(system, key)
        conversion.unnatural[SHORT_NAMES[key]] = stored["supernatural"].number()
    for key, skill in system["skills"].fields():
        conversion.add_skill(key, _graded(conversion, skill["rank"], RANKS), skill["char"].keyword)
    for key, group in system["groupSkills"].fields():
        for skill in group.entries():
            speciality = skill["specialty"].name or skill["name"].name
            conversion.add_skill(key, _graded(conversion, skill["rank"], RANKS), skill["char"].keyword, speciality)
    if unsure := [
        f"{part.path} ({part.name})" for _, part in system["charDamage"].fields() if (part.maybe_number() or 0) > 0
    ]:
        cause = msg("Subtracted as damage, though newer DoomBC means a bonus by it: {things}.", things=listed(unsure))
        conversion.warnings.append(cause)
    _wear_armor(conversion)
    _apply_items(conversion)
    _apply_conditions(conversion)
    influence = system["characteristics"]["inf"]
    conversion.has_no_room_for(msg("Infamy"), influence["base"], influence["advance"])
    conversion.has_no_room_for(msg("Insanity"), system["insanity"]["value"])
    conversion.has_no_room_for(msg("Corruption"), system["corruption"]["value"])
    conversion.has_no_room_for(msg("Psy Rating"), system["psyker"]["rating"])
    conversion.has_no_room_for(msg("Experience"), system["experience"]["total"])
    wounds = system["wounds"]
    conversion.leave_out(system["bio"].fields())
    conversion.leave_out((key, system[key]) for key in ("size", "paths", "trueName"))
    extras = (wounds["ablative"], system["possession"]["manifested"], system["haemonculus"]["stage"])
    conversion.leave_out((part.path, part) for part in extras)
    return conversion.sheet(
        wounds["value"].number(wounds["max"].number()) - abs(wounds["critical"].number()),
        player=conversion.actor["type"].keyword in ("character", ""),
        concept=(system["race"], system["archetype"]),
        notes=(system["notes"],),
    )


def _damage(system: Node, key: str) -> int:
    """Read the damage to a Characteristic.

    `charDamage` changed its sign as the system grew, and then gave way to `charLoss`.
    """
    portions = [part["amount"].number() for part in system["charLossPortions"].entries() if part["key"].keyword == key]
    return abs(system["charDamage"][key].number()) + system["charLoss"][key].number() + sum(portions)


def _graded(conversion: ActorConversion, grade: Node, scale: Mapping[str, int]) -> int:
    if grade.keyword and grade.keyword not in scale:
        cause = msg("“{text}” is not one of: {choices}.", text=excerpt(grade.raw), choices=", ".join(scale))
        conversion.warnings.append(at(grade.path, join([cause, msg("The lowest was taken.")], " ")))
    return scale.get(grade.keyword, min(scale.values()))


def _worn(conversion: ActorConversion) -> list[Node]:
    return [item for item in conversion.items if item["type"].keyword == "armor" and item.system["equipped"].on]


def _wear_armor(conversion: ActorConversion) -> None:
    worn = [item.system for item in _worn(conversion)]
    conversion.wear(layer for layer in worn if not layer["stacks"].on)
    conversion.wear((layer for layer in worn if layer["stacks"].on), stacking=True)
    conversion.wear([conversion.system["armor"]])
    conversion.wear([conversion.system["armorBonus"]], stacking=True)


def _is_active(item: Node, worn: set[str]) -> bool:
    kind, flags = item["type"].keyword, item["flags"][SYSTEM]
    if kind in ("psychicpower", "navigatorpower"):
        return item.system["isSustained"].on
    if kind == "techpower":
        return item.system["sustained"].on or item.system["miracleType"].keyword == "passive"
    if kind == "armormod":
        return item.system["installedOn"].raw in worn
    if kind == "implant" and item.has("flags"):
        return flags["installed"].on and not flags["disabled"].on
    return not item.system.has("equipped") or item.system["equipped"].on


def _changes(item: Node) -> Iterator[Change]:
    """Read what an item adds to the actor.

    Newer items say what they add in Active Effects, and may keep the old fields too.
    """
    if modern := [change for change in changes(item) if _CHANGE.fullmatch(change.path)]:
        yield from (change for change in modern if change.enabled)
        return
    old, dose = item.system["effects"], item.system["activeEffect"]
    yield Change(f"characteristics.{old['charBonusStat'].keyword}.bonus", old["charBonusValue"].number())
    for field, part in (("charBonuses", "bonus"), ("charValueBonuses", "total")):
        for bonus in old[field].entries():
            yield Change(f"characteristics.{bonus['stat'].keyword}.{part}", bonus["value"].number())
    for field, locations in ARMOR_FIELDS.items():
        yield from (Change(f"armorBonus.{location}", old[field].maybe_number() or 0) for location in locations)
    if dose["isActive"].on:
        for key, points in item.system["afterEffectStatMods" if dose["isAfterEffect"].on else "statMods"].fields():
            yield Change(f"characteristics.{key}.total", points.maybe_number() or 0)


def _apply_items(conversion: ActorConversion) -> None:
    worn = _worn(conversion)
    for armor in worn:
        for stat, field in (("S", "strengthBonus"), ("W", "wpBonus")):
            if points := armor.system[field].maybe_number():
                conversion.unapplied.append(f"{armor['name'].name} ({stat} {signed(points)})")
        if 0 < (cap := armor.system["maxAgility"].maybe_number() or 0) < conversion.characteristics[Characteristic.A]:
            conversion.unapplied.append(f"{armor['name'].name} (A ≤{cap})")
    ids = {armor["_id"].raw for armor in worn} - {""}
    for holder in (conversion.actor, *(item for item in conversion.items if _is_active(item, ids))):
        for change in _changes(holder):
            if change.points != 0 and (target := _CHANGE.fullmatch(change.path)):
                _apply(conversion, holder["name"].name, target, change)


def _apply(conversion: ActorConversion, source: str, target: re.Match[str], change: Change) -> None:
    if target["location"] in LOCATIONS and change.points:
        conversion.armor[target["location"]] += change.points
    elif not (characteristic := SHORT_NAMES.get(target["stat"])):
        conversion.left_out.append(f"{source} ({excerpt(change.path)} {change})")
    elif target["part"] == "bonus" and change.points:
        conversion.unnatural[characteristic] += change.points
    else:
        conversion.unapplied.append(f"{source} ({characteristic.upper()}{'.b' * (target['part'] == 'bonus')} {change})")


def _apply_conditions(conversion: ActorConversion) -> None:
    for key, state in conversion.system["conditions"].fields():
        if state.keyword != "true" or key == "fatigued":
            continue
        if key == "unconscious":
            conversion.status = Status.UNCONSCIOUS
        elif name := words(LETHAL.get(key) or HINDERING.get(key) or plain_name(spaced(key).capitalize())):
            conversion.effects.append(Trait(name=name, lethal=key in LETHAL))
