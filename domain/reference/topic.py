"""One page of the rules reference, and a game's part of it."""

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, fold


class Topic(Struct, frozen=True):
    id: str
    game: str
    """`dw2`, `d100`, or empty for what both games share."""
    title: Text
    paragraphs: tuple[Text, ...]
    rulings: tuple[Text, ...] = ()
    """What the app decides where the books are silent."""
    chapter: Text = ""
    house_rule: bool = False
    """The whole page is Wyrdbook's own, so the list of rulings gives it in full."""
    other_names: str = ""
    """What a search also finds it by."""
    parts: tuple["Topic", ...] = ()
    """Other pages that the window shows under this one, such as a Path's Moves."""

    def mentions(self, query: str) -> bool:
        """Whether it holds every word of the query in the current language, whatever the case."""
        page = fold("\n".join(map(words, (self.title, self.other_names, *self.paragraphs, *self.rulings))))
        return all(word in page for word in fold(query).split())


class GameReference(Struct, frozen=True, kw_only=True):
    """A game's part of the rules reference."""

    chapters: tuple[tuple[Text, tuple[Topic, ...]], ...] = ()
    actions: Mapping[str, str] = {}
    """For each topic, the ids of the actions that it explains, with spaces between. One of the same id needs none."""
    own_topics: Callable[[Campaign], Iterable[tuple[str, Topic]]] = lambda campaign: ()
    """The pages that a group can add to or replace, each with what a Move may set as its `topic` to lead there."""
    first_topic: str = ""
    """Where the reference opens for a campaign of this game."""
