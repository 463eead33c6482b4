"""What a Dungeon World party has in common: rituals, Threats, the camp and the house Moves."""

from enum import StrEnum

from wyrdbook.domain.core.messages import Message, Text, msg
from wyrdbook.domain.core.records import ListEntry, Record
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book
from wyrdbook.domain.dungeon_world.hero import Edge
from wyrdbook.domain.dungeon_world.move_text import MoveText


class FontKind(StrEnum):
    OBJECT = "object"
    PERSON = "person"
    PLACE = "place"


FONT_KIND_NAMES = {FontKind.OBJECT: msg("an object"), FontKind.PERSON: msg("a person"), FontKind.PLACE: msg("a place")}


class RequirementKind(StrEnum):
    FIRST = "first"
    TIME = "time"
    NEEDS = "needs"
    FLAW = "flaw"
    RISK = "risk"
    HELP = "help"
    DESTROY = "destroy"


FIXED_BLANKS: dict[RequirementKind, dict[str, Message]] = {
    RequirementKind.TIME: {"days": msg("days"), "weeks": msg("weeks"), "months": msg("months")},
    RequirementKind.FLAW: {"unreliable": msg("unreliable"), "limited": msg("limited")},
}


class Requirement(Record, frozen=True, kw_only=True):
    kind: RequirementKind
    text: str
    met_in: int = 0
    """The session in which it was met, or 0."""

    @property
    def wording(self) -> Text:
        blank = FIXED_BLANKS.get(self.kind, {}).get(self.text, self.text)
        return {
            RequirementKind.FIRST: msg("First: {blank}", blank=blank),
            RequirementKind.TIME: msg("It will take {blank}", blank=blank),
            RequirementKind.NEEDS: msg("You will need: {blank}", blank=blank),
            RequirementKind.FLAW: msg("The effect will be {blank}", blank=blank),
            RequirementKind.RISK: msg("The risk: {blank}", blank=blank),
            RequirementKind.HELP: msg("Get help from: {blank}", blank=blank),
            RequirementKind.DESTROY: msg("Destroy: {blank}", blank=blank),
        }[self.kind]

    @property
    def wording_when_met(self) -> Text:
        blank = FIXED_BLANKS.get(self.kind, {}).get(self.text, self.text)
        return {
            RequirementKind.FIRST: msg("Done: {blank}", blank=blank),
            RequirementKind.TIME: msg("The {blank} have passed", blank=blank),
            RequirementKind.NEEDS: msg("Obtained: {blank}", blank=blank),
            RequirementKind.FLAW: msg("The party accepts that the effect will be {blank}", blank=blank),
            RequirementKind.RISK: msg("The risk is taken: {blank}", blank=blank),
            RequirementKind.HELP: msg("Help has come: {blank}", blank=blank),
            RequirementKind.DESTROY: msg("Destroyed: {blank}", blank=blank),
        }[self.kind]


class Ritual(ListEntry, frozen=True, kw_only=True):
    caster: int
    effect: str
    font: str
    font_kind: FontKind
    mag: int
    requirements: tuple[Requirement, ...]
    begun_in: int
    abandoned: bool = False

    @property
    def complete(self) -> bool:
        return all(requirement.met_in for requirement in self.requirements)

    @property
    def under_way(self) -> bool:
        return not self.complete and not self.abandoned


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
"""Each with its name, and what a tick means."""


class Ticked(Record, frozen=True, kw_only=True):
    text: str
    ticked: bool = False


class Threat(ListEntry, frozen=True, kw_only=True):
    name: str
    goal: str
    developments: tuple[str, ...]
    reached: int = 0
    """How many are done."""
    states: tuple[Progress, ...] = ()
    """Of each Development, once they have left their order."""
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


class Party(Record, frozen=True, kw_only=True):
    rituals: tuple[Ritual, ...] = ()
    threats: tuple[Threat, ...] = ()
    moves: tuple[MoveText, ...] = ()
    insights: tuple[Edge, ...] = ()
    """Advantage from Spout Lore, for whoever acts on it first."""
    gained_depth: tuple[int, ...] = ()
    """Who has, since the last End the Session."""
    camp_pitched: bool = False
    camped_in: int = 0
    fate_pool: int = 0
    """The house rule: the Fate Points that a new character gets, or 0 while it is off."""
    fighting: bool = False
    book: Book | None = None
    """The group's own classes, Paths, Bonds, Struggles and items."""


THREATS = "dw2.threats"
