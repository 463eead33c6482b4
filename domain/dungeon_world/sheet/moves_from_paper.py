"""The boxes under the Moves of a paper sheet: pools, stances, limited uses and the lists that change in play."""

from typing import Any

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import dotted, msg
from wyrdbook.domain.core.questions import Answers, Look, Number, PickMany, Question, options_of
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, limit_key
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of, put, set_count, set_ticks
from wyrdbook.domain.dungeon_world.extra_moves.end_the_session import skip_ahead
from wyrdbook.domain.dungeon_world.sheet.changing_lists import changing_lists
from wyrdbook.domain.shared.catching_up import unless_given_back


def _pools(now: HeroRules, later: HeroRules) -> dict[str, Number]:
    """Makes a question of each named pool and stance, by its id."""
    return {
        key: unless_given_back(
            Number(f"pool_{key}", now.name_of(key), now.count(key), low=now.bounds(key)[0], high=now.bounds(key)[1]),
            later.count(key),
        )
        for key, (_, part) in now.counters.items()
        if part.name
    }


def _limits(now: HeroRules, later: HeroRules) -> dict[str, Number]:
    """Makes a question of what is left of each limited use, by the key under which its uses are counted."""
    questions = {}
    for move in now.moves.values():
        for part in move.rule.limited_parts:
            if part.limit and (times := now.number(part.times, move)) > 0:
                prompt = dotted(move.title, move.say(part.text), msg("uses left"))
                left = Number(
                    f"left_{move.rule.id}_{part.id}", prompt, max(now.uses_left(move, part), 0), low=0, high=times
                )
                questions[limit_key(move, part)] = unless_given_back(left, max(later.uses_left(move, part), 0))
    return questions


class MovesFromPaper:
    """Asks about the state of a character's Moves, and applies the answers."""

    def __init__(self, draft: Draft, who: int) -> None:
        self._draft, self._who = draft, who
        skip_ahead(next_session := Draft(draft.campaign))
        now, later = hero_rules_of(draft, who), hero_rules_of(next_session, who)
        self._pools, self._limits = _pools(now, later), _limits(now, later)
        # A list that a Bond's partner also holds is changed for both at once, on the Move's card.
        self._lists = {
            one.id: PickMany(f"ticks_{one.id}", one.name, one.ticked, options=options_of(one.entries), look=Look.TICKS)
            for one in changing_lists(now)
            if not (now.lists[one.id][1].shared or now.lists[one.id][1].split)
        }

    @property
    def questions(self) -> tuple[Question[Any], ...]:
        return (*self._lists.values(), *self._pools.values(), *self._limits.values())

    def apply(self, answers: Answers) -> None:
        draft, who = self._draft, self._who
        # The same page may have taken away the gear that a list or a pool belongs to.
        kept = hero_rules_of(draft, who)
        for key, ticks in self._lists.items():
            if key in kept.lists and set(answers[ticks]) != set(ticks.default or ()):
                set_ticks(draft, who, key, answers[ticks])
        for key, pool in self._pools.items():
            if key in kept.counters and (count := answers.fields[pool.key]) is not None:
                set_count(draft, who, key, count)
        for key, limit in self._limits.items():
            if (left := answers.fields[limit.key]) not in (None, limit.default):
                put(draft, who, "spent", key, limit.high - left or None)
