"""Marking, locking and clearing Conditions. Every mark goes through `take_mark`, whatever its cause."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft, of_kind
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, Touched, ask, ask_one
from wyrdbook.domain.core.rebasing import Rebase, record_anew
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import limit_key
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, open_uses, use_option
from wyrdbook.domain.dungeon_world.class_moves.uses import is_running, play_use, set_off
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Use
from wyrdbook.domain.dungeon_world.events import ConditionSet
from wyrdbook.domain.dungeon_world.extra_moves.reach_your_limit import reach_your_limit
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import LIMIT
from wyrdbook.domain.dungeon_world.sheet.condition_changes import condition_options, set_condition
from wyrdbook.domain.dungeon_world.terms import Condition, Mark

_StandIns: TypeAlias = dict[str, tuple[EffectContext, Use]]
_NONE_CLEAR = "limit"
"""The answer of one who takes a mark with no Condition clear."""


def pick_condition(hero: Hero, key: str, prompt: Text, among: Iterable[Condition]) -> Pick[Condition]:
    return Pick(key, prompt, who=hero.id, options=condition_options(hero, among))


def _as_page(pick: Pick[Any], deed: Callable[[Text], Text]) -> Pick[Any]:
    """Makes the pick that has a page to itself: numbered rows, and a button that names the Condition."""
    options = (
        replace(one, button=one.button or deed(one.label)) if one.value in tuple(Condition) else one
        for one in pick.options
    )
    return replace(pick, options=tuple(options), look=Look.CARDS)


def mark_conditions(draft: Draft, whom: Sequence[int], cause: Text = "") -> Move:
    """Has each of these characters mark a Condition of their choice. They all pick on one page."""
    picks = [pick for who in whom if (pick := _mark_question(draft, who, None, _stand_ins(draft, who)))]
    answers = (yield from _ask_marks(picks, cause)) if picks else {}
    for who in whom:
        if draft.anyone(who).alive:
            yield from take_mark(draft, who, picked=answers.get(who))


def take_mark(
    draft: Draft,
    who: int,
    named: Condition | None = None,
    *,
    own_move: bool = False,
    picked: str | None = None,
    cause: Text = "",
) -> Move:
    """Marks one Condition, unless a Move stands in for the mark. Reach Your Limit follows if none is left clear.

    A `named` Condition that is marked already locks, and if it is locked the player picks another. `picked` is an
    answer that the player gave earlier; they are asked again if it is no longer open. `cause` names the Move
    that calls for the mark.
    """
    hero, stand_ins = get_hero(draft, who), _stand_ins(draft, who, own_move)
    named = None if named is None or _mark_of(hero, named) is Mark.LOCKED else named
    if not (question := _mark_question(draft, who, named, stand_ins)):
        picked = named or _NONE_CLEAR
    elif not question.option(picked):
        picked = (yield from _ask_marks([question], cause))[who]
    if picked in stand_ins:
        # Each character applies their own Moves to a mark, so no helper shares the damage that replaces one.
        helpers = draft.sharing.pop(who, ())
        yield from play_use(*stand_ins[picked])
        draft.sharing[who] = helpers
    elif picked == _NONE_CLEAR:
        yield from reach_your_limit(draft, who)
    elif hero.conditions[condition := Condition(str(picked))] is Mark.MARKED:
        set_condition(draft, who, condition, Mark.LOCKED)
    else:
        set_condition(draft, who, condition, Mark.MARKED)
        # What a mark sets off is judged before Reach Your Limit clears the marks, and is played after it.
        due = [pair for pair in open_uses(draft, who, Moment.MARKED) if not is_running(*pair)]
        yield from _check_limit(draft, who)
        for context, use in due:
            yield from set_off(context, use) if context.hero_rules.hero.alive else ()


def _stand_ins(draft: Draft, who: int, own_move: bool = False) -> _StandIns:
    """Finds what the character's Moves, or an ally's, offer in place of a mark, by the name that a script gives."""
    found: _StandIns = {}
    for context, use in open_uses(draft, who, Moment.MARKING, RollFacts(own_mark=own_move)):
        if not is_running(context, use):
            key = limit_key(context.move, use)
            found[f"{key}.{context.who}" if key in found else key] = context, use
    return found


def _mark_question(draft: Draft, who: int, named: Condition | None, stand_ins: _StandIns) -> Pick[str] | None:
    """Builds the question of how a mark is taken, or returns None if the rules leave no choice."""
    hero = get_hero(draft, who)
    clear = hero.conditions_that_are(Mark.CLEAR)
    is_free = bool(clear) and named is None
    if not (is_free or stand_ins):
        return None
    usual: Sequence[Option[Any]] = condition_options(hero, [named] if named else clear)
    if any(use.required for _, use in stand_ins.values()):
        usual = ()
    elif named and hero.conditions[named] is Mark.MARKED:
        lock = msg("Lock {condition}", condition=usual[0].label)
        usual = [replace(usual[0], label=lock, button=lock)]
    elif not usual:
        usual = [Option(_NONE_CLEAR, msg("Reach Your Limit"))]
    others = (replace(use_option(*pair, pair[0].who != who), value=key) for key, pair in stand_ins.items())
    options, prompt = (*usual, *others), msg("Which Condition does {name} mark?", name=hero.name)
    if is_free:
        return Pick("marks", prompt, who=who, options=options)
    later = tuple(condition for condition in Condition if condition is not named)
    prompt = msg("A Move lets {name} avoid this Condition. Which will it be?", name=hero.name)
    return Pick("marks", prompt, options[0].value, who, options=options, passes=later)


def _ask_marks(picks: Sequence[Pick[str]], cause: Text = "") -> Asking[dict[int, str]]:
    touched = Touched(tuple(pick.who for pick in picks), ("conditions",))
    is_clicked = len(picks) == 1 and picks[0].default is not None and not cause
    if len(picks) == 1:
        picks = [_as_page(picks[0], lambda name: msg("Mark {condition}", condition=name))]
    answers = yield from ask(Page(msg("Conditions"), tuple(picks), cause, touched=touched, stands_if_left=is_clicked))
    return {pick.who: answers[pick] for pick in picks}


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
                yield from _check_limit(draft, who) if undisturbed else take_mark(draft, who)

        rebase.follow_ups.append(follow_up)


def lock_one(draft: Draft, who: int, named: Condition | None = None) -> Move:
    """Locks the named Condition, or an unlocked one that the player picks. Ruling: it never sets off the limit."""
    hero = get_hero(draft, who)
    if named:
        set_condition(draft, who, named, Mark.LOCKED)
    elif unlocked := hero.conditions_that_are(Mark.CLEAR, Mark.MARKED):
        pick = pick_condition(hero, "locks", msg("Which Condition locks for {name}?", name=hero.name), unlocked)
        pick = _as_page(pick, lambda name: msg("Lock {condition}", condition=name))
        set_condition(draft, who, (yield from ask_one(msg("A Condition locks"), pick)), Mark.LOCKED)


def clear_question(hero: Hero, mark: Mark = Mark.MARKED) -> Pick[Condition] | None:
    among = hero.conditions_that_are(mark)
    prompt = msg("Which Condition does {name} clear?", name=hero.name)
    if len(among) == 1:
        prompt = msg("{name} clears:", name=hero.name)
    return pick_condition(hero, "clears", prompt, among) if among else None


def clear_one(draft: Draft, who: int, mark: Mark = Mark.MARKED) -> Move:
    if pick := clear_question(get_hero(draft, who), mark):
        pick = _as_page(pick, lambda name: msg("Clear {condition}", condition=name))
        set_condition(draft, who, (yield from ask_one(msg("Clear a Condition"), pick)), Mark.CLEAR)


def _mark_of(hero: Hero, condition: Condition) -> Mark:
    if condition not in hero.conditions:
        raise bad_input(msg("{name} has no sixth Condition.", name=hero.name))
    return hero.conditions[condition]


@action(msg("Mark a Condition"), retitled={LIMIT: msg("Reach Your Limit")})
def mark_condition(draft: Draft, who: Who, named: Condition | None = None) -> Move:
    """Marks the named Condition, or locks it if it is marked. If it is locked or none is named, the player picks."""
    yield from take_mark(draft, who, named)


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
