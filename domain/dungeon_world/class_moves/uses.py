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
from wyrdbook.domain.dungeon_world.class_moves.facts import Facts, Known, library_of
from wyrdbook.domain.dungeon_world.class_moves.state import (
    Play,
    count_use,
    factor_of,
    facts_of,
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


def play_use(play: Play, use: Use, *, told: bool = True) -> Move:
    """Ruling: a Condition that is marked as a cost is resolved first, and the Move still goes ahead."""
    if told and (use.text or use.at not in (Moment.SHEET, Moment.CALLED, Moment.GAINED)):
        tell_part(play.draft, play.who, play.known.listed, "" if use.ask else use.id)
    count_use(play.draft, play.who, play.known, use)
    play.most_allies = play.number(use.most_allies) if use.most_allies else None
    yield from carry_out(play, (*use.cost, *use.effects))
    if play.facts.hero.alive and use.roll:
        yield from _roll(play, use, use.roll)
    elif play.facts.hero.alive:
        yield from _pick(play, use, use.options, play.number(use.picks))


def _roll(play: Play, use: Use, roll: OwnRoll) -> Move:
    listed, page = play.known.listed, RollPage(play.draft, play.who, move=play.known.rule.id)
    yield from page.ask(listed.title, intro=listed.say(listed.rule.text))
    stat = Stat[roll.adds] if roll.adds in Stat.__members__ else None
    tier = yield from page.throw(stat, *([] if stat else [factor_of(listed, play.number(roll.adds))]))
    result = getattr(roll, _RESULTS[tier])
    play.roll |= page.riders.roll
    if result.text:
        tell_part(play.draft, play.who, listed, f"{use.id}.{_RESULTS[tier]}")
    yield from carry_out(play, result.effects)
    yield from page.riders.on_the_tier()
    more = sum(amount for _, amount in page.riders.amounts("picks"))
    yield from _pick(play, use, result.options or use.options, play.number(result.picks) + more)
    if result.miss:
        yield from miss(play.draft, [play.who] if play.facts.hero.alive else [])


def _options(play: Play, choices: Sequence[Choice]) -> tuple[Option[str], ...]:
    facts, known = play.facts, play.known
    return tuple(
        Option(one.id, known.listed.say(one.text), cost_text(facts, known, one))
        for one in choices
        if facts.hero.alive and play.holds(one.when) and facts.can_pay(known, one.cost, play.roll)
    )


def _pick(play: Play, use: Use, choices: Sequence[Choice], count: int) -> Move:
    title, by_id = play.known.listed.title, {one.id: one for one in choices}
    if any(one.repeats for one in choices):
        left, served = list(choices), {one.id: set[int]() for one in choices}
        for number in range(1, count + 1):
            if options := _options(play, left):
                prompt = msg("Pick {number} of {count}", number=number, count=count)
                one = by_id[(yield from ask_one(title, Pick("pick", prompt, options=options, look=Look.CARDS)))]
                left = [other for other in left if other.repeats or other is not one]
                play.chosen.clear()
                play.served = served[one.id] if one.each_once else set()
                yield from _take(play, use, one)
                served[one.id].update(*play.chosen.values())
    elif count > 0 and (options := _options(play, choices)):
        for key in (yield from _ask_picks(play, options, min(count, len(options)), use.fewer)):
            yield from _take(play, use, by_id[key])


def _ask_picks(play: Play, options: tuple[Option[str], ...], count: int, fewer: bool) -> Asking[Sequence[str]]:
    title = play.known.listed.title
    if count == len(options) and not fewer:
        return [option.value for option in options]
    if count == 1:
        return [(yield from ask_one(title, Pick("pick", msg("Pick one"), options=options, look=Look.CARDS)))]
    prompt = msg("Pick up to {number}", number=count) if fewer else msg("Pick {number}", number=count)
    several = PickMany("picks", prompt, options=options, least=1 if fewer else count, most=count, look=Look.CARDS)
    return (yield from ask(Page(title, (several,))))[several]


def _take(play: Play, use: Use, one: Choice) -> Move:
    if not play.facts.can_pay(play.known, one.cost, play.roll):
        raise Refusal(msg("“{name}” can't be paid for.", name=play.known.listed.say(one.text)), Code.BAD_ANSWER)
    tell_part(play.draft, play.who, play.known.listed, f"{use.id}.{one.id}")
    yield from carry_out(play, (*one.cost, *one.effects))


def happen(draft: Draft, who: int, moment: Moment, **roll: int) -> Move:
    """All that a character's Moves do at this moment. Ruling: one with no choice in it fires the first time it can."""
    for play, use in list(open_uses(draft, who, moment, **roll)):
        if not play.facts.is_open(play.known, use, play.roll) or play.facts.hero.alive == (
            moment is Moment.CAMP_WHILE_DEAD
        ):
            continue
        if use.ask:
            question = use_question(play, use, "confirm")
            if not (yield from ask(Page(dotted(play.known.listed.title, play.facts.hero.name), (question,))))[question]:
                yield from carry_out(play, use.otherwise)
                continue
        yield from play_use(play, use)


def welcome_moves(draft: Draft, who: int, before: Collection[str]) -> Move:
    """Ask what a character's new Moves leave to them, and do what gaining them does."""
    _forget_lost_moves(draft, who, before)
    facts = facts_of(draft, who)
    fresh = [known for key, known in facts.known.items() if key not in before]
    old = Facts(draft.campaign, facts.hero)
    old.known = {key: known for key, known in old.known.items() if key in before}
    for known in fresh:
        if known.listed.family:
            tell_part(draft, who, known.listed, "", GAINS_MOVE, tone=Tone.GOOD)
    for key in old.lists.keys() & facts.hero.ticks.keys():
        added = [entry.id for entry in facts.entries(key) if entry not in old.entries(key)]
        if added and facts.lists[key][1].filled and facts.room(key) >= len(facts.entries(key)):
            set_ticks(draft, who, key, (*facts.ticked(key), *added))
    if unsettled := dict(_unsettled(old, facts)):
        owners = [known for known in fresh if known in unsettled.values()] or fresh or list(unsettled.values())
        yield from ask_about(draft, owners[0].listed.title, {who: list(unsettled)}, top_up=True)
    for known in fresh:
        for use in known.rule.uses:
            play = Play(draft=draft, who=who, known=known)
            if use.at is Moment.GAINED and facts.hero.status is not Status.DEAD and play.facts.is_open(known, use):
                yield from play_use(play, use)


def _forget_lost_moves(draft: Draft, who: int, before: Collection[str]) -> None:
    """Their pools go with them, as does a Condition that one of them gave."""
    facts, rules = facts_of(draft, who), library_of(draft.campaign).rules
    for rule in (rules[key].rule for key in before if key not in facts.known and key in rules):
        for pool in (pool for pool in rule.pools if pool.id not in facts.counters):
            put(draft, who, "counts", pool.id, None)
        if facts.hero.sixth and any("special unsatisfied" in use.effects for use in rule.uses):
            remove_sixth_condition.rule(draft, who)


def _unsettled(old: Facts, new: Facts) -> Iterator[tuple[str, Known]]:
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
    facts = Facts(draft.campaign, get_hero(draft, who))
    known = known_move(facts, move)
    use = next((use for use in known.rule.uses if use.at is Moment.SHEET and part in (use.id, "")), None)
    if use is None:
        raise bad_input(msg("{name} has no Move “{move}”.", name=facts.hero.name, move=dotted(move, part)))
    if reason := why_closed(facts, known, use):
        raise Refusal(reason)
    saying, text = known.listed.saying()
    draft.topic = known.rule.id
    draft.record(Titled(saying=saying, text=text))
    yield from play_use(Play(draft=draft, who=who, known=known), use)
