"""How the story tells what happens in every game."""

from collections.abc import Iterable

from msgspec import convert
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.events import Event, Told, Tone
from wyrdbook.domain.core.field_events import Edit, ListEdited
from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.core.overruling import RULED
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.domain.journal.recap.paragraphs import RECOUNTINGS, turning_points
from wyrdbook.domain.journal.recap.stage import comings_and_goings, foe_written
from wyrdbook.domain.journal.recap.undone_falls import step_reversed_by
from wyrdbook.domain.journal.retellings import (
    BOOKKEEPING,
    DETAIL,
    RECOUNTED,
    TALLIES,
    TURNING,
    Retelling,
    Subject,
    retell,
)
from wyrdbook.domain.journal.sentences import Clause
from wyrdbook.domain.journal.story import TOLD_BY, clauses_of
from wyrdbook.domain.shared.foes import is_beaten
from wyrdbook.domain.shared.people import FoeReturned, FoesLeft
from wyrdbook.domain.taking_back.events import TakenBack


def retell_harm(saying: str, wording: Message, *, heals: bool = False) -> None:
    """Retell a foe's loss or healing as the foe's own deed, with its number and without."""
    retell(Retelling(wording, Subject.OTHER, Tone.MUTED, adds_up=True, fights=not heals), saying)
    vague = msg("is healed") if heals else msg("takes damage")
    retell(Retelling(vague, Subject.OTHER, Tone.MUTED, fights=not heals), f"{saying}.numberless")


retell_harm("foe.hurt", msg("takes {number} damage"))
retell_harm("foe.lost_hp", msg("loses {number} HP"))
retell_harm("foe.healed", msg("is healed by {number}"), heals=True)
retell_harm("foe.regained_hp", msg("regains {number} HP"), heals=True)
retell(Retelling(msg("is Bloodied"), Subject.OTHER), "foe.bloodied", "foe.bloodied.numberless")
retell(Retelling(msg("is out of the fight"), Subject.OTHER, fights=True, downs=True), "foe.down", "foe.down.numberless")
retell(Retelling(msg("burns a Fate Point"), Subject.WHO, turning=True), "fate.burned")
retell(Retelling(turning=True, by_term=True), "harm.died")
retell(TURNING, "foe.escalates", "party.retired", "party.returned")
retell(Retelling(msg("The session stops on a cliffhanger."), turning=True), "session.cliffhanger")
retell(BOOKKEEPING, "party.present", "party.absent", "item.given", "session.began", "fight.ends")
retell(Retelling(msg("has %n use(s) of “{text}” left"), Subject.WHO, Tone.MUTED), "item.uses")
retell(BOOKKEEPING, "paper.caught_up", "import.updated")
retell(DETAIL, "roll.corrected", "scene.ended", "session.ended", "fate.death_stands")
RECOUNTED.add("end_session")
TALLIES["start_session fate"] = lambda n: msg("regains %n Fate Point(s)", n=n)


def _ruling(event: Told, campaign: Campaign, clauses: Iterable[Clause]) -> Iterable[Clause]:
    """Tell a ruling of 0 by what comes of it. The journal adds that it is a ruling, and the players' screen doesn't."""
    if event.number:
        return clauses
    deed = msg("is not healed") if event.saying == RULED[True] else msg("comes to no harm")
    return (replace(one, text=deed, who=event.other, name=campaign.name_of(event.other), deed=True) for one in clauses)


TOLD_BY.update(dict.fromkeys(RULED.values(), _ruling))


def _burn(step: Step, entry: Entry) -> Iterable[Clause]:
    deed = msg("should have died, but burns a Fate Point and is only knocked out")
    return (replace(one, text=deed) if one.saying == "fate.burned" else one for one in turning_points(step, entry))


def _fate_awarded(step: Step, entry: Entry) -> Iterable[Clause]:
    earned = [Clause(msg("earns a Fate Point"), step.actor, entry.actor, deed=True)] if entry.actor else []
    return [*earned, *turning_points(step, entry)]


RECOUNTINGS.update(burn_fate=_burn, die=_burn, award_fate=_fate_awarded, ask_and_award_fate=_fate_awarded)


@comings_and_goings.register
def _foe_added(event: ListEdited) -> dict[int, bool]:
    if (event.path, event.edit) == ("foes", Edit.ADDED) and (who := event.entry.get("id")):
        return {who: event.entry.get("audience") != Audience.GM}
    return {}


@comings_and_goings.register
def _foe_returned(event: FoeReturned) -> dict[int, bool]:
    return {event.foe: True}


@comings_and_goings.register
def _foes_left(event: FoesLeft) -> dict[int, bool]:
    return dict.fromkeys(event.foes, False)


@foe_written.register
def _foe_written(event: ListEdited) -> tuple[int, int, bool] | None:
    if event.path != "foes" or not event.entry:
        return None
    foe = convert(event.entry, Foe, str_keys=True)
    return foe.id, foe.max_hp, is_beaten(foe)


@clauses_of.register
def _list_edit(event: ListEdited, campaign: Campaign) -> Iterable[Clause]:
    if event.path == "foes" and event.edit is Edit.ADDED and event.label:
        text = msg("Into the Scene: {name}", name=event.label)
        return (Clause(text, tone=Tone.MUTED, secret=True, series=("foes", event.label)),)
    if event.path == "bestiary" and event.edit is not Edit.REMOVED and event.label:
        return (Clause(msg("The stat block of {other} is saved.", other=event.label), tone=Tone.MUTED, secret=True),)
    if event.path == "effects" and event.edit is Edit.ADDED and event.label:
        deed = msg("now has the effect “{text}”", text=event.label)
        return (Clause(deed, event.who, campaign.name_of(event.who), deed=True, saying=event.path),)
    is_news = event.path in ("items", "weapons", "talents", "powers") or (event.path, event.edit) == (
        "relationships",
        Edit.ADDED,
    )
    told = clauses_of.dispatch(Event)(event, campaign) if event.path != "bestiary" else ()
    return (replace(clause, detail=not is_news) for clause in told)


@clauses_of.register
def _taking_back(event: TakenBack, campaign: Campaign) -> Iterable[Clause]:
    return (Clause(event.heading(), tone=Tone.MUTED),)


@step_reversed_by.register
def _step_reversed(event: TakenBack) -> int:
    return event.step


@clauses_of.register
def _foes_leave(event: FoesLeft | FoeReturned, campaign: Campaign) -> Iterable[Clause]:
    return (replace(clause, tone=Tone.MUTED) for clause in clauses_of.dispatch(Event)(event, campaign))
