"""Tells one step for the recap: its turning points and the table's own words, as clauses with no mechanics."""

from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch

from msgspec.structs import replace

from wyrdbook.domain.core.events import Event, Told
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.core.unique_keys import UniqueKeys
from wyrdbook.domain.journal.entries import NOTE, Entry
from wyrdbook.domain.journal.recap.leads import lead
from wyrdbook.domain.journal.sentences import Clause, by_subject, listed

RECOUNTINGS = UniqueKeys[Callable[[Step, Entry], Iterable[Clause]]]()
"""By action: what the recap tells of a step, where that is not its turning points and its quoted words."""
BLOWS: set[str] = set()
"""The actions that are part of a fight even if they name no foe."""
TOLD_ONCE: set[str] = set()
"""The actions whose clauses a Scene tells once, however often they go the same way."""
INTERLUDES = UniqueKeys[Callable[[Step], Text]]()
"""By action: the heading of what follows a step that ends the Scene in passing. With none, the old heading goes on."""


@singledispatch
def grave_wounds(event: Event) -> dict[int, Text]:
    """Those whom an event wounds in a way that the recap always tells, with the words that follow their name."""
    return {}


def told_in(step: Step, saying: str) -> Told | None:
    return next((event for event in step.events if isinstance(event, Told) and event.saying == saying), None)


@singledispatch
def shortened(event: Event, entry: Entry) -> dict[Text, list[Clause]]:
    """What the recap tells in place of an event's turning points, by their texts, where the journal gives rules too."""
    return {}


def turning_points(step: Step, entry: Entry) -> list[Clause]:
    """A step's turning points, and the table's own words in it."""
    briefs = {text: brief for event in step.events for text, brief in shortened(event, entry).items()}
    return [
        replace(each, secret=clause.secret)
        for clause in entry.story.clauses
        if clause.turning or clause.quoted
        for each in briefs.get(clause.text, [clause])
    ]


def recounted(
    step: Step, entry: Entry, wounds: Sequence[Clause], downs: Sequence[Clause], names: Iterable[str]
) -> list[Clause]:
    """`step` is what the audience may read of it, `downs` are the foes who fall in it, and `names` are its people's."""
    told = by_subject([*wounds, *RECOUNTINGS.get(step.action, turning_points)(step, entry)])
    clauses = [_as_sentence(one) if step.action == NOTE else one for group in told for one in group]
    if downs and entry.actor and all(clause.who != step.actor for clause in downs):
        foes = listed([clause.name for clause in downs])
        text = msg("{name} brings down {foe}", name=entry.actor, foe=foes)
        text = msg("{name} brings down {foes}", name=entry.actor, foes=foes) if len(downs) > 1 else text
        downs = [Clause(text, secret=any(one.secret for one in downs))]
    clauses += downs
    clauses += [_as_sentence(Clause(entry.note, secret=entry.note_secret, quoted=True))] if entry.note else []
    if clauses and entry.actor and all(one.quoted for one in clauses):
        said = " ".join(str(one.text) for one in clauses)
        if not any(word in said for name in names for word in name.split() if len(word) > 2):
            clauses.insert(0, replace(lead(step, entry), secret=all(one.secret for one in clauses)))
    return [replace(one, secret=one.secret or entry.secret) for one in clauses]


def _as_sentence(note: Clause) -> Clause:
    """Give a note its capital. Without one it would be taken for a phrase that ends the sentence before it."""
    return replace(note, text=note.text[:1].upper() + note.text[1:]) if isinstance(note.text, str) else note
