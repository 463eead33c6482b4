"""The weapons that a character can Trade Blows with: their own, and those that their Moves give."""

from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.dungeon_world.class_moves.facts import Facts
from wyrdbook.domain.dungeon_world.hero import Weapon, WeaponTrait


def given_weapons(facts: Facts) -> list[tuple[Text, Weapon]]:
    """Each with its name. They are numbered on from the character's own."""
    return [
        (
            facts.hero.writings.get(attack.called) or known.listed.say(attack.name),
            Weapon(
                name="",
                damage=attack.damage,
                traits=tuple(WeaponTrait(trait) for trait, when in attack.traits.items() if facts.holds(when, known)),
                kind=attack.id.partition("__")[0],
            ),
        )
        for known in facts.known.values()
        for attack in known.rule.attacks
        if facts.holds(attack.when, known)
    ]
