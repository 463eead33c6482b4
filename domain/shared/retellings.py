"""How the story tells what happens in every game."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Event, Tone
from wyrdbook.domain.core.field_events import Edit, ListEdited
from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.core.retellings import BOOKKEEPING, DETAIL, RECOUNTED, TURNING, Retelling, Subject, retell
from wyrdbook.domain.core.sentences import Clause
from wyrdbook.domain.core.story import clauses_of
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
retell(TURNING, "harm.died", "foe.escalates", "party.retired", "party.returned")
retell(BOOKKEEPING, "party.present", "party.absent", "item.uses", "item.given", "session.began", "fight.ends")
retell(BOOKKEEPING, "paper.caught_up", "import.updated")
retell(DETAIL, "roll.corrected", "scene.ended", "session.ended", "fate.death_stands")
RECOUNTED.add("end_session")


@clauses_of.register
def _list_edit(event: ListEdited, campaign: Campaign) -> Iterable[Clause]:
    if event.path == "foes" and event.edit is Edit.ADDED and event.label:
        text = msg("Into the Scene: {name}", name=event.label)
        return (Clause(text, tone=Tone.MUTED, secret=True, series=("foes", event.label)),)
    is_gear = event.path in ("items", "weapons")
    told = clauses_of.dispatch(Event)(event, campaign) if event.path != "bestiary" else ()
    return (replace(clause, detail=not is_gear) for clause in told)


@clauses_of.register
def _taking_back(event: TakenBack, campaign: Campaign) -> Iterable[Clause]:
    return (Clause(event.heading(), tone=Tone.MUTED),)


@clauses_of.register
def _foes_leave(event: FoesLeft | FoeReturned, campaign: Campaign) -> Iterable[Clause]:
    return (replace(clause, tone=Tone.MUTED) for clause in clauses_of.dispatch(Event)(event, campaign))
