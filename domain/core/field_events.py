"""Events that change one field of the state, and the terms in which the journal tells of them."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.differences import Difference, patched
from wyrdbook.domain.core.entry_ids import numbered
from wyrdbook.domain.core.events import Event, Hidden, Line, Tone
from wyrdbook.domain.core.messages import Text, msg, number, spaced
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.records import ListEntry
from wyrdbook.domain.core.unique_keys import UniqueKeys


class Term(Struct, frozen=True):
    """How the journal names a field of the state, and its values."""

    name: Text
    values: Mapping[Any, Text] | Callable[[Any], Text] | None = None
    secret: bool = False
    deed: Callable[[Any, Any], Text | None] = lambda before, after: None
    """Words a change as what the character does."""
    by: Callable[[int], Text] | None = None
    """Words a change of a number by its signed amount alone, for the story."""
    followed_up: bool = False
    """A change of it, or a new entry in it, leaves a matter open. See `Event.opens`."""
    values_in: Callable[[Campaign], Mapping[Any, Text]] | None = None
    """Takes the place of `values` where the names depend on the campaign, as those of its own classes do."""

    def word(self, value: object) -> Text:
        if callable(self.values):
            return self.values(value)
        if self.values and value in self.values:
            return self.values[value]
        if isinstance(value, bool):
            return msg("yes") if value else msg("no")
        return number(value) if isinstance(value, int) else str(value) or "—"


def tally(name: Text, up: Callable[[int], Text], down: Callable[[int], Text]) -> Term:
    """Make the term of a number whose changes read "loses 3 HP (8 → 5)". `up` and `down` word the amount."""

    def by(amount: int) -> Text:
        return up(amount) if amount > 0 else down(-amount)

    def deed(before: int, after: int) -> Text:
        return spaced(by(after - before), f"({number(before)}\u00a0→\u00a0{number(after)})")

    return Term(name, deed=deed, by=by)


TERMS = UniqueKeys[Term]()
"""The journal's terms by path, or by game and path where games differ. A field with no term has no line."""


