"""Says who tried what, before a line of the table's own that names nobody. It names no Move or Skill."""

from enum import Enum, auto
from functools import singledispatch

from wyrdbook.domain.core.events import Event, Tone
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.core.unique_keys import UniqueKeys
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.domain.journal.sentences import Clause


class Effort(Enum):
    ANY = auto()
    BLOW = auto()
    RISK = auto()
    TALK = auto()
    QUESTIONS = auto()
    READING = auto()
    SEARCH = auto()
    MEMORY = auto()
    STEALTH = auto()


EFFORTS = UniqueKeys[Effort]()
"""By action."""
_WORDINGS: dict[Effort, tuple[Text, Text]] = {
    Effort.ANY: (msg("pulls it off"), msg("has no luck")),
    Effort.BLOW: (msg("lands a blow"), msg("attacks in vain")),
    Effort.RISK: (msg("takes a chance"), msg("takes one chance too many")),
    Effort.TALK: (msg("finds the right words"), msg("can't find the right words")),
    Effort.QUESTIONS: (msg("presses for answers"), msg("asks in vain")),
    Effort.READING: (msg("reads between the lines"), msg("misreads the signs")),
    Effort.SEARCH: (msg("takes a closer look"), msg("looks in the wrong place")),
    Effort.MEMORY: (msg("remembers something useful"), msg("remembers nothing of use")),
    Effort.STEALTH: (msg("slips by"), msg("fails to slip by")),
}
"""How each is told if it succeeds, and if it fails."""


@singledispatch
def effort_in(event: Event) -> Effort | None:
    """What a roll was for, where its action doesn't say."""
    return None


def lead(step: Step, entry: Entry) -> Clause:
    if not ((result := entry.story.result) and result.verdict):
        return Clause(f"{entry.actor}:")
    effort = EFFORTS.get(step.action) or next(filter(None, map(effort_in, step.events)), Effort.ANY)
    return Clause(_WORDINGS[effort][result.tone is Tone.BAD], step.actor, entry.actor, deed=True)
