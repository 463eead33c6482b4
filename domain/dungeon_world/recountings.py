"""What the recap tells of spells, rituals, Bonds and the end of a session, where the journal lists or labels them."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.core.events import Told, Tone, said
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.dungeon_world.events import RequirementListed
from wyrdbook.domain.dungeon_world.rituals import FIXED_BLANKS, Requirement, RequirementKind
from wyrdbook.domain.dungeon_world.sayings import BEGUN, FONT, RULE_LINE, SET_OFF
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.domain.journal.recap.paragraphs import BLOWS, RECOUNTINGS, told_in, turning_points
from wyrdbook.domain.journal.sentences import Clause


def _within_a_sentence(text: str) -> str:
    return re.sub(r"^(The|An?) ", lambda article: article[0].lower(), text.rstrip("."))


def _requirement(requirement: Requirement) -> Text:
    kind = requirement.kind
    blank = FIXED_BLANKS.get(kind, {}).get(requirement.text, _within_a_sentence(requirement.text))
    to_meet, met = {
        RequirementKind.FIRST: (
            msg("The first task is “{blank}”.", blank=blank),
            msg("The task “{blank}” is done.", blank=blank),
        ),
        RequirementKind.TIME: (requirement.wording, requirement.wording_when_met),
        RequirementKind.FLAW: (requirement.wording, requirement.wording_when_met),
        RequirementKind.NEEDS: (
            msg("It will take {blank}.", blank=blank),
            msg("The party now has {blank}.", blank=blank),
        ),
        RequirementKind.RISK: (
            msg("It carries the risk of “{blank}”.", blank=blank),
            msg("The party takes the risk of “{blank}”.", blank=blank),
        ),
        RequirementKind.HELP: (
            msg("It needs help from {blank}.", blank=blank),
            msg("Help comes from {blank}.", blank=blank),
        ),
        RequirementKind.DESTROY: (
            msg("The party will have to destroy {blank}.", blank=blank),
            msg("The party destroys {blank}.", blank=blank),
        ),
    }[kind]
    return met if requirement.met_in else to_meet


def _ritual_begun(step: Step, entry: Entry) -> Iterable[Clause]:
    if (begun := told_in(step, BEGUN)) and entry.actor:
        yield Clause(msg("begins the ritual “{text}”", text=begun.text), step.actor, entry.actor, deed=True)
        if font := told_in(step, FONT):
            yield Clause(msg("It draws its power from {font}.", font=_within_a_sentence(font.text)))
        yield from (Clause(_requirement(one.requirement)) for one in step.events if isinstance(one, RequirementListed))


def _requirement_met(step: Step, entry: Entry) -> Iterable[Clause]:
    ritual = told_in(step, BEGUN)
    for event in (each for each in step.events if isinstance(each, RequirementListed)):
        if ritual and event.unticked:
            yield Clause(msg("The ritual “{text}” suffers a setback.", text=ritual.text))
        elif ritual or told_in(step, SET_OFF):
            yield Clause(_requirement(event.requirement))
            yield from [Clause(msg("That brings the ritual “{text}” closer.", text=ritual.text))] if ritual else []
    yield from turning_points(step, entry)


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
    lines = (event for event in step.events if isinstance(event, Told) and event.saying == RULE_LINE)
    names = {(one.who, said(one.term) if one.term else one.text) for one in lines if not one.term.rpartition(":")[2]}
    for clause in entry.story.clauses:
        for who, move in names:
            if clause.who == who and words(clause.text) == words(move):
                yield replace(clause, text=msg("answers yes for “{move}”", move=move), deed=True)


RECOUNTINGS["end_session"] = _session_ended
RECOUNTINGS.update(begin_ritual=_ritual_begun, meet_requirement=_requirement_met, cast_a_spell=_spell)
BLOWS.add("trade_blows")
