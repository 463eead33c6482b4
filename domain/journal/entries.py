"""Words steps as entries of the journal, for the GM or for the players."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS, traits_of
from wyrdbook.domain.core.audience import event_for_players, hidden_in, kept_secret, step_for_players
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import QUOTE, Concealed, Event, Line, Told, Tone, offers_after
from wyrdbook.domain.core.messages import Text, dotted, join, msg, spaced
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.public_state import campaign_for_players, without_sheets
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.rolls import replaced_rolls, struck_out
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.story import THROWN_AWAY, Story, tell
from wyrdbook.domain.journal.summing_up import reading_order

NOTE = "note"
"""The action whose steps can be rewritten and removed."""


class Entry(Struct, frozen=True):
    """A step as the journal shows it. Lines about anyone but `actor` begin with their name."""

    title: Text
    actor: str
    lines: tuple[Line, ...]
    """All that happened, with the dice and the arithmetic."""
    story: Story = Story()
    note: str = ""
    secret: bool = False
    note_secret: bool = False
    taken_back: bool = False
    """Whether the step was taken back. Its last line then says so."""


class Narrator:
    """Words the steps of a campaign for one audience. The GM reads everything, with the secret parts marked."""

    def __init__(self, campaign: Campaign, audience: Audience) -> None:
        self._whole, self.audience = campaign, audience

    @cached_property
    def campaign(self) -> Campaign:
        """The state as this audience may see it."""
        return self._whole if self.audience is Audience.GM else campaign_for_players(self._whole)

    def public_part(self, step: Step) -> Step | None:
        """What the players may be told of a step, unless the GM keeps that very step secret."""
        hidden = hidden_in(step, self._whole)
        told = step_for_players(step, self._whole, hidden)
        return None if told and hidden and not lines_of(told.events, self._whole) else told

    def can_be_revealed(self, step: Step) -> bool:
        """Whether the players would read anything if the GM revealed the step now."""
        never_hidden = tuple(event for event in step.events if not isinstance(event, Concealed))
        return self.public_part(replace(step, events=never_hidden)) is not None

    def visible(self, step: Step) -> Step | None:
        """As much of a step as this audience may be told, with a note's latest text."""
        amendment = self._whole.amendment(step.id)
        if step.action == NOTE and amendment.removed:
            return None
        if step.action == NOTE and amendment.text is not None:
            others = (event for event in step.events if not isinstance(event, Told))
            step = replace(step, events=(Told(who=step.who, saying=QUOTE, text=amendment.text), *others))
        if self.audience is Audience.GM:
            return step
        return None if kept_secret(step, self._whole) else self.public_part(step)

    def _note_is_secret(self, step: Step) -> bool:
        """Whether a pinned note is the GM's. One on a hidden person's step is, even if part of that step is public."""
        marked = self._whole.amendment(noted_step(step, self._whole)).note_audience is not Audience.EVERYONE
        return marked or step.actor in hidden_in(step, self._whole)

    def pinned_note(self, step: Step) -> str:
        note = self._whole.step_notes.get(noted_step(step, self._whole), "")
        return "" if note and self.audience is not Audience.GM and self._note_is_secret(step) else note

    def entry(self, step: Step) -> Entry | None:
        """Word a step for this audience, or return None if there is nothing to tell them."""
        if (told := self.visible(step)) is None:
            return None
        whole, note, hidden = self._whole, self.pinned_note(step), hidden_in(step, self._whole)
        if self.audience is not Audience.GM:
            seen = without_sheets(self.campaign, hidden) if hidden else self.campaign
            return self._marked(replace(word_step(told, seen, secrets=False), note=note), step)
        secret = kept_secret(step, whole) or self.public_part(step) is None

        def is_withheld(event: Event) -> bool:
            return not secret and event_for_players(event, step, whole, hidden) is not event

        entry = self._marked(word_step(told, whole, is_withheld=is_withheld), step)
        return replace(entry, note=note, secret=secret, note_secret=bool(note) and self._note_is_secret(step))

    def _marked(self, entry: Entry, step: Step) -> Entry:
        if not self._whole.amendment(step.id).taken_back:
            return entry
        return replace(entry, lines=(*entry.lines, Line(msg("Taken back."), tone=Tone.MUTED)), taken_back=True)

    def offers(self, step: Step) -> Iterator[Offer]:
        """What can still be done about a step of this session. If the step is secret, so is what follows from it."""
        whole, secret = self._whole, kept_secret(step, self._whole)
        if whole.amendment(step.id).taken_back:
            return
        if (told := self.visible(step)) and whole.in_session and step.session == whole.session and not step.aside:
            for event in told.events:
                for offer in offers_after(event, whole):
                    withheld = secret or event_for_players(event, step, whole, hidden_in(step, whole)) is None
                    yield replace(offer, intent=replace(offer.intent, secret=True)) if withheld else offer


