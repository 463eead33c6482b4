"""Keeps each advance tied to the talent, power or Skill that it bought, so that a refund takes that one away.

An advance holds only a name, since entry ids don't travel with a sheet. So the name follows every edit.
"""

from msgspec.structs import replace

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import tidy_name
from wyrdbook.domain.core.messages import fold
from wyrdbook.domain.d100.adventurer import Adventurer, Purchase
from wyrdbook.domain.d100.adventurers import get_adventurer
from wyrdbook.domain.d100.terms import Characteristic

BOUGHT_LISTS = {Purchase.LISTED: "talents", Purchase.POWER: "powers"}


def stepped_subjects(one: Adventurer) -> set[str]:
    """The subjects that are bought a step at a time: the Characteristics and the Skills."""
    return {*Characteristic, *(skill.key for skill in one.all_skills)}


def steps_bought(one: Adventurer, subject: str, kind: Purchase = Purchase.LISTED) -> int:
    return sum(advance.subject == subject and advance.kind is kind for advance in one.advances)


def bought_places(one: Adventurer, path: str) -> dict[int, int]:
    """By an advance's place: that of the entry which it bought in the list `path`.

    Among namesakes it is the one that joined the sheet just before the advance, or else the last that is unclaimed.
    """
    stepped = stepped_subjects(one)
    pairs = [
        (entry.entry_id + 1 == bought.entry_id, at, place)
        for at, bought in enumerate(one.advances)
        if BOUGHT_LISTS.get(bought.kind) == path
        for place, entry in enumerate(getattr(one, path))
        if fold(entry.name) == fold(tidy_name(bought.subject))
    ]
    places: dict[int, int] = {}
    for together, at, place in sorted(pairs, reverse=True):
        is_step = path == "talents" and one.advances[at].subject in stepped and not together
        if not (is_step or at in places or place in places.values()):
            places[at] = place
    return places


def _amend(draft: Draft, who: int, path: str, index: int, **changes: object) -> None:
    one = get_adventurer(draft, who)
    for at, place in bought_places(one, path).items():
        if place == index:
            draft.put_entry(who, "advances", at, replace(one.advances[at], **changes))


def before_renaming(draft: Draft, who: int, path: str, index: int | None, name: str) -> None:
    """`index` counts from 1, and is None for a new entry."""
    if index is not None:
        _amend(draft, who, path, index - 1, subject=name)


def before_removal(draft: Draft, who: int, path: str, index: int) -> None:
    """Leave the entry's advance with nothing to take away, or its refund would fall on a namesake."""
    _amend(draft, who, path, index - 1, kind=Purchase.OTHER)


def before_renaming_skill(draft: Draft, who: int, old_key: str, key: str) -> None:
    one = get_adventurer(draft, who)
    talents = bought_places(one, "talents")
    for at, bought in enumerate(one.advances):
        if (bought.kind, bought.subject) == (Purchase.LISTED, old_key) and at not in talents:
            draft.put_entry(who, "advances", at, replace(bought, subject=key))
