"""One page of the rules reference, and the two shapes that its paragraphs can take."""

from msgspec import Struct

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Joined, Text, fold

_COLON = ": "
_BULLET = "•"


class Topic(Struct, frozen=True):
    id: str
    game: str
    """`dw2`, `d100`, or empty for what both games share."""
    title: Text
    paragraphs: tuple[Text, ...]
    rulings: tuple[Text, ...] = ()
    """What the app decides where the books are silent."""
    chapter: Text = ""

    def mentions(self, query: str) -> bool:
        """Whether it holds every word of the query in the current language, whatever the case."""
        page = fold("\n".join(map(words, (self.title, *self.paragraphs, *self.rulings))))
        return all(word in page for word in fold(query).split())


def entry(term: Text, meaning: Text) -> Text:
    """A paragraph that opens on a term, which a page may set in bold."""
    return Joined((term, meaning), _COLON)


def bullet(text: Text) -> Text:
    return Joined((_BULLET, text), " ")


def as_entry(paragraph: Text) -> tuple[Text, Text] | None:
    if isinstance(paragraph, Joined) and paragraph.separator == _COLON and len(paragraph.parts) == 2:
        return paragraph.parts[0], paragraph.parts[1]
    return None


def as_bullet(paragraph: Text) -> Text | None:
    return paragraph.parts[1] if isinstance(paragraph, Joined) and paragraph.parts[0] == _BULLET else None
