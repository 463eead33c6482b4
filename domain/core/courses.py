"""Lets a redone Move change numbers and Conditions as they stood at its time, and then counts the later steps again.

A hit that is corrected after some healing comes off the Wounds of that moment, or the maximum would eat the healing.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Told, with_character
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import join, msg, signed
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.refusals import Refusal

HEALTH = ("hp", "wounds")
_ON_SHEETS = (*HEALTH, "fatigue", "fate")
_IN_LISTS = {"items": "uses", "weapons": "ammo", "counters": "value", "relationships": "depth"}
LIMITED = frozenset((*_ON_SHEETS, *_IN_LISTS.values(), "counts"))
SPENT = ("fate", "uses", "ammo")
_FOLLOW_HP = (Status.UP, Status.HELPLESS)


class Spot(NamedTuple):
    """Where a limited number is: on a character or a foe, in an entry of one of a sheet's lists, or in a pool."""

    who: int
    field: str
    entries: str = ""
    entry_id: int = 0
    pools: str = ""
    """The sheet's dictionary in which `field` is a key, if it is one."""


class Reading(NamedTuple):
    value: int
    low: int
    high: int


class Course(Struct, frozen=True, omit_defaults=True):
    """What a number was before a step, and what the later steps do to it: they shift it, and leave it within limits."""

    spot: Spot
    then: int
    status: Status | None = None
    """For a character's HP, their status then."""
    moved: bool = False
    """Whether the old step changed it."""
    now: int = 0
    """What it is once the step is taken back."""
    shift: int = 0
    low: int = -MAX_TALLY
    high: int = MAX_TALLY

    def followed_by(self, amount: int, limits: Reading) -> "Course":
        low, high = (min(max(end + amount, limits.low), limits.high) for end in (self.low, self.high))
        return replace(self, shift=self.shift + amount, low=low, high=high)

    def leads_to(self, value: int) -> int:
        return min(max(value + self.shift, self.low), self.high)


class Overtaken(Struct, frozen=True):
    """A mark on a sheet, such as a Condition, that later steps have changed. They keep the last word on it."""

    who: int
    field: str
    key: str
    then: str
    after: str
    """What the old step left it as."""

    def value_in(self, campaign: Campaign) -> str | None:
        marks: dict[str, str] = getattr(campaign.characters.get(self.who), self.field, {})
        return marks.get(self.key)

    def put(self, draft: Draft, value: str) -> None:
        draft.change(self.who, f"{self.field}.{self.key}", value, quiet=True)


class Later(Struct, frozen=True, omit_defaults=True):
    """What the steps after an old one have done to the values that its redo may change."""

    courses: tuple[Course, ...] = ()
    marks: tuple[Overtaken, ...] = ()
    scene_is_over: bool = False
    up_at_zero: tuple[int, ...] = ()
    """Those who were on their feet with no HP when the old step was taken back, as a Scene's end leaves them."""


def limited_numbers(campaign: Campaign) -> dict[Spot, Reading]:
    return {spot: reading for one in campaign.people for spot, reading in _numbers_of(one, campaign)}


def _numbers_of(one: Any, campaign: Campaign) -> Iterator[tuple[Spot, Reading]]:
    game = GAMES[one.game]
    if one.id not in campaign.characters:
        yield Spot(one.id, "hp"), Reading(one.hp, -MAX_TALLY if game.foes.below_zero else 0, one.max_hp)
        return
    holders = [(Spot(one.id, field), one) for field in _ON_SHEETS]
    for name, field in _IN_LISTS.items():
        holders += ((Spot(one.id, field, name, entry.entry_id), entry) for entry in getattr(one, name, ()))
    for spot, holder in holders:
        if isinstance(value := getattr(holder, spot.field, None), int):
            name = {"ammo": "magazine", "value": "maximum"}.get(spot.field, f"max_{spot.field}")
            most = game.reversal.most.get(spot.field)
            high = most(campaign, one, holder) if most else getattr(holder, name, MAX_TALLY)
            yield spot, Reading(value, -MAX_TALLY if spot.field in game.signed_fields else 0, max(high, value))
    for pools, key, *reading in game.reversal.pools(campaign, one):
        yield Spot(one.id, key, pools=pools), Reading(*reading)


def _put(draft: Draft, spot: Spot, value: int) -> None:
    who, field, entries, entry_id, pools = spot
    if pools:
        _put_in_pool(draft, spot, value)
        return
    if who in draft.campaign.characters and not entries:
        draft.change(who, field, value, quiet=True)
        return
    owner, path, key, wanted = (who, entries, "entry_id", entry_id) if entries else (NOBODY, "foes", "id", who)
    for index, entry in enumerate(draft.read(owner, path)):
        if getattr(entry, key) == wanted:
            draft.put_entry(owner, path, index, replace(entry, **{field: value}))


