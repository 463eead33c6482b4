"""What the recap tells of the d100 game's magic and critical wounds, without their rules."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from wyrdbook.domain.core.events import Titled, Tone
from wyrdbook.domain.core.field_events import ListEdited
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.roll_table import PHENOMENA
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.d100.events import CriticalHit, TableRolled, TestRolled
from wyrdbook.domain.d100.magic.built_in_tables import built_in_tables
from wyrdbook.domain.d100.retellings import BODY_PARTS
from wyrdbook.domain.d100.sayings import CRITICAL_ROW
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.domain.journal.recap.leads import EFFORTS, Effort, effort_in
from wyrdbook.domain.journal.recap.paragraphs import (
    BLOWS,
    RECOUNTINGS,
    TOLD_ONCE,
    grave_wounds,
    shortened,
    turning_points,
)
from wyrdbook.domain.journal.recap.prose import INJURY
from wyrdbook.domain.journal.sentences import Clause

_FIRST_THOUGHT = re.compile(r"[.:;!?](?:\s|$)")
_IN_BRIEF = {
    (True, 39): msg("The caster coughs up a wet iron key."),
    (True, 45): msg("Warm ash falls as thick as snow."),
    (True, 63): msg("For a while, everyone nearby wears the caster's face."),
    (False, 47): msg("The dead of this place rise, sure that the caster is their murderer."),
    (False, 83): msg("One of the caster's limbs turns to salt."),
}
"""Our rows whose first sentence has dice or numbers, by whether they are Phenomena and by where they begin."""


def in_brief(event: TableRolled) -> Text:
    """A row up to its first full stop or colon, after which its rules come. It is left out if that has numbers."""
    row = built_in_tables()[event.table].row_for(event.total) if event.text is None else None
    if not (row or event.text):
        return ""
    first = _FIRST_THOUGHT.split(words(event.row_text))[0]
    own = _IN_BRIEF.get((event.table == PHENOMENA, row.low)) if row else None
    return own or ("" if re.search(r"\d", first) else first)


@shortened.register
def _magic(event: TableRolled, entry: Entry) -> dict[Text, list[Clause]]:
    deed = msg("stirs up stray magic") if event.table == PHENOMENA else msg("pays dearly for the magic")
    deed = msg("tries to rein in the stray magic with a Fate Point") if event.is_reroll else deed
    lead = [Clause(deed, event.who, entry.actor, deed=True)] if entry.actor else []
    return {event.row_text: lead + [Clause(brief) for brief in [in_brief(event)] if brief]} if event.magic else {}


@grave_wounds.register
def _critical_wound(event: CriticalHit) -> dict[int, Text]:
    return {event.target: msg("takes a grave wound {part}", part=BODY_PARTS.get(event.part, event.part))}


def _injury(step: Step, entry: Entry) -> Iterable[Clause]:
    """Tell a critical wound in the table's own words, if it has left a lasting effect."""
    is_critical = any(isinstance(event, Titled) and event.saying == CRITICAL_ROW for event in step.events)
    if is_critical or step.action == "critical_effect":
        for event in step.events:
            if isinstance(event, ListEdited) and event.path == "effects" and event.label:
                deed = msg("takes a grave wound (“{text}”)", text=event.label)
                told = (one for one in entry.story.clauses if (one.saying, one.who) == (event.path, event.who))
                yield from (replace(clause, text=deed, saying=INJURY) for clause in told)
    yield from turning_points(step, entry)


def _power(step: Step, entry: Entry) -> Iterable[Clause]:
    power = next((event.text for event in step.events if isinstance(event, Titled) and event.text), "")
    if power and entry.actor:
        failed = (result := entry.story.result) and result.tone is Tone.BAD
        deed = msg("calls on “{power}” in vain", power=power) if failed else msg("unleashes “{power}”", power=power)
        yield Clause(deed, step.actor, entry.actor, deed=True)
    yield from turning_points(step, entry)


_EFFORTS = {
    Effort.RISK: ("athletics", "acrobatics", "dodge"),
    Effort.TALK: ("charm", "command", "commerce", "deceive", "intimidate", "f"),
    Effort.QUESTIONS: ("inquiry", "interrogate"),
    Effort.READING: ("scrutiny",),
    Effort.SEARCH: ("awareness", "p"),
    Effort.MEMORY: ("common_lore", "forbidden_lore", "scholastic_lore"),
    Effort.STEALTH: ("stealth",),
}
"""By the Skill that is tested, or by the Characteristic if there is no Skill."""


@effort_in.register
def _effort(event: TestRolled) -> Effort | None:
    tested = event.attempt.skill.id if event.attempt.skill else event.attempt.characteristic
    return next((effort for effort, subjects in _EFFORTS.items() if tested in subjects), None)


RECOUNTINGS.update(cast=_power, critical_effect=_injury, apply_row=_injury)
TOLD_ONCE.update(("cast", "roll_table", "tame_magic"))
EFFORTS["attack"] = Effort.BLOW
BLOWS.add("attack")
