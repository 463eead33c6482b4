"""Trade Blows: choosing the weapon and the foe, and the damage that both sides deal."""

from collections.abc import Collection, Mapping, Sequence
from itertools import starmap
from typing import Any, NamedTuple

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import NOBODY, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.layout_questions import Group, flat
from wyrdbook.domain.core.limits import Count, clean_name
from wyrdbook.domain.core.messages import Message, Text, dotted, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Place,
    Write,
    YesNo,
    ask,
    options_of,
)
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.core.rolls import RARE_MODIFIERS, Factor
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.attacks import (
    all_weapons,
    natural_attacks,
    shown_damage,
    usable_weapons,
    usual_weapon,
)
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.damage.dealing import Damage, deal_damage, weapon_facts
from wyrdbook.domain.dungeon_world.damage.sharing import share_consequences, sharing_helpers
from wyrdbook.domain.dungeon_world.hero import Hero, Weapon, WeaponTrait
from wyrdbook.domain.dungeon_world.heroes import acting_hero, get_hero
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS, RollPage
from wyrdbook.domain.dungeon_world.rolls.written_moves import resolve_tier
from wyrdbook.domain.dungeon_world.sayings import AGAINST, DEALT, TAKEN
from wyrdbook.domain.dungeon_world.sheet.gear import UNARMED
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Stat
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.foes import find_foe
from wyrdbook.domain.shared.harm import SHIELD_FIELD

DAMAGE_ROLLS = {"once": msg("Once"), "advantage": msg("Twice, the higher"), "disadvantage": msg("Twice, the lower")}
_EDGES = {"once": 0, "advantage": 1, "disadvantage": -1}
_MOVE = CORE_MOVES["trade_blows"]
_ROW_OF_FOES = 32
"""The room for the foes' chips in one row, in letters. Each takes five more than its name."""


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
    hero, natural = hero_rules.hero, natural_attacks(hero_rules)

    def option(number: int, name: Text, arm: Weapon) -> Option[int]:
        return Option(number, name, aside=dotted(shown_damage(hero_rules, arm).replace("-", "−"), STAT_NAMES[arm.stat]))

    numbered = [(Place(n, arm), name, arm) for n, (name, arm) in enumerate(all_weapons(hero_rules), 1)]
    arms, given = (*starmap(option, numbered), option(0, msg("Unarmed"), UNARMED)), numbered[len(hero.weapons) :]
    if weapon and weapon >= len(arms):
        raise bad_input(msg("The list has no entry number {number}.", number=weapon))
    if only := [option(number, name, arm) for number, name, arm in given if arm.kind in natural]:
        return Pick("weapon", msg("Weapon"), only[-1].value, options=tuple(only))
    whole = usable_weapons(hero_rules)
    if weapon and weapon not in whole:
        raise Refusal(msg("“{name}” is broken, and can't attack until it is mended.", name=arms[weapon - 1].label))
    options = tuple(arm for arm in arms if not arm.value or arm.value in whole)
    usual = options[0] if weapon is None else arms[weapon - 1]
    suggested = arms[usual_weapon(hero_rules) - 1].value if weapon is None else None
    return Pick("weapon", msg("Weapon"), usual.value, suggested=suggested, options=options, look=Look.LINE)


def _other_light(hero: Hero, number: int) -> Weapon | None:
    whole = ((n, weapon) for n, weapon in enumerate(hero.weapons, 1) if WeaponTrait.BROKEN not in weapon.traits)
    light = {n: weapon for n, weapon in whole if WeaponTrait.LIGHT in weapon.traits}
    return next((weapon for n, weapon in light.items() if n != number), None) if number in light else None


def _weapons_of(campaign: Campaign, arguments: Mapping[str, Any]) -> Sequence[Weapon]:
    hero = campaign.characters.get(arguments["who"])
    return [weapon for _, weapon in all_weapons(HeroRules(campaign, hero))] if isinstance(hero, Hero) else ()


def _pair_question(hero: Hero) -> YesNo:
    paired = any(_other_light(hero, number) for number in range(1, len(hero.weapons) + 1))
    prompt = msg("Two light weapons: the higher damage counts")
    return YesNo("two_weapons", prompt, False, suggested=paired, hidden=not paired)


