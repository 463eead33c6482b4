"""The GM's Threats."""

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import Amount, Count, clean_name
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Look, Move, Option, Page, PickMany, Write, ask, places
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.party import THREATS, Party, Threat
from wyrdbook.domain.dungeon_world.sayings import ADVANCED
from wyrdbook.domain.shared.entry_forms import entry_to_edit, save_entry

BLANK = Threat(name="", goal="", developments=())


def threats_question(party: Party) -> PickMany[int]:
    options = tuple(
        Option(number, threat.name, threat.developments[threat.reached])
        for number, threat in places(party.threats)
        if threat.reached < len(threat.developments)
    )
    prompt = msg("For the GM: advance Threats")
    return PickMany("threats", prompt, (), options=options, look=Look.CARDS, fold=prompt, hidden=not options)


@MOVES.rule(lists={"index": THREATS})
def advance_threat(draft: Draft, index: Amount, reached: Count | None = None) -> None:
    """By one development, or to the one given."""
    threat = entry_to_edit(draft, NOBODY, THREATS, index, BLANK)
    reached = threat.reached + 1 if reached is None else reached
    if reached > len(threat.developments):
        raise bad_input(msg("The Threat has no more developments."))
    label = threat.name if reached < threat.reached else None
    draft.put_entry(NOBODY, THREATS, index - 1, replace(threat, reached=reached), label)
    for development in threat.developments[threat.reached : reached]:
        draft.tell(ADVANCED, text=f"{threat.name} — {development}", secret=True)


@MOVES.rule(lists={"index": THREATS})
def edit_threat(draft: Draft, index: Amount | None = None) -> Move:
    old = entry_to_edit(draft, NOBODY, THREATS, index, BLANK)
    name = Write("name", msg("Name", hint="of a thing"), old.name)
    goal = Write("goal", msg("Goal"), old.goal)
    lines = Write("developments", msg("Developments, one a line"), "\n".join(old.developments), long=True)
    links = () if index is None else (Offer(msg("Remove"), remove_threat(index)),)
    answers = yield from ask(Page(msg("Threat"), (name, goal, lines), button=msg("Save"), links=links))
    developments = tuple(line.strip() for line in answers[lines].splitlines() if line.strip())
    if not 2 <= len(developments) <= 10:
        raise bad_input(msg("A Threat has from 2 to 10 developments."))
    reached = min(old.reached, len(developments))
    threat = Threat(name=clean_name(answers[name]), goal=answers[goal], developments=developments, reached=reached)
    save_entry(draft, NOBODY, THREATS, index, threat)


@MOVES.rule(lists={"index": THREATS})
def remove_threat(draft: Draft, index: Amount) -> None:
    draft.remove_entry(NOBODY, THREATS, index - 1, entry_to_edit(draft, NOBODY, THREATS, index, BLANK).name)
