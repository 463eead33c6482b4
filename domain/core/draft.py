"""The scratch copy of a campaign that a Move writes to. It is thrown away on a refusal or a Cancel."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.differences import Difference, differences
from wyrdbook.domain.core.entry_ids import without_entry_ids
from wyrdbook.domain.core.events import QUOTE, Event, Surplus, Told, Tone
from wyrdbook.domain.core.field_events import Changed, Edit, ListEdited, Patched, as_stored, field_of
from wyrdbook.domain.core.limits import check_values
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.overruling import HealthChange, HealthLedger
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.refusals import Code, Refusal, bad_input

C = TypeVar("C", bound=Character)


LONG_VALUE_BYTES = 1000
"""The size above which a change to a value is recorded as its differences."""


def _plain(value: object) -> Any:
    """The value as it will come back from the file, so that a live event equals a stored one."""
    check_values(builtins := msgspec.to_builtins(value, str_keys=True))
    return as_stored(builtins)


def _is_long(value: object) -> bool:
    return len(msgspec.json.encode(value)) > LONG_VALUE_BYTES


def _differences(before: object, after: object) -> tuple[Difference, ...]:
    return tuple(differences(as_stored(before), _plain(after)))


def _other_side(entry: object) -> int:
    """Whom an entry is about: the other side of a tie, or the caster of a ritual."""
    return getattr(entry, "toward", NOBODY) or getattr(entry, "caster", NOBODY)


class Room(Enum):
    """The size of a big Move's dialog, which is that of its fullest page."""

    SMALL = auto()
    MEDIUM = auto()
    TALL = auto()
    WIDE = auto()
    LARGE = auto()

    @staticmethod
    def for_party(people: int) -> "Room":
        """The room for a short page that has a part for each of these people."""
        return Room.SMALL if people <= 1 else Room.MEDIUM if people <= 3 else Room.LARGE


