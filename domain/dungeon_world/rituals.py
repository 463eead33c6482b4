"""A ritual, and its requirements."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import count

from msgspec.structs import replace

from wyrdbook.domain.core.messages import Message, Text, msg
from wyrdbook.domain.core.records import ListEntry, Record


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
    number: int = 0
    """Its id within the ritual, or 0 if that is its place in the list, as it is until one is removed."""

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


def numbered_requirements(requirements: tuple[Requirement, ...]) -> dict[int, Requirement]:
    """Requirements by ids that last through every edit. If an imported file repeats one, places serve."""
    by_id = {one.number or place: one for place, one in enumerate(requirements, 1)}
    return by_id if len(by_id) == len(requirements) else dict(enumerate(requirements, 1))


def stored_requirements(numbered: Iterable[tuple[int, Requirement]]) -> tuple[Requirement, ...]:
    return tuple(replace(one, number=0 if own == place else own) for place, (own, one) in enumerate(numbered, 1))


class Ritual(ListEntry, frozen=True, kw_only=True):
    caster: int
    effect: str
    font: str
    font_kind: FontKind
    mag: int
    requirements: tuple[Requirement, ...]
    begun_in: int
    abandoned: bool = False
    outside: tuple[str, ...] = ()
    """The ids of the caster's Moves for rituals of one kind that this ritual is not of."""
    secret: bool = False
    """Only on a sheet that travels between campaigns: the step that began it is the GM's."""

    @property
    def numbered_requirements(self) -> dict[int, Requirement]:
        return numbered_requirements(self.requirements)

    def with_requirements(self, requirements: Iterable[Requirement]) -> "Ritual":
        """Replaces the requirements. Those that stay must bear their ids, and the others are given new ones."""
        unused = count(max(self.numbered_requirements, default=0) + 1)
        numbered = ((one.number or next(unused), one) for one in requirements)
        return replace(self, requirements=stored_requirements(numbered))

    @property
    def complete(self) -> bool:
        return all(requirement.met_in for requirement in self.requirements)

    @property
    def under_way(self) -> bool:
        return not self.complete and not self.abandoned
