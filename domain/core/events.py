"""Events: facts that change the state and word themselves for the journal. Each has an explicit, permanent tag."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import singledispatch
from typing import Any, Generic, TypeAlias, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.entry_ids import numbered
from wyrdbook.domain.core.messages import Message, Text, dotted, msg, number, signed
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.core.records import Audience, Record
from wyrdbook.domain.core.unique_keys import UniqueKeys

_C = TypeVar("_C", bound=AnyCharacter)


Hidden: TypeAlias = Mapping[int, Audience]
"""The characters and foes who are not shown to the players, by id, and how much the players know of each."""


class Tone(StrEnum):
    PLAIN = "plain"
    MUTED = "muted"
    GOOD = "good"
    MIXED = "mixed"
    BAD = "bad"


class Face(Struct, frozen=True):
    value: int
    kept: bool = True
    sides: int = 0
    """The die's number of sides, or 0 if that is not known."""


class Line(Struct, frozen=True):
    """One line of a journal entry: the dice, if any, and then the text. `who` is whom it is about."""

    text: Text
    who: int = NOBODY
    dice: tuple[Face, ...] = ()
    tone: Tone = Tone.PLAIN
    secret: bool = False
    """Whether only the GM may read the line."""
    deed: bool = False
    """The text says what `who` does, and makes a sentence after their name."""
    lead: Text = ""
    """What stands before the dice: whose roll it is."""
    verdict: tuple[Text, Text] | None = None
    """The text in two parts, for large type: what follows the dice, and how the roll came out."""
    series: tuple[object, Text] | None = None
    """For a line that runs together with others of its kind: that kind, and the shorter text that it then takes."""
    struck: bool = False
    """Whether it tells a roll that a later one has replaced."""
    outcome: bool = False
    """Whether it sums up the folded lines of its step."""
    folded: bool = False
    """Whether a line above sums it up, so that it need be shown only to a reader who asks."""
    grave: bool = False
    """Whether a wizard keeps it in sight above its buttons, however long the page is."""


class Event(Record, frozen=True, kw_only=True, tag_field="event"):
    who: int = NOBODY

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        """Give the event's lines in the journal. `campaign` is any later state, and is good only for names."""
        return ()

    def heading(self) -> Text | None:
        """A better title for its step than the action's own."""
        return None

    def sums_up(self, other: "Event") -> bool:
        """Whether its line says in short what another event of its step tells at length."""
        return False

    @property
    def awaits_correction(self) -> bool:
        """Whether its step only makes way for a corrected Move, with which it is undone and redone."""
        return False

    def opens(self, campaign: Campaign) -> str:
        """The key of the matter that it leaves open, if later steps can go on from it and must be as secret."""
        return ""

    def still_open(self, campaign: Campaign) -> set[str] | None:
        """If there is no end to the matters of the kind that it opens: the keys of those that are not over."""
        return None

    @property
    def people(self) -> tuple[int, ...]:
        """The characters and foes whom it names."""
        return (self.who,)

    def for_players(self, hidden: Hidden) -> "Event | None":
        """Give the part of the event that the players may be told: itself if that is all, and None if nothing."""
        return None if any(who in hidden for who in self.people) else self


@singledispatch
def offers_after(event: Event, campaign: Campaign) -> Iterable[Offer]:
    """What can still be done about an event of this session. Each offer is registered beside its action."""
    return ()


def event_types() -> list[type[Event]]:
    """Every kind of event that a campaign file can hold: those that name a tag of their own."""
    by_tag = UniqueKeys[type[Event]]()
    kinds = [Event]
    for parent in kinds:
        for kind in parent.__subclasses__():
            kinds.append(kind)
            if (tag := kind.__struct_config__.tag) not in (
                parent.__struct_config__.tag,
                kind.__qualname__.rpartition("<locals>.")[2],
            ):
                by_tag[str(tag)] = kind
    return list(by_tag.values())


SAYINGS = UniqueKeys[Message]()
_NUMBERLESS = ".numberless"
_FOLLOWED_UP: set[str] = set()
_DEEDS: set[str] = set()
_NAMING_GEAR: set[str] = set()


def deed(key: str, message: Message, *, names_gear: bool = False) -> str:
    """Register a saying that follows a character's name, in the present tense, such as "dies"."""
    _DEEDS.add(key)
    return saying(key, message, names_gear=names_gear)


def followed_up(key: str) -> str:
    """Mark a saying as one that later steps go on from, and are as secret as. `told_matter` names what it opens."""
    _FOLLOWED_UP.add(key)
    return key


def told_matter(key: str, who: int, text: str) -> str:
    return f"{key} {who} {text}"


def saying(key: str, message: Message, numberless: Message | None = None, *, names_gear: bool = False) -> str:
    """Give a journal line a permanent key. It may use {text}, {other}, and {number}, {signed} or %n.

    The players read the `numberless` wording when the number is that of someone hidden. With `names_gear`, {text} is
    the name of a piece of gear or a Bond, which follows the language if it is ready-made.
    """
    SAYINGS[key] = message
    if names_gear:
        _NAMING_GEAR.add(key)
    if numberless:
        SAYINGS[key + _NUMBERLESS] = numberless
    return key


SAYING_SOURCES: dict[str, Callable[[str], Message | None]] = {}
"""The functions that word sayings which are data. A key `source:rest` is worded by that source, from its rest."""


def wording_of(key: str) -> Message | None:
    source, _, rest = key.partition(":")
    return SAYING_SOURCES[source](rest) if source in SAYING_SOURCES else SAYINGS.get(key)


def said(key: str) -> Text:
    """A saying's wording. One that this release doesn't know reads as its key."""
    return wording_of(key) or key


