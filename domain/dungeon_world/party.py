"""What a Dungeon World party has in common: rituals, Threats, the camp and the house Moves."""

from enum import StrEnum

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import ListEntry, Record
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book
from wyrdbook.domain.dungeon_world.hero import Edge
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.rituals import Ritual


class Progress(StrEnum):
    WAITING = "waiting"
    UNDER_WAY = "under_way"
    DONE = "done"
    SKIPPED = "skipped"


PROGRESS_NAMES = {
    Progress.WAITING: msg("waiting"),
    Progress.UNDER_WAY: msg("under way"),
    Progress.DONE: msg("done"),
    Progress.SKIPPED: msg("skipped"),
}
THREAT_LISTS = {
    "assets": (msg("Assets"), msg("disabled")),
    "reactions": (msg("Reactions"), msg("used", hint="Reaction")),
    "scenes": (msg("Scenes"), msg("played")),
    "secrets": (msg("Secrets"), msg("revealed")),
}
"""The lists of a Threat, each with its name and with what a tick in it means."""


class Ticked(Record, frozen=True, kw_only=True):
    text: str
    ticked: bool = False


class Threat(ListEntry, frozen=True, kw_only=True):
    name: str
    goal: str
    developments: tuple[str, ...]
    reached: int = 0
    """How many Developments are done."""
    states: tuple[Progress, ...] = ()
    """The progress of each Development. It is empty as long as they are completed in order."""
    description: str = ""
    assets: tuple[Ticked, ...] = ()
    reactions: tuple[Ticked, ...] = ()
    scenes: tuple[Ticked, ...] = ()
    secrets: tuple[Ticked, ...] = ()

    @property
    def progress(self) -> list[Progress]:
        count = len(self.developments)
        if self.states:
            return [*self.states, *[Progress.WAITING] * count][:count]
        return [Progress.DONE if at < self.reached else Progress.WAITING for at in range(count)]

    @property
    def next_development(self) -> int | None:
        """The index of the first that is neither done nor skipped."""
        return next(
            (at for at, state in enumerate(self.progress) if state in (Progress.WAITING, Progress.UNDER_WAY)), None
        )


class HighlightKind(StrEnum):
    BEATEN = "beaten"
    REACHED = "reached"
    RITUAL = "ritual"
    LEARNED = "learned"


class Highlight(ListEntry, frozen=True, kw_only=True):
    """Something that happened in this session, and may earn XP at its end."""

    kind: HighlightKind
    text: str = ""
    about: int = 0
    """The foe or character whom it is about, if any."""


class Party(Record, frozen=True, kw_only=True):
    rituals: tuple[Ritual, ...] = ()
    threats: tuple[Threat, ...] = ()
    moves: tuple[MoveText, ...] = ()
    insights: tuple[Edge, ...] = ()
    """Advantage from Spout Lore, for whoever acts on it first."""
    gained_depth: tuple[int, ...] = ()
    """The characters who have gained Depth since the last End the Session."""
    highlights: tuple[Highlight, ...] = ()
    camp_pitched: bool = False
    camped_in: int = 0
    fate_pool: int = 0
    """The house rule: the Fate Points that a new character gets, or 0 while it is off."""
    fighting: bool = False
    book: Book | None = None
    """The group's own classes, Paths, Bonds, Struggles and items."""


THREATS = "dw2.threats"
