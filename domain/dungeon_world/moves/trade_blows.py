"""Trade Blows."""

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.game import Hit, dice_names
from wyrdbook.domain.core.limits import Count
from wyrdbook.domain.core.messages import Message, dotted, msg
from wyrdbook.domain.core.questions import Asking, Move, Option, Pick, Roll, Write, YesNo, options_of, places, throw
from wyrdbook.domain.core.rolls import Factor, record_roll
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.built_in_moves import CORE_MOVES
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.hero import Hero, Weapon, WeaponTrait
from wyrdbook.domain.dungeon_world.moves.health import take_damage
from wyrdbook.domain.dungeon_world.moves.rolling import ROLL_FIELDS, RollPage
from wyrdbook.domain.dungeon_world.moves.written_moves import resolve_tier
from wyrdbook.domain.dungeon_world.sayings import DEALS, DEALT, TAKEN
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.foes import find_foe, hurt_foe

# Ruling: bare hands deal the lowest damage on the ladder.
UNARMED = Weapon(name="", damage="d4")
DAMAGE_ROLLS = {"once": msg("Once"), "advantage": msg("Twice, the higher"), "disadvantage": msg("Twice, the lower")}


def _weapon_question(hero: Hero, weapon: int | None) -> Pick[int]:
    arms = [Option(n, w.name, aside=dotted(w.damage, STAT_NAMES[w.stat])) for n, w in places(hero.weapons)]
    bare = Option(0, msg("Unarmed"), aside=dotted(UNARMED.damage, STAT_NAMES[UNARMED.stat]))
    first = (bare, *arms)[min(len(arms), 1) if weapon is None else weapon]
    return Pick("weapon", msg("Weapon"), first.value, options=(*arms, bare))


def _other_light(hero: Hero, number: int) -> Weapon | None:
    light = {n: weapon for n, weapon in enumerate(hero.weapons, 1) if WeaponTrait.LIGHT in weapon.traits}
    return next((weapon for n, weapon in light.items() if n != number), None) if number in light else None


@MOVES.rule(asks={**ROLL_FIELDS, "shield": bool}, in_session=True, lists={"weapon": "weapons"})
def trade_blows(draft: Draft, who: Who, weapon: Count | None = None) -> Move:
    """On every tier both sides deal damage, after the pick. Weapon 0 is bare hands."""
    move, page = CORE_MOVES["trade_blows"], RollPage(draft, who)
    hero = page.hero
    if weapon:
        draft.entry(who, "weapons", weapon - 1)
    standing = character_options(foe for foe in draft.campaign.foes if foe.game == hero.game and foe.hp > 0)
    stranger = Option(NOBODY, msg("Someone else"), blank=Write("foe_damage", msg("The foe's damage"), "d6"))
    foe = replace(
        pick_character("foe", msg("Foe"), (*standing, stranger), NOBODY),
        suggested=standing[0].value if standing else None,
    )
    pierces = YesNo("foe_piercing", msg("The foe's attack is piercing"), False)
    arm = _weapon_question(hero, weapon)
    paired = any(_other_light(hero, number) for number in range(1, len(hero.weapons) + 1))
    both = YesNo(
        "two_weapons", msg("Two light weapons: the higher damage counts"), False, suggested=paired, hidden=not paired
    )
    rolls = Pick("damage_rolls", msg("Roll your damage"), "once", options=options_of(DAMAGE_ROLLS))
    answers = yield from page.ask(Message(move.name), arm, both, rolls, foe, pierces)

    used = hero.weapons[answers[arm] - 1] if answers[arm] else UNARMED
    second = _other_light(hero, answers[arm]) if answers[both] else None
    names = dice_names(draft.campaign, who)
    ours = [parse(one.damage, names) for one in (used, second) if one]
    enemy = find_foe(draft, answers[foe])[1] if answers[foe] else None
    theirs = parse(enemy.damage if enemy else answers.fields["foe_damage"])

    (choice,) = yield from resolve_tier(draft, who, move, (yield from page.throw(used.stat)))
    dealt, taken = yield from _roll_damage(draft, who, ours, theirs, choice, answers[rolls])
    draft.result.update(dealt=dealt, taken=taken)
    if enemy and dealt:
        hurt_foe(draft, enemy.id, Hit(dealt, WeaponTrait.PIERCING in used.traits))
    else:
        draft.tell(DEALS, who, number=dealt)
    if taken:
        yield from take_damage(draft, who, Hit(taken, answers[pierces] or bool(enemy and enemy.piercing)))


def _roll_damage(
    draft: Draft, who: int, ours: list[Formula], theirs: Formula, choice: str, rolls: str
) -> Asking[tuple[int, int]]:
    """Ruling: damage is rolled twice when it has advantage or disadvantage of its own, not when the Move's roll has."""
    if choice in ("deal_maximum", "deal_minimum"):
        ours = [Formula(constant=f.maximum if choice == "deal_maximum" else f.minimum) for f in ours]
    if choice in ("take_maximum", "take_minimum"):
        theirs = Formula(constant=theirs.maximum if choice == "take_maximum" else theirs.minimum)
    handfuls = [(formula, Factor(saying=DEALT)) for formula in ours * (1 if rolls == "once" else 2)]
    handfuls.append((theirs, Factor(saying=TAKEN)))
    requests = (Roll(formula, purpose.label) for formula, purpose in handfuls)
    thrown = yield from throw(msg("Damage"), *requests, name="damage", key="damage_dice")
    *mine, taken = (record_roll(draft, who, f, faces, why) for (f, why), faces in zip(handfuls, thrown, strict=True))
    swings = (max(mine[start : start + len(ours)]) for start in range(0, len(mine), len(ours)))
    return max((min if rolls == "disadvantage" else max)(swings), 0), max(taken, 0)
