"""Actors of Foundry's `dark-heresy` system."""

from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.terms import UNTRAINED, Characteristic
from wyrdbook.domain.exchange.foundry_actor import Conversion
from wyrdbook.domain.exchange.haul import excerpt, listed
from wyrdbook.domain.exchange.markup import plain_name
from wyrdbook.domain.messages import msg, signed

SYSTEM = "dark-heresy"
KEYS = (
    *("weaponSkill", "ballisticSkill", "strength", "toughness", "agility"),
    *("intelligence", "perception", "willpower", "fellowship"),
)
CONCEPT = ("homeWorld", "background", "role")


def read_actor(conversion: Conversion) -> Adventurer:
    system = conversion.system
    unapplied = []
    for characteristic, key in zip(Characteristic, KEYS, strict=True):
        stored = conversion.characteristic(key)
        conversion.characteristics[characteristic] = stored["base"].number() + stored["advance"].number()
        conversion.unnatural[characteristic] = stored["unnatural"].number()
        if damage := stored["damage"].maybe_number():
            unapplied.append(f"{stored['damage'].path} ({signed(-damage)})")
    if unapplied:
        conversion.warnings.append(msg("Not added to the Characteristics: {things}.", things=listed(unapplied)))
    for key, skill in system["skills"].fields():
        on = next((short.keyword for short in skill["characteristics"].entries()), "")
        conversion.add_skill(key, skill["advance"].number(UNTRAINED), on, label=skill["label"].name)
        for name, speciality in skill["specialities"].fields():
            step = speciality["advance"].number(UNTRAINED)
            conversion.add_skill(key, step, on, speciality["label"].name or plain_name(name), skill["label"].name)
    armor = [item.system for item in conversion.items if item["type"].keyword == "armour"]
    conversion.wear(layer["part"] for layer in armor if not layer["isAdditive"].on)
    conversion.wear((layer["part"] for layer in armor if layer["isAdditive"].on), stacking=True)
    influence, bio, wounds = system["characteristics"]["influence"], system["bio"], system["wounds"]
    conversion.has_no_room_for(msg("Influence"), influence["base"], influence["advance"])
    conversion.has_no_room_for(msg("Insanity"), system["insanity"])
    conversion.has_no_room_for(msg("Corruption"), system["corruption"])
    conversion.has_no_room_for(msg("Psy Rating"), system["psy"]["rating"])
    conversion.has_no_room_for(msg("Experience"), system["experience"]["value"])
    details = [(key, part) for key, part in bio.fields() if part and key not in (*CONCEPT, "notes")]
    conversion.left_out += [f"{excerpt(key)}: {excerpt(part.text)}" for key, part in details]
    return conversion.sheet(
        wounds["max"].number() - wounds["value"].number() - wounds["critical"].number(),
        player=conversion.actor["type"].keyword != "npc",
        concept=(*(bio[key] for key in CONCEPT), system["faction"], system["subfaction"]),
        notes=(bio["notes"], system["notes"]),
    )
