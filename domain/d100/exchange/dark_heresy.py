"""Actors of Foundry's `dark-heresy` system."""

import re
from functools import partial

from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import excerpt, msg, signed
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.exchange.foundry_actor import ActorConversion
from wyrdbook.domain.d100.exchange.foundry_advances import price
from wyrdbook.domain.d100.exchange.foundry_effects import changes
from wyrdbook.domain.d100.exchange.foundry_terms import LONG_NAMES, named_fields
from wyrdbook.domain.d100.exchange.foundry_weapons import Fittings, by_key
from wyrdbook.domain.d100.terms import UNTRAINED, Characteristic
from wyrdbook.domain.exchange.markup import plain_name
from wyrdbook.domain.exchange.node import Node

SYSTEM = "dark-heresy"
KEYS = LONG_NAMES
CONCEPT = ("homeWorld", "background", "role", "elite")
USUAL_SIZE = 4


def read_actor(conversion: ActorConversion) -> Adventurer:
    system, caveats = conversion.system, conversion.caveats
    _take_characteristics(conversion)
    _name_effects(conversion)
    _take_skills(conversion)
    _take_experience(conversion)
    armor = [item.system for item in conversion.items if item["type"].keyword == "armour"]
    armor = [layer for layer in armor if layer["equipped"].on] or armor
    for layer in sorted(armor, key=lambda layer: layer["isAdditive"].on):
        conversion.wear(layer["part"], stacking=layer["isAdditive"].on)
    bio, wounds, psy = system["bio"], system["wounds"], system["psy"]
    conversion.take("corruption", msg("Corruption"), system["corruption"])
    conversion.take_psyker(psy["rating"], psy["class"].keyword)
    caveats.leave_out([(msg("Insanity"), system["insanity"]), (msg("Sustained"), psy["sustained"])])
    caveats.leave_out(named_fields(bio, *CONCEPT, "notes"))
    caveats.leave_out((key, system[key]) for key in ("aptitudes", "threatLevel", "horde"))
    if system["size"].maybe_number() != USUAL_SIZE:
        caveats.leave_out([(msg("Size"), system["size"])])
    return conversion.sheet(
        wounds["max"].number() - wounds["value"].number() - wounds["critical"].number(),
        player=conversion.actor["type"].keyword != "npc",
        concept=(*(bio[key] for key in CONCEPT), system["faction"], system["subfaction"]),
        notes=(bio["notes"], system["notes"]),
        fittings=partial(_fittings, conversion.stated.get("psy_rating", 0)),
    )


def _take_characteristics(conversion: ActorConversion) -> None:
    for on, key in zip(Characteristic, KEYS, strict=True):
        stored = conversion.characteristic(key)
        conversion.characteristics[on] = stored["base"].number() + stored["advance"].number()
        conversion.unnatural[on] = stored["unnatural"].number()
        conversion.add_steps(on, stored["advance"].number(), stored)
        # The system itself leaves these out of a Characteristic's total.
        for field, sign in (("damage", -1), ("tempModifier", 1)):
            if points := stored[field].maybe_number():
                conversion.caveats.unapplied.append(f"{stored[field].path} ({signed(sign * points)})")
    influence = conversion.system["characteristics"]["influence"]
    conversion.take("infamy", msg("Influence"), influence["base"], influence["advance"].number())
    if points := conversion.stated.get("infamy"):
        conversion.caveats.warnings.append(msg("Influence {number} is kept as Infamy.", number=points))


def _take_skills(conversion: ActorConversion) -> None:
    for key, skill in conversion.system["skills"].fields():
        on = next((short.keyword for short in skill["characteristics"].entries()), "")
        specialities = ((one["label"].name or plain_name(name), one) for name, one in skill["specialities"].fields())
        for speciality, stored in (("", skill), *specialities):
            step, label = stored["advance"].number(UNTRAINED), skill["label"].name
            conversion.add_skill(
                key, step, stored, on=on, speciality=speciality, label=label, free=stored["starter"].on
            )


def _take_experience(conversion: ActorConversion) -> None:
    """The file holds all the experience that was earned, and each thing that was bought holds its price."""
    system, earned = conversion.system, conversion.system["experience"]
    bought = [system["psy"], *system["characteristics"].entries()]
    bought += (item.system for item in conversion.of_kind({"talent", "psychicpower"}))
    for skill in system["skills"].entries():
        bought += skill["specialities"].entries() if skill["specialities"] else [skill]
    spent = sum(map(price, bought)) + (earned["spentOther"].maybe_number(MAX_TALLY) or 0)
    conversion.take("experience", msg("Experience"), earned["value"], -spent)
    # The system can work the prices out from the aptitudes, and then doesn't store them.
    if conversion.stated.get("experience") and conversion.advances and not any(one.cost for one in conversion.advances):
        conversion.caveats.warnings.append(
            msg("The file gives no prices for its advances, so check the unspent experience.")
        )


def _fittings(psy_rating: int, weapon: Node) -> Fittings:
    stats = weapon.system
    qualities = by_key(stats["specialQualities"].entries())
    is_force = "force" in qualities or bool(re.search(r"\bforce\b", stats["special"].keyword))
    return Fittings(
        qualities=qualities,
        strength=int(stats["class"].keyword == "melee"),
        adds_psy_rating=is_force,
        penetration=psy_rating * is_force,
        attack=stats["attack"].maybe_number() or 0,
    )


def _name_effects(conversion: ActorConversion) -> None:
    caveats = conversion.caveats
    for holder in (conversion.actor, *conversion.items):
        for change in changes(holder):
            if change.enabled:
                named = f"{holder['name'].name} ({excerpt(change.path)} {change})"
                (caveats.unapplied if change.path.startswith("characteristics.") else caveats.left_out).append(named)
