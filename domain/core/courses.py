"""Lets a redone Move change the limited numbers as they stood at its time, and then counts the later steps again.

A hit that is corrected after some healing comes off the Wounds of that moment, or the maximum would eat the healing.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone, saying, with_character
from wyrdbook.domain.core.game import GAMES, game_of
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.refusals import Refusal

COUNTED_AGAIN = saying("reversal.counted_again", msg("The later steps are counted after it."))
_ON_SHEETS = ("hp", "wounds", "fatigue", "fate")
_IN_LISTS = {"items": "uses", "weapons": "ammo", "counters": "value", "relationships": "depth"}
LIMITED = frozenset((*_ON_SHEETS, *_IN_LISTS.values(), "counts"))
SPENT = ("fate", "uses", "ammo")
_FOLLOW_HP = (Status.UP, Status.HELPLESS)


class Spot(NamedTuple):
    """Where a limited number is: on a character or a foe, or in an entry of one of a sheet's lists."""

    who: int
    field: str
    entries: str = ""
    entry_id: int = 0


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


def _put(draft: Draft, spot: Spot, value: int) -> None:
    who, field, entries, entry_id = spot
    if who in draft.campaign.characters and not entries:
        draft.change(who, field, value, quiet=True)
        return
    owner, path, key, wanted = (who, entries, "entry_id", entry_id) if entries else (NOBODY, "foes", "id", who)
    for index, entry in enumerate(draft.read(owner, path)):
        if getattr(entry, key) == wanted:
            draft.put_entry(owner, path, index, replace(entry, **{field: value}))


def rewound(campaign: Campaign, courses: Iterable[Course]) -> Campaign:
    """Give the numbers their earlier values. No event tells of it, so the state is only for a Move to be played on."""
    if not courses:
        return campaign
    draft, present = Draft(campaign), limited_numbers(campaign)
    for course in (course for course in courses if course.spot in present):
        _put(draft, course.spot, course.then)
        if course.status in _FOLLOW_HP and campaign.characters[course.spot.who].status in _FOLLOW_HP:
            draft.campaign = with_character(draft.campaign, course.spot.who, status=course.status)
    return draft.campaign


def count_later_steps(draft: Draft, base: Campaign, courses: Iterable[Course]) -> Move:
    """Bring a Move that was played on the rewound `base` into the present."""
    played, present = limited_numbers(draft.campaign), limited_numbers(base)
    draft.campaign = base
    for event in draft.events:
        draft.campaign = event.apply(draft.campaign)
    standing, ends = limited_numbers(draft.campaign), dict[Spot, int]()
    for course in (course for course in courses if course.spot in played and course.spot in present):
        spot, reading = course.spot, played[course.spot]
        # More steps may have been made since the old one was taken back.
        course = course.followed_by(present[spot].value - course.now, reading)
        if spot.field in SPENT and reading.value < min(course.then, -course.shift):
            raise Refusal(msg("Later steps have spent what this would take. Take those back first."))
        is_changed = course.moved or reading.value != course.then
        ends[spot] = course.leads_to(reading.value) if is_changed else present[spot].value
    for who in dict.fromkeys(spot.who for spot, value in ends.items() if value != standing[spot].value):
        is_foe = who not in base.characters
        draft.tell(COUNTED_AGAIN, NOBODY if is_foe else who, tone=Tone.MUTED, secret=is_foe)
    for spot, value in ends.items():
        _put(draft, spot, value)
        one = draft.campaign.characters.get(spot.who)
        is_new = value != standing[spot].value or value != present[spot].value
        if one and one.alive and is_new and (check := game_of(one).thresholds.get(spot.field)):
            yield from check(draft, one.id) or ()
