"""Trade Blows: choosing the weapon and the foe, and the damage that both sides deal."""

from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import Any, NamedTuple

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
    throw,
)
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.core.rolls import Factor, record_roll, sign_of
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.after_the_dice import change_dice, late_maximum
from wyrdbook.domain.dungeon_world.class_moves.attacks import all_weapons, shown_damage
from wyrdbook.domain.dungeon_world.class_moves.changes import Blow
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of, tell_part
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.hero import Hero, Weapon, WeaponTrait
from wyrdbook.domain.dungeon_world.move_wording import whole_text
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
_MOVE = CORE_MOVES["trade_blows"]
_Damage = tuple[int, int]


class _Exchange(NamedTuple):
    """What the player set up. `foe_dice` is None if the GM says the foe's damage after the roll."""

    weapons: tuple[Weapon, ...]
    stat: Stat
    edge: int
    foe: int
    foe_dice: Formula | None
    foe_pierces: bool


def _weapon_question(hero_rules: HeroRules, weapon: int | None) -> Pick[int]:
    """Asks which weapon is used. A character in another shape has only that shape's attack."""
    hero = hero_rules.hero
    shapes = (move.rule.attacks for move, rider in hero_rules.passives if rider.no_gear)
    natural = {attack.kind for attacks in shapes for attack in attacks}

    def option(number: int, name: Text, arm: Weapon) -> Option[int]:
        return Option(number, name, aside=dotted(shown_damage(hero_rules, arm).replace("-", "−"), STAT_NAMES[arm.stat]))

    numbered = [(Place(n, arm), name, arm) for n, (name, arm) in enumerate(all_weapons(hero_rules), 1)]
    arms, given = (*starmap(option, numbered), option(0, msg("Unarmed"), UNARMED)), numbered[len(hero.weapons) :]
    if weapon and weapon >= len(arms):
        raise bad_input(msg("The list has no entry number {number}.", number=weapon))
    if only := [option(number, name, arm) for number, name, arm in given if arm.kind in natural]:
        return Pick("weapon", msg("Weapon"), only[-1].value, options=tuple(only))
    usual = arms[0] if weapon is None else arms[weapon - 1]
    suggested = given[0][0] if given and weapon is None else None
    return Pick("weapon", msg("Weapon"), usual.value, suggested=suggested, options=arms)


def _other_light(hero: Hero, number: int) -> Weapon | None:
    light = {n: weapon for n, weapon in enumerate(hero.weapons, 1) if WeaponTrait.LIGHT in weapon.traits}
    return next((weapon for n, weapon in light.items() if n != number), None) if number in light else None


def _weapons_of(campaign: Campaign, arguments: Mapping[str, Any]) -> Sequence[Weapon]:
    hero = campaign.characters.get(arguments["who"])
    return [weapon for _, weapon in all_weapons(HeroRules(campaign, hero))] if isinstance(hero, Hero) else ()


def _foe_question(campaign: Campaign, hero: Hero) -> Pick[int]:
    standing = character_options(foe for foe in campaign.foes if foe.game == hero.game and not foe.defeated)
    unknown = msg("If empty, the GM says it later")
    their_dice = Write("foe_damage", msg("The foe's damage"), "d6", suggested="", optional=True, example=unknown)
    pick = pick_character("foe", msg("Foe"), (*standing, Option(NOBODY, msg("Someone else"), blank=their_dice)), NOBODY)
    return replace(pick, suggested=standing[0].value if standing else None)


def _set_up(page: RollPage, weapon: int | None) -> Asking[_Exchange]:
    """Asks for the weapon, the foe and the rest of the roll's page, and tells the riders what was chosen."""
    draft, hero, hero_rules = page.draft, page.hero, hero_rules_of(page.draft, page.hero.id)
    arm, foe, more = _weapon_question(hero_rules, weapon), _foe_question(draft.campaign, hero), msg("Other changes")
    paired = any(_other_light(hero, number) for number in range(1, len(hero.weapons) + 1))
    prompt = msg("Two light weapons: the higher damage counts")
    both = YesNo("two_weapons", prompt, False, suggested=paired, hidden=not paired)
    stats = options_of({"": msg("The usual one"), **{stat: STAT_NAMES[stat] for stat in _MOVE.stats}})
    stat = Pick("stat", msg("Stat"), "", options=stats, fold=more)
    rolls = Pick("damage_rolls", msg("Roll your damage"), "once", options=options_of(DAMAGE_ROLLS), fold=more)
    pierces = YesNo("foe_piercing", msg("The foe's attack is piercing"), False, fold=more)
    answers = yield from page.ask(
        Message(_MOVE.name), arm, both, foe, stat, rolls, pierces, rule=whole_text(CORE_MOVES["trade_blows"])
    )

    used = (UNARMED, *(weapon for _, weapon in all_weapons(hero_rules)))[answers[arm]]
    second = used if WeaponTrait.PAIRED in used.traits else _other_light(hero, answers[arm]) if answers[both] else None
    enemy = find_foe(draft, answers[foe])[1] if answers[foe] else None
    kinds = (*used.traits, used.kind, *(["ordinary"] if answers[arm] <= len(hero.weapons) else []))
    page.riders.roll |= RollFacts(weapon=kinds, foe=answers[foe], foe_bloodied=bool(enemy and enemy.bloodied))
    page.riders.aim_at(answers[foe])
    return _Exchange(
        weapons=(used, second) if second else (used,),
        stat=Stat(answers[stat]) if answers[stat] else used.stat,
        edge=_EDGES[answers[rolls]],
        foe=answers[foe],
        foe_dice=parse(dice) if (dice := enemy.damage if enemy else answers.fields["foe_damage"]) else None,
        foe_pierces=answers[pierces] or bool(enemy and enemy.piercing),
    )


