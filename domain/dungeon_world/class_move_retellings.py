"""How the story tells the Moves that are data. Their own lines are the labels of buttons, which speak to the player."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Told, said
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.journal.retellings import DETAIL, Retelling, Subject, retell
from wyrdbook.domain.journal.sentences import Clause
from wyrdbook.domain.journal.story import TOLD_BY

_TURNING_DEEDS = {
    "rage:start": msg("flies into a rage"),
    "the_beast_within:turn": msg("turns half beast"),
    "when_it_earns_me:spit": msg("spits in Death's face"),
    "sacred_truth:expose": msg("exposes a secret"),
    "not_the_end:intervene": msg("is saved by a miracle"),
    "scion_of_sunrise_and_sunset:call": msg("calls down the twilight"),
    "stalwart_protector:cover": msg("takes the blow for an ally"),
    "oaths_of_conviction:break": msg("breaks an oath"),
    "oaths_of_conviction:atone": msg("atones for a broken oath"),
    "for_the_honor_of:transform": msg("takes on a heroic form"),
    "on_a_mission:new": msg("takes up a new quest"),
    "on_a_mission:complete": msg("completes a quest"),
    "throw_down_the_gauntlet:duel": msg("begins a duel"),
    "the_one_for_the_job:don": msg("puts on a disguise"),
    "necromantic_magic:raise": msg("raises the dead"),
}
_DEEDS = {
    "rage:calm": msg("calms down"),
    "rage:bleed": msg("bears it in blood"),
    "the_beast_within:leave": msg("changes back"),
    "shapeshift:back": msg("changes back"),
    "bardic_lore:ask": msg("asks a question"),
    "punishment_divine:shield": msg("shrugs off the blow"),
    "oaths_of_conviction:touch": msg("heals by touch"),
    "oaths_of_conviction:cure": msg("cures a disease"),
    "oaths_of_conviction:sense": msg("reaches out to sense evil"),
    "animal_companion:fight": msg("fights beside their companion"),
    "animal_companion:help": msg("has their companion's help"),
    "backstab:roll": msg("strikes from the shadows"),
    "backstab:plain": msg("strikes from the shadows"),
    "the_one_for_the_job:doff": msg("takes off the disguise"),
    "vanishing_act:vanish": msg("vanishes"),
    "vanishing_act:escape": msg("vanishes"),
    "elemental_cloak:don": msg("weaves a cloak"),
}
_TIERS = ("full", "partial", "miss")
for _part, _deed in (_DEEDS | _TURNING_DEEDS).items():
    retell(Retelling(_deed, Subject.WHO, turning=_part in _TURNING_DEEDS), f"rule:{_part}")


def _part_of_a_move(event: Told, campaign: Campaign, clauses: Iterable[Clause]) -> Iterable[Clause]:
    """Tell a part that has no deed above as the use of its Move, or as a pick. A roll's result stays as it reads."""
    move, _, part = event.term.rpartition(":")
    if not event.term:
        deed = msg("uses “{text}”", text=event.text)
    elif "." in part:
        deed = msg("picks “{text}”", text=said(event.term))
    else:
        deed = msg("uses “{text}”", text=said(f"{move}:"))
    for clause in clauses:
        is_told = clause.deed or not clause.name or part.rpartition(".")[2] in _TIERS or event.text.endswith(".")
        yield clause if is_told else replace(clause, text=deed, deed=True)


TOLD_BY["rule.line"] = _part_of_a_move
retell(Retelling(by_term=True), "rule.line")
retell(Retelling(msg("uses “{text}”"), Subject.WHO, detail=True), "rule.damage", "rule.doubles_damage", "rule.softened")
retell(DETAIL, "rule.held")
