"""Plays the Uses of Moves that are data: from the sheet, or by themselves when their moment comes."""

from collections.abc import Collection, Iterator, Sequence

from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Status, Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Titled, Tone
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, PickMany, ask, ask_one
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input
from wyrdbook.domain.dungeon_world.class_moves.choices import ask_about
from wyrdbook.domain.dungeon_world.class_moves.effects import carry_out
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, KnownMove, library_of
from wyrdbook.domain.dungeon_world.class_moves.state import (
    EffectContext,
    count_use,
    factor_of,
    hero_rules_of,
    known_move,
    open_uses,
    put,
    set_ticks,
    tell_part,
    use_question,
)
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Choice, Moment, OwnRoll, Use
from wyrdbook.domain.dungeon_world.class_moves.wording import cost_text, why_closed
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS, RollPage
from wyrdbook.domain.dungeon_world.rolls.written_moves import miss
from wyrdbook.domain.dungeon_world.sayings import GAINS_MOVE
from wyrdbook.domain.dungeon_world.sheet.corrections import remove_sixth_condition
from wyrdbook.domain.dungeon_world.terms import Stat, Tier

_RESULTS = {Tier.FULL: "full", Tier.PARTIAL: "partial", Tier.MISS: "miss"}


def play_use(context: EffectContext, use: Use, *, told: bool = True) -> Move:
    """Ruling: a Condition that is marked as a cost is resolved first, and the Move still goes ahead."""
    if told and (use.text or use.at not in (Moment.SHEET, Moment.CALLED, Moment.GAINED)):
        tell_part(context.draft, context.who, context.known.library_move, "" if use.ask else use.id)
    count_use(context.draft, context.who, context.known, use)
    context.most_allies = context.number(use.most_allies) if use.most_allies else None
    yield from carry_out(context, (*use.cost, *use.effects))
    if context.hero_rules.hero.alive and use.roll:
        yield from _roll(context, use, use.roll)
    elif context.hero_rules.hero.alive:
        yield from _pick(context, use, use.options, context.number(use.picks))


def _roll(context: EffectContext, use: Use, roll: OwnRoll) -> Move:
    library_move, page = context.known.library_move, RollPage(context.draft, context.who, move=context.known.rule.id)
    yield from page.ask(library_move.title, intro=library_move.say(library_move.rule.text))
    stat = Stat[roll.adds] if roll.adds in Stat.__members__ else None
    tier = yield from page.throw(stat, *([] if stat else [factor_of(library_move, context.number(roll.adds))]))
    result = getattr(roll, _RESULTS[tier])
    context.roll |= page.riders.roll
    if result.text:
        tell_part(context.draft, context.who, library_move, f"{use.id}.{_RESULTS[tier]}")
    yield from carry_out(context, result.effects)
    yield from page.riders.on_the_tier()
    more = sum(amount for _, amount in page.riders.amounts("picks"))
    yield from _pick(context, use, result.options or use.options, context.number(result.picks) + more)
    if result.miss:
        yield from miss(context.draft, [context.who] if context.hero_rules.hero.alive else [])


def _options(context: EffectContext, choices: Sequence[Choice]) -> tuple[Option[str], ...]:
    hero_rules, known = context.hero_rules, context.known
    return tuple(
        Option(one.id, known.library_move.say(one.text), cost_text(hero_rules, known, one))
        for one in choices
        if hero_rules.hero.alive and context.holds(one.when) and hero_rules.can_pay(known, one.cost, context.roll)
    )


def _pick(context: EffectContext, use: Use, choices: Sequence[Choice], count: int) -> Move:
    title, by_id = context.known.library_move.title, {one.id: one for one in choices}
    if any(one.repeats for one in choices):
        left, served = list(choices), {one.id: set[int]() for one in choices}
        for number in range(1, count + 1):
            if options := _options(context, left):
                prompt = msg("Pick {number} of {count}", number=number, count=count)
                one = by_id[(yield from ask_one(title, Pick("pick", prompt, options=options, look=Look.CARDS)))]
                left = [other for other in left if other.repeats or other is not one]
                context.chosen.clear()
                context.served = served[one.id] if one.each_once else set()
                yield from _take(context, use, one)
                served[one.id].update(*context.chosen.values())
    elif count > 0 and (options := _options(context, choices)):
        for key in (yield from _ask_picks(context, options, min(count, len(options)), use.fewer)):
            yield from _take(context, use, by_id[key])


def _ask_picks(
    context: EffectContext, options: tuple[Option[str], ...], count: int, fewer: bool
) -> Asking[Sequence[str]]:
    title = context.known.library_move.title
    if count == len(options) and not fewer:
        return [option.value for option in options]
    if count == 1:
        return [(yield from ask_one(title, Pick("pick", msg("Pick one"), options=options, look=Look.CARDS)))]
    prompt = msg("Pick up to {number}", number=count) if fewer else msg("Pick {number}", number=count)
    several = PickMany("picks", prompt, options=options, least=1 if fewer else count, most=count, look=Look.CARDS)
    return (yield from ask(Page(title, (several,))))[several]


