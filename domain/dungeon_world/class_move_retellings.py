"""How the story tells the Moves that are data. Their own lines are the labels of buttons, which speak to the player."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import Told, said
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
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
    "stalwart_protector:stand": msg("shrugs off the blow"),
    "lazurite_dragon_orb:ward": msg("cancels the damage with the Orb"),
    "animated_shield:block": msg("stops the blow with a shield"),
    "mirror_image:image": msg("cancels the damage with a mirror image"),
    "oaths_of_conviction:touch": msg("heals by touch"),
    "oaths_of_conviction:cure": msg("cures a disease"),
    "oaths_of_conviction:sense": msg("reaches out to sense evil"),
    "animal_companion:fight": msg("calls the animal companion into the fight"),
    "animal_companion:help": msg("relies on the animal companion"),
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


def _ticked(event: Told, campaign: Campaign, clauses: Iterable[Clause]) -> Iterable[Clause]:
    """Tell a tick in a list that is picked again at camp, such as a Prepared School. Any other is mere detail."""
    move, _, entry = event.term.removeprefix("rule:").rpartition(":")
    known = library_with(campaign.dw2.book).rules.get(move)
    if not (known and any(each.at_camp != "0" and entry.startswith(f"{each.id}.") for each in known.rule.lists)):
        return clauses
    name = words(said(event.term)).partition(":")[0]
    deed, series = msg("picks “{text}”", text=name), (event.saying, msg("“{text}”", text=name))
    return (replace(clause, text=deed, deed=True, detail=False, series=series) for clause in clauses)


def _crossed_off(event: Told, campaign: Campaign, clauses: Iterable[Clause]) -> Iterable[Clause]:
    """Name what has ended, if the event does."""
    deed = event.worded(msg("crosses off “{text}”"), campaign)
    return (replace(clause, text=deed) if event.term or event.text else clause for clause in clauses)


TOLD_BY.update({"rule.line": _part_of_a_move, "rule.ticked": _ticked, "edge.dismissed": _crossed_off})
retell(Retelling(by_term=True), "rule.line")
retell(Retelling(msg("uses “{text}”"), Subject.WHO, detail=True), "rule.damage", "rule.doubles_damage", "rule.softened")
retell(DETAIL, "rule.held")
