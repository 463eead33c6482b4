"""Trade Blows."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import Hit, dice_names
from wyrdbook.domain.core.limits import Count
from wyrdbook.domain.core.messages import Message, Text, dotted, msg
from wyrdbook.domain.core.questions import (
    Asking,
    Move,
    Number,
    Option,
    Page,
    Pick,
    Place,
    Roll,
    Write,
    YesNo,
    ask,
    options_of,
    places,
    throw,
)
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.rolls import Factor, record_roll, sign_of
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.after_the_dice import change_dice, late_maximum
from wyrdbook.domain.dungeon_world.class_moves.attacks import all_weapons, given_weapons, shown_damage
from wyrdbook.domain.dungeon_world.class_moves.expressions import is_dice
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of, tell_part
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.hero import Hero, Weapon, WeaponTrait
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS, RollPage
from wyrdbook.domain.dungeon_world.rolls.written_moves import resolve_tier
from wyrdbook.domain.dungeon_world.sayings import ADDS_DAMAGE, DEALS, DEALT, TAKEN
from wyrdbook.domain.dungeon_world.sheet.gear import UNARMED
from wyrdbook.domain.dungeon_world.sheet.hit_points import take_damage
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Stat, stepped
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.foes import find_foe, hurt_foe, is_foe

DAMAGE_ROLLS = {"once": msg("Once"), "advantage": msg("Twice, the higher"), "disadvantage": msg("Twice, the lower")}
_COUNTS: dict[int, Text] = {0: "", 1: msg("the higher counts"), -1: msg("the lower counts")}
_EDGES = {"once": 0, "advantage": 1, "disadvantage": -1}


def _weapon_question(hero_rules: HeroRules, weapon: int | None) -> Pick[int]:
    """In another shape, its attack is the only one."""
    hero = hero_rules.hero
    shapes = (known.rule.attacks for known, rider in hero_rules.passives if rider.no_gear)
    natural = {attack.kind for attacks in shapes for attack in attacks}

    def option(number: int, name: Text, one: Weapon) -> Option[int]:
        return Option(number, name, aside=dotted(shown_damage(hero_rules, one).replace("-", "−"), STAT_NAMES[one.stat]))

    own = [option(number, one.name, one) for number, one in places(hero.weapons)]
    numbered = [(Place(n, one), name, one) for n, (name, one) in enumerate(given_weapons(hero_rules), len(own) + 1)]
    given = [option(number, name, one) for number, name, one in numbered]
    arms = (*own, *given, option(0, msg("Unarmed"), UNARMED))
    if weapon and weapon >= len(arms):
        raise bad_input(msg("The list has no entry number {number}.", number=weapon))
    if only := [option(number, name, one) for number, name, one in numbered if one.kind in natural]:
        return Pick("weapon", msg("Weapon"), only[-1].value, options=tuple(only))
    usual = arms[0] if weapon is None else arms[weapon - 1]
    suggested = given[0].value if given and weapon is None else None
    return Pick("weapon", msg("Weapon"), usual.value, suggested=suggested, options=arms)


def _other_light(hero: Hero, number: int) -> Weapon | None:
    light = {n: weapon for n, weapon in enumerate(hero.weapons, 1) if WeaponTrait.LIGHT in weapon.traits}
    return next((weapon for n, weapon in light.items() if n != number), None) if number in light else None


def _weapons_of(campaign: Campaign, arguments: Mapping[str, Any]) -> Sequence[Weapon]:
    hero = campaign.characters.get(arguments["who"])
    return [weapon for _, weapon in all_weapons(HeroRules(campaign, hero))] if isinstance(hero, Hero) else ()


@action(
    Message(CORE_MOVES["trade_blows"].name),
    asks={**ROLL_FIELDS, "shield": bool, "choices": list},
    in_session=True,
    lists={"weapon": _weapons_of},
)
def trade_blows(draft: Draft, who: Who, weapon: Count | None = None) -> Move:
    """On every tier both sides deal damage, after the pick. Weapon 0 is bare hands."""
    move, page, hero_rules = (
        CORE_MOVES["trade_blows"],
        RollPage(draft, who, move="trade_blows"),
        hero_rules_of(draft, who),
    )
    hero, riders = page.hero, page.riders
    standing = character_options(foe for foe in draft.campaign.foes if foe.game == hero.game and not foe.defeated)
    unknown = msg("If empty, the GM says it later")
    their_dice = Write(
        "foe_damage",
        msg("The foe's damage"),
        "d6",
        suggested="",
        optional=True,
        example=unknown,
    )
    stranger = Option(NOBODY, msg("Someone else"), blank=their_dice)
    foe = replace(
        pick_character("foe", msg("Foe"), (*standing, stranger), NOBODY),
        suggested=standing[0].value if standing else None,
    )
    arm, more = _weapon_question(hero_rules, weapon), msg("Other changes")
    paired = any(_other_light(hero, number) for number in range(1, len(hero.weapons) + 1))
    both = YesNo(
        "two_weapons", msg("Two light weapons: the higher damage counts"), False, suggested=paired, hidden=not paired
    )
    stats = options_of({"": msg("The usual one"), **{stat: STAT_NAMES[stat] for stat in move.stats}})
    stat = Pick("stat", msg("Stat"), "", options=stats, fold=more)
    rolls = Pick("damage_rolls", msg("Roll your damage"), "once", options=options_of(DAMAGE_ROLLS), fold=more)
    pierces = YesNo("foe_piercing", msg("The foe's attack is piercing"), False, fold=more)
    answers = yield from page.ask(Message(move.name), arm, both, foe, stat, rolls, pierces)

    used = (UNARMED, *hero.weapons, *(one for _, one in given_weapons(hero_rules)))[answers[arm]]
    second = used if WeaponTrait.PAIRED in used.traits else _other_light(hero, answers[arm]) if answers[both] else None
    enemy = find_foe(draft, answers[foe])[1] if answers[foe] else None
    theirs = parse(enemy.damage if enemy else answers.fields["foe_damage"] or "0")
    riders.roll |= {f"weapon.{trait}": 1 for trait in (*used.traits, used.kind)}
    riders.roll |= {"foe": answers[foe], "foe_bloodied": bool(enemy and enemy.bloodied)}
    riders.roll["weapon.ordinary"] = answers[arm] <= len(hero.weapons)

    tier = yield from page.throw(Stat(answers[stat]) if answers[stat] else used.stat)
    picked = yield from resolve_tier(draft, who, move, tier, riders)
    if not draft.anyone(who).alive:
        return
    if announced := not (enemy or answers.fields["foe_damage"]):
        told = Number("taken", msg("The foe's damage"), low=0, help=msg("Before your armor"))
        heard = yield from ask(Page(msg("Damage"), (told,), sets_up_roll=True, focus=told.key))
        theirs = Formula(constant=heard[told])
    ours = [_damage_dice(riders, one) for one in (used, second) if one]
    dealt, taken = yield from _roll_damage(riders, ours, theirs, picked, _EDGES[answers[rolls]])
    if announced:
        riders.roll["took_maximum"] = "take_maximum" in picked
    draft.result.update(dealt=dealt, taken=taken)
    if enemy and dealt and is_foe(draft, enemy.id):
        hurt_foe(draft, enemy.id, Hit(dealt, WeaponTrait.PIERCING in used.traits or bool(riders.having("pierces"))))
    else:
        draft.tell(DEALS, who, number=dealt)
    if taken:
        yield from take_damage(draft, who, Hit(taken, answers[pierces] or bool(enemy and enemy.piercing)), riders)


def _damage_dice(riders: Riders, weapon: Weapon) -> Formula:
    """Ruling: the die's size and added dice come first, and flat bonuses after the roll."""
    dice = stepped(weapon.damage, sum(steps for _, steps in riders.having("steps")))
    added = (riders.dice(one, amount) for one, amount in riders.having("damage") if is_dice(amount))
    return parse("+".join((dice, *added)), dice_names(riders.draft.campaign, riders.who))


