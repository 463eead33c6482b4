"""Actors of Foundry's `warhammer-dbc` system."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import excerpt, join, msg, signed
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.exchange.doom_bc_gear import fittings_of, make_of
from wyrdbook.domain.d100.exchange.foundry_actor import LOCATIONS, ActorConversion
from wyrdbook.domain.d100.exchange.foundry_advances import price
from wyrdbook.domain.d100.exchange.foundry_effects import Change, changes
from wyrdbook.domain.d100.exchange.foundry_terms import SHORT_NAMES, named_fields
from wyrdbook.domain.d100.terms import STEPS, UNTRAINED, Characteristic
from wyrdbook.domain.exchange.import_result import at, listed
from wyrdbook.domain.exchange.node import Node

SYSTEM = "warhammer-dbc"
KEYS = ("ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel")
IMPROVEMENTS = {"none": 0, "simple": 5, "average": 10, "trained": 15, "significant": 20, "expert": 25}
RANKS = {"untrained": UNTRAINED, "knows": 0, "trained": 10, "veteran": 20, "expert": 30}
AELDARI = ("azuriane", "drukhari", "ynnari", "halfeldar", "harlequin", "exodite")
"""The races whose psykers have a nature of their own, whatever the file stores."""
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
    system, caveats = conversion.system, conversion.caveats
    _take_characteristics(conversion)
    _take_skills(conversion)
    _take_experience(conversion)
    _wear_armor(conversion)
    _apply_items(conversion)
    _take_conditions(conversion)
    psyker, wounds = system["psyker"], system["wounds"]
    conversion.take("corruption", msg("Corruption"), system["corruption"]["value"])
    conversion.take_psyker(
        psyker["rating"], "Aeldari" if system["race"].keyword in AELDARI else psyker["class"].keyword
    )
    if wounds.has("firstAidUsed"):
        conversion.stated["treated"] = wounds["firstAidUsed"].on
    caveats.leave_out([(msg("Insanity"), system["insanity"]["value"]), (msg("Size"), system["size"])])
    caveats.leave_out(named_fields(system["bio"]))
    unplaced = ("paths", "trueName", "aptitudes", "advanceTalents", "helmetOff", "initiativeMod")
    caveats.leave_out((key, system[key]) for key in unplaced)
    extras = (wounds["ablative"], system["possession"]["manifested"], system["haemonculus"]["stage"])
    caveats.leave_out((part.path, part) for part in extras)
    mods = defaultdict[str, list[Node]](list)
    for mod in conversion.of_kind({"weaponmod"}):
        mods[mod.system["installedOn"].raw].append(mod.system["effects"])
    mods.pop("", None)
    return conversion.sheet(
        wounds["value"].number(wounds["max"].number()) - abs(wounds["critical"].number()),
        player=conversion.actor["type"].keyword in ("character", ""),
        concept=(system["race"], system["subrace"], system["archetype"], system["eliteArchetype"]),
        notes=(system["notes"],),
        fittings=lambda weapon: fittings_of(weapon, mods[weapon["_id"].raw]),
    )


def _take_characteristics(conversion: ActorConversion) -> None:
    system = conversion.system
    for key in KEYS:
        on, stored = SHORT_NAMES[key], conversion.characteristic(key)
        improved = _graded(conversion, stored["improvement"], IMPROVEMENTS)
        conversion.characteristics[on] = stored["base"].number() + stored["advance"].number() + improved
        conversion.damaged[on] = _damage(system, key)
        conversion.unnatural[on] = stored["supernatural"].number()
        conversion.add_steps(on, improved, stored, IMPROVEMENTS.get(stored["grantedImp"].keyword, 0))
    infamy = system["characteristics"]["inf"]
    gained = infamy["advance"].number() + _graded(conversion, infamy["improvement"], IMPROVEMENTS)
    conversion.take("infamy", msg("Infamy"), infamy["base"], gained - _damage(system, "inf"))
    if unsure := [
        f"{part.path} ({part.name})" for _, part in system["charDamage"].fields() if (part.maybe_number() or 0) > 0
    ]:
        cause = msg("Subtracted as damage, though newer DoomBC means a bonus by it: {things}.", things=listed(unsure))
        conversion.caveats.warnings.append(cause)


def _skills(system: Node) -> Iterator[tuple[str, str, Node]]:
    """List the Skills, each with its key and its speciality."""
    yield from ((key, "", skill) for key, skill in system["skills"].fields())
    for key, group in system["groupSkills"].fields():
        yield from ((key, skill["specialty"].name or skill["name"].name, skill) for skill in group.entries())


def _take_skills(conversion: ActorConversion) -> None:
    for key, speciality, skill in _skills(conversion.system):
        step, granted = _graded(conversion, skill["rank"], RANKS), RANKS.get(skill["grantedRank"].keyword, UNTRAINED)
        conversion.add_skill(
            key, step, skill, on=skill["char"].keyword, speciality=speciality, free=STEPS.index(granted)
        )


def _take_experience(conversion: ActorConversion) -> None:
    """Take the unspent experience. The system works it out from the prices, and may never have stored it."""
    system, stored = conversion.system, conversion.system["experience"]
    if not stored["total"] or stored["current"] or stored["spent"]:
        conversion.take("experience", msg("Experience"), stored["current"])
        return
    bought = [*system["characteristics"].entries(), *system["advanceTalents"].entries()]
    bought += (skill for _, _, skill in _skills(system))
    bought += (item.system for item in conversion.of_kind({"talent", "psychicpower", "techpower", "elitearchetype"}))
    spent = sum(map(price, bought)) + (stored["spentOther"].maybe_number(MAX_TALLY) or 0)
    conversion.take("experience", msg("Experience"), stored["total"], -spent)
    conversion.caveats.warnings.append(
        msg("The file doesn't store the unspent experience, so it is the total less the prices of what was bought.")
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
        conversion.caveats.warnings.append(at(grade.path, join([cause, msg("The lowest was taken.")], " ")))
    return scale.get(grade.keyword, min(scale.values()))


def _worn(conversion: ActorConversion) -> list[Node]:
    return [item for item in conversion.items if item["type"].keyword == "armor" and item.system["equipped"].on]


def _wear_armor(conversion: ActorConversion) -> None:
    for layer in sorted((item.system for item in _worn(conversion)), key=lambda layer: layer["stacks"].on):
        conversion.wear(layer, stacking=layer["stacks"].on, more=make_of(layer).armor)
    conversion.wear(conversion.system["armor"])
    conversion.wear(conversion.system["armorBonus"], stacking=True)
    for weapon in conversion.of_kind({"weapon"}):
        if points := weapon.system["shieldAP"].maybe_number():
            conversion.caveats.leave_out_of(weapon["name"].name, msg("{name} {value}", name=msg("Armor"), value=points))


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
                conversion.caveats.unapplied.append(f"{armor['name'].name} ({stat} {signed(points)})")
        if 0 < (cap := armor.system["maxAgility"].maybe_number() or 0) < conversion.characteristics[Characteristic.A]:
            conversion.caveats.unapplied.append(f"{armor['name'].name} (A ≤{cap})")
    ids = {armor["_id"].raw for armor in worn} - {""}
    for holder in (conversion.actor, *(item for item in conversion.items if _is_active(item, ids))):
        for change in _changes(holder):
            if change.points != 0 and (target := _CHANGE.fullmatch(change.path)):
                _apply(conversion, holder["name"].name, target, change)


def _apply(conversion: ActorConversion, source: str, target: re.Match[str], change: Change) -> None:
    if target["location"] in LOCATIONS and change.points:
        conversion.armor[target["location"]] += change.points
    elif not (characteristic := SHORT_NAMES.get(target["stat"])):
        conversion.caveats.left_out.append(f"{source} ({excerpt(change.path)} {change})")
    elif target["part"] == "bonus" and change.points:
        conversion.unnatural[characteristic] += change.points
    else:
        conversion.caveats.unapplied.append(
            f"{source} ({characteristic.upper()}{'.b' * (target['part'] == 'bonus')} {change})"
        )


def _take_conditions(conversion: ActorConversion) -> None:
    """Take the conditions. The sheet keeps blood loss as the level of Bleeding, and Fatigue as a count of its own."""
    stored = conversion.system["conditions"]
    skipped = ("fatigued", "haemorrhaging") if stored["bleeding"].on else ("fatigued",)
    for key, state in stored.fields():
        if state.keyword == "true" and key not in skipped:
            level = stored["haemorrhagingLevel" if key == "bleeding" else f"{key}Level"] or stored[f"{key}Count"]
            rounds = stored[f"{key}Rounds"].maybe_number() or 0
            conversion.add_condition(key, level=level.maybe_number() or 0, rounds=rounds)
