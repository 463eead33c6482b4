"""Actors of Foundry's `dark-heresy` system."""

from wyrdbook.domain.core.messages import msg, signed
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.exchange.foundry_actor import ActorConversion
from wyrdbook.domain.d100.exchange.foundry_effects import changes
from wyrdbook.domain.d100.terms import UNTRAINED, Characteristic
from wyrdbook.domain.exchange.import_result import excerpt
from wyrdbook.domain.exchange.markup import plain_name

SYSTEM = "dark-heresy"
KEYS = (
    *("weaponSkill", "ballisticSkill", "strength", "toughness", "agility"),
    *("intelligence", "perception", "willpower", "fellowship"),
)
CONCEPT = ("homeWorld", "background", "role")
USUAL_SIZE = 4


def read_actor(conversion: ActorConversion) -> Adventurer:
    system = conversion.system
    for characteristic, key in zip(Characteristic, KEYS, strict=True):
        stored = conversion.characteristic(key)
        conversion.characteristics[characteristic] = stored["base"].number() + stored["advance"].number()
        conversion.unnatural[characteristic] = stored["unnatural"].number()
        for field, sign in (("damage", -1), ("tempModifier", 1)):
            if points := stored[field].maybe_number():
                conversion.unapplied.append(f"{stored[field].path} ({signed(sign * points)})")
    _name_effects(conversion)
    for key, skill in system["skills"].fields():
        on = next((short.keyword for short in skill["characteristics"].entries()), "")
        conversion.add_skill(key, skill["advance"].number(UNTRAINED), on, label=skill["label"].name)
        for name, speciality in skill["specialities"].fields():
            step = speciality["advance"].number(UNTRAINED)
            conversion.add_skill(key, step, on, speciality["label"].name or plain_name(name), skill["label"].name)
    armor = [item.system for item in conversion.items if item["type"].keyword == "armour"]
    armor = [layer for layer in armor if layer["equipped"].on] or armor
    conversion.wear(layer["part"] for layer in armor if not layer["isAdditive"].on)
    conversion.wear((layer["part"] for layer in armor if layer["isAdditive"].on), stacking=True)
    influence, bio, wounds = system["characteristics"]["influence"], system["bio"], system["wounds"]
    conversion.has_no_room_for(msg("Influence"), influence["base"], influence["advance"])
    conversion.has_no_room_for(msg("Insanity"), system["insanity"])
    conversion.has_no_room_for(msg("Corruption"), system["corruption"])
    conversion.has_no_room_for(msg("Psy Rating"), system["psy"]["rating"])
    conversion.has_no_room_for(msg("Experience"), system["experience"]["value"])
    conversion.leave_out((key, part) for key, part in bio.fields() if key not in (*CONCEPT, "notes"))
    conversion.leave_out((key, system[key]) for key in ("aptitudes", "threatLevel", "horde"))
    if system["size"].maybe_number() != USUAL_SIZE:
        conversion.leave_out([("size", system["size"])])
    return conversion.sheet(
        wounds["max"].number() - wounds["value"].number() - wounds["critical"].number(),
        player=conversion.actor["type"].keyword != "npc",
        concept=(*(bio[key] for key in CONCEPT), system["faction"], system["subfaction"]),
        notes=(bio["notes"], system["notes"]),
    )


def _name_effects(conversion: ActorConversion) -> None:
    for holder in (conversion.actor, *conversion.items):
        for change in changes(holder):
            if change.enabled:
                named = f"{holder['name'].name} ({excerpt(change.path)} {change})"
                (conversion.unapplied if change.path.startswith("characteristics.") else conversion.left_out).append(
                    named
                )