@action(
    Message(_MOVE.name),
    asks={**ROLL_FIELDS, "shield": bool, "choices": list},
    in_session=True,
    lists={"weapon": _weapons_of},
)
def trade_blows(draft: Draft, who: Who, weapon: Count | None = None) -> Move:
    """Rolls an exchange in which both sides deal damage on every tier, after the pick. Weapon 0 is bare hands."""
    page = RollPage(draft, who, move="trade_blows")
    riders, exchange = page.riders, (yield from _set_up(page, weapon))
    picked = yield from resolve_tier(draft, who, _MOVE, (yield from page.throw(exchange.stat)), riders)
    if not draft.anyone(who).alive:
        return
    theirs = exchange.foe_dice or (yield from _ask_foe_damage())
    dealt, taken = yield from _roll_damage(riders, exchange, theirs, picked)
    if not exchange.foe_dice:
        riders.roll.took_maximum = "take_maximum" in picked
    draft.result.update(dealt=dealt, taken=taken)
    if dealt and is_foe(draft, exchange.foe):
        piercing = WeaponTrait.PIERCING in exchange.weapons[0].traits or Blow(riders).pierces
        hurt_foe(draft, exchange.foe, Hit(dealt, piercing))
    else:
        draft.tell(DEALS, who, number=dealt)
    if taken:
        yield from take_damage(draft, who, Hit(taken, exchange.foe_pierces), riders)


def _ask_foe_damage() -> Asking[Formula]:
    told = Number("taken", msg("The foe's damage"), low=0, help=msg("Before your armor"))
    return Formula(constant=(yield from ask(Page(msg("Damage"), (told,), sets_up_roll=True, focus=told.key)))[told])


def _roll_damage(riders: Riders, exchange: _Exchange, theirs: Formula, picked: Sequence[str]) -> Asking[_Damage]:
    """Returns the damage dealt and taken. Ruling: the die's size and added dice come first, and flat bonuses last."""
    blow, names = Blow(riders), dice_names(riders.draft.campaign, riders.who)
    ours = [parse("+".join((stepped(arm.damage, blow.steps), *blow.added_dice)), names) for arm in exchange.weapons]
    most, their_most = max(formula.maximum for formula in ours), theirs.maximum
    if (highest := "deal_maximum" in picked or blow.deals_maximum) or "deal_minimum" in picked:
        ours = [Formula(constant=formula.maximum if highest else formula.minimum) for formula in ours]
    if (lowest := "take_minimum" in picked or blow.foe_minimum) or "take_maximum" in picked:
        theirs = Formula(constant=theirs.minimum if lowest else theirs.maximum)
    dealt, taken = yield from _throw_both(
        riders, ours, sign_of(exchange.edge + blow.edge), theirs, sign_of(blow.foe_edge)
    )
    if dealt < most and (yield from late_maximum(riders)):
        dealt = most
    riders.roll.maximum, riders.roll.took_maximum = dealt >= most, taken >= their_most
    for offer, bonus in Blow(riders.as_thrown() if any(each.sides for each in (*ours, theirs)) else riders).bonuses:
        dealt += bonus
        tell_part(riders.draft, riders.who, offer.move.library_move, "", ADDS_DAMAGE, bonus, Tone.MUTED)
    return max(dealt, 0), max(taken, 0)


def _throw_both(riders: Riders, ours: list[Formula], edge: int, theirs: Formula, foe_edge: int) -> Asking[_Damage]:
    """Throws both sides' dice. Ruling: damage is rolled twice for an edge of its own, not for the Move's."""
    draft, who = riders.draft, riders.who
    mine = [(formula, Factor(saying=DEALT)) for formula in ours * (1 + abs(edge))]
    handfuls = [*mine, *[(theirs, Factor(saying=TAKEN))] * (1 + abs(foe_edge))]
    counts = {DEALT: _COUNTS[edge or int(len(ours) > 1)], TAKEN: _COUNTS[foe_edge]}
    requests = (Roll(formula, purpose.label, counts[purpose.saying]) for formula, purpose in handfuls)
    thrown = yield from throw(msg("Damage"), *requests, name="damage", key="damage_dice")
    totals = [record_roll(draft, who, dice, faces, why) for (dice, why), faces in zip(handfuls, thrown, strict=True)]
    sides = tuple(sides for formula, _ in handfuls for sides in formula.sides)
    faces = iter((yield from change_dice(riders, sides, tuple(face for own in thrown for face in own), swaps=False)))
    for at, (formula, why) in enumerate(handfuls):
        if (fresh := tuple(next(faces) for _ in formula.sides)) != thrown[at]:
            totals[at] = record_roll(draft, who, formula, fresh, why)
    swings = (max(totals[start : start + len(ours)]) for start in range(0, len(mine), len(ours)))
    return (min if edge < 0 else max)(swings), (min if foe_edge < 0 else max)(totals[len(mine) :])
