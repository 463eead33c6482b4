"""Joins clauses into sentences: all that one person does goes into one, and so do people who do the same."""

import re
from collections.abc import Hashable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Message, Text, join, msg, spaced

ENDINGS = (".", "!", "?", "…", ":")
GAINS: dict[str, str] = {}
"""By source, the deeds that share a verb in some language: the hint of the wording that follows another of them."""


class Clause(Struct, frozen=True):
    text: Text
    who: int = NOBODY
    name: str = ""
    deed: bool = False
    """Whether the text follows the name, as "loses 3 HP" does."""
    tone: Tone = Tone.PLAIN
    secret: bool = False
    detail: bool = False
    """Whether it is folded away in a step that has more to tell."""
    quoted: bool = False
    """Whether it is the table's own words."""
    turning: bool = False
    """Whether the recap tells it, whatever step it is in."""
    downs: bool = False
    """Whether it puts a foe out of the fight."""
    ruled: bool = False
    """Whether its number is the table's ruling."""
    series: tuple[Hashable, Text] | None = None
    """For one that runs together with others of its kind: that kind, and the shorter text that it then takes."""
    saying: str = ""
    """The key of the saying that it tells, if it tells one."""


class Sentence(Struct, frozen=True):
    text: Text
    secret: bool = False
    quoted: bool = False
    ruled: bool = False
    """Whether a number in it is the table's ruling. The journal marks that beside the sentence."""
    names: tuple[str, ...] = ()
    """Whom it is about."""

    @property
    def worded(self) -> str:
        """The sentence with its capital and its full stop. The table's own words stay as they were typed."""
        said = words(self.text).strip()
        if self.quoted or not said:
            return said
        return said[0].upper() + said[1:] + ("" if said.endswith(ENDINGS) else ".")


def listed(parts: Sequence[Text]) -> Text:
    """Join texts as "one, two and three"."""
    return msg("{first} and {last}", first=join(parts[:-1]), last=parts[-1]) if len(parts) > 1 else join(parts)


def within_a_sentence(text: str) -> str:
    """Fit the table's own name for something into a sentence, without its full stop or the capital of its article."""
    return re.sub(r"^(The|An?) ", lambda article: article[0].lower(), text.rstrip("."))


def subject_of(clause: Clause) -> Hashable:
    """What a clause shares with those that may join it in one sentence, or None if it stands alone."""
    if clause.deed:
        return clause.who, clause.name, clause.secret
    return (clause.series[0], clause.secret) if clause.series else None


def by_subject(clauses: Iterable[Clause]) -> list[list[Clause]]:
    """Group one step's clauses by the sentences that they make, with the table's own words last."""
    groups: dict[Hashable, list[Clause]] = {}
    for place, clause in enumerate(clauses):
        groups.setdefault(subject_of(clause) or place, []).append(clause)
    ordered = (sorted(group, key=lambda clause: clause.downs) for group in groups.values())
    return sorted(ordered, key=lambda group: group[0].quoted)


def sentences_of(clauses: Iterable[Clause], known: int = NOBODY) -> tuple[Sentence, ...]:
    """Make one step's sentences. The reader knows already that they are about `known`."""
    alike: dict[Hashable, list[list[Clause]]] = {}
    for place, group in enumerate(by_subject(clauses)):
        deeds = tuple((clause.text, clause.secret, clause.ruled) for clause in group)
        alike.setdefault(deeds if is_action(group[0]) else place, []).append(group)
    return tuple(sentence_of(first, known, [each[0].name for each in rest]) for first, *rest in alike.values())


def is_action(clause: Clause) -> bool:
    """Whether "and so does Bo" can follow the clause, as it can't follow "is absent"."""
    return clause.deed and isinstance(clause.text, Message) and not clause.text.source.startswith("is ")


def _under_one_verb(parts: Sequence[Text]) -> list[Text]:
    hints = [GAINS.get(part.source, "") if isinstance(part, Message) else "" for part in parts]
    return [
        replace(part, hint=hint) if isinstance(part, Message) and hint and before else part
        for part, hint, before in zip(parts, hints, ("", *hints), strict=False)
    ]


def sentence_of(group: Sequence[Clause], known: int = NOBODY, others: Sequence[str] = ()) -> Sentence:
    """Word the clauses that share a subject. `others` are the names of those who do the same."""
    first, kinds, parts = group[0], set(), []
    for clause in dict.fromkeys(group):
        kind, shorter = clause.series or (None, "")
        parts.append(shorter if kind and kind in kinds else clause.text)
        kinds.add(kind)
    text = listed(_under_one_verb(list(dict.fromkeys(parts))))
    if first.deed:
        text = spaced(first.name, text)
    elif first.name and first.who != known:
        text = msg("{name}: {text}", name=first.name, text=text)
    if len(others) > 1:
        text = msg("{sentence}, and so do {names}", sentence=text, names=listed(others))
    elif others:
        text = msg("{sentence}, and so does {name}", sentence=text, name=others[0])
    about = tuple(filter(None, (first.name, *others)))
    return Sentence(text, first.secret, first.quoted, any(clause.ruled for clause in group), about)


def of_the_party(deed: Text, *, turning: bool = False) -> Clause:
    """Tell what the whole party does. Its deeds share a sentence, as one person's do."""
    return Clause(spaced(msg("the party"), deed), turning=turning, series=("party", deed))
