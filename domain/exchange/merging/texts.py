"""Merges two writers' edits of one text, so that no word that either of them added is lost."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wyrdbook.domain.core.differences import changed_stretches, edited_stretch

_WORD = re.compile(r"\w+|\W")
_CONTEXT = 20
_LONGEST_EXCERPT = 120


class _Edit(NamedTuple):
    """Replaces the lines or words from `start` up to `end`."""

    start: int
    end: int
    put: Sequence[str]


def merged_text(base: str, ours: str, theirs: str) -> str:
    """Apply both sides' edits. Where both rewrote the same words, both versions of those lines are kept."""
    if theirs in (base, ours):
        return ours
    if ours == base:
        return theirs
    if not base and not any(set(_lines(ours)) & set(_lines(theirs))):
        return f"{ours}\n\n{theirs}"
    old, merged, done = _lines(base), list[str](), 0
    for start, end, mine, yours in _touched(_edits(old, _lines(ours)), _edits(old, _lines(theirs))):
        here, there = _applied(old, mine, start, end), _applied(old, yours, start, end)
        merged += old[done:start]
        merged += _both(old[start:end], here, there) if mine and yours else here if mine else there
        done = end
    return "\n".join([*merged, *old[done:]])


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _edits(before: Sequence[str], after: Sequence[str]) -> list[_Edit]:
    letters: dict[str, str] = {}
    old, new = ("".join(letters.setdefault(part, chr(len(letters))) for part in parts) for parts in (before, after))
    return [_Edit(gone.start, gone.stop, after[put]) for gone, put in changed_stretches(old, new, 1)]


def _touched(ours: list[_Edit], theirs: list[_Edit]) -> Iterator[tuple[int, int, list[_Edit], list[_Edit]]]:
    """Group the edits that overlap or touch. Each group has its start, its end, our edits and theirs."""
    edits = sorted([(one, 0) for one in ours] + [(one, 1) for one in theirs], key=lambda pair: pair[0][:2])
    at = 0
    while at < len(edits):
        start = end = edits[at][0].start
        sides: tuple[list[_Edit], list[_Edit]] = [], []
        while at < len(edits) and edits[at][0].start <= end:
            edit, side = edits[at]
            sides[side].append(edit)
            end, at = max(end, edit.end), at + 1
        yield start, end, *sides


def _applied(old: Sequence[str], edits: Sequence[_Edit], start: int, end: int) -> list[str]:
    parts: list[str] = []
    for edit in edits:
        parts += [*old[start : edit.start], *edit.put]
        start = edit.end
    return [*parts, *old[start:end]]


def _both(old: list[str], ours: list[str], theirs: list[str]) -> list[str]:
    """Merge lines that both sides edited: word by word if the edits are apart, and otherwise line after line."""
    if old and ours and theirs and (text := _by_words(*map("\n".join, (old, ours, theirs)))) is not None:
        return text.split("\n")
    unedited = set(old)
    additions = [
        _Edit(edit.end, edit.end, [line for line in edit.put if line not in unedited]) for edit in _edits(ours, theirs)
    ]
    return _applied(ours, additions, 0, len(ours))


def _by_words(base: str, ours: str, theirs: str) -> str | None:
    old, merged, done = _WORD.findall(base), list[str](), 0
    for start, end, mine, yours in _touched(_edits(old, _WORD.findall(ours)), _edits(old, _WORD.findall(theirs))):
        here, there = ("".join(_applied(old, edits, start, end)) for edits in (mine, yours))
        merged += old[done:start]
        if not mine or not yours or here == there:
            merged.append(here if mine else there)
        elif start == end and not here[0].isalnum() and not there[0].isalnum():
            # Both added words at one place. Those that go on with the line come before those that begin another.
            merged += sorted((here, there), key=lambda words: words.startswith("\n"))
        else:
            return None
        done = end
    return "".join([*merged, *old[done:]])


def differing_words(text: str, other: str) -> str:
    """Quote the part of `text` in which it differs from `other`, with a little of what surrounds it."""
    start, end, _ = edited_stretch(text, other)
    start = max(start - _CONTEXT, 0) if len(text) > _LONGEST_EXCERPT else 0
    end = min(end + _CONTEXT, start + _LONGEST_EXCERPT) if len(text) > _LONGEST_EXCERPT else len(text)
    return "…" * (start > 0) + " ".join(text[start:end].split()) + "…" * (end < len(text))