def _rolls_question() -> Pick[str]:
    return Pick("damage_rolls", msg("Roll your damage"), "once", options=options_of(DAMAGE_ROLLS), fold=RARE_MODIFIERS)


def _wielded(hero_rules: HeroRules, number: int, both: bool) -> tuple[Weapon, ...]:
    """Returns the weapon with this number, and the second light one if `both` are used. A pair needs no second."""
    used = (UNARMED, *(weapon for _, weapon in all_weapons(hero_rules)))[number]
    second = _other_light(hero_rules.hero, number) if both and WeaponTrait.PAIRED not in used.traits else None
    return (used, second) if second else (used,)


def _standing(campaign: Campaign, hero: Hero) -> tuple[Option[int], ...]:
    return character_options(foe for foe in campaign.foes if foe.game == hero.game and not foe.defeated)


def _foe_questions(campaign: Campaign, hero: Hero) -> tuple[Pick[int], Write, Group]:
    """Asks which foe in the Scene is fought. If there is none, a group asks for the foe's name and damage instead."""
    standing = _standing(campaign, hero)
    name = Write("foe_name", msg("Against whom?"), optional=True, example=msg("if you like"))
    dice = Write(
        "foe_damage", msg("The foe's damage"), "d6", suggested="", optional=True, example=msg("5, d8+1, or later")
    )
    other = Option(NOBODY, msg("Someone else"), blank=dice if standing else None)
    pick = pick_character("foe", msg("Foe"), (*standing, other), NOBODY)
    if standing:
        is_long = sum(len(words(one.label)) + 5 for one in standing) > _ROW_OF_FOES
        # A second row of foes would push what each tier does out of sight. They can be picked in the Scene too.
        in_view = min(standing, key=lambda one: campaign.is_hidden(one.value))
        pick = replace(pick, suggested=in_view.value, look=Look.LINE if is_long else pick.look)
        return pick, name, Group("unlisted", "", parts=(name,), hidden=True)
    return pick, name, Group("unlisted", "", parts=(name, dice), column_width=11)


def _set_up(page: RollPage, weapon: int | None) -> Asking[_Exchange]:
    """Asks for the weapon, the foe and the rest of the roll's page, and tells the riders what was chosen."""
    draft, hero, hero_rules = page.draft, page.hero, hero_rules_of(page.draft, page.hero.id)
    arm, both, rolls = _weapon_question(hero_rules, weapon), _pair_question(hero), _rolls_question()
    foe, name, unlisted = _foe_questions(draft.campaign, hero)
    stats = options_of({"": msg("The usual one"), **{stat: STAT_NAMES[stat] for stat in _MOVE.stats}})
    stat = Pick("stat", msg("Stat"), "", options=stats, fold=RARE_MODIFIERS)
    pierces = YesNo("foe_piercing", msg("The foe's attack is piercing"), False, fold=RARE_MODIFIERS)
    unopposed = Offer(msg("The foe can't hit back: just deal damage"), roll_damage(who=hero.id, weapon=weapon))
    questions = flat(arm, both, foe, unlisted, stat, rolls, pierces)
    answers = yield from page.ask(Message(_MOVE.name), *questions, links=(unopposed,))

    if answers[name] and not answers[foe]:
        draft.tell(AGAINST, hero.id, text=clean_name(answers[name]), tone=Tone.MUTED)
    weapons = _wielded(hero_rules, answers[arm], answers[both])
    enemy = find_foe(draft, answers[foe])[1] if answers[foe] else None
    page.riders.roll |= RollFacts(
        weapon=weapon_facts(hero, weapons[0]),
        foe=answers[foe],
        from_foe=True,
        foe_bloodied=bool(enemy and enemy.bloodied),
    )
    page.riders.aim_at(answers[foe])
    return _Exchange(
        weapons=weapons,
        stat=Stat(answers[stat]) if answers[stat] else weapons[0].stat,
        edge=_EDGES[answers[rolls]],
        foe=answers[foe],
        foe_dice=parse(dice) if (dice := enemy.damage if enemy else answers.fields["foe_damage"]) else None,
        foe_pierces=answers[pierces] or bool(enemy and enemy.piercing),
    )