def with_character(campaign: Campaign, who: int, **changes: object) -> Campaign:
    return replace(campaign, characters={**campaign.characters, who: replace(campaign.characters[who], **changes)})


class Told(Event, frozen=True, kw_only=True, tag="told"):
    """Something that happened in the story and changes no number."""

    saying: str
    text: str = ""
    """The players' words for {text}. If there are none, the name of `other` stands there."""
    other: int = NOBODY
    number: int = 0
    term: str = ""
    """The key of another saying that stands for {text}."""
    tone: Tone = Tone.PLAIN
    secret: bool = False
    against: int = NOBODY
    """Someone unnamed whose roll the number was measured against."""

    @property
    def people(self) -> tuple[int, ...]:
        return self.who, self.other, self.against

    def opens(self, campaign: Campaign) -> str:
        return told_matter(self.saying, self.who, self.text) if self.saying in _FOLLOWED_UP else ""

    def for_players(self, hidden: Hidden) -> Event | None:
        if self.who in hidden:
            return None
        if self.other not in hidden and self.against not in hidden:
            return self
        return self.without_numbers() or replace(self)

    def without_numbers(self) -> "Told | None":
        """The line with no number in it, or None if it can't be said so."""
        if (numberless := self.saying + _NUMBERLESS) in SAYINGS:
            return replace(self, saying=numberless)
        return None if self.number and not self.saying.endswith(_NUMBERLESS) else self

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        if (message := SAYINGS.get(self.saying)) is None:
            parts = self.saying, self.text, campaign.name_of(self.other), number(self.number) if self.number else ""
            yield Line(dotted(*parts), self.who, tone=self.tone, secret=self.secret)
            return
        text = self.text if self.saying == QUOTE else self.worded(message, campaign)
        yield Line(text, self.who, tone=self.tone, secret=self.secret, deed=self.saying in _DEEDS)

    def worded(self, message: Message, campaign: Campaign) -> Message:
        """Fill in a wording of its saying."""
        owner = campaign.characters.get(self.who) if self.saying in _NAMING_GEAR else None
        values: dict[str, Text | int] = {
            "text": said(self.term) if self.term else shown_name(owner, self.text) or campaign.name_of(self.other),
            "other": campaign.name_of(self.other),
            "number": self.number,
            "signed": signed(self.number),
        }
        arguments = tuple((key, value) for key, value in values.items() if f"{{{key}}}" in message.source)
        count = (("n", self.number),) if "%n" in message.source else ()
        return replace(message, arguments=(*message.arguments, *arguments, *count))


QUOTE = saying("quote", Message("{text}"))


class Surplus(Event, frozen=True, kw_only=True, tag="surplus"):
    """The part of a change that a number's limit cut off. It counts if an earlier step is redone. See courses.py."""

    other: int
    field: str
    amount: int
    entry_id: int = 0
    """The entry of the sheet that holds the number, if one does."""

    @property
    def people(self) -> tuple[int, ...]:
        return (self.other,)


class Titled(Event, frozen=True, kw_only=True, tag="titled"):
    """Gives its step a title: the players' own words, or a saying."""

    text: str = ""
    saying: str = ""

    def heading(self) -> Text:
        return said(self.saying) if self.saying else self.text

    def opens(self, campaign: Campaign) -> str:
        """A title that says whose it is names a deed of theirs that can be kept up, such as a power."""
        return titled_matter(self.who, self.text) if self.who else ""


def titled_matter(who: int, text: str) -> str:
    return told_matter("titled", who, text)


class FoeActed(Event, frozen=True, kw_only=True, tag="foe_acted"):
    """Makes a foe the actor of its step."""

    foe: int

    @property
    def people(self) -> tuple[int, ...]:
        return (self.foe,)


class KeptSecret(Event, frozen=True, kw_only=True, tag="kept_secret"):
    """Marks its step as the GM's until it is revealed."""


class Concealed(Event, frozen=True, kw_only=True, tag="concealed"):
    """These people were not shown when its step was made, and stay out of it until the GM reveals that entry."""

    audiences: dict[int, Audience]


class Follows(Event, frozen=True, kw_only=True, tag="follows"):
    """Names the steps from which its own goes on. Hiding any of them hides this one."""

    steps: tuple[int, ...]


class Corrects(Event, frozen=True, kw_only=True, tag="corrects"):
    """Marks its step as the redo of one that was taken back."""

    step: int
    place: int
    """The step in whose place it is told. That is the first one, if a correction is corrected."""


class Played(Event, frozen=True, kw_only=True, tag="played"):
    """Keeps how its step was played, so that the Move can be opened again. The players are never given it."""

    entries: tuple[int, ...] = ()
    """The ids of the entries that were picked, such as a weapon."""
    form: dict[str, Any] = field(default_factory=dict)
    """The arguments, answers and dice. It is not a stable format, and what no longer fits is passed over."""


class CharacterAdded(Event, Generic[_C], frozen=True, kw_only=True, tag="character_added"):
    character: _C

    def apply(self, campaign: Campaign) -> Campaign:
        character, next_entry_id = numbered(self.character, campaign.next_entry_id)
        characters, next_id = {**campaign.characters, self.who: character}, max(campaign.next_id, self.who + 1)
        companions = {who: one for who, one in campaign.companions.items() if who != self.who}
        return replace(
            campaign, characters=characters, companions=companions, next_id=next_id, next_entry_id=next_entry_id
        )

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        text = msg("is added as an NPC") if self.character.is_npc else msg("joins the party")
        yield Line(text, self.who, deed=True)


class StepNoted(Event, frozen=True, kw_only=True, tag="step_noted"):
    step: int
    text: str

    def apply(self, campaign: Campaign) -> Campaign:
        notes = {**campaign.step_notes, self.step: self.text}
        if not self.text:
            del notes[self.step]
        return replace(campaign, step_notes=notes)
