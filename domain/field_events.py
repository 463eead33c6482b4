"""Events that change one field of the state, and the terms in which the journal tells of them."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.character import NOBODY
from wyrdbook.domain.events import Event, Line, Tone
from wyrdbook.domain.messages import Text, msg, number


class Term(Struct, frozen=True):
    """How the journal names a field of the state, and its values."""

    name: Text
    values: Mapping[Any, Text] | Callable[[Any], Text] | None = None
    secret: bool = False

    def word(self, value: object) -> Text:
        if callable(self.values):
            return self.values(value)
        if self.values and value in self.values:
            return self.values[value]
        if isinstance(value, bool):
            return msg("yes") if value else msg("no")
        return number(value) if isinstance(value, int) else str(value) or "—"


TERMS: dict[str, Term] = {}
"""By path, or by game and path where games differ. A field with no term changes in silence."""


@cache
def _field_types(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def value_at(holder: object, path: str) -> Any:
    for part in path.split("."):
        holder = holder.get(part) if isinstance(holder, dict) else getattr(holder, part)
    return holder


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

    def term(self, campaign: Campaign) -> Term | None:
        character = campaign.characters.get(self.who)
        return (character and TERMS.get(f"{character.game}:{self.path}")) or TERMS.get(self.path)


class Changed(FieldEvent, frozen=True, kw_only=True, tag="changed"):
    before: Any = None
    after: Any
    quiet: bool = False
    """Another event of the step tells of it."""

    def apply(self, campaign: Campaign) -> Campaign:
        return self.rewrite(campaign, lambda _, kind: msgspec.convert(self.after, kind, str_keys=True))

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        if not self.quiet and (term := self.term(campaign)):
            before, after = term.word(self.before), term.word(self.after)
            text = msg("{name} {before} → {after}", name=term.name, before=before, after=after)
            if isinstance(self.after, str):
                text = msg("{name}: {before} → {after}", name=term.name, before=before, after=after)
            yield Line(text, self.who, tone=Tone.MUTED, secret=term.secret)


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

    def apply(self, campaign: Campaign) -> Campaign:
        def edited(entries: tuple[Any, ...], kind: Any) -> tuple[Any, ...]:
            fresh = () if self.edit is Edit.REMOVED else msgspec.convert([self.entry], kind, str_keys=True)
            return (*entries[: self.index], *fresh, *entries[self.index + (self.edit is not Edit.ADDED) :])

        return self.rewrite(campaign, edited)

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        if self.label is not None and (term := self.term(campaign)):
            text = {
                Edit.ADDED: msg("{list}: added “{entry}”", list=term.name, entry=self.label),
                Edit.REPLACED: msg("{list}: changed “{entry}”", list=term.name, entry=self.label),
                Edit.REMOVED: msg("{list}: removed “{entry}”", list=term.name, entry=self.label),
            }[self.edit]
            yield Line(text, self.who, tone=Tone.MUTED, secret=term.secret)
