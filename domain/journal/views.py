"""A campaign and its journal as one audience may read them. Whatever is shown to the players reads only this."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import NOTE, Entry, Narrator, is_listed
from wyrdbook.domain.journal.recap.text import Recap
from wyrdbook.domain.journal.scene_marks import scene_ended_by

if TYPE_CHECKING:
    from wyrdbook.domain.journal.recap.showings import Page

SessionSteps: TypeAlias = Callable[[int | None], Iterable[Step]]
"""Gives the steps of one session, or of all, oldest first."""
LatestSteps: TypeAlias = Callable[[], Iterable[Step]]
_WATCHED = ("harm", "damage", "heal", "end_fight", "attack", "foe_damage")
"""The actions that may show the players no dice, and that outdate the roll before them."""


class Archive(Protocol):
    """What a recap reads from the campaign's file, besides the steps."""

    def all_pages(self) -> "Iterable[Page]": ...

    def state_after(self, step_id: int) -> Campaign: ...


class DatedEntry(NamedTuple):
    step: int
    action: str
    session: int
    time: float
    entry: Entry


class CampaignView:
    """Gives one audience a filtered state and worded entries, and never events."""

    def __init__(
        self,
        audience: Audience,
        campaign: Campaign,
        steps: SessionSteps = lambda _: (),
        latest: LatestSteps = tuple,
        archive: Archive | None = None,
    ) -> None:
        """`latest` gives the last few steps, newest first."""
        self._narrator = Narrator(campaign, audience)
        self._whole, self._steps, self._latest, self._archive = campaign, steps, latest, archive

    @property
    def campaign(self) -> Campaign:
        return self._narrator.campaign

    def entries(self, session: int | None = None, progress: Progress = ignore_progress) -> Iterator[DatedEntry]:
        """Word the entries of one session, or of all, oldest first."""
        for step in self._steps(session):
            progress(0, 0)
            if is_listed(step) and (entry := self._narrator.entry(step)):
                yield DatedEntry(step.id, step.action, step.session, step.time, entry)

    def latest_moment(self) -> Entry | None:
        """Find this Scene's latest step that the whole table looks at: a roll, a big Move, a wound or a death."""
        for step in self._latest():
            if step.session != self._whole.session:
                break
            entry = None if step.aside or step.action == NOTE else self._narrator.entry(step)
            lines = entry.lines if entry and not entry.taken_back else ()
            is_big = traits_of(step.action).memorable or step.action in _WATCHED
            if any(is_big or line.dice or line.tone is Tone.BAD for line in lines):
                return entry
            if scene_ended_by(step) is not None:
                break
        return None

    def _is_down(self, foe: Foe) -> bool:
        return GAMES[foe.game].foes.is_down(self._whole, foe)

    def turn_order(self) -> list[int]:
        """List those in the order of turns whom the players know of, without the foes who have fallen."""
        fallen = {foe.id for foe in self._whole.foes if self._is_down(foe)}
        return [who for who in self.campaign.initiative if who not in fallen]

    def others_in_view(self) -> Counter[str]:
        """Count those in the Scene whom the players know of: standing foes by name or kind, then NPCs with sheets."""
        foes = (foe for foe in self._whole.foes if foe.audience is not Audience.GM and not self._is_down(foe))
        npcs = (one for one in self._whole.cast if one.is_npc and one.present and one.shown_to is not Audience.GM)
        names = [foe.kind if foe.kind and foe.name.startswith(foe.kind) else foe.name for foe in foes]
        return Counter([*names, *(one.name for one in npcs)])

    def recap(self, session: int) -> Recap:
        from wyrdbook.domain.journal.recap.stage import scene_so_far
        from wyrdbook.domain.journal.recap.telling import recap_of

        steps, archive = list(self._steps(session)), self._archive
        closing = next((step.id for step in steps if step.action == "end_session"), None)
        return recap_of(
            session,
            steps,
            self._whole,
            self._narrator.audience,
            earlier=scene_so_far(session, self._steps, self._whole),
            at_its_end=archive.state_after(closing) if archive and closing else None,
            pages=archive.all_pages() if archive else (),
        )
