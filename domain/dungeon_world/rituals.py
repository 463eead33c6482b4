"""A ritual, and its requirements."""

from enum import StrEnum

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
    outside: tuple[str, ...] = ()
    """The ids of the caster's Moves for rituals of one kind that this ritual is not of."""
    secret: bool = False
    """Only on a sheet that travels between campaigns: the step that began it is the GM's."""

    @property
    def complete(self) -> bool:
        return all(requirement.met_in for requirement in self.requirements)

    @property
    def under_way(self) -> bool:
        return not self.complete and not self.abandoned
