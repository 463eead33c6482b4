"""A step is one finished Move: one transaction, one journal entry, one undo."""

from collections.abc import Iterable
from functools import reduce

from msgspec import Struct

from wyrdbook.domain.actions import ACTIONS
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.character import NOBODY
from wyrdbook.domain.events import Event, Line, Tone
from wyrdbook.domain.messages import Text, dotted, msg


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

    @property
    def characters(self) -> set[int]:
        return {self.who, *(event.who for event in self.events)} - {NOBODY}

    def apply(self, campaign: Campaign) -> Campaign:
        return campaign if self.aside else reduce(lambda state, event: event.apply(state), self.events, campaign)


class Entry(Struct, frozen=True):
    """A step, worded. Lines about anyone but `actor` begin with their name."""

    title: Text
    actor: str
    lines: tuple[Line, ...]
    note: str = ""
    secret: bool = False


def lines_of(events: Iterable[Event], campaign: Campaign, actor: int = NOBODY, secrets: bool = False) -> list[Line]:
    """Word events, running one character's small changes together."""
    merged: list[Line] = []
    for line in (line for event in events for line in event.describe(campaign) if secrets or not line.secret):
        last = merged[-1] if merged else None
        small = line.tone is Tone.MUTED and not line.dice
        if (
            last
            and small
            and not last.dice
            and (last.who, last.tone, last.secret) == (line.who, line.tone, line.secret)
        ):
            merged[-1] = Line(dotted(last.text, line.text), line.who, tone=line.tone, secret=line.secret)
        else:
            merged.append(line)
    return [line if line.who in (NOBODY, actor) else _with_name(line, campaign) for line in merged]


def _with_name(line: Line, campaign: Campaign) -> Line:
    name = campaign.name_of(line.who)
    text = msg("{name}: {text}", name=name, text=line.text)
    return Line(text, line.who, line.dice, line.tone, line.secret)


def entry_of(step: Step, campaign: Campaign, secrets: bool = False) -> Entry:
    """Word a step. Without `secrets`, the GM's lines are left out; a `secret` entry is best left out whole."""
    action = ACTIONS[step.action]
    hidden = action.secret and not secrets
    headings = (heading for event in step.events if (heading := event.heading()))
    title = action.title if hidden else next(headings, action.title)
    lines = [] if hidden else lines_of(step.events, campaign, step.who, secrets)
    if step.aside:
        lines.append(Line(msg("The roll was thrown away; nothing changed."), tone=Tone.MUTED))
    return Entry(title, campaign.name_of(step.who), tuple(lines), campaign.step_notes.get(step.id, ""), action.secret)
