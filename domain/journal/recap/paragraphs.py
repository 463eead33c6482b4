"""Tells one step for the recap: its turning points and the table's own words, in whole sentences with no mechanics."""

from collections.abc import Callable, Iterable, Sequence
from functools import singledispatch
from itertools import groupby

from msgspec.structs import replace

from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.events import Event, Told, Tone
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.core.unique_keys import UniqueKeys
from wyrdbook.domain.journal.entries import NOTE, Entry
from wyrdbook.domain.journal.sentences import Clause, Sentence, sentences_of

RECOUNTINGS = UniqueKeys[Callable[[Step, Entry], Iterable[Clause]]]()
"""By action: what the recap tells of a step, where that is not its turning points and its quoted words."""
BLOWS: set[str] = set()
"""The actions that are part of a fight even if they name no foe."""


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


def paragraph_of(
    step: Step, entry: Entry, wounds: Sequence[Clause], downs: Sequence[Clause], names: Iterable[str]
) -> str:
    """`step` is what the audience may read of it, `downs` are the foes who fall in it, and `names` are its people's."""
    clauses = [*RECOUNTINGS.get(step.action, turning_points)(step, entry), *wounds]
    if downs and entry.actor and all(clause.who != step.actor for clause in downs):
        clauses.append(Clause(msg("strikes the deciding blow"), step.actor, entry.actor, deed=True))
    sentences = [*sentences_of([*clauses, *downs], together=False)]
    sentences += [Sentence(entry.note, entry.note_secret, quoted=True)] if entry.note else []
    if not sentences:
        return ""
    if entry.actor and all(one.quoted for one in sentences):
        said = " ".join(one.worded for one in sentences)
        if not any(word in said for name in names for word in name.split() if len(word) > 2):
            sentences.insert(0, Sentence(_lead(step, entry)))
    parts = []
    for secret, run in groupby(sentences, lambda one: one.secret or entry.secret):
        text = _run_together(run)
        parts.append(f"[{words(GM_ONLY)}: {text}]" if secret else text)
    return " ".join(parts)


def _run_together(sentences: Iterable[Sentence]) -> str:
    """Join sentences. The table's own words follow a colon if they are only a phrase, such as “the left eye”."""
    text, may_go_on = "", False
    for one in sentences:
        if may_go_on and one.quoted and one.worded[:1].islower():
            text = text.removesuffix(".") + ":"
        text, may_go_on = f"{text} {one.worded}", not one.quoted and one.worded.endswith(".")
    return text.strip()


def _lead(step: Step, entry: Entry) -> Text:
    """Say whom the table's words are about, as they don't."""
    name, move, tone = entry.actor, entry.title, entry.story.result.tone if entry.story.result else Tone.PLAIN
    if step.action == NOTE:
        return f"{name}:"
    return {
        Tone.GOOD: msg("{name} tries “{move}” and succeeds.", name=name, move=move),
        Tone.MIXED: msg("{name} tries “{move}” and partly succeeds.", name=name, move=move),
        Tone.BAD: msg("{name} tries “{move}” and fails.", name=name, move=move),
    }.get(tone, msg("The story turns to {name}.", name=name))