@action(
    Message(_MOVE.name),
    asks={**ROLL_FIELDS, "shield": SHIELD_FIELD, "choices": list},
    in_session=True,
    lists={"weapon": _weapons_of},
)
def trade_blows(draft: Draft, who: Who, weapon: Count | None = None) -> Move:
    """Rolls an exchange in which both sides deal damage on every tier, after the pick. Weapon 0 is bare hands."""
    page = RollPage(draft, who, move="trade_blows")
    riders, exchange = page.riders, (yield from _set_up(page, weapon))
    tier = yield from page.throw(exchange.stat)
    lent = _take_lent_damage(draft, who)
    picked = yield from resolve_tier(draft, who, _MOVE, tier, riders)
    if not draft.anyone(who).alive:
        return
    ours = Damage(
        source=who,
        targets=(exchange.foe,),
        weapons=exchange.weapons,
        dice=lent,
        edge=exchange.edge,
        set_to="maximum" if "deal_maximum" in picked else "minimum" if "deal_minimum" in picked else "",
        purpose=Factor(saying=DEALT),
    )
    theirs = Damage(
        source=exchange.foe,
        from_foe=True,
        targets=(who,),
        dice=(str(exchange.foe_dice or (yield from _ask_foe_damage(picked))),),
        piercing=exchange.foe_pierces,
        set_to="minimum" if "take_minimum" in picked else "maximum" if "take_maximum" in picked else "",
        purpose=Factor(saying=TAKEN),
    )
    dealt, taken = yield from deal_damage(draft, ours, theirs, title=msg("Damage"), key="damage_dice", move=riders)
    draft.result.update(dealt=dealt, taken=taken)


def _ask_foe_damage(picked: Collection[str]) -> Asking[int]:
    if "take_minimum" in picked:
        prompt = msg("The foe's damage: the least that its dice give")
    elif "take_maximum" in picked:
        prompt = msg("The foe's damage: the most that its dice give")
    else:
        prompt = msg("The foe's damage: the number that the GM names")
    told = Number("taken", prompt, low=0, help=msg("Before your armor"))
    return (yield from ask(Page(msg("Damage"), (told,), sets_up_roll=True, focus=told.key)))[told]


def _take_lent_damage(draft: Draft, who: int) -> tuple[str, ...]:
    """Uses up the Aid that adds a helper's damage to this blow, and returns that damage."""
    lent = [(index, edge) for index, edge in enumerate(get_hero(draft, who).edges) if edge.damage]
    for index, _ in reversed(lent):
        draft.remove_entry(who, "edges", index)
    share_consequences(draft, who, sharing_helpers(draft.campaign, (edge for _, edge in lent)))
    return tuple(edge.damage for _, edge in lent)


@action(msg("Deal damage"), in_session=True, lists={"weapon": _weapons_of})
def roll_damage(draft: Draft, who: Who, weapon: Count | None = None) -> Move:
    """Deals a weapon's damage with no Trade Blows, as when the foe can't hit back. One roll serves all the foes."""
    hero, hero_rules = acting_hero(draft, who), hero_rules_of(draft, who)
    arm, both, rolls = _weapon_question(hero_rules, weapon), _pair_question(hero), _rolls_question()
    standing = _standing(draft.campaign, hero)
    foe = pick_character("foe", msg("Foe"), (*standing, Option(NOBODY, msg("Someone else"))), NOBODY)
    only = (standing[0].value,) if len(standing) == 1 else None
    prompt, nobody = msg("Foes"), msg("With nobody picked, the damage is only rolled.")
    foes = PickMany(
        "foes", prompt, (), help=nobody, suggested=only, options=standing, of_characters=True, hidden=not standing
    )
    questions = (arm, both, replace(foe, hidden=True), foes, rolls)
    answers = yield from ask(Page(roll_damage.title, questions, sets_up_roll=True))
    targets = tuple(dict.fromkeys(filter(None, (answers[foe], *answers[foes])))) or (NOBODY,)
    weapons = _wielded(hero_rules, answers[arm], answers[both])
    damage = Damage(source=who, targets=targets, weapons=weapons, edge=_EDGES[answers[rolls]])
    (draft.result["dealt"],) = yield from deal_damage(draft, damage, title=msg("Damage"))
