"""A step is one finished Move: one transaction, one journal entry, one undo."""

from functools import reduce

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Event


class Step(Struct, frozen=True, kw_only=True):
    action: str
    events: tuple[Event, ...]
    who: int = NOBODY
    """Whose Move it was, if one character's."""
    session: int = 1
    id: int = 0
    """Given by the campaign file, and never reused."""
    time: float = 0.0
    """Seconds since the epoch, stamped by the campaign file."""
    aside: bool = False
    """A roll that was thrown away: it shows in the journal, changes nothing and is not an undo."""
    joined: bool = False
    """Typing that goes on from the step before: the two are undone together, and shown as one."""

    @property
    def characters(self) -> set[int]:
        return {self.who, *(event.who for event in self.events)} - {NOBODY}

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign if self.aside else reduce(lambda state, event: event.apply(state), self.events, campaign)
