"""A d100 foe's stat block: its part of the form, and making one from an NPC's sheet."""

import re
from typing import Any, TypeVar

from msgspec.structs import replace

from wyrdbook.domain.campaign import Foe, FoeAttack
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Text, join, msg, spaced
from wyrdbook.domain.core.questions import Number, OptionalNumber, Question, Write
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, names_strength
from wyrdbook.domain.d100.fights.fighters import damage_formula
from wyrdbook.domain.d100.fights.hits import damage_type_question
from wyrdbook.domain.d100.fights.terms import (
    DAMAGE_TYPE_NAMES,
    LOCATION_NAMES,
    DamageType,
    Location,
    WeaponClass,
    rates_of,
    read_profile,
)
from wyrdbook.domain.d100.terms import SKILLS, Characteristic
from wyrdbook.domain.shared.foe_form import MOST_ATTACKS

_Attacker = TypeVar("_Attacker", Foe, FoeAttack)
_SKILL = re.compile(r"(?P<name>.*[^\s\d:+−-])[\s:]*(?P<target>[0-9]{1,3})")


def skill_name(key: str) -> Text:
    return SKILLS[key][1] if key in SKILLS else key


def foe_numbers(foe: Foe) -> tuple[Text, ...]:
    located = join(spaced(name, str(foe.armor_at[key])) for key, name in LOCATION_NAMES.items() if key in foe.armor_at)
    return located, f"T.b {foe.toughness_bonus}", f"A.b {foe.agility_bonus}", f"W {foe.willpower}"


def attack_numbers(attack: FoeAttack) -> tuple[Text, ...]:
    kind = DAMAGE_TYPE_NAMES[DamageType(attack.damage_type)] if attack.damage_type else ""
    penetration = spaced(msg("Penetration"), str(attack.penetration)) if attack.penetration else ""
    return kind, penetration, attack.rof, attack.qualities, f"WS, BS {attack.attack_skill}"


def foe_skills(foe: Foe) -> Text:
    return join(spaced(skill_name(key), str(target)) for key, target in foe.skills.items())


def attack_questions(attack: FoeAttack, damage_key: str) -> tuple[Question[Any], ...]:
    return (
        Number("attack_skill", "WS, BS", attack.attack_skill, low=0, step=5),
        Write(
            "rof",
            msg("Rate of fire"),
            attack.rof,
            optional=True,
            example=msg("Empty in melee; S/-/- or S/3/10 if it shoots"),
        ),
        damage_type_question(DamageType(attack.damage_type or DamageType.IMPACT), damage_key),
        Write("qualities", msg("Qualities"), attack.qualities, optional=True, example=msg("Tearing, Proven (3)")),
    )


def foe_questions(foe: Foe) -> tuple[Question[Any], ...]:
    skills = ", ".join(f"{as_user_text(skill_name(key))} {target}" for key, target in foe.skills.items())
    questions: tuple[Question[Any], ...] = (
        Number("willpower", "W", foe.willpower, low=0, step=5),
        Write("skills", msg("Skills"), skills, optional=True, example=msg("Dodge 45, Awareness 40")),
    )
    located = (
        (Number if key in foe.armor_at else OptionalNumber)(
            f"armor_{key}", name, foe.armor_at.get(key), low=0, fold=msg("Armor by location")
        )
        for key, name in LOCATION_NAMES.items()
    )
    folded = (replace(one, fold=msg("Willpower and Skills")) for one in questions)
    return *folded, *located


def read_form(fields: dict[str, Any]) -> dict[str, Any]:
    """Turn the answers about Skills and armor into a foe's fields. An empty location follows the general armor."""
    located = {place.value: fields.pop(f"armor_{place}") for place in Location}
    armor_at = {place: armor for place, armor in located.items() if armor not in (None, fields["armor"])}
    return fields | {"skills": _read_skills(fields["skills"]), "armor_at": armor_at}


def _read_skills(text: str) -> dict[str, int]:
    """Read a form's Skills, written as "Dodge 45, Awareness 40". A name that the game lacks is the GM's own Skill."""
    keys = {
        name.casefold(): key for key, (_, title) in SKILLS.items() for name in (key, title.source, as_user_text(title))
    }
    skills = {}
    for written in filter(None, map(str.strip, re.split(r"[,;\n]", text))):
        if not (found := _SKILL.fullmatch(written)):
            raise bad_input(
                msg("Write a Skill with its whole target, as in “Dodge 45”, and not “{text}”.", text=written[:60])
            )
        name = clean_name(found["name"])
        skills[keys.get(name.casefold(), name)] = int(found["target"])
    return skills


def _stored_type(kind: str) -> str:
    """A foe's usual type, impact, is stored as nothing."""
    return "" if kind == DamageType.IMPACT else str(kind)


def _with_profile_read(one: _Attacker) -> _Attacker:
    damage, kind, _ = read_profile(one.damage)
    if names_strength(damage):
        raise bad_input(msg("A foe's damage has its Strength in it: write the number in place of S.b, as in 1d10+2+4."))
    return replace(one, damage=damage, damage_type=_stored_type(kind or one.damage_type))


def tidy_foe(foe: Foe) -> Foe:
    return replace(_with_profile_read(foe), more_attacks=tuple(map(_with_profile_read, foe.more_attacks)))


def check_foe(foe: Foe) -> None:
    for place in foe.armor_at.keys() - set(Location):
        raise bad_input(msg("“{text}” is not known here.", text=place[:60]))
    for attack in foe.attacks:
        rates_of(attack.rof)
        if attack.damage_type not in ("", *DamageType):
            raise bad_input(msg("“{text}” is not known here.", text=attack.damage_type[:60]))


def _as_attack(one: Adventurer, arm: Arm) -> FoeAttack:
    ranged = arm.weapon_class is WeaponClass.RANGED
    return FoeAttack(
        name=arm.name,
        damage=str(damage_formula(one, Arm(name="", damage=arm.damage))),
        qualities=as_user_text(join(arm.quality_names)),
        penetration=arm.penetration,
        attack_skill=one.value(Characteristic.BS if ranged else Characteristic.WS),
        rof=arm.rof or ("S/-/-" if ranged else ""),
        damage_type=_stored_type(arm.damage_type),
    )


def from_sheet(one: Adventurer) -> Foe:
    """Make a stat block of an NPC's sheet, with their weapons, Skills and armor."""
    first, *more = (_as_attack(one, arm) for arm in one.weapons[:MOST_ATTACKS] or (Arm(name=""),))
    skills = (skill for skill in one.all_skills if skill in one.skills or skill.id in ("dodge", "parry"))
    return Foe(
        id=one.id,
        name=one.name,
        game=one.game,
        hp=one.wounds,
        max_hp=one.max_wounds,
        armor=one.armor,
        armor_at={place.value: armor for place, armor in one.armor_at.items()},
        toughness_bonus=one.bonus(Characteristic.T),
        agility_bonus=one.bonus(Characteristic.A),
        willpower=one.value(Characteristic.W),
        audience=one.shown_to,
        description=one.concept,
        attack_name=first.name,
        damage=first.damage,
        penetration=first.penetration,
        attack_skill=first.attack_skill,
        rof=first.rof,
        damage_type=first.damage_type,
        qualities=first.qualities,
        more_attacks=tuple(more),
        skills={
            as_user_text(skill.title) if skill.speciality else skill.key: max(one.rested_target(skill), 0)
            for skill in skills
        },
    )
