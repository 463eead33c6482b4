"""Gives ids to the entries of lists.

Events name entries by position, and ids are given as the events are applied. So the same journal always gives the same
ids, and a journal from before there were any needs no rewriting.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, TypeVar

from msgspec.structs import asdict, astuple, replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.records import ListEntry, Record

T = TypeVar("T")


def _is_entry_list(value: Any) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], ListEntry)


def _ids_in(value: Any) -> Iterator[int]:
    if _is_entry_list(value):
        yield from (entry.entry_id for entry in value if entry.entry_id)
    elif isinstance(value, dict | Record):
        for part in value.values() if isinstance(value, dict) else astuple(value):
            yield from _ids_in(part)


def numbered(value: T, first_id: int, replaced: object = None) -> tuple[T, int]:
    """Give ids to the entries of a value's lists, and return it with the next free id. Those of `replaced` stay."""
    kept = set(_ids_in(replaced))
    fresh = count(max(first_id, max(kept, default=0) + 1))

    def number(entry: ListEntry) -> ListEntry:
        if entry.entry_id not in kept:
            return replace(entry, entry_id=next(fresh))
        kept.remove(entry.entry_id)
        return entry

    def visit(part: Any) -> Any:
        if _is_entry_list(part):
            return tuple(map(number, part))
        if isinstance(part, dict):
            return {key: visit(inner) for key, inner in part.items()}
        return replace(part, **visit(asdict(part))) if isinstance(part, Record) else part

    return visit(value), next(fresh)


def with_entry_ids(campaign: Campaign) -> Campaign:
    """Give ids to the entries of a state that no journal led to. Only missing and repeated ids are given anew."""
    campaign, next_id = numbered(campaign, campaign.next_entry_id, campaign)
    return replace(campaign, next_entry_id=next_id)


def without_entry_ids(plain: Any) -> Any:
    """Take the entry ids out of plain data that leaves its campaign, where they would mean nothing."""
    if isinstance(plain, dict):
        return {key: without_entry_ids(part) for key, part in plain.items() if key != "entry_id"}
    return [without_entry_ids(part) for part in plain] if isinstance(plain, list | tuple) else plain


def place_of(entry: ListEntry | None, entries: Iterable[ListEntry]) -> int | None:
    """Where an entry stands now, from 1, however it was edited; None if it is gone."""
    return next((place for place, each in enumerate(entries, 1) if entry and each.entry_id == entry.entry_id), None)
