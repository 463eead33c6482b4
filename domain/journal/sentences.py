"""Joins clauses into sentences: all that one person does goes into one, and so do people who do the same."""

from collections.abc import Hashable, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, join, msg, spaced

_ENDINGS = (".", "!", "?", "…", ":")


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


class Sentence(Struct, frozen=True):
    text: Text
    secret: bool = False
    quoted: bool = False
    ruled: bool = False
    names: tuple[str, ...] = ()
    """Whom it is about."""

    @property
    def worded(self) -> str:
        """The sentence with its capital and its full stop. The table's own words stay as they were typed."""
        said = words(self.text).strip()
        if self.quoted or not said:
            return said
        return said[0].upper() + said[1:] + ("" if said.endswith(_ENDINGS) else ".")


def listed(parts: Sequence[Text]) -> Text:
    """Join texts as "one, two and three"."""
    return msg("{first} and {last}", first=join(parts[:-1]), last=parts[-1]) if len(parts) > 1 else join(parts)


def sentences_of(clauses: Iterable[Clause], known: int = NOBODY, *, together: bool = True) -> tuple[Sentence, ...]:
    """Make sentences, with the table's own words last. The reader knows already that they are about `known`.

    People who do the same share a sentence, if they are told `together`.
    """
    groups: dict[Hashable, list[Clause]] = {}
    for place, clause in enumerate(map(_with_ruling, clauses)):
        kind = (clause.who, clause.name) if clause.deed else (clause.series[0],) if clause.series else place
        groups.setdefault((kind, clause.secret), []).append(clause)
    alike: dict[Hashable, list[list[Clause]]] = {}
    for key, group in groups.items():
        deeds = tuple(clause.text for clause in group), group[0].secret
        alike.setdefault(deeds if group[0].deed and together else key, []).append(group)
    return tuple(sorted((_sentence(same, known) for same in alike.values()), key=lambda one: one.quoted))


def _with_ruling(clause: Clause) -> Clause:
    return replace(clause, text=msg("{deed} by the table's ruling", deed=clause.text)) if clause.ruled else clause


def _sentence(same: list[list[Clause]], known: int) -> Sentence:
    """Word the clauses of one or more people, each of whom has the same ones."""
    first, *rest = group = same[0]
    if first.deed:
        deeds = listed(list(dict.fromkeys(clause.text for clause in group)))
        names = listed([each[0].name for each in same])
        text = msg("{names}: each {deeds}", names=names, deeds=deeds) if len(same) > 1 else spaced(names, deeds)
    else:
        text = join([first.text, *(clause.series[1] for clause in rest if clause.series)])
        if first.name and first.who != known:
            text = msg("{name}: {text}", name=first.name, text=text)
    about = tuple(each[0].name for each in same if each[0].name)
    return Sentence(text, first.secret, first.quoted, any(clause.ruled for clause in group), about)