def _roll_damage(
    riders: Riders, ours: list[Formula], theirs: Formula, picked: Sequence[str], edge: int
) -> Asking[tuple[int, int]]:
    """Ruling: damage is rolled twice when it has advantage or disadvantage of its own, not when the Move's roll has."""
    draft, who, most, their_most = riders.draft, riders.who, max(one.maximum for one in ours), theirs.maximum
    edge = sign_of(edge + sum(sign for _, sign in riders.having("damage_advantage")))
    their_edge = sign_of(sum(sign for _, sign in riders.having("foe_advantage")))
    highest = "deal_maximum" in picked or bool(riders.having("deals_maximum"))
    if highest or "deal_minimum" in picked:
        ours = [Formula(constant=one.maximum if highest else one.minimum) for one in ours]
    lowest = "take_minimum" in picked or bool(riders.having("foe_minimum"))
    if lowest or "take_maximum" in picked:
        theirs = Formula(constant=theirs.minimum if lowest else theirs.maximum)
    mine = [(formula, Factor(saying=DEALT)) for formula in ours * (1 + abs(edge))]
    handfuls = [*mine, *[(theirs, Factor(saying=TAKEN))] * (1 + abs(their_edge))]
    counts = {DEALT: _COUNTS[edge or int(len(ours) > 1)], TAKEN: _COUNTS[their_edge]}
    requests = (Roll(formula, purpose.label, counts[purpose.saying]) for formula, purpose in handfuls)
    thrown = yield from throw(msg("Damage"), *requests, name="damage", key="damage_dice")
    totals = [record_roll(draft, who, f, faces, why) for (f, why), faces in zip(handfuls, thrown, strict=True)]

    sides = tuple(sides for formula, _ in handfuls for sides in formula.sides)
    faces = iter((yield from change_dice(riders, sides, tuple(face for own in thrown for face in own), swaps=False)))
    for at, (formula, why) in enumerate(handfuls):
        if (fresh := tuple(next(faces) for _ in formula.sides)) != thrown[at]:
            totals[at] = record_roll(draft, who, formula, fresh, why)

    swings = (max(totals[start : start + len(ours)]) for start in range(0, len(mine), len(ours)))
    dealt, taken = (min if edge < 0 else max)(swings), (min if their_edge < 0 else max)(totals[len(mine) :])
    if dealt < most and (yield from late_maximum(riders)):
        dealt = most
    riders.roll |= {"maximum": dealt >= most, "took_maximum": taken >= their_most}
    judged = riders.as_thrown() if sides else riders
    for one, amount in judged.having("damage"):
        if not is_dice(amount) and (bonus := judged.number(one, amount)):
            dealt += bonus
            tell_part(draft, who, one.known.library_move, "", ADDS_DAMAGE, bonus, Tone.MUTED)
    return max(dealt, 0), max(taken, 0)
