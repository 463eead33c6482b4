"""How the story tells a ritual, whose own lines are the labels of a checklist."""

from collections.abc import Iterable

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.dungeon_world.events import RequirementListed
from wyrdbook.domain.dungeon_world.rituals import FIXED_BLANKS, RequirementKind
from wyrdbook.domain.journal.retellings import RECOUNTED, Retelling, Subject, retell
from wyrdbook.domain.journal.sentences import Clause, within_a_sentence
from wyrdbook.domain.journal.story import clauses_of


@clauses_of.register
def _requirement(event: RequirementListed, campaign: Campaign) -> Iterable[Clause]:
    """Tell all that a ritual needs in one sentence, and each thing that is met in one of its own."""
    requirement, kind = event.requirement, event.requirement.kind
    if event.dropped or (event.unticked and kind is RequirementKind.FLAW):
        return clauses_of.dispatch(Event)(event, campaign)
    if kind is RequirementKind.FLAW:
        return (Clause(requirement.wording_when_met if requirement.met_in else requirement.wording, turning=True),)
    blank = FIXED_BLANKS.get(kind, {}).get(requirement.text, within_a_sentence(requirement.text))
    need, met = {
        RequirementKind.FIRST: (
            msg("a first task (“{blank}”)", blank=blank),
            msg("The task “{blank}” is done.", blank=blank),
        ),
        RequirementKind.TIME: (msg("{blank} of work", blank=blank), requirement.wording_when_met),
        RequirementKind.NEEDS: (blank, msg("The party has {blank} ready.", blank=blank)),
        RequirementKind.RISK: (
            msg("the risk of “{blank}”", blank=blank),
            msg("The party takes the risk of “{blank}”.", blank=blank),
        ),
        RequirementKind.HELP: (msg("help from {blank}", blank=blank), msg("Help comes from {blank}.", blank=blank)),
        RequirementKind.DESTROY: (
            msg("the destruction of {blank}", blank=blank),
            msg("The party destroys {blank}.", blank=blank),
        ),
    }[kind]
    if event.unticked:
        return (Clause(msg("The ritual still calls for {needs} after all.", needs=need), turning=True),)
    if requirement.met_in:
        return (Clause(met, turning=True),)
    return (Clause(msg("The ritual calls for {needs}", needs=need), turning=True, series=(RequirementListed, need)),)


_FOR_A_RITUAL = Retelling(msg("That is for the ritual “{text}”."), turning=True)
retell(
    Retelling(msg("begins the ritual “{text}”"), Subject.ACTOR, if_muted=_FOR_A_RITUAL, turning=True), "ritual.begun"
)
retell(Retelling(msg("draws its power from {text}"), Subject.ACTOR, inline=True, turning=True), "ritual.font")
retell(Retelling(msg("The ritual “{text}” is complete."), turning=True), "ritual.complete")
retell(Retelling(msg("The ritual “{text}” is abandoned."), turning=True), "ritual.abandoned")
RECOUNTED.add("meet_requirement")
