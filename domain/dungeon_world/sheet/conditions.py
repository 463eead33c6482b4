"""Marking, locking and clearing Conditions. Every mark comes through here, so Reach Your Limit follows any cause."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft, of_kind
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Move, Page, Pick, Touched, ask, ask_one
from wyrdbook.domain.core.rebasing import Rebase, record_anew
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import limit_key
from wyrdbook.domain.dungeon_world.class_moves.state import open_uses, use_option
from wyrdbook.domain.dungeon_world.class_moves.uses import play_use
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.events import ConditionSet
from wyrdbook.domain.dungeon_world.extra_moves.reach_your_limit import reach_your_limit
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import LIMIT
from wyrdbook.domain.dungeon_world.sheet.condition_changes import condition_options, set_condition
from wyrdbook.domain.dungeon_world.terms import Condition, Mark


def pick_condition(hero: Hero, key: str, prompt: Text, among: Iterable[Condition]) -> Pick[Condition]:
    return Pick(key, prompt, who=hero.id, options=condition_options(hero, among))


def mark_conditions(draft: Draft, whom: Sequence[int]) -> Move:
    """Has each of these characters mark a Condition of their choice. Leaving none clear is Reach Your Limit."""
    picks = [
        pick_condition(hero, "marks", msg("Which Condition does {name} mark?", name=hero.name), clear)
        for hero in (get_hero(draft, who) for who in whom)
        if (clear := hero.conditions_that_are(Mark.CLEAR))
    ]
    if picks:
        touched = Touched(tuple(pick.who for pick in picks), ("conditions",))
        asked = tuple(_with_stand_ins(draft, pick) for pick in picks)
        answers = yield from ask(Page(msg("Conditions"), asked, quick=len(picks) == 1, touched=touched))
        for question in asked:
            if answers[question] in tuple(Condition):
                set_condition(draft, question.who, Condition(answers[question]), Mark.MARKED)
            else:
                uses = open_uses(draft, question.who, Moment.MARKING)
                chosen = next((pair for pair in uses if limit_key(pair[0].move, pair[1]) == answers[question]), None)
                yield from play_use(*chosen) if chosen else ()
    for who in whom:
        yield from _check_limit(draft, who) if draft.anyone(who).alive else ()


def _with_stand_ins(draft: Draft, pick: Pick[Any]) -> Pick[str]:
    """Adds the options that the character's Moves, or an ally's, offer in place of the mark."""
    uses = open_uses(draft, pick.who, Moment.MARKING)
    others = (use_option(context, use, context.who != pick.who) for context, use in uses)
    return replace(pick, options=(*pick.options, *others))


def _check_limit(draft: Draft, who: int) -> Move:
    # Ruling: a locked Condition counts as not clear.
    if not get_hero(draft, who).conditions_that_are(Mark.CLEAR):
        yield from reach_your_limit(draft, who)


@record_anew.register
def _set_anew(event: ConditionSet, then: Campaign, rebase: Rebase) -> None:
    """Replays a waiting roll's change of Condition. If that one was marked meanwhile, another is asked for."""
    who = event.who
    before, now = (of_kind(state.characters[who], Hero).conditions for state in (then, rebase.draft.campaign))
    undisturbed = now.get(event.condition) is before[event.condition]
    if undisturbed or (event.mark is Mark.LOCKED and now.get(event.condition) in (Mark.CLEAR, Mark.MARKED)):
        rebase.draft.record(event)
    if event.mark is Mark.MARKED and now != before:

        def follow_up(draft: Draft) -> Move:
            if draft.anyone(who).alive:
                yield from _check_limit(draft, who) if undisturbed else mark_conditions(draft, [who])

        rebase.follow_ups.append(follow_up)


def lock_one(draft: Draft, who: int) -> Move:
    """Locks a Condition of the player's choice, if any is unlocked. Ruling: this never sets off Reach Your Limit."""
    hero = get_hero(draft, who)
    if unlocked := hero.conditions_that_are(Mark.CLEAR, Mark.MARKED):
        pick = pick_condition(hero, "locks", msg("Which Condition locks for {name}?", name=hero.name), unlocked)
        set_condition(draft, who, (yield from ask_one(msg("A Condition locks"), pick)), Mark.LOCKED)


def clear_question(hero: Hero, mark: Mark = Mark.MARKED) -> Pick[Condition] | None:
    among = hero.conditions_that_are(mark)
    prompt = msg("Which Condition does {name} clear?", name=hero.name)
    return pick_condition(hero, "clears", prompt, among) if among else None


def clear_one(draft: Draft, who: int, mark: Mark = Mark.MARKED) -> Move:
    if pick := clear_question(get_hero(draft, who), mark):
        set_condition(draft, who, (yield from ask_one(msg("Clear a Condition"), pick)), Mark.CLEAR)


def _mark_of(hero: Hero, condition: Condition) -> Mark:
    if condition not in hero.conditions:
        raise bad_input(msg("{name} has no sixth Condition.", name=hero.name))
    return hero.conditions[condition]


@action(msg("Mark a Condition"), retitled={LIMIT: msg("Reach Your Limit")})
def mark_condition(draft: Draft, who: Who, named: Condition | None = None) -> Move:
    """Marks the named Condition, or locks it if it is marked. If it is locked or none is named, the player picks."""
    hero = get_hero(draft, who)
    if named is None or _mark_of(hero, named) is Mark.LOCKED:
        yield from mark_conditions(draft, [who])
    elif hero.conditions[named] is Mark.MARKED:
        set_condition(draft, who, named, Mark.LOCKED)
    else:
        set_condition(draft, who, named, Mark.MARKED)
        yield from _check_limit(draft, who)


@action(msg("Lock a Condition"))
def lock_condition(draft: Draft, who: Who, condition: Condition) -> None:
    if _mark_of(get_hero(draft, who), condition) is Mark.LOCKED:
        raise Refusal(msg("That Condition is locked already."))
    set_condition(draft, who, condition, Mark.LOCKED)


@action(msg("Clear a Condition"))
def clear_condition(draft: Draft, who: Who, condition: Condition) -> None:
    if _mark_of(get_hero(draft, who), condition) is Mark.CLEAR:
        raise Refusal(msg("That Condition is clear already."))
    set_condition(draft, who, condition, Mark.CLEAR)
