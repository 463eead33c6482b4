"""The Moves that are data: the built-in ones from resources/data/, with a group's own on top of them."""

from functools import cache, cached_property
from typing import NamedTuple

import msgspec

from wyrdbook.domain.core.events import SAYING_SOURCES
from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.messages import Message, Text
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book, ClassMove, ClassRules, Path
from wyrdbook.domain.dungeon_world.terms import Stat

_SAYING = "rule"


class LibraryMove(NamedTuple):
    rule: ClassMove
    built_in: bool
    origin: Text = ""
    """The name of the class, Path or Bond that it belongs to."""
    family: str = ""
    """The id of that class, Path or Bond."""
    core_name: Text = ""
    """The translated name of the Core Move whose effects it carries out."""

    def say(self, text: str) -> Text:
        """Prepare one of its texts for showing. A built-in Move's are translated; a group's own stay as written."""
        return Message(text, hint=self.rule.id) if self.built_in and text else text

    @property
    def title(self) -> Text:
        return self.core_name or self.say(self.rule.name)

    @property
    def text(self) -> Text:
        """Its whole rule, which the card, the wizard, the reference and the printed sheet all show."""
        return self.say(self.rule.text)

    def saying(self, part: str = "") -> tuple[str, str]:
        """Return what the journal stores for one of its texts: a saying's key if it is built in, or else the words."""
        return (f"{_SAYING}:{self.rule.id}:{part}", "") if self.built_in else ("", self.rule.wordings().get(part, ""))


@cache
def built_in_book() -> Book:
    folder = RESOURCES / "data"
    classes = (
        msgspec.json.decode(path.read_bytes(), type=ClassRules) for path in sorted(folder.glob("classes/*.json"))
    )
    others = (
        msgspec.json.decode((folder / f"{name}.json").read_bytes(), type=Book)
        for name in ("bonds", "struggles", "items")
    )
    bonds, struggles, items = others
    return Book(classes=tuple(classes), bonds=bonds.bonds, struggles=struggles.struggles, items=items.items)


def paths_in(book: Book) -> list[Path]:
    """Lists the Paths of a book's classes, its extra Paths and its Bonds."""
    groups = (*(kind.paths for kind in book.classes), *book.paths.values(), book.bonds)
    return [path for group in groups for path in group]


def moves_in(book: Book) -> list[ClassMove]:
    of_paths = (move for path in paths_in(book) for move in path.moves)
    return [*(kind.move for kind in book.classes), *of_paths, *book.struggles, *book.items]


class Library:
    """Indexes the built-in rules and a group's own by id."""

    def __init__(self, own: Book) -> None:
        self.classes: dict[str, ClassRules] = {}
        self.paths: dict[str, Path] = {}
        self.class_of_path: dict[str, str] = {}
        self.bonds: dict[str, Path] = {}
        self.struggles: list[str] = []
        self.items: list[str] = []
        self.titles: dict[str, Text] = {}
        """The names of classes, Paths and Bonds, by id."""
        self.rules: dict[str, LibraryMove] = {}
        self._add(built_in_book(), built_in=True)
        self._add(own, built_in=False)

    def _add(self, book: Book, *, built_in: bool) -> None:
        def add_family(family: ClassRules | Path, *rules: ClassMove) -> None:
            title = self.titles[family.id] = Message(family.name) if built_in else family.name
            self.rules |= {rule.id: LibraryMove(rule, built_in, title, family.id) for rule in rules}

        for kind in book.classes:
            self.classes[kind.id] = kind
            add_family(kind, kind.move)
        for key, paths in (*((kind.id, kind.paths) for kind in book.classes), *book.paths.items()):
            for path in paths:
                self.paths[path.id], self.class_of_path[path.id] = path, key
                add_family(path, *path.moves)
        for bond in book.bonds:
            self.bonds[bond.id] = bond
            add_family(bond, *bond.moves)
        for ids, rules in ((self.struggles, book.struggles), (self.items, book.items)):
            ids += [rule.id for rule in rules if rule.id not in ids]
            self.rules |= {rule.id: LibraryMove(rule, built_in) for rule in rules}

    @cached_property
    def class_titles(self) -> dict[str, Text]:
        return {key: self.titles[key] for key in self.classes}

    def casting_stat(self, hero_class: str) -> Stat | None:
        """Return the stat with which a class's Starting Move casts spells, if it does."""
        caster = self.classes[hero_class].move.caster if hero_class in self.classes else None
        return caster.stat if caster else None

    @cached_property
    def owners_of_parts(self) -> dict[str, LibraryMove]:
        """The Move that each pool, stance, list and blank belongs to, by the part's id."""
        groups = ((move, (move.rule.counters, move.rule.lists, move.rule.blanks)) for move in self.rules.values())
        return {part.id: move for move, parts in groups for group in parts for part in group}

    @cached_property
    def consumables(self) -> frozenset[str]:
        """The ids of the items that are used up, such as potions."""
        items = (self.rules[key].rule for key in self.items)
        return frozenset(rule.id for rule in items if any(f"use {rule.id}" in use.cost for use in rule.uses))

    @cached_property
    def class_move_ids(self) -> list[str]:
        families = self.classes.keys() | self.paths.keys()
        return [key for key, library_move in self.rules.items() if library_move.family in families]


_NO_BOOK = Book()
_latest: list[tuple[Book, Library]] = []


@cache
def _plain_library() -> Library:
    return Library(_NO_BOOK)


def library_with(own: Book | None) -> Library:
    if own is None:
        return _plain_library()
    book, library = _latest[0] if _latest else (None, None)
    if book is not own or library is None:
        _latest[:] = [(own, library := Library(own))]
    return library


@cache
def _wording(key: str) -> Message | None:
    rule, _, part = key.partition(":")
    library_move = _plain_library().rules.get(rule)
    text = library_move.rule.wordings().get(part) if library_move else None
    return Message(text, hint=rule) if text else None


SAYING_SOURCES[_SAYING] = _wording
