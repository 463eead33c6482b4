"""A campaign and its journal as one audience may read them. Whatever is shown to the players reads only this."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.journal_entries import Entry, Narrator, is_listed
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.recap import Recap, recap_of
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step

SessionSteps: TypeAlias = Callable[[int | None], Iterable[Step]]
"""Gives the steps of one session, or of all, oldest first."""
LatestSteps: TypeAlias = Callable[[], Iterable[Step]]


class DatedEntry(NamedTuple):
    step: int
    action: str
    session: int
    time: float
    entry: Entry


class WordedRecap(NamedTuple):
    fortunes: dict[str, Text]
    """How the session went for each character, by name."""
    highlights: list[Entry]


class CampaignView:
    """Gives one audience a filtered state and worded entries, and never events."""

    def __init__(
        self, audience: Audience, campaign: Campaign, steps: SessionSteps = lambda _: (), latest: LatestSteps = tuple
    ) -> None:
        """`latest` gives the last few steps, newest first."""
        self._narrator = Narrator(campaign, audience)
        self._whole, self._steps, self._latest = campaign, steps, latest

    @property
    def campaign(self) -> Campaign:
        return self._narrator.campaign

    def entries(self, session: int | None = None, progress: Progress = ignore_progress) -> Iterator[DatedEntry]:
        """Word the entries of one session, or of all, oldest first."""
        for step in self._steps(session):
            progress(0, 0)
            if is_listed(step) and (entry := self._narrator.entry(step)):
                yield DatedEntry(step.id, step.action, step.session, step.time, entry)

    def latest_roll(self) -> Entry | None:
        entries = (self._narrator.entry(step) for step in self._latest() if not step.aside)
        return next((entry for entry in entries if entry and any(line.dice for line in entry.lines)), None)

    def recap(self, session: int) -> WordedRecap:
        return self.worded(recap_of(self._steps(session), self._whole, self._narrator.audience))

    def worded(self, recap: Recap) -> WordedRecap:
        fortunes = {self.campaign.name_of(who): text for who, text in recap.fortunes.items()}
        return WordedRecap(fortunes, list(filter(None, map(self._narrator.entry, recap.highlights))))
