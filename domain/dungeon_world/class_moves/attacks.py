"""The weapons that a character can Trade Blows with: their own, and those that their Moves give."""

from zlib import crc32

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Message, Text, join, msg
from wyrdbook.domain.core.questions import Asking, Option, Pick, Place, ask_one
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dungeon_world.class_moves.expressions import names_in
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, KnownMove
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Attack
from wyrdbook.domain.dungeon_world.hero import Weapon, WeaponTrait
from wyrdbook.domain.dungeon_world.sheet.gear import UNARMED

SNAPPED = "snapped"
"""The list whose ticks are the kinds of those given weapons that are broken."""


def _weapon(hero_rules: HeroRules, move: KnownMove, attack: Attack) -> Weapon:
    """Makes a weapon of an attack. It is on no list of the sheet, so its id is below 0 and is made from its Move."""
    tags = join(Message(tag, hint="tag") for tag in attack.tags.split(", ") if tag)
    traits = [WeaponTrait(trait) for trait, when in attack.traits.items() if hero_rules.holds(when, move)]
    return Weapon(
        entry_id=-1 - crc32(f"{move.rule.id} {attack.id}".encode()),
        name="",
        damage=attack.damage,
        traits=(*traits, *([WeaponTrait.BROKEN] if attack.kind in hero_rules.ticked(SNAPPED) else [])),
        tags=words(tags) if move.library_move.built_in else attack.tags,
        kind=attack.kind,
    )


def given_weapons(hero_rules: HeroRules) -> list[tuple[Text, Weapon]]:
    """The weapons that a character's Moves give them now, each with its name."""
    writings = hero_rules.hero.writings
    return [
        (writings.get(attack.called) or move.say(attack.name), _weapon(hero_rules, move, attack))
        for move in hero_rules.moves.values()
        for attack in move.rule.attacks
        if hero_rules.holds(attack.when, move)
    ]


def all_weapons(hero_rules: HeroRules) -> list[tuple[Text, Weapon]]:
    """The character's own weapons and then those that Moves give, in the order in which scripts number them."""
    hero = hero_rules.hero
    return [*((shown_name(hero, weapon.name), weapon) for weapon in hero.weapons), *given_weapons(hero_rules)]


def natural_attacks(hero_rules: HeroRules) -> set[str]:
    """The kinds of attack of the shape that a character has taken, if any."""
    return {attack.kind for move, rider in hero_rules.passives if rider.no_gear for attack in move.rule.attacks}


def usable_weapons(hero_rules: HeroRules, trait: str = "") -> dict[int, tuple[Text, Weapon]]:
    """The weapons that can attack now and have `trait`, if one is given, each by its number among all the weapons.

    A character in another shape has only that shape's attack.
    """
    natural = natural_attacks(hero_rules)
    arms = dict(enumerate(all_weapons(hero_rules), 1))
    arms = {number: arm for number, arm in arms.items() if arm[1].kind in natural} or arms
    arms = {number: arm for number, arm in arms.items() if WeaponTrait.BROKEN not in arm[1].traits}
    return {number: arm for number, arm in arms.items() if not trait or trait in arm[1].traits}


def usual_weapon(hero_rules: HeroRules) -> int:
    """The number of the weapon to start from: one that a Move gives, or else the first. Bare hands are 0."""
    usable = usable_weapons(hero_rules)
    return next((number for number in usable if number > len(hero_rules.hero.weapons)), next(iter(usable), 0))


def ask_weapon(hero_rules: HeroRules, title: Text, trait: str = "") -> Asking[Weapon]:
    """Asks which weapon a Move uses. Bare hands serve if there is none."""
    if not (arms := usable_weapons(hero_rules, trait)):
        return UNARMED
    options = tuple(
        Option[int](Place(number, arm), name, aside=shown_damage(hero_rules, arm))
        for number, (name, arm) in arms.items()
    )
    return arms[(yield from ask_one(title, Pick("entry", msg("Weapon"), options[0].value, options=options)))][1]


def shown_damage(hero_rules: HeroRules, weapon: Weapon) -> str:
    """A weapon's damage, with the bonuses that depend on nothing but its being this kind of weapon."""
    bonuses = (
        hero_rules.dice(rider.damage, move)
        for move in hero_rules.moves.values()
        for rider in move.rule.riders
        if rider.damage and not rider.ask and names_in(rider.only) == {f"weapon.{weapon.kind}"}
        if hero_rules.holds(rider.when, move) and hero_rules.holds(rider.only, move, RollFacts(weapon=(weapon.kind,)))
    )
    return "+".join((weapon.damage, *bonuses))
