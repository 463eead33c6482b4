"""Events: facts that change the state and word themselves for the journal. Each has an explicit, permanent tag."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.character import NOBODY, Record
from wyrdbook.domain.messages import Message, Text, msg, number

if TYPE_CHECKING:
    from wyrdbook.domain.actions import Offer


class Tone(StrEnum):
    PLAIN = "plain"
    MUTED = "muted"
    GOOD = "good"
    MIXED = "mixed"
    BAD = "bad"


class Face(Struct, frozen=True):
    value: int
    kept: bool = True


class Line(Struct, frozen=True):
    """One line of a journal entry: the dice, if any, and then the text. `who` is whom it is about."""

    text: Text
    who: int = NOBODY
    dice: tuple[Face, ...] = ()
    tone: Tone = Tone.PLAIN
    secret: bool = False
    """For the GM's eyes alone."""


class Event(Record, frozen=True, kw_only=True, tag_field="event"):
    who: int = NOBODY

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        """Word it. `campaign` is any later state, and is good only for names."""
        return ()

    def heading(self) -> Text | None:
        """A better title for its step than the action's own."""
        return None

    def offers(self, campaign: Campaign) -> "Iterable[Offer]":
        """What can still be done about it, if it happened in this session."""
        return ()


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
SAYINGS: dict[str, Message] = {}


def saying(key: str, message: Message) -> str:
    """Give a journal line a permanent key. It may use {text}, {other} and {number} or %n."""
    SAYINGS[key] = message
    return key


@cache
def _field_types(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def read_path(holder: object, path: str) -> Any:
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


def with_character(campaign: Campaign, who: int, **changes: object) -> Campaign:
    return replace(campaign, characters={**campaign.characters, who: replace(campaign.characters[who], **changes)})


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


class Told(Event, frozen=True, kw_only=True, tag="told"):
    """Something that happened in the story and changes no number."""

    saying: str
    text: str = ""
    other: int = NOBODY
    number: int = 0
    term: str = ""
    """The key of another saying that stands for {text}."""
    tone: Tone = Tone.PLAIN
    secret: bool = False

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        message = SAYINGS[self.saying]
        values: dict[str, Text | int] = {
            "text": SAYINGS[self.term] if self.term else self.text,
            "other": campaign.name_of(self.other),
            "number": self.number,
        }
        arguments = tuple((key, value) for key, value in values.items() if f"{{{key}}}" in message.source)
        count = (("n", self.number),) if "%n" in message.source else ()
        text = (
            self.text if self.saying == QUOTE else replace(message, arguments=(*message.arguments, *arguments, *count))
        )
        yield Line(text, self.who, tone=self.tone, secret=self.secret)


QUOTE = saying("quote", Message("{text}"))


class Titled(Event, frozen=True, kw_only=True, tag="titled"):
    """Names its step after something of the players' own, or after a saying."""

    text: str = ""
    saying: str = ""

    def heading(self) -> Text:
        return SAYINGS[self.saying] if self.saying else self.text


class CharacterAdded(Event, frozen=True, kw_only=True, tag="character_added"):
    character: AnyCharacter

    def apply(self, campaign: Campaign) -> Campaign:
        characters = {**campaign.characters, self.who: self.character}
        return replace(campaign, characters=characters, next_id=max(campaign.next_id, self.who + 1))

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        yield Line(msg("joins the party"), self.who)


class StepNoted(Event, frozen=True, kw_only=True, tag="step_noted"):
    step: int
    text: str

    def apply(self, campaign: Campaign) -> Campaign:
        notes = {**campaign.step_notes, self.step: self.text}
        return replace(campaign, step_notes={step: text for step, text in notes.items() if text})
