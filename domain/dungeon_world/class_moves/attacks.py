"""The weapons that a character can Trade Blows with: their own, and those that their Moves give."""

from zlib import crc32

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Message, Text, join
from wyrdbook.domain.dungeon_world.class_moves.facts import Facts
from wyrdbook.domain.dungeon_world.hero import Weapon, WeaponTrait


def given_weapons(facts: Facts) -> list[tuple[Text, Weapon]]:
    """Each with its name. They are numbered on from the character's own.

    They are on no list of the sheet, so each has an id below 0 that is made from its Move, for a pick to follow.
    """
    return [
        (
            facts.hero.writings.get(attack.called) or known.listed.say(attack.name),
            Weapon(
                entry_id=-1 - crc32(f"{known.rule.id} {attack.id}".encode()),
                name="",
                damage=attack.damage,
                traits=tuple(WeaponTrait(trait) for trait, when in attack.traits.items() if facts.holds(when, known)),
                tags=words(join(Message(tag, hint="tag") for tag in attack.tags.split(", ") if tag))
                if known.listed.built_in
                else attack.tags,
                kind=attack.kind,
            ),
        )
        for known in facts.known.values()
        for attack in known.rule.attacks
        if facts.holds(attack.when, known)
    ]


def all_weapons(facts: Facts) -> list[tuple[Text, Weapon]]:
    """The character's own and then those that Moves give, in the order in which scripts number them."""
    return [*((weapon.name, weapon) for weapon in facts.hero.weapons), *given_weapons(facts)]


def shown_damage(facts: Facts, weapon: Weapon) -> str:
    """With what the Moves always add to this very weapon, which a roll then names as theirs."""
    bonuses = (
        facts.dice(rider.damage, known)
        for known in facts.known.values()
        for rider in known.rule.riders
        if rider.damage and not rider.ask and rider.only == f"weapon.{weapon.kind}" and facts.holds(rider.when, known)
    )
    return "+".join((weapon.damage, *bonuses))
