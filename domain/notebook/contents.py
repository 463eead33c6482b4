"""All that the Notebook lists for one audience: pages, people, and a game's topics such as Threats."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.notebook.markdown import LINK
from wyrdbook.domain.notebook.pages import Notebook, NotebookPage, PageKind, title_key

SECTIONS = {PageKind.PREP: msg("Prep"), PageKind.PERSON: msg("People and foes"), PageKind.PLACE: msg("Places")}
DELETED = msg("Deleted pages")


class Topic(Struct, frozen=True):
    """Something of the GM's that a game keeps in the state, and that the Notebook lists beside its pages."""

    game: str
    section: Text
    id: int
    name: str
    text: str
    """All of it as Markdown, for the search and the export."""


class Subject(Struct, frozen=True, kw_only=True):
    """One line of the Notebook. A person may have no page yet, and a topic never has one."""

    name: str
    section: Text
    page: NotebookPage | None = None
    person: str = ""
    """The name under which `known_people` has their stat block."""
    who: int = NOBODY
    topic: Topic | None = None

    @property
    def keys(self) -> list[object]:
        """What it can be found by again after a change, the surest first."""
        keys = [
            self.page and ("page", self.page.id),
            self.topic and (self.topic.game, self.topic.id),
            self.who and ("who", self.who),
            self.person and ("person", self.person),
        ]
        return list(filter(None, keys))

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.page.text, self.page.gm_text) if self.page else (self.topic.text,) if self.topic else ()

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([self.name, self.page.title] if self.page else [self.name]))


class Contents:
    def __init__(
        self,
        notebook: Notebook,
        people: Mapping[str, int] = {},
        topics: Sequence[Topic] = (),
        existed_at: Callable[[int, int], bool] = lambda who, step: True,
    ) -> None:
        """`people` has each person's id by name, and 0 for a kind. `existed_at` is that of the campaign's file."""
        self._notebook = notebook
        pages = _pages_of(people, notebook, existed_at)
        taken = {page.id for page in pages.values()}
        subjects = [
            *(
                Subject(name=name, section=SECTIONS[PageKind.PERSON], page=pages.get(name), person=name, who=who)
                for name, who in people.items()
            ),
            *(
                Subject(name=page.title, section=SECTIONS[page.kind], page=page)
                for page in notebook.pages
                if page.id not in taken
            ),
        ]
        order: list[Text] = list(SECTIONS.values())
        subjects.sort(key=lambda one: (order.index(one.section), _sort_key(one.name)))
        self.subjects = subjects + [Subject(name=topic.name, section=topic.section, topic=topic) for topic in topics]
        deleted = (page for page in notebook.by_id.values() if page.deleted)
        self.deleted = [Subject(name=page.title, section=DELETED, page=page) for page in deleted]

    @cached_property
    def _by_key(self) -> dict[object, Subject]:
        return {key: subject for subject in (*self.subjects, *self.deleted) for key in subject.keys}

    @cached_property
    def _by_name(self) -> dict[str, Subject]:
        return {title_key(subject.name): subject for subject in reversed(self.subjects)}

    def again(self, subject: Subject) -> Subject | None:
        """What a subject of earlier contents has become."""
        return next((self._by_key[key] for key in subject.keys if key in self._by_key), None)

    def keyed(self, key: object) -> Subject | None:
        return self._by_key.get(key)

    def of_page(self, page: NotebookPage) -> Subject | None:
        return self._by_key.get(("page", page.id))

    def linked(self, target: str) -> Subject | None:
        """Where a link leads: to a page's title, else to another name, else to a former title. "#…" may follow it."""
        for name in dict.fromkeys((target, target.partition("#")[0])):
            if not self._notebook.titled(name) and (named := self._by_name.get(title_key(name))):
                return named
            if page := self._notebook.linked(name):
                return self.of_page(page)
        return None

    def links_to(self, subject: Subject, text: str) -> bool:
        targets = {found[1] for found in LINK.finditer(text)}
        return any(self.linked(target) is subject for target in targets)


def _sort_key(name: str) -> list[str | int]:
    """Puts "Session 9" before "Session 10"."""
    return [int(part) if odd % 2 else part for odd, part in enumerate(re.split(r"([0-9]+)", title_key(name)))]


def _pages_of(
    people: Mapping[str, int], notebook: Notebook, existed_at: Callable[[int, int], bool]
) -> dict[str, NotebookPage]:
    """Each person's page, by their name: the one that is tied to their id, or else the one with their name."""
    names = {who: name for name, who in people.items() if who}
    pages = {
        names[page.person]: page
        for page in notebook.pages
        if page.person in names and (page.title == names[page.person] or existed_at(page.person, page.person_since))
    }
    taken = {page.id for page in pages.values()}
    for name in people:
        if name not in pages and (page := notebook.titled(name)) and page.id not in taken:
            pages[name] = page
            taken.add(page.id)
    return pages