class Draft:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.at_throw = campaign
        """The state when dice last fell. They are judged by it, whatever has changed while the wizard waited."""
        self.events: list[Event] = []
        self.actor = NOBODY
        """The character whose Move this is in the journal."""
        self.result: dict[str, object] = {}
        """The fields of the reply to a script."""
        self.topic = ""
        """The page of the rules reference for this Move, if the action's id doesn't lead to it."""
        self.rule: Text = ""
        """The whole text of the Move, which its first page shows."""
        self.spotlight: Text = ""
        """The name of the big Move that is being played, if any. Its pages open in a dialog of their own."""
        self.room = Room.LARGE
        """How much of the screen that dialog takes. It keeps the size with which it opened."""
        self.last_button: Text = ""
        """What the button of the Move's last page says, unless that page has words of its own for it."""
        self.skips_review = False
        """Whether the wizard closes on its last roll this time, though its action usually stops to show the result."""
        self.fills_main_pane = False
        """Whether the Move's pages take the whole main pane, as making a character does."""
        self.sharing: dict[int, tuple[int, ...]] = {}
        """For each character, the helpers who share the consequences of this Move."""
        self.running: list[object] = []
        """The effects that are being carried out, outermost first, so that none can set itself off again."""
        self.afterwards: list[Callable[[], Any]] = []
        """The rules that the Move has set off, which are played once it is over. They set off no more of these."""
        self.journal: Journal | None = None
        """The steps so far, for a Move that takes one of them back."""
        self.sequel: Any = None
        """The Intent that the window begins once this Move is done, if any."""
        self.health = HealthLedger()
        """The HP and Wounds that the Move has taken and given, and what the table has ruled about them."""

    def record(self, event: Event) -> None:
        self.campaign = event.apply(self.campaign)
        self.events.append(event)

    def settle_health(
        self, who: int, by_rules: int, how: Text = "", *, heals: bool = False, more_follow: bool = False
    ) -> int:
        """Return what someone loses or regains in the end, which is the rules' number unless the table overrules it."""
        amount = self.health.ruled(who, by_rules, heals=heals, more_follow=more_follow)
        if ruling := self.health.enter(HealthChange(who, heals, by_rules, amount, how)):
            self.record(ruling)
        return amount

    def note_surplus(self, who: int, field: str, amount: int, entry_id: int = 0) -> None:
        """Keep what a limit has cut off a change. It counts if an earlier step is redone."""
        if amount:
            self.record(Surplus(other=who, field=field, amount=amount, entry_id=entry_id))

    def shift(self, who: int, field: str, amount: int, most: int | None = None) -> None:
        """Raise a character's number as far as `most`, or lower it as far as 0."""
        wanted = self.read(who, field) + amount
        self.change(who, field, value := max(wanted, 0) if most is None else min(wanted, most))
        self.note_surplus(who, field, wanted - value)

    def read(self, who: int, path: str) -> Any:
        return field_of(self.campaign, who, path)

    def change(self, who: int, path: str, value: object, *, quiet: bool = False) -> None:
        before = self.read(who, path)
        if before != value and _is_long(before) and not isinstance(before, dict):
            self.patch(who, path, value, quiet=quiet)
        elif before != value:
            self.record(
                Changed(who=who, path=path, before=None if quiet else _plain(before), after=_plain(value), quiet=quiet)
            )

    def patch(self, who: int, path: str, value: object, *, quiet: bool = False) -> None:
        """Record a change as its differences, however short the value is."""
        self.record(Patched(who=who, path=path, differences=_differences(self.read(who, path), value), quiet=quiet))

    def overwrite(self, who: int, path: str, value: object) -> None:
        """Set a field with no line in the journal, whatever it holds now."""
        self.record(Changed(who=who, path=path, after=_plain(value), quiet=True))

    def add_entry(self, who: int, path: str, entry: object, label: str | None = None) -> None:
        self.put_entry(who, path, None, entry, label)

    def put_entry(self, who: int, path: str, index: int | None, entry: object, label: str | None = None) -> None:
        """Replace an entry of a list, or add one if there is no index."""
        old = None if index is None else self.entry(who, path, index)
        if old == entry:
            return
        edit, index = (Edit.ADDED, len(self.read(who, path))) if index is None else (Edit.REPLACED, index)
        event = ListEdited(who=who, path=path, edit=edit, index=index, label=label, other=_other_side(entry))
        if _is_long(old):
            self.record(replace(event, differences=_differences(old, entry)))
        else:
            self.record(replace(event, entry=without_entry_ids(_plain(entry))))

    def remove_entry(self, who: int, path: str, index: int, label: str | None = None) -> None:
        other = _other_side(self.entry(who, path, index))
        self.record(ListEdited(who=who, path=path, edit=Edit.REMOVED, index=index, label=label, other=other))

    def entry(self, who: int, path: str, index: int) -> Any:
        entries = self.read(who, path)
        if not 0 <= index < len(entries):
            raise bad_input(msg("The list has no entry number {number}.", number=index + 1))
        return entries[index]

    def tell(
        self,
        saying: str,
        who: int = NOBODY,
        *,
        text: str = "",
        term: str = "",
        other: int = NOBODY,
        number: int = 0,
        tone: Tone = Tone.PLAIN,
        secret: bool = False,
        against: int = NOBODY,
    ) -> None:
        check_values(text)
        told = Told(who=who, saying=saying, text=text, term=term, other=other, number=number, tone=tone, secret=secret)
        self.record(replace(told, against=against))

    def quote(self, text: str, who: int = NOBODY) -> None:
        """Keep the players' own words, if they wrote any."""
        if text:
            self.tell(QUOTE, who, text=text)

    def anyone(self, who: int) -> AnyCharacter:
        """Find a character, even a dead or retired one."""
        if who in self.campaign.companions:
            raise Refusal(msg("{name} has no sheet here.", name=self.campaign.name_of(who)))
        if who not in self.campaign.characters:
            raise Refusal(msg("That character is not in the campaign."), Code.UNKNOWN_CHARACTER)
        return self.campaign.characters[who]

    def character(self, who: int) -> AnyCharacter:
        """Find a character who can take part, or refuse."""
        character = self.anyone(who)
        if not character.alive:
            raise Refusal(msg("{name} is dead.", name=character.name))
        if character.retired:
            raise Refusal(msg("{name} is retired.", name=character.name))
        return character

    def character_of(self, who: int, kind: type[C]) -> C:
        """Find a character of one game who can take part, or refuse."""
        return of_kind(self.character(who), kind)


def of_kind(character: Character, kind: type[C]) -> C:
    if not isinstance(character, kind):
        raise Refusal(msg("{name} belongs to the other game.", name=character.name))
    return character
