"""Merges a list entry by entry."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.exchange.merging.decisions import Decisions, Place, Side
from wyrdbook.domain.exchange.merging.parts import ADDED, KEPT, NOTHING, REMOVED, Part, Sides, merged_parts

_EDITED = msg("edited")


class Entries(Part, frozen=True):
    """A list, such as gear. Its label names one entry, and its `parts` are those of an entry.

    In the merged list, an entry that only the file had has its id negated.
    """

    parts: tuple[Part, ...]
    title: Callable[[Any], Text] = lambda entry: entry.name
    name: Callable[[Any], Hashable] = lambda entry: entry.name
    """Gives the name by which entries are paired when their ids differ, as when both sides added one."""
    gist: Callable[[Any], Text] = lambda entry: ""
    """What the preview says of an entry that only one side has."""
    lasts: Callable[[Any], bool] = lambda entry: False
    """Whether an entry stays even if the file has removed it."""

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        base, ours, theirs = (dict(enumerate(self.get(holder) if holder else ())) for holder in sides)
        our_bases, their_bases = self._pairs(ours, base, _id), self._pairs(theirs, base, _id)
        theirs_by_base = {old: at for at, old in their_bases.items()}
        twins = {at: theirs_by_base[old] for at, old in our_bases.items() if old in theirs_by_base}
        # New entries are not paired by id: two copies of one campaign file give the same ids to different things.
        twins |= self._pairs(_without(ours, our_bases), _without(theirs, their_bases))
        kept = []
        for at, entry in ours.items():
            old, here = base.get(our_bases.get(at, -1)), self._place(place, f"here {at}", entry)
            if at in twins:
                twin = theirs[twins[at]]
                decisions.pairs |= {_id(entry): _id(twin)} if _id(entry) else {}
                kept.append(merged_parts(decisions, here, self.parts, Sides(old, entry, twin)))
            elif self._is_kept(decisions, here, old, entry):
                kept.append(entry)
        for at, entry in _without(theirs, dict.fromkeys(twins.values())).items():
            old = base.get(their_bases.get(at, -1))
            if self._is_added(decisions, self._place(place, f"file {at}", entry), old, entry):
                kept.append(replace(entry, entry_id=-_id(entry)) if _id(entry) else entry)
        return tuple(kept)

    def _place(self, place: Place, key: str, entry: Any) -> Place:
        return Place((*place.key, key), join([place.label, self.title(entry)], ": "))

    def _pairs(
        self, these: Mapping[int, Any], those: Mapping[int, Any], *first: Callable[[Any], Hashable]
    ) -> dict[int, int]:
        """Find each of these among those: by the `first` marks, or else as an equal entry, or else by its name."""
        pairs: dict[int, int] = {}
        marks: tuple[Callable[[Any], Hashable], ...] = (*first, self._content, lambda entry: (self.name(entry),))
        for mark in marks:
            waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
            for at, entry in _without(those, dict.fromkeys(pairs.values())).items():
                waiting[mark(entry)].append(at)
            for at, entry in _without(these, pairs).items():
                if (found := mark(entry)) and waiting[found]:
                    pairs[at] = waiting[found].popleft()
        return pairs

    def _content(self, entry: Any) -> str:
        return repr([self.name(entry), *(part.get(entry) for part in self.parts)])

    def _edited(self, old: Any, entry: Any) -> bool:
        trial = Decisions({})
        merged_parts(trial, Place(), self.parts, Sides(old, old, entry))
        return bool(trial.rows)

    def _is_kept(self, decisions: Decisions, place: Place, old: Any, entry: Any) -> bool:
        """Decide whether to keep an entry that the file lacks."""
        if _id(entry) in decisions.unsent or (old and self.lasts(entry)):
            return True
        if old is None or not decisions.removes:
            cells = {Side.HERE: dotted(KEPT if old else ADDED, self.gist(entry)), Side.FILE: NOTHING}
            return decisions.decide(place, cells, Side.HERE) is Side.HERE
        edited = self._edited(old, entry)
        cells = {Side.HERE: dotted(_EDITED if edited else KEPT, self.gist(entry)), Side.FILE: REMOVED}
        return decisions.decide(place, cells, decisions.suggest(edited, True)) is not Side.FILE

    def _is_added(self, decisions: Decisions, place: Place, old: Any, entry: Any) -> bool:
        """Decide whether to add an entry that only the file has."""
        if old is None:
            cells = {Side.HERE: NOTHING, Side.FILE: dotted(ADDED, self.gist(entry))}
            return decisions.decide(place, cells, Side.FILE) is Side.FILE
        edited = self._edited(old, entry)
        cells = {Side.HERE: REMOVED, Side.FILE: dotted(_EDITED if edited else KEPT, self.gist(entry))}
        return decisions.decide(place, cells, decisions.suggest(True, edited)) is not Side.HERE


def _id(entry: Any) -> int:
    return getattr(entry, "entry_id", 0)


def _without(entries: Mapping[int, Any], places: Mapping[int, Any]) -> dict[int, Any]:
    return {at: entry for at, entry in entries.items() if at not in places}
