"""What the recap tells of spells, journeys and the end of a session, where the journal lists or labels them."""

from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.core.events import Told, Tone, said
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.dungeon_world.sayings import BOUND, OFF_GUARD, RULE_LINE
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.domain.journal.recap.leads import EFFORTS, Effort
from wyrdbook.domain.journal.recap.paragraphs import BLOWS, INTERLUDES, RECOUNTINGS, TOLD_ONCE, told_in, turning_points
from wyrdbook.domain.journal.sentences import Clause


def _spell(step: Step, entry: Entry) -> Iterable[Clause]:
    clauses, result = turning_points(step, entry), entry.story.result
    if (spell := next((one for one in clauses if one.quoted), None)) and result and entry.actor:
        clauses.remove(spell)
        failed = msg("fails to cast “{spell}”", spell=spell.text)
        deed = failed if result.tone is Tone.BAD else msg("casts “{spell}”", spell=spell.text)
        clauses.insert(0, Clause(deed, step.actor, entry.actor, deed=True, secret=spell.secret))
    return clauses


def _session_ended(step: Step, entry: Entry) -> Iterable[Clause]:
    """Add the yeses to the questions of the characters' own Moves. The journal has only those Moves' names."""
    yield from turning_points(step, entry)
    for event in step.events:
        if isinstance(event, Told) and event.saying == RULE_LINE and not event.term.rpartition(":")[2]:
            deed = msg("earns the reward of “{move}”", move=said(event.term) if event.term else event.text)
            told = (one for one in entry.story.clauses if (one.saying, one.who) == (RULE_LINE, event.who))
            yield from (replace(clause, text=deed) for clause in told)


def _destination(step: Step) -> Text:
    bound = told_in(step, BOUND)
    return bound.text if bound and not told_in(step, OFF_GUARD) else msg("On the road")


def _journey(step: Step, entry: Entry) -> Iterable[Clause]:
    """Tell the arrival last."""
    return sorted(turning_points(step, entry), key=lambda one: one.saying.startswith("arrival."))


RECOUNTINGS.update(end_session=_session_ended, cast_a_spell=_spell, journey=_journey)
INTERLUDES.update(dict.fromkeys(("pitch_camp", "make_camp", "enjoy_downtime"), lambda step: ""), journey=_destination)
TOLD_ONCE.update(("cast_a_spell", "use_move", "meet_requirement"))
BLOWS.add("trade_blows")
EFFORTS.update(trade_blows=Effort.BLOW, defy_danger=Effort.RISK, pull_strings=Effort.TALK, sneak_past=Effort.STEALTH)
EFFORTS.update(sense_motive=Effort.READING, unearth_secrets=Effort.SEARCH, spout_lore=Effort.MEMORY)
