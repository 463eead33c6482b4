"""Breaking a weapon, and mending one."""

from msgspec.structs import replace

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move, Option, Pick, Place, ask_one
from wyrdbook.domain.dungeon_world.class_moves.attacks import SNAPPED, all_weapons
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, hero_rules_of, set_ticks
from wyrdbook.domain.dungeon_world.hero import Weapon, WeaponTrait


def _set_broken(context: EffectContext, who: int, weapon: Weapon, broken: bool) -> None:
    hero_rules = hero_rules_of(context.draft, who)
    own = [one.entry_id for one in hero_rules.hero.weapons]
    if weapon.entry_id in own:
        traits = [trait for trait in weapon.traits if trait is not WeaponTrait.BROKEN]
        changed = replace(weapon, traits=(*traits, *([WeaponTrait.BROKEN] if broken else [])))
        context.draft.put_entry(who, "weapons", own.index(weapon.entry_id), changed, weapon.name)
    elif SNAPPED in hero_rules.lists:
        others = [kind for kind in hero_rules.ticked(SNAPPED) if kind != weapon.kind]
        set_ticks(context.draft, who, SNAPPED, (*others, *([weapon.kind] if broken else [])))


def break_weapon(context: EffectContext, who: int) -> None:
    """Breaks the weapon whose damage is being rolled."""
    for _, weapon in all_weapons(hero_rules_of(context.draft, who)):
        if weapon.entry_id == context.roll.weapon_entry:
            _set_broken(context, who, weapon, True)


def mend_weapon(context: EffectContext, who: int) -> Move:
    """Mends one broken weapon of the player's choice."""
    arms = all_weapons(hero_rules_of(context.draft, who))
    options = tuple(
        Option[int](Place(number, weapon), name)
        for number, (name, weapon) in enumerate(arms, 1)
        if WeaponTrait.BROKEN in weapon.traits
    )
    if options:
        pick = Pick("entry", msg("Which weapon is mended?"), options[0].value, options=options)
        _set_broken(context, who, arms[(yield from ask_one(context.move.title, pick)) - 1][1], False)
