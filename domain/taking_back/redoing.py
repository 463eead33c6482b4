"""Prepares the Move that is played again once its step is taken back."""

from collections import Counter
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Intent, between_sessions
from wyrdbook.domain.core.audience import kept_secret
from wyrdbook.domain.core.courses import SPENT, Course, Spot, limited_numbers
from wyrdbook.domain.core.events import Corrects, Surplus
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.move_run import refusal_of
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.played import earlier_play, intent_to_redo
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.taking_back.hindsight import Hindsight

_FOLLOWED: "WeakKeyDictionary[Hindsight, list[Course]]" = WeakKeyDictionary()
"""A wizard plays its Move again at every click, and the later steps need not be followed again each time."""


def redo_of(journal: Journal, past: Hindsight, reversed_state: Campaign) -> Intent:
    """Make the intent that redoes a step, or raise a Refusal if it could not be begun once the step is taken back."""
    if not (intent := intent_to_redo(past.step)):
        raise _refusal(msg("Its answers were not kept."))
    play = earlier_play(intent)
    if past not in _FOLLOWED:
        _FOLLOWED[past] = _courses(journal, past, play.courses)
    present = limited_numbers(reversed_state)
    courses = (replace(one, now=present[one.spot].value) for one in _FOLLOWED[past] if one.spot in present)
    paid = (one for game in GAMES.values() for one in game.reversal.still_paid(past, reversed_state))
    play = replace(play, courses=tuple(filter(_has_changed, courses)), paid=(*play.paid, *paid))
    play = replace(play, corrects=Corrects(step=past.step.id, place=past.step.place), session=past.step.session)
    intent = replace(intent, earlier=msgspec.to_builtins(play), secret=kept_secret(past.step, past.now) or None)
    if (play.faces or play.totals) and not reversed_state.in_session:
        raise _refusal(between_sessions().reason)
    if refusal := refusal_of(reversed_state, intent):
        raise _refusal(refusal.reason)
    return intent


def _has_changed(course: Course) -> bool:
    return course != Course(course.spot, course.now, course.status, course.moved, course.now)


def _refusal(cause: Text) -> Refusal:
    return Refusal(msg("This step can't be redone now, so nothing was taken back. {cause}", cause=cause))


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
            if amount or old[spot] != new[spot]:
                courses[spot] = courses[spot].followed_by(amount, new[spot])
        old |= new
    return list(courses.values())
