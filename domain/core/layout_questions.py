"""Questions for wide pages: a pick that shows its options in full, and groups of questions side by side."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Number, Option, Pick, Question, wrong_type


class Article(Struct, frozen=True):
    """A whole rule under its title."""

    title: Text
    text: Text
    aside: Text = ""


class Branch(Struct, frozen=True):
    """Something that an option leads to later, such as a Path. Its articles are a click away."""

    title: Text
    about: Text
    opener: Text
    """What its button says."""
    articles: tuple[Article, ...]


class Showcase(Struct, frozen=True):
    """All that is shown of one option of a Catalogue."""

    figures: tuple[tuple[Text, str], ...]
    articles: tuple[Article, ...]
    branches_title: Text
    branches: tuple[Branch, ...]


class Catalogue(Pick[str], frozen=True, kw_only=True):
    """A pick from a list, beside which the picked option is shown in full."""

    showcase: Callable[[str], Showcase]


class Scale(Number, frozen=True, kw_only=True):
    """A number whose `steps` have names, from the lowest up. The last step covers all higher numbers."""

    steps: tuple[Option[int], ...]


class Group(Question[str], frozen=True):
    """Shows other questions together under its prompt, and has no answer of its own. `flat` puts it on a page."""

    default: str = ""
    parts: tuple[Question[Any], ...] = ()
    column_width: float = 0
    """The least width of a column in ems, or 0 for one part under another."""
    most_columns: int = 0
    """How many parts stand in a row at most, if not all of them."""
    framed: bool = False

    def accept(self, value: Any) -> str:
        if value:
            raise wrong_type(self)
        return ""


class Spread(Group, frozen=True, kw_only=True):
    """Numbers that are meant to be one of a few arrays in any order. Other values get a warning, and are accepted."""

    parts: tuple[Number, ...]
    arrays: tuple[tuple[int, ...], ...]
    """Each from its highest value to its lowest."""
    warning: Text


def such_as(example: Text) -> Text:
    """Words an example for an empty field, so that nobody takes it for an answer."""
    return msg("such as “{example}”", example=example)


def flat(*questions: Question[Any]) -> tuple[Question[Any], ...]:
    """Lists the questions of a page, with each group followed by its parts."""

    def with_parts(question: Question[Any]) -> Iterator[Question[Any]]:
        yield question
        yield from flat(*question.parts) if isinstance(question, Group) else ()

    return tuple(each for question in questions for each in with_parts(question))


def outermost(questions: Sequence[Question[Any]]) -> list[Question[Any]]:
    """Leaves out the questions that a group shows."""
    inside = {part.slot for group in questions if isinstance(group, Group) for part in group.parts}
    return [question for question in questions if question.slot not in inside]
