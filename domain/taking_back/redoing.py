"""Prepares the Move that is played again once its step is taken back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent, between_sessions
from wyrdbook.domain.core.audience import kept_secret
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.courses import SPENT, Course, Later, Overtaken, Spot, limited_numbers
from wyrdbook.domain.core.events import Corrects, Surplus
from wyrdbook.domain.core.field_events import value_at
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.move_run import refusal_of
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.played import Redo, earlier_play, intent_to_redo, with_new_ids
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.taking_back.hindsight import Hindsight
from wyrdbook.domain.taking_back.pages_to_redo import PageToRedo, pages_to_redo

_PREPARED: "WeakKeyDictionary[Hindsight, tuple[Intent, list[PageToRedo]]]" = WeakKeyDictionary()
"""A wizard plays its Move again at every click, and the later steps need not be followed again each time."""


def redo_of(journal: Journal, past: Hindsight, reversed_state: Campaign) -> tuple[Intent, list[PageToRedo]]:
    """Make the intent that redoes a step, and list its pages. Raises a Refusal if it could not be begun."""
    if past not in _PREPARED:
        intent = _intent(journal, past, reversed_state)
        pages, ending = pages_to_redo(reversed_state, intent)
        if ending and _moment(ending) != _moment(past.now):
            raise _refusal(msg("Play has moved on since, and it would change the present Scene or the order of turns."))
        _PREPARED[past] = intent, pages
    return _PREPARED[past]


def _moment(campaign: Campaign) -> list[object]:
    """Where play stands: the session, the Scene, who is in it and whose turn it is."""
    turns = (value_at(campaign, path) for game in GAMES.values() for path in game.reversal.turn)
    foes = {foe.id: foe.name for foe in campaign.foes}
    order = [foes.get(who) or who for who in campaign.initiative]
    where = campaign.session, campaign.in_session, campaign.scene, campaign.scene_name
    return [*where, sorted(foes.values()), order, *turns]


def opening_at(intent: Intent, pages: Sequence[PageToRedo], place: int) -> Intent:
    """Make a redo open at one of its pages."""
    play = earlier_play(intent)
    assert play.redo
    redo = replace(play.redo, asked=frozenset(name for page in pages for name in page.asked), opens_at=place)
    return replace(intent, earlier=msgspec.to_builtins(replace(play, redo=redo)))


def _intent(journal: Journal, past: Hindsight, reversed_state: Campaign) -> Intent:
    if not (intent := intent_to_redo(step := past.step)):
        raise _refusal(msg("Its answers were not kept."))
    made = range(past.before.next_id, past.after.next_id)
    play = with_new_ids(earlier_play(intent), dict(zip(made, count(reversed_state.next_id))))
    present = limited_numbers(reversed_state)
    inherited = play.later or Later()
    followed = _courses(journal, past, inherited.courses)
    courses = (replace(one, now=present[one.spot].value) for one in followed if one.spot in present)
    marks = {(one.who, one.field, one.key): one for one in (*_overtaken(past, reversed_state), *inherited.marks)}
    sheets = past.now.characters.items()
    later = Later(
        tuple(one for one in courses if _has_changed(one, reversed_state)),
        tuple(marks.values()),
        past.scene_is_over or inherited.scene_is_over,
        tuple(who for who, one in sheets if getattr(one, "hp", None) == 0 and one.status is Status.UP),
    )
    redo = Redo(Corrects(step=step.id, place=step.place), step.session)
    play = replace(play, later=later if later != Later() else None, redo=redo)
    intent = replace(intent, earlier=msgspec.to_builtins(play), secret=kept_secret(step, past.now) or None)
    if (play.faces or play.totals) and not reversed_state.in_session:
        raise _refusal(between_sessions().reason)
    if refusal := refusal_of(reversed_state, intent):
        raise _refusal(refusal.reason)
    return intent


def _overtaken(past: Hindsight, reversed_state: Campaign) -> Iterator[Overtaken]:
    for who, one in past.before.characters.items():
        for field in game_of(one).reversal.marks:
            after, now = (getattr(state.characters.get(who), field, {}) for state in (past.after, reversed_state))
            for key, then in getattr(one, field).items():
                if (
                    key in after
                    and key in now
                    and (now[key] != then or ("characters", who, field, key) in past.touched)
                ):
                    yield Overtaken(who, field, str(key), str(then), str(after[key]))


def _has_changed(course: Course, campaign: Campaign) -> bool:
    status = course.status and campaign.characters[course.spot.who].status
    return course != Course(course.spot, course.now, status, course.moved, course.now)


def _refusal(cause: Text) -> Refusal:
    return Refusal(msg("This step can't be redone now, so nothing was taken back. {cause}", cause=cause))


def _is_stored(campaign: Campaign, spot: Spot) -> bool:
    return spot.field in getattr(campaign.characters[spot.who], spot.pools)


def _courses(journal: Journal, past: Hindsight, inherited: tuple[Course, ...]) -> list[Course]:
    """Follow each limited number through the later steps. A step that was itself a redo hands on its own courses."""
    start, state = past.as_played
    before, old = limited_numbers(start), limited_numbers(state)
    courses: dict[Spot, Course] = {}
    for spot, reading in before.items():
        one = start.characters.get(spot.who) if spot.field == "hp" else None
        courses[spot] = Course(spot, reading.value, one.status if one else None, old.get(spot) != reading)
    for course in (course for course in inherited if course.spot in before):
        reading, moved = before[course.spot], course.moved or courses[course.spot].moved
        courses[course.spot] = replace(course, moved=moved).followed_by(reading.value - course.now, reading)
    for step in journal.steps(after=max([past.step.id, *past.typing])):
        earlier, state = state, step.apply(state)
        new, surplus = limited_numbers(state), Counter[tuple[int, str, int]]()
        for event in (event for event in step.events if isinstance(event, Surplus)):
            surplus[event.other, event.field, event.entry_id] += event.amount
        for spot in courses.keys() & old.keys() & new.keys():
            amount = new[spot].value - old[spot].value + surplus[spot.who, spot.field, spot.entry_id]
            refills = state.session > earlier.session if spot.field == "fate" else amount > 0
            if refills and spot.field in SPENT and new[spot].value == new[spot].high:
                # It was filled, however much it lacked.
                amount = new[spot].high
            if spot.pools and _is_stored(earlier, spot) and not _is_stored(state, spot):
                # It has started afresh, whatever it held.
                courses[spot] = replace(courses[spot], shift=0, low=new[spot].value, high=new[spot].value)
            elif amount or old[spot] != new[spot]:
                courses[spot] = courses[spot].followed_by(amount, new[spot])
        old |= new
    return list(courses.values())