def _take(context: EffectContext, use: Use, one: Choice) -> Move:
    if not context.hero_rules.can_pay(context.known, one.cost, context.roll):
        raise Refusal(
            msg("“{name}” can't be paid for.", name=context.known.library_move.say(one.text)), Code.BAD_ANSWER
        )
    tell_part(context.draft, context.who, context.known.library_move, f"{use.id}.{one.id}")
    yield from carry_out(context, (*one.cost, *one.effects))


def trigger_moment(draft: Draft, who: int, moment: Moment, **roll: int) -> Move:
    """All that a character's Moves do at this moment. Ruling: one with no choice in it fires the first time it can."""
    for context, use in list(open_uses(draft, who, moment, **roll)):
        if not context.hero_rules.is_open(context.known, use, context.roll) or context.hero_rules.hero.alive == (
            moment is Moment.CAMP_WHILE_DEAD
        ):
            continue
        if use.ask:
            question = use_question(context, use, "confirm")
            if not (
                yield from ask(
                    Page(dotted(context.known.library_move.title, context.hero_rules.hero.name), (question,))
                )
            )[question]:
                yield from carry_out(context, use.otherwise)
                continue
        yield from play_use(context, use)


def welcome_moves(draft: Draft, who: int, before: Collection[str]) -> Move:
    """Ask what a character's new Moves leave to them, and do what gaining them does."""
    _forget_lost_moves(draft, who, before)
    hero_rules = hero_rules_of(draft, who)
    fresh = [known for key, known in hero_rules.known.items() if key not in before]
    old = HeroRules(draft.campaign, hero_rules.hero)
    old.known = {key: known for key, known in old.known.items() if key in before}
    for known in fresh:
        if known.library_move.family:
            tell_part(draft, who, known.library_move, "", GAINS_MOVE, tone=Tone.GOOD)
    for key in old.lists.keys() & hero_rules.hero.ticks.keys():
        added = [entry.id for entry in hero_rules.entries(key) if entry not in old.entries(key)]
        if added and hero_rules.lists[key][1].filled and hero_rules.room(key) >= len(hero_rules.entries(key)):
            set_ticks(draft, who, key, (*hero_rules.ticked(key), *added))
    if unsettled := dict(_unsettled(old, hero_rules)):
        owners = [known for known in fresh if known in unsettled.values()] or fresh or list(unsettled.values())
        yield from ask_about(draft, owners[0].library_move.title, {who: list(unsettled)}, top_up=True)
    for known in fresh:
        for use in known.rule.uses:
            context = EffectContext(draft=draft, who=who, known=known)
            if (
                use.at is Moment.GAINED
                and hero_rules.hero.status is not Status.DEAD
                and context.hero_rules.is_open(known, use)
            ):
                yield from play_use(context, use)


def _forget_lost_moves(draft: Draft, who: int, before: Collection[str]) -> None:
    """Their pools go with them, as does a Condition that one of them gave."""
    hero_rules, rules = hero_rules_of(draft, who), library_of(draft.campaign).rules
    for rule in (rules[key].rule for key in before if key not in hero_rules.known and key in rules):
        for pool in (pool for pool in rule.pools if pool.id not in hero_rules.counters):
            put(draft, who, "counts", pool.id, None)
        if hero_rules.hero.sixth and any("special unsatisfied" in use.effects for use in rule.uses):
            remove_sixth_condition.rule(draft, who)


def _unsettled(old: HeroRules, new: HeroRules) -> Iterator[tuple[str, KnownMove]]:
    """The blanks that are new, and the lists that are new or have grown, each with its Move."""
    for key, known in new.known.items():
        for blank in known.rule.blanks:
            agreed = blank.shared and blank.id in new.hero.writings
            if blank.asked and not agreed and (key not in old.known or not old.holds(blank.when, known)):
                yield blank.id, known
    for key, (known, one) in new.lists.items():
        entries = len(new.entries(key))
        grown = key not in old.lists or (new.room(key), entries) != (old.room(key), len(old.entries(key)))
        if one.filled and grown and new.room(key) < entries:
            yield key, known


@action(msg("Move"), asks={**ROLL_FIELDS, "shield": bool}, review=True)
def use_move(draft: Draft, who: Who, move: str, part: str = "") -> Move:
    """Play a Use of one of the character's Moves: the one named, or else its first."""
    hero_rules = HeroRules(draft.campaign, get_hero(draft, who))
    known = known_move(hero_rules, move)
    use = next((use for use in known.rule.uses if use.at is Moment.SHEET and part in (use.id, "")), None)
    if use is None:
        raise bad_input(msg("{name} has no Move “{move}”.", name=hero_rules.hero.name, move=dotted(move, part)))
    if reason := why_closed(hero_rules, known, use):
        raise Refusal(reason)
    saying, text = known.library_move.saying()
    draft.topic = known.rule.id
    draft.record(Titled(saying=saying, text=text))
    yield from play_use(EffectContext(draft=draft, who=who, known=known), use)
