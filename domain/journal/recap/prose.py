"""Runs the recap's clauses together as paragraphs, so that it reads as one story and not as a list of steps."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.audience import GM_ONLY
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.journal.sentences import ENDINGS, Clause, Sentence, is_action, sentence_of, subject_of

WOUND, INJURY = "wound", "injury"
"""These stand for the saying of a critical wound, and of the table's own words for it."""
_OUTWEIGHS = {INJURY: (WOUND,), "harm.died": (WOUND, "hp.helpless"), "fate.burned": (WOUND, "harm.died")}
"""By saying: what need not be told if it is the last thing that befell the same person."""
BLOWS_SUFFERED = (WOUND, "hp.helpless", "harm.died")
_MOST_DEEDS = 3
_FULL_PARAGRAPH = 280
"""After so many letters, the next step begins a new paragraph, unless it is one last sentence."""


class Beat(Struct, frozen=True):
    """A clause in its place in the story."""

    clause: Clause
    step: int = 0
    """The same for all the clauses of one step, which stay in one paragraph."""
    struck_by: str = ""
    """The foe whose attack brought it about."""
    opens: bool = False
    """Whether it begins a paragraph."""


def paragraphs_of(beats: Iterable[Beat]) -> tuple[str, ...]:
    paragraphs: list[list[Sentence]] = []
    sentences = _paired(_sentences(_runs(_weighed(beats))))
    length, step = 0, 0
    for run, sentence in sentences:
        is_full = length > _FULL_PARAGRAPH and run[0].step != step and run is not sentences[-1][0]
        if not paragraphs or run[0].opens or is_full:
            paragraphs.append([])
            length = 0
        paragraphs[-1].append(sentence)
        length, step = length + len(sentence.worded), run[-1].step
    return tuple(map(_paragraph, paragraphs))


def _weighed(beats: Iterable[Beat]) -> list[Beat]:
    """Leave out what the next thing says anyway, such as the wound of someone who dies of it."""
    kept: list[Beat] = []
    latest: dict[int, int] = {}
    dropped: set[int] = set()
    explained: set[int] = set()
    for beat in beats:
        clause, place = beat.clause, latest.get(beat.clause.who)
        if clause.quoted:
            explained.add(beat.step)
        elif clause.deed and place is not None:
            before = kept[place]
            is_plain = before.step not in explained and before.clause.secret == clause.secret
            if is_plain and before.clause.saying in _OUTWEIGHS.get(clause.saying, ()):
                dropped.add(place)
                beat = replace(beat, struck_by=beat.struck_by or before.struck_by)
        if clause.deed:
            latest[clause.who] = len(kept)
        kept.append(beat)
    return [beat for place, beat in enumerate(kept) if place not in dropped]


def _runs(beats: Iterable[Beat]) -> Iterator[list[Beat]]:
    """Group the beats by the sentences that they make."""
    run: list[Beat] = []
    for beat in beats:
        subject = subject_of(beat.clause)
        goes_on = run and subject and subject == subject_of(run[0].clause) and not (beat.opens or beat.struck_by)
        if run and not (goes_on and (not beat.clause.deed or _has_room(run, beat))):
            yield run
            run = []
        run.append(beat)
    yield from [run] if run else []


def _has_room(run: Sequence[Beat], beat: Beat) -> bool:
    return len(run) < _MOST_DEEDS and not (run[0].struck_by or _is_long(run[0].clause) or _is_long(beat.clause))


def _is_long(clause: Clause) -> bool:
    """Whether a deed has parts of its own, so that it can't be listed with others."""
    return ", " in words(clause.text)


def _alike(runs: Iterable[list[Beat]]) -> list[list[list[Beat]]]:
    """Gather the runs in a row in which different people do the same."""

    def deeds(run: Sequence[Beat]) -> list[tuple[Text, bool]]:
        return [(beat.clause.text, beat.clause.secret) for beat in run]

    groups: list[list[list[Beat]]] = []
    for run in runs:
        last = groups[-1] if groups else []
        is_new = not run[0].opens and all(each[0].clause.name != run[0].clause.name for each in last)
        if last and is_new and deeds(run) == deeds(last[0]) and all(map(_can_be_shared, run)):
            last.append(run)
        else:
            groups.append([run])
    return groups


def _can_be_shared(beat: Beat) -> bool:
    return is_action(beat.clause) and _is_short([beat])


def _sentences(runs: Iterable[list[Beat]]) -> Iterator[tuple[list[Beat], Sentence]]:
    """Word each run, so that no two sentences in a row begin with the same name."""
    opening, attacker = "", ""
    for run, *rest in _alike(runs):
        sentence = sentence_of([beat.clause for beat in run], others=[each[0].clause.name for each in rest])
        foe = run[0].struck_by
        text, name = sentence.text, run[0].clause.name if run[0].clause.deed else ""
        if foe and foe == attacker:
            text, name = msg("{foe} strikes again, and {sentence}", foe=foe, sentence=text), foe
        elif foe:
            text, name = msg("{foe} attacks, and {sentence}", foe=foe, sentence=text), foe
        if name and name == opening and not run[0].opens:
            text, name = msg("Then {sentence}", sentence=text), ""
        opening, attacker = name, foe or attacker
        yield [*run, *chain(*rest)], replace(sentence, text=text)


def _paired(sentences: Iterable[tuple[list[Beat], Sentence]]) -> list[tuple[list[Beat], Sentence]]:
    """Join two short sentences in a row, as "Ash flies into a rage, and Bo casts a spell"."""
    joined: list[tuple[list[Beat], Sentence]] = []
    for run, sentence in sentences:
        before, first = joined[-1] if joined else ([], sentence)
        is_apart = run[0].opens or first.names == sentence.names or first.secret != sentence.secret
        if _is_short(before) and _is_short(run) and not is_apart:
            text = msg("{first}, and {second}", first=first.text, second=sentence.text)
            joined[-1] = before + run, replace(sentence, text=text)
        else:
            joined.append((run, sentence))
    return joined


def _is_short(run: Sequence[Beat]) -> bool:
    """Whether it is one deed. A death or a wound keeps a sentence to itself."""
    if len(run) != 1:
        return False
    clause = run[0].clause
    return clause.deed and not _is_long(clause) and clause.saying not in (*_OUTWEIGHS, *BLOWS_SUFFERED)


def _paragraph(sentences: Iterable[Sentence]) -> str:
    parts = []
    for secret, run in groupby(sentences, lambda one: one.secret):
        text = _run_together(run)
        parts.append(f"[{words(GM_ONLY)}: {text}]" if secret else text)
    return " ".join(parts)


def _run_together(sentences: Iterable[Sentence]) -> str:
    """Join sentences. The table's own words follow a colon if they are only a phrase, such as “the left eye”."""
    text, may_go_on = "", False
    for one in sentences:
        said = one.worded
        if may_go_on and one.quoted and said[:1].islower():
            text = text.removesuffix(".") + ":"
        stop = "" if said.rstrip("\"'”»)*").endswith(ENDINGS) else "."
        text, may_go_on = f"{text} {said}{stop}", not one.quoted and said.endswith(".")
    return text.strip()
