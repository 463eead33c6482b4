"""The kinds of value that a sheet is made of. Each knows how it is merged, and how it reads in the preview."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import Text, join, msg, number
from wyrdbook.domain.exchange.merging.decisions import Decisions, Place, Side
from wyrdbook.domain.exchange.merging.texts import differing_words, merged_text

NOTHING = "—"
ADDED, REMOVED, KEPT = msg("added", hint="entry"), msg("removed", hint="entry"), msg("kept", hint="entry")
UNKNOWN: Any = object()
"""Stands for the base's value when there is no base."""


class Sides(NamedTuple):
    """Three versions of a sheet, or of one of its entries."""

    base: Any
    """None if no earlier version is known."""
    ours: Any
    theirs: Any

    def values(self, get: Callable[[Any], Any]) -> tuple[Any, Any, Any]:
        return UNKNOWN if self.base is None else get(self.base), get(self.ours), get(self.theirs)


def plain_words(value: object) -> Text:
    if isinstance(value, bool):
        return msg("yes") if value else msg("no")
    if isinstance(value, tuple):
        return join(map(plain_words, value))
    return number(value) if isinstance(value, int) else str(value or "")


def named_by(names: Mapping[Any, Text]) -> Callable[[Any], Text]:
    return lambda value: names.get(value) or plain_words(value)


def up_to(most: str | int = MAX_TALLY, least: int = 0) -> Callable[[Any], tuple[int, int]]:
    """Give the bounds of a counter. `most` is a number, or the field beside the counter that holds its maximum."""
    return lambda holder: (least, getattr(holder, most) if isinstance(most, str) else most)


def merged_value(
    decisions: Decisions,
    place: Place,
    values: tuple[Any, Any, Any],
    word: Callable[[Any], Text] = plain_words,
    bounds: tuple[int, int] | None = None,
) -> Any:
    """Choose between two values. One with `bounds` is a counter, which also offers the sum of both changes."""
    base, ours, theirs = values
    options = {Side.HERE: ours, Side.FILE: theirs}
    if bounds and base is not UNKNOWN and base not in (ours, theirs) and (decisions.exact or ours != theirs):
        both = min(max(ours + theirs - base, bounds[0]), bounds[1])
        options |= {Side.BOTH: both} if both not in (ours, theirs) else {}
    if ours == theirs and Side.BOTH not in options:
        return ours
    # The same change on both sides may be one event that was entered twice, so the sum is only offered.
    suggested = Side.HERE if ours == theirs else decisions.suggest(ours != base, theirs != base)
    cells = {side: word(value) or NOTHING for side, value in options.items()}
    was = "" if base is UNKNOWN else word(base)
    side = decisions.decide(place, cells, suggested, both_changed=Side.BOTH in options, was=was)
    return options.get(side, ours if base is UNKNOWN else base)


def merged_prose(decisions: Decisions, place: Place, values: tuple[Any, str, str]) -> str:
    """Merge a text. If both sides edited it, keeping both edits is suggested."""
    base, ours, theirs = values
    if ours == theirs:
        return ours
    both = merged_text("" if base is UNKNOWN else base, ours, theirs)
    options = {Side.HERE: ours, Side.FILE: theirs} | ({} if both in (ours, theirs) else {Side.BOTH: both})
    cells: dict[Side, Text] = {
        side: differing_words(text, theirs if side is Side.HERE else ours) or NOTHING for side, text in options.items()
    }
    suggested = next(side for side, text in options.items() if text == both)
    return options[decisions.decide(place, cells, suggested)]


class Part(Struct, frozen=True):
    """One field of a sheet, or of one of its entries."""

    field: str
    label: Text

    @property
    def fields(self) -> tuple[str, ...]:
        """All the fields that it merges."""
        return (self.field,)

    def get(self, holder: Any) -> Any:
        return getattr(holder, self.field)

    def put(self, holder: Any, value: Any) -> Any:
        return replace(holder, **{self.field: value})

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        """Give the merged value. `merged` is its holder, with the parts before this one merged already."""
        raise NotImplementedError


def merged_parts(
    decisions: Decisions, place: Place, parts: Iterable[Part], sides: Sides, base_lacks: Iterable[str] = ()
) -> Any:
    """Merge a sheet or an entry part by part. A field that no part names stays as it is here."""
    merged = sides.ours
    for part in parts:
        known = sides._replace(base=None) if part.field in base_lacks else sides
        merged = part.put(merged, part.merge(decisions, place.within(part.field, part.label), known, merged))
    return merged


class Value(Part, frozen=True):
    """A value that is taken whole from one side. With `bounds` it is a counter."""

    word: Callable[[Any], Text] = plain_words
    bounds: Callable[[Any], tuple[int, int]] | None = None

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        return merged_value(decisions, place, sides.values(self.get), self.word, self.bounds and self.bounds(merged))


class Prose(Part, frozen=True):
    """A text that keeps both sides' edits."""

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        return merged_prose(decisions, place, sides.values(self.get))


class Keyed(Part, frozen=True):
    """A dictionary, each of whose values is merged by itself."""

    title: Callable[[Any], Text]
    word: Callable[[Any, Any], Text] = lambda key, value: plain_words(value)
    missing: Callable[[Any, Any], Any] = lambda key, holder: None
    """The value that a missing key stands for."""
    bounds: Callable[[Any], tuple[int, int] | None] = lambda key: None
    prose: bool = False

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        result = dict(self.get(sides.ours))
        for key in result | self.get(sides.theirs):
            value, missing = self._merged(decisions, place, sides, merged, key), self.missing(key, merged)
            if value != missing:
                result[key] = value
            elif result.get(key, missing) != missing:
                del result[key]
        return result

    def _merged(self, decisions: Decisions, place: Place, sides: Sides, merged: Any, key: Any) -> Any:
        values = sides.values(lambda holder: self.get(holder).get(key, self.missing(key, holder)))
        place = place.within(key, self.title(key))
        if self.prose:
            return merged_prose(decisions, place, values)
        return merged_value(decisions, place, values, lambda value: self.word(key, value), self.bounds(key))


class Members(Part, frozen=True):
    """A list of words or ids, each of which is there or not."""

    title: Callable[[Any], Text] = plain_words

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        base, ours, theirs = (_numbered(self.get(holder)) if holder else {} for holder in sides)
        kept = []
        for member in ours | theirs:
            side = Side.HERE
            if (member in ours) != (member in theirs):
                have, lack = (KEPT, REMOVED) if member in base else (ADDED, NOTHING)
                cells = {Side.HERE: have if member in ours else lack, Side.FILE: have if member in theirs else lack}
                suggested = Side.HERE if (member in ours) != (member in base) else Side.FILE
                side = decisions.decide(place.within(repr(member), self.title(member[0])), cells, suggested)
            kept += [member[0]] if member in (ours if side is Side.HERE else theirs) else []
        # If only the file changed the list, its order is taken too.
        return self.get(sides.theirs) if list(ours) == list(base) and _numbered(kept) == theirs else tuple(kept)


def _numbered(members: Iterable[Any]) -> dict[tuple[Any, int], None]:
    """Number the repeats, so that a second copy of a word is a member of its own."""
    seen: Counter[Any] = Counter()
    numbered: dict[tuple[Any, int], None] = {}
    for member in members:
        seen[member] += 1
        numbered[member, seen[member]] = None
    return numbered
