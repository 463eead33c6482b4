"""The rows of the journal: its entries, newest first, under the headings of their sessions and Scenes."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.field_events import FieldEvent
from wyrdbook.domain.core.game import urgent_moves
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.fate.burning import DEATH_STANDS
from wyrdbook.domain.journal.entries import NOTE, Entry, Narrator
from wyrdbook.domain.journal.recap.paragraphs import told_in
from wyrdbook.domain.journal.repeats import as_one_step
from wyrdbook.domain.journal.scene_marks import scene_ended_by
from wyrdbook.domain.journal.story import as_rerolled, rerolled_by
from wyrdbook.gui.widgets.move_button import why_not


class Heading(Struct, frozen=True):
    key: tuple[int, int]
    """Its session, and the step that ended its Scene. That is 0 for the heading of the session itself."""
    title: Text

    @property
    def session(self) -> int:
        """The session whose recap it offers, or 0."""
        return 0 if self.key[1] else self.key[0]


class EntryRow(Struct, frozen=True):
    step: Step
    repeats: tuple[int, ...]
    """The earlier steps that it stands for too."""
    entry: Entry
    offers: tuple[Offer, ...]
    """What can be done about it now."""
    remarks: tuple[Text, ...]
    """The hints of its offers, and why others are closed."""
    unfolded: bool
    takes_note: bool
    """Whether its line for what happened can be written. That line may be the GM's, so not while secrets are hidden."""

    @property
    def key(self) -> int:
        return self.step.id

    @property
    def has_details(self) -> bool:
        return bool(self.entry.lines) and self.step.action != NOTE


Row: TypeAlias = Heading | EntryRow


class RowMaker:
    """Makes the rows anew after each change, and words again only the entries that may read differently."""

    def __init__(self, controller: CampaignController) -> None:
        self._controller = controller
        self.unfolded: set[int] = set()
        self._entries: dict[int, tuple[list[Step], Step, Entry]] = {}
        self._worded_for: object = None

    def rows(self, runs: Sequence[list[Step]], narrator: Narrator, *, by_scenes: bool) -> list[Row]:
        """A search or a filter skips the ends of Scenes, so its rows can't be `by_scenes`."""
        campaign = self._controller.campaign
        people = [(one.name, one.shown_to) for one in campaign.people]
        wording = people, campaign.offstage, campaign.step_notes, campaign.amendments, narrator.audience
        known = self._entries if wording == self._worded_for else {}
        self._entries, self._worded_for = {}, wording
        rows: list[Row] = []
        rerolled: dict[int, int] = {}
        session, scene = 0, campaign.scene_name if by_scenes else ""
        # A note for the next session may be older than a correction of the last one.
        for run in sorted(runs, key=lambda run: (-run[0].session, -run[0].place)):
            worded = known.get(run[0].id)
            if not worded or worded[0] != run:
                if not (entry := narrator.entry(step := as_one_step(run))):
                    continue
                worded = run, step, entry
            _, step, entry = self._entries[run[0].id] = worded
            if step.id in rerolled:
                entry = replace(entry, story=as_rerolled(entry.story, rerolled[step.id]))
            if not entry.taken_back and (earlier := rerolled_by(step)):
                rerolled.update([earlier])
            ended = scene_ended_by(step) if by_scenes and not entry.taken_back else None
            above, scene = scene, scene if ended is None else ended
            if step.session != session:
                session = step.session
                rows.append(Heading((session, 0), dotted(msg("Session {number}", number=session), scene)))
            elif scene != above:
                rows.append(Heading((session, step.id), scene or msg("An earlier Scene")))
            offers, remarks = self._offers(step, narrator)
            repeats, takes_note = tuple(each.id for each in run[1:]), narrator.audience is Audience.GM
            rows.append(EntryRow(step, repeats, entry, offers, remarks, step.id in self.unfolded, takes_note))
        return rows

    def _offers(self, step: Step, narrator: Narrator) -> tuple[tuple[Offer, ...], tuple[Text, ...]]:
        """Finds what is open, and why the rest is not. Nobody misses a quiet offer, or one made to the dead."""
        open_now, closed = [], []
        actor = self._controller.campaign.characters.get(step.actor)
        is_dead = actor is not None and not actor.alive
        for offer in self._offered(step, narrator):
            if offer.closed:
                closed.append(offer.closed)
            elif reason := why_not(self._controller, offer.intent):
                closed += [] if offer.quiet or is_dead else [join([offer.intent.action.title, reason], ": ")]
            else:
                open_now.append(offer)
        open_now.sort(key=lambda offer: offer.quiet)
        return tuple(open_now), (*closed, *(offer.hint for offer in open_now if offer.hint))

    def _offered(self, step: Step, narrator: Narrator) -> Iterator[Offer]:
        campaign, seen, head = self._controller.campaign, narrator.campaign, self._controller.head
        if step.aside or step.session != campaign.session:
            return
        yield from (own := list(narrator.offers(step)))
        known = [replace(offer.intent, secret=None) for offer in own]
        for who in sorted(step.characters & seen.characters.keys()) if head and head.id == step.id else ():
            name = None if who == step.who else campaign.name_of(who)
            due = urgent_moves(seen, who) if seen.characters[who].alive or _leaves_death_open(step, who) else []
            yield from (Offer(dotted(name, offer.label), offer.intent) for offer in due if offer.intent not in known)


def _leaves_death_open(step: Step, who: int) -> bool:
    """Whether a dead character died in this very step, and the death was not accepted in it."""
    died = any(isinstance(event, FieldEvent) and (event.who, event.path) == (who, "status") for event in step.events)
    return died and not told_in(step, DEATH_STANDS)
