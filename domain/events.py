"""Events: facts that change the state and word themselves for the journal. Each has an explicit, permanent tag."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.character import NOBODY, Record
from wyrdbook.domain.messages import Message, Text, msg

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


SAYINGS: dict[str, Message] = {}


def saying(key: str, message: Message) -> str:
    """Give a journal line a permanent key. It may use {text}, {other} and {number} or %n."""
    SAYINGS[key] = message
    return key


def with_character(campaign: Campaign, who: int, **changes: object) -> Campaign:
    return replace(campaign, characters={**campaign.characters, who: replace(campaign.characters[who], **changes)})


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