def _put_in_pool(draft: Draft, spot: Spot, value: int) -> None:
    """Set a pool. One that is as it starts has no key."""
    others = {key: count for key, count in draft.read(spot.who, spot.pools).items() if key != spot.field}
    fresh = with_character(draft.campaign, spot.who, **{spot.pools: others})
    start = dict(_numbers_of(fresh.characters[spot.who], fresh)).get(spot)
    draft.change(
        spot.who, spot.pools, others if start and start.value == value else others | {spot.field: value}, quiet=True
    )


def rewound(campaign: Campaign, later: Later | None) -> Campaign:
    """Give the values their earlier state. No event tells of it, so the state is only for a Move to be played on."""
    if not later:
        return campaign
    draft, present = Draft(campaign), limited_numbers(campaign)
    for course in (course for course in later.courses if course.spot in present):
        if course.then != present[course.spot].value:
            _put(draft, course.spot, course.then)
        if course.status in _FOLLOW_HP and campaign.characters[course.spot.who].status in _FOLLOW_HP:
            draft.campaign = with_character(draft.campaign, course.spot.who, status=course.status)
    for mark in (mark for mark in later.marks if mark.value_in(campaign)):
        mark.put(draft, mark.then)
    return draft.campaign


def count_later_steps(draft: Draft, base: Campaign, later: Later) -> Move:
    """Bring a Move that was played on the rewound `base` into the present. The journal tells only of the Move."""
    played, draft.campaign = draft.campaign, base
    for event in draft.events:
        draft.campaign = event.apply(draft.campaign)
    told = len(draft.events)
    if later.scene_is_over:
        _wear_off(draft, base)
    yield from _count_numbers(draft, base, limited_numbers(played), later.courses)
    for who in (who for who in later.up_at_zero if who in base.characters):
        if draft.campaign.characters[who].status is Status.HELPLESS and base.characters[who].status is Status.UP:
            draft.change(who, "status", Status.UP)
    counted = (event for event in draft.events[told:] if not isinstance(event, Told))
    draft.events[told:] = [replace(one, quiet=True) if isinstance(one, Changed) else one for one in counted]
    marks = [(mark, now) for mark in later.marks if (now := mark.value_in(base)) and mark.value_in(played)]
    for mark, now in marks:
        mark.put(draft, now)
    for mark, _ in marks:
        one = draft.campaign.characters[mark.who]
        if one.alive and (value := mark.value_in(played)) and value not in (mark.then, mark.after):
            yield from game_of(one).reversal.mark_again(draft, mark.who, mark.key, value) or ()


def _worn_off(campaign: Campaign) -> Campaign:
    draft = Draft(campaign)
    for game in GAMES.values():
        game.reversal.wear_off(draft)
    return draft.campaign


def _wear_off(draft: Draft, base: Campaign) -> None:
    """Take out of a Move whatever would have ended with its Scene, and leave the present Scene's own effects alone."""
    states = base, draft.campaign, _worn_off(base), _worn_off(draft.campaign)
    holders = [(who, "") for who in base.characters] + [(NOBODY, key) for key in GAMES if hasattr(base, key)]
    for who, game in holders:
        now, played, now_aged, played_aged = (
            asdict(state.characters[who] if who else getattr(state, game)) for state in states
        )
        for field, value in now.items():
            if played[field] != value and played_aged[field] == now_aged[field]:
                draft.overwrite(who, f"{game}.{field}" if game else field, value)


def _count_numbers(draft: Draft, base: Campaign, played: dict[Spot, Reading], courses: Iterable[Course]) -> Move:
    present, standing = limited_numbers(base), limited_numbers(draft.campaign)
    for course in (course for course in courses if course.spot in played and course.spot in present):
        spot, reading = course.spot, played[course.spot]
        # More steps may have been made since the old one was taken back.
        course = course.followed_by(present[spot].value - course.now, reading)
        if spot.field in SPENT and reading.value < min(course.then, -course.shift):
            raise Refusal(msg("Later steps have spent what this would take. Take those back first."))
        is_changed = course.moved or reading.value != course.then
        value = course.leads_to(reading.value) if is_changed else present[spot].value
        if value != standing[spot].value:
            _put(draft, spot, value)
        if spot.field in HEALTH and not spot.pools and value != reading.value:
            _explain(draft, spot.who, value - reading.value)
        one = draft.campaign.characters.get(spot.who)
        is_new = value != standing[spot].value or value != present[spot].value
        if one and one.alive and is_new and (check := game_of(one).thresholds.get(spot.field)):
            yield from check(draft, one.id) or ()


def _explain(draft: Draft, who: int, amount: int) -> None:
    """Say under "What will change" why someone's HP or Wounds end elsewhere than the Move leaves them."""
    for key in [key for key in draft.health.changes if key[0] == who][-1:]:
        change, later = draft.health.changes[key], msg("the later steps: {amount}", amount=signed(amount))
        draft.health.changes[key] = replace(change, how=join([change.how, later], "; "))
