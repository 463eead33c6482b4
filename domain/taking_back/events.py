"""The events of a step that takes back another."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.differences import Difference, patched
from wyrdbook.domain.core.events import Event, Line, Tone
from wyrdbook.domain.core.field_events import Changed, FieldEvent, as_stored
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.records import Record
from wyrdbook.domain.core.steps import Step


class Cut(Record, frozen=True, kw_only=True):
    """What a limit kept a number from moving back when `step` was taken back. A later, opposite amount uses it up."""

    step: int
    path: str
    amount: int


class TakenBack(Event, frozen=True, kw_only=True, tag="taken_back"):
    """Names the step that its own step reverses. The events after it hold the values that this came to."""

    step: int
    action: str
    cuts: tuple[Cut, ...] = ()
    to_redo: bool = False

    @property
    def awaits_correction(self) -> bool:
        return self.to_redo

    def heading(self) -> Text:
        move = ACTIONS[self.action].title if self.action in ACTIONS else self.action
        return msg("Correction: {move}", move=move) if self.to_redo else msg("Taken back: {move}", move=move)


def takes_back(step: Step | None, old: int) -> bool:
    return step is not None and any(isinstance(event, TakenBack) and event.step == old for event in step.events)


class Restored(FieldEvent, frozen=True, kw_only=True, tag="restored"):
    """Puts a value back. Unlike any other change, it keeps the ids of the entries that return with it."""

    before: Any = None
    """The value that it replaces, if the journal is to tell of the change."""
    after: Any = None
    differences: tuple[Difference, ...] = ()
    """What changed in a long value, which is stored in place of `after`."""

    def apply(self, campaign: Campaign) -> Campaign:
        def restored(old: Any, kind: Any) -> Any:
            plain = patched(as_stored(old), self.differences) if self.differences else self.after
            return msgspec.convert(plain, kind, str_keys=True)

        return self.rewrite(campaign, restored)

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        told = Changed(who=self.who, path=self.path, before=self.before, after=self.after, quiet=self.before is None)
        return told.describe(campaign)


class CharacterRemoved(Event, frozen=True, kw_only=True, tag="character_removed"):
    """Takes a character out of the campaign, when the step that made them is taken back."""

    other: int

    @property
    def people(self) -> tuple[int, ...]:
        return (self.other,)

    def apply(self, campaign: Campaign) -> Campaign:
        return replace(campaign, characters={who: one for who, one in campaign.characters.items() if who != self.other})

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        yield Line(msg("{name} is no longer in the campaign.", name=campaign.name_of(self.other)), tone=Tone.MUTED)
