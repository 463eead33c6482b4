"""The weapons that a character can Trade Blows with: their own, and those that their Moves give."""

from zlib import crc32

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Message, Text, join
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.hero import Weapon, WeaponTrait


def given_weapons(hero_rules: HeroRules) -> list[tuple[Text, Weapon]]:
    """Each with its name. They are numbered on from the character's own.

    They are on no list of the sheet, so each has an id below 0 that is made from its Move, for a pick to follow.
    """
    return [
        (
            hero_rules.hero.writings.get(attack.called) or known.library_move.say(attack.name),
            Weapon(
                entry_id=-1 - crc32(f"{known.rule.id} {attack.id}".encode()),
                name="",
                damage=attack.damage,
                traits=tuple(
                    WeaponTrait(trait) for trait, when in attack.traits.items() if hero_rules.holds(when, known)
                ),
                tags=words(join(Message(tag, hint="tag") for tag in attack.tags.split(", ") if tag))
                if known.library_move.built_in
                else attack.tags,
                kind=attack.kind,
            ),
        )
        for known in hero_rules.known.values()
        for attack in known.rule.attacks
        if hero_rules.holds(attack.when, known)
    ]


def all_weapons(hero_rules: HeroRules) -> list[tuple[Text, Weapon]]:
    """The character's own and then those that Moves give, in the order in which scripts number them."""
    return [*((weapon.name, weapon) for weapon in hero_rules.hero.weapons), *given_weapons(hero_rules)]


def shown_damage(hero_rules: HeroRules, weapon: Weapon) -> str:
    """With what the Moves always add to this very weapon, which a roll then names as theirs."""
    bonuses = (
        hero_rules.dice(rider.damage, known)
        for known in hero_rules.known.values()
        for rider in known.rule.riders
        if rider.damage
        and not rider.ask
        and rider.only == f"weapon.{weapon.kind}"
        and hero_rules.holds(rider.when, known)
    )
    return "+".join((weapon.damage, *bonuses))
