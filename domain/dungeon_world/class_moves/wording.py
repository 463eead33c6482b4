"""Puts the price of a Move's part into words."""

from wyrdbook.domain.core.language import LANGUAGES, template
from wyrdbook.domain.core.messages import Text, fold, join, msg, spaced
from wyrdbook.domain.dungeon_world.class_moves.attacks import usable_weapons
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import DEITY_DEPTH, HeroRules, KnownMove, library_of
from wyrdbook.domain.dungeon_world.class_moves.instructions import Instruction, Target, Verb, instruction
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Choice, Period, Rider, Stance, Use
from wyrdbook.domain.dungeon_world.hero import WEAPON_TRAIT_NAMES, WeaponTrait
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, Condition

LIMIT_NAMES = {
    Period.FIGHT: msg("once per fight"),
    Period.SCENE: msg("once per Scene"),
    Period.CAMP: msg("once between camps"),
    Period.SESSION: msg("once per session"),
    Period.EVER: msg("once only"),
}


def _price(hero_rules: HeroRules, move: KnownMove, cost: Instruction) -> Text:
    amount = hero_rules.dice(cost.amount, move)
    counter = hero_rules.counters[cost.key][1] if cost.key in hero_rules.counters else None
    named = counter and not isinstance(counter, Stance) and counter.name
    match cost.verb:
        case Verb.SPEND if cost.key == DEITY_DEPTH:
            return msg("Depth −{amount}", amount=amount)
        case Verb.SPEND | Verb.GAIN if named and amount != "0":
            return spaced(hero_rules.name_of(cost.key), ("−" if cost.verb == Verb.SPEND else "+") + amount)
        case Verb.MARK if cost.key in CONDITIONS:
            return msg("mark {condition}", condition=CONDITIONS[Condition(cost.key)].name)
        case Verb.MARK:
            return msg("mark %n Condition(s)", n=int(amount))
        case Verb.MARK_X:
            return msg("mark 1 to 3 Conditions")
        case Verb.USE if cost.key == move.rule.id:
            return msg("%n use(s)", n=int(amount))
        case Verb.USE if library_move := library_of(hero_rules.campaign).rules.get(cost.key):
            return spaced(library_move.title, f"−{amount}")
        case Verb.PAY:
            return spaced(msg("Treasure"), f"−{amount}")
        case Verb.PIERCE:
            return msg("{amount} piercing damage", amount=amount)
    return ""


def cost_text(hero_rules: HeroRules, move: KnownMove, part: Use | Rider | Choice, *, with_limit: bool = True) -> Text:
    own = (cost for cost in map(instruction, part.cost) if cost.target is Target.SELF)
    prices = [_price(hero_rules, move, cost) for cost in own if hero_rules.holds(cost.when, move)]
    limit = None if isinstance(part, Choice) or not part.limit or part.times != "1" else LIMIT_NAMES[part.limit]
    return join([*prices, limit if with_limit else None])


def why_closed(hero_rules: HeroRules, move: KnownMove, use: Use) -> Text:
    if reason := hero_rules.why_barred(use):
        return reason
    if use.weapon and not usable_weapons(hero_rules, use.weapon):
        return msg("It needs a weapon with the tag “{tag}”.", tag=WEAPON_TRAIT_NAMES[WeaponTrait(use.weapon)])
    if hero_rules.uses_left(move, use) <= 0:
        return msg("It is used up ({limit}).", limit=LIMIT_NAMES[use.limit or Period.EVER])
    if not hero_rules.holds(use.when, move):
        return msg("It doesn't apply now.")
    return "" if hero_rules.can_pay(move, use.cost) else msg("Its cost can't be paid.")


def moves_by_name(library: Library) -> dict[str, str]:
    """The ids of class and Path Moves, by their folded names in every language."""
    return {
        fold(template(language, library_move.rule.name, key) if library_move.built_in else library_move.rule.name): key
        for key in library.class_move_ids
        for library_move in [library.rules[key]]
        for language in LANGUAGES
    }