@cache
def _field_types(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def value_at(holder: object, path: str) -> Any:
    """The value at a dotted path. A dictionary's key takes the rest of the path, and may have dots of its own."""
    while path and not isinstance(holder, dict):
        name, _, path = path.partition(".")
        holder = getattr(holder, name)
    return holder.get(int(path) if path.isdecimal() else path) if path and isinstance(holder, dict) else holder


def field_of(campaign: Campaign, who: int, path: str) -> Any:
    """The value at a dotted path within the character `who`, or within the campaign if there is none."""
    return value_at(campaign.characters[who] if who else campaign, path)


def as_stored(value: object) -> Any:
    """A value as plain data, just as it would come back from a file."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _rewrite(holder: Any, path: str, change: Callable[[Any, Any], Any]) -> Any:
    """Replace the field that `path` leads to by `change(its value, its type)`."""
    name, _, rest = path.partition(".")
    value, kind = getattr(holder, name), _field_types(holder.__class__)[name]
    if not rest:
        fresh = change(value, kind)
    elif isinstance(value, dict):
        key_kind, value_kind = kind.__args__
        fresh = {**value, key_kind(rest): change(value.get(key_kind(rest)), value_kind)}
    else:
        fresh = _rewrite(value, rest, change)
    return replace(holder, **{name: fresh})


class FieldEvent(Event, frozen=True, kw_only=True):
    """A change at a dotted path within the character `who`, or within the campaign if there is none."""

    path: str

    def rewrite(self, campaign: Campaign, change: Callable[[Any, Any], Any]) -> Campaign:
        if self.who == NOBODY:
            fresh: Campaign = _rewrite(campaign, self.path, change)
            return fresh
        character = _rewrite(campaign.characters[self.who], self.path, change)
        return replace(campaign, characters={**campaign.characters, self.who: character})

    def put(self, campaign: Campaign, plain: Callable[[Any], Any]) -> Campaign:
        """Set the field to `plain(its value)`."""
        next_id = campaign.next_entry_id

        def change(old: Any, kind: Any) -> Any:
            nonlocal next_id
            value = msgspec.convert(plain(old), kind, str_keys=True)
            if isinstance(value, tuple):
                value, next_id = numbered(value, next_id, old)
            return value

        after = self.rewrite(campaign, change)
        return after if next_id == campaign.next_entry_id else replace(after, next_entry_id=next_id)

    def term(self, campaign: Campaign) -> Term | None:
        character = campaign.characters.get(self.who)
        term = (character and TERMS.get(f"{character.game}:{self.path}")) or TERMS.get(self.path)
        return replace(term, values=term.values_in(campaign)) if term and term.values_in else term


class Changed(FieldEvent, frozen=True, kw_only=True, tag="changed"):
    before: Any = None
    after: Any
    quiet: bool = False
    """Whether it has no line of its own, because another event of the step tells of it."""

    def apply(self, campaign: Campaign) -> Campaign:
        return self.put(campaign, lambda _: self.after)

    def opens(self, campaign: Campaign) -> str:
        return f"{self.path} {self.who}" if self.path in TERMS and TERMS[self.path].followed_up else ""

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        if not self.quiet and (term := self.term(campaign)):
            if self.who and self.before is not None and (deed := term.deed(self.before, self.after)):
                yield Line(deed, self.who, tone=Tone.MUTED, secret=term.secret, deed=True)
                return
            before, after = term.word(self.before), term.word(self.after)
            text = msg("{name} {before} → {after}", name=term.name, before=before, after=after)
            if isinstance(self.after, str):
                text = msg("{name}: {before} → {after}", name=term.name, before=before, after=after)
            yield Line(text, self.who, tone=Tone.MUTED, secret=term.secret)


class Patched(FieldEvent, frozen=True, kw_only=True, tag="patched"):
    """A change to a text or another long value, of which only the differences are kept."""

    differences: tuple[Difference, ...] = ()
    quiet: bool = False

    def apply(self, campaign: Campaign) -> Campaign:
        return self.put(campaign, lambda old: patched(as_stored(old), self.differences))

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        if not self.quiet and (term := self.term(campaign)):
            yield Line(msg("{name}: rewritten", name=term.name), self.who, tone=Tone.MUTED, secret=term.secret)


class Edit(StrEnum):
    ADDED = "added"
    REPLACED = "replaced"
    REMOVED = "removed"


class ListEdited(FieldEvent, frozen=True, kw_only=True, tag="list_edited"):
    edit: Edit
    index: int
    entry: Any = None
    label: str | None = None
    """What the journal calls the entry; None if another event of the step tells of it."""

    differences: tuple[Difference, ...] = ()
    """What changed in a long entry, which is stored in place of the whole `entry`."""
    other: int = NOBODY
    """The character whom the entry is about. Their name is its label."""

    def apply(self, campaign: Campaign) -> Campaign:
        adding = self.edit is Edit.ADDED

        def edited(entries: tuple[Any, ...], kind: Any) -> tuple[Any, ...]:
            fresh = []
            if self.edit is not Edit.REMOVED:
                plain = patched(as_stored(entries[self.index]), self.differences) if self.differences else self.entry
                (entry,) = msgspec.convert([plain], kind, str_keys=True)
                if isinstance(entry, ListEntry):
                    entry = replace(entry, entry_id=campaign.next_entry_id if adding else entries[self.index].entry_id)
                fresh.append(entry)
            return (*entries[: self.index], *fresh, *entries[self.index + (not adding) :])

        after = self.rewrite(campaign, edited)
        return replace(after, next_entry_id=campaign.next_entry_id + 1) if adding else after

    def opens(self, campaign: Campaign) -> str:
        followed = self.edit is Edit.ADDED and self.path in TERMS and TERMS[self.path].followed_up
        return f"{self.path} {campaign.next_entry_id - 1}" if followed else ""

    def still_open(self, campaign: Campaign) -> set[str] | None:
        return None if self.who else {f"{self.path} {one.entry_id}" for one in value_at(campaign, self.path)}

    @property
    def people(self) -> tuple[int, ...]:
        return self.who, self.other

    def for_players(self, hidden: Hidden) -> Event | None:
        if self.who in hidden:
            return None
        return replace(self, label=self.label and "") if self.other in hidden else self

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        if self.label is not None and (term := self.term(campaign)):
            owner = campaign.characters.get(self.who) if self.path in ("items", "weapons") else None
            label = campaign.name_of(self.other) or shown_name(owner, self.label)
            if self.who:
                deed = {
                    Edit.ADDED: msg("adds “{entry}” to {list}", list=term.name, entry=label),
                    Edit.REPLACED: msg("edits “{entry}” in {list}", list=term.name, entry=label),
                    Edit.REMOVED: msg("removes “{entry}” from {list}", list=term.name, entry=label),
                }[self.edit]
                yield Line(deed, self.who, tone=Tone.MUTED, secret=term.secret, deed=True)
                return
            text = {
                Edit.ADDED: msg("{list}: added “{entry}”", list=term.name, entry=label),
                Edit.REPLACED: msg("{list}: changed “{entry}”", list=term.name, entry=label),
                Edit.REMOVED: msg("{list}: removed “{entry}”", list=term.name, entry=label),
            }[self.edit]
            series = (term.name, self.edit), msg("“{entry}”", entry=label)
            yield Line(text, self.who, tone=Tone.MUTED, secret=term.secret, series=series)
