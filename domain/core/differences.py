"""Differences between plain values, so that a small edit of a long text or list stores little."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from time import time
from typing import Any

import msgspec

from wyrdbook.domain.core.records import Record

SEARCH_SECONDS = 0.25
"""After this long the search for the smallest difference settles for a larger one."""
_WORTH_KEEPING = 16
"""The fewest unchanged letters worth skipping. A shorter stretch costs less to repeat than to describe."""


class Difference(Record, frozen=True, kw_only=True):
    """A change to the part that the keys in `at` lead to. With neither `splices` nor `put`, the part is removed."""

    at: tuple[str | int, ...] = ()
    splices: tuple[tuple[int, int, Any], ...] = ()
    """For a text or a list: where each replaced stretch starts and ends, and what takes its place."""
    put: Any = msgspec.UNSET


def differences(before: Any, after: Any, at: tuple[str | int, ...] = ()) -> Iterator[Difference]:
    if before == after:
        return
    if isinstance(before, str) and isinstance(after, str):
        stretches = changed_stretches(before, after, _WORTH_KEEPING)
        yield Difference(at=at, splices=tuple((old.start, old.stop, after[new]) for old, new in stretches))
    elif isinstance(before, list) and isinstance(after, list):
        yield from _list_differences(before, after, at)
    elif isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from differences(before.get(key, msgspec.UNSET), after.get(key, msgspec.UNSET), (*at, key))
    else:
        yield Difference(at=at, put=after)


def _list_differences(before: list[Any], after: list[Any], at: tuple[str | int, ...]) -> Iterator[Difference]:
    letters: dict[bytes, str] = {}

    def as_text(entries: list[Any]) -> str:
        return "".join(letters.setdefault(msgspec.json.encode(entry), chr(len(letters))) for entry in entries)

    splices = []
    for old, new in changed_stretches(as_text(before), as_text(after), 1):
        if old.stop - old.start == new.stop - new.start:
            for index, entry in enumerate(after[new], old.start):
                yield from differences(before[index], entry, (*at, index))
        else:
            splices.append((old.start, old.stop, after[new]))
    if splices:
        yield Difference(at=at, splices=tuple(splices))


def changed_stretches(before: str, after: str, least_gap: int) -> list[tuple[slice, slice]]:
    """Each stretch of `before` that was replaced, with the stretch of `after` that replaced it."""
    from diff_match_patch import diff_match_patch

    differ = diff_match_patch()
    # With a timeout of its own it tries a shortcut that ignores the deadline, and takes minutes on repetitive text.
    differ.Diff_Timeout = 0
    stretches: list[tuple[slice, slice]] = []
    old = new = 0
    for kind, text in differ.diff_main(before, after, False, time() + SEARCH_SECONDS):
        starts = old, new
        old += len(text) if kind != differ.DIFF_INSERT else 0
        new += len(text) if kind != differ.DIFF_DELETE else 0
        if kind != differ.DIFF_EQUAL:
            if stretches and starts[0] - stretches[-1][0].stop < least_gap:
                earlier = stretches.pop()
                starts = earlier[0].start, earlier[1].start
            stretches.append((slice(starts[0], old), slice(starts[1], new)))
    return stretches


def patched(value: Any, changes: Iterable[Difference]) -> Any:
    """Apply differences to plain data, which is changed in place."""
    root = [value]
    for change in changes:
        holder: Any = root
        *way, key = (0, *change.at)
        for step in way:
            holder = holder[step]
        if change.splices:
            holder[key] = _spliced(holder[key], change.splices)
        elif change.put is msgspec.UNSET:
            del holder[key]
        else:
            holder[key] = change.put
    return root[0]


def _spliced(whole: Sequence[Any], splices: Iterable[tuple[int, int, Any]]) -> Any:
    parts, done = list[Any](), 0
    for start, end, put in splices:
        if not done <= start <= end <= len(whole):
            raise ValueError("the splice does not fit")
        parts += whole[done:start], put
        done = end
    parts.append(whole[done:])
    return "".join(parts) if isinstance(whole, str) else list(chain.from_iterable(parts))


def edited_stretch(before: str, after: str) -> tuple[int, int, str]:
    """One splice that covers every difference between two texts."""
    from diff_match_patch import diff_match_patch

    differ = diff_match_patch()
    start = differ.diff_commonPrefix(before, after)
    tail = differ.diff_commonSuffix(before[start:], after[start:])
    return start, len(before) - tail, after[start : len(after) - tail]


def both_edits(original: str, theirs: str, ours: str) -> str:
    """A text with two writers' edits. If they changed the same place, both versions are kept, one after the other."""
    first, second = sorted((edited_stretch(original, theirs), edited_stretch(original, ours)), key=lambda s: s[:2])
    return str(_spliced(original, (first, second))) if first[1] <= second[0] else f"{theirs}\n\n{ours}"