def word_step(
    step: Step, campaign: Campaign, secrets: bool = True, is_withheld: Callable[[Event], bool] = lambda event: False
) -> Entry:
    """Word a step just as it is given. The lines of events that are withheld from the players are marked."""
    lines = _run_together(_lines(step.events, campaign, secrets, is_withheld), campaign, step.who)
    if step.aside:
        lines.append(Line(THROWN_AWAY, tone=Tone.MUTED))
    retitled = (traits_of(step.action).retitled.get(event.saying) for event in step.events if isinstance(event, Told))
    title = next(filter(None, (*(event.heading() for event in step.events), *retitled)), title_of(step))
    return Entry(title, campaign.name_of(step.actor), tuple(lines), tell(step, campaign, secrets, is_withheld))


def noted_step(step: Step, campaign: Campaign) -> int:
    """The id under which a step's line for what happened is kept. A correction takes over that of the old step."""
    return step.id if step.id in campaign.step_notes else step.place


def title_of(step: Step) -> Text:
    """The title of a step's action. One that this release doesn't know reads as its id."""
    return ACTIONS[step.action].title if step.action in ACTIONS else step.action


def is_listed(step: Step) -> bool:
    """Whether the journal gives the step an entry of its own."""
    return not step.joined and traits_of(step.action).listed


def _lines(
    events: Iterable[Event], campaign: Campaign, secrets: bool, is_withheld: Callable[[Event], bool]
) -> Iterator[Line]:
    events = tuple(events)
    replaced = replaced_rolls(events)
    for place, folded in reading_order(events):
        event = events[place]
        for told in event.describe(campaign):
            line = struck_out(told) if place in replaced and told.verdict else told
            line = replace(line, folded=True) if folded else line
            if secrets or not line.secret:
                yield replace(line, secret=True) if is_withheld(event) else line


def _run_together(lines: Iterable[Line], campaign: Campaign, actor: int) -> list[Line]:
    merged: list[Line] = []
    for line in lines:
        last = merged[-1] if merged else None
        small = line.tone is Tone.MUTED and not line.dice
        if (
            last
            and small
            and not last.dice
            and (last.who, last.tone, last.secret, last.folded) == (line.who, line.tone, line.secret, line.folded)
            and (last.deed or not line.deed)
        ):
            if last.series and line.series and last.series[0] == line.series[0]:
                text = join([last.text, line.series[1]])
            else:
                text = join([last.text, line.text], ", " if line.deed else " · ")
            merged[-1] = replace(last, text=text, series=line.series)
        else:
            merged.append(line)
    return [
        line if not line.who or (line.who == actor and not line.deed) else _with_name(line, campaign) for line in merged
    ]


def _with_name(line: Line, campaign: Campaign) -> Line:
    name = campaign.name_of(line.who)
    if line.dice:
        return replace(line, lead=dotted(name, line.lead) if line.lead else join([name, ":"], ""))
    return replace(
        line, text=spaced(name, line.text) if line.deed else msg("{name}: {text}", name=name, text=line.text)
    )


def lines_of(events: Iterable[Event], campaign: Campaign, actor: int = NOBODY, secrets: bool = False) -> list[Line]:
    """Word events, running one character's small changes together. It knows nothing of who is hidden."""
    return _run_together(_lines(events, campaign, secrets, lambda event: False), campaign, actor)


def entry_of(step: Step, campaign: Campaign, secrets: bool = False) -> Entry:
    """Word one step. If there is nothing to tell, the entry is a bare title, marked `secret`."""
    narrator = Narrator(campaign, Audience.GM if secrets else Audience.EVERYONE)
    return narrator.entry(step) or Entry(title_of(step), "", (), secret=True)
