"""A step is one finished Move: one transaction, one journal entry, one undo."""

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Cause
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Concealed, Corrects, Event, FoeActed, Follows, Hidden, KeptSecret


class Step(Struct, frozen=True, kw_only=True):
    action: str
    events: tuple[Event, ...]
    who: int = NOBODY
    """Whose Move it was, if one character's."""
    session: int = 1
    id: int = 0
    """The step's id, which the campaign file gives and never reuses."""
    time: float = 0.0
    """Seconds since the epoch, stamped by the campaign file."""
    aside: bool = False
    """A roll that was thrown away: it shows in the journal, changes nothing and is not an undo."""
    joined: bool = False
    """Typing that goes on from the step before: the two are undone together, and shown as one."""

    @property
    def place(self) -> int:
        """Where it stands in the story: its own id, or that of the step which it corrects."""
        return next((event.place for event in self.events if isinstance(event, Corrects)), self.id)

    @property
    def characters(self) -> set[int]:
        return {self.who, *(event.who for event in self.events)} - {NOBODY}

    @property
    def actor(self) -> int:
        """The character or foe whose step it is."""
        return self.who or next((event.foe for event in self.events if isinstance(event, FoeActed)), NOBODY)

    @property
    def people(self) -> set[int]:
        """All the characters, foes and companions whom it names."""
        return {self.who, *(who for event in self.events for who in event.people)} - {NOBODY}

    @property
    def concealed(self) -> Hidden:
        """Those of its people who were not shown to the players when it was made."""
        return next((event.audiences for event in self.events if isinstance(event, Concealed)), {})

    @property
    def as_cause(self) -> Cause:
        """All that is needed to tell whether the step is secret."""
        follows = tuple(step for event in self.events if isinstance(event, Follows) for step in event.steps)
        return Cause(step=self.id, secret=any(isinstance(event, KeptSecret) for event in self.events), follows=follows)

    def apply(self, campaign: Campaign) -> Campaign:
        for event in () if self.aside else self.events:
            campaign = event.apply(campaign)
            if matter := event.opens(campaign):
                causes = _causes_to_keep(campaign, matter, event.still_open(campaign))
                campaign = replace(campaign, causes={**causes, matter: self._cause_of(event)})
        return campaign

    def _cause_of(self, event: Event) -> Cause:
        """Describe the step as the cause of one event. It counts as secret if only hidden people had a part in that."""
        involved = ({*event.people} - {NOBODY}) or {self.actor}
        return replace(self.as_cause, secret=True) if involved <= self.concealed.keys() else self.as_cause


def _causes_to_keep(campaign: Campaign, matter: str, still_open: set[str] | None) -> dict[str, Cause]:
    """Forget the finished matters of one kind. A secret one is kept, as taking back a step can open it again."""
    if still_open is None:
        return campaign.causes
    kind = matter.rpartition(" ")[0] + " "
    return {
        key: cause
        for key, cause in campaign.causes.items()
        if not key.startswith(kind) or key in still_open or campaign.keeps_secret(cause)
    }
