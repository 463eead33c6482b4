"""Adds books of own rules to each other, and finds the rules that one character needs."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

import msgspec

from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book, ClassMove, ClassRules, Path

RuleKey: TypeAlias = tuple[str, str]
"""The field of a Book that an entry is in, and the entry's id."""
_WORD = re.compile(r"\w+")
_PART = re.compile(r"(?:held\.|spent\.|weapon\.|exhaust |refresh )(\w+)")
"""Names a use, rider or attack. Their ids are not unique, so they count only when they are named like this."""
_PROSE = ("name", "text", "id")


def entries_of(book: Book | None) -> dict[RuleKey, Any]:
    """Index a book's classes, Bonds, Struggles and items by id. An extra Path comes with the id of its class."""
    if book is None:
        return {}
    lists = (("classes", book.classes), ("bonds", book.bonds), ("struggles", book.struggles), ("items", book.items))
    entries: dict[RuleKey, Any] = {(field, entry.id): entry for field, group in lists for entry in group}
    return entries | {("paths", path.id): (kind, path) for kind, paths in book.paths.items() for path in paths}


def book_of(entries: Mapping[RuleKey, Any]) -> Book:
    def in_field(wanted: str) -> tuple[Any, ...]:
        return tuple(entry for (field, _), entry in entries.items() if field == wanted)

    paths: dict[str, tuple[Path, ...]] = {}
    for kind, path in in_field("paths"):
        paths[kind] = (*paths.get(kind, ()), path)
    return Book(
        classes=in_field("classes"),
        paths=paths,
        bonds=in_field("bonds"),
        struggles=in_field("struggles"),
        items=in_field("items"),
    )


def name_of(entry: Any) -> str:
    return str((entry[1] if isinstance(entry, tuple) else entry).name)


def with_rules(book: Book | None, added: Book | None) -> Book:
    """Add rules to a book. Each takes the place of any that has its id."""
    return book_of(entries_of(book) | entries_of(added))


def differing_rules(book: Book | None, other: Book | None) -> list[str]:
    """Name the entries that both books have under one id, but with different contents."""
    known = entries_of(book)
    return [name_of(entry) for key, entry in entries_of(other).items() if known.get(key, entry) != entry]


def rules_needed(book: Book | None, used: Iterable[str], hero_class: str) -> Book | None:
    """Pick the entries that define the `used` ids or add Paths to the class, and all that those refer to in turn."""
    waiting, wanted, needed = entries_of(book), {*used, hero_class}, set[RuleKey]()
    defines = {key: set(_ids_defined(entry)) for key, entry in waiting.items()}
    defines |= {key: {hero_class} for key, entry in waiting.items() if key[0] == "paths" and entry[0] == hero_class}
    while found := [key for key, ids in defines.items() if key not in needed and ids & wanted]:
        needed.update(found)
        for key in found:
            wanted.update(words_in(msgspec.to_builtins(waiting[key])))
    return book_of({key: entry for key, entry in waiting.items() if key in needed}) if needed else None


def _ids_defined(entry: ClassRules | Path | ClassMove | tuple[str, Path]) -> Iterator[str]:
    """List the ids by which a sheet or another rule can refer to an entry, or to something in it."""
    if isinstance(entry, tuple):
        entry = entry[1]
    yield entry.id
    if isinstance(entry, ClassMove):
        yield from (one.id for group in (entry.pools, entry.stances, entry.lists, entry.blanks) for one in group)
        yield from (f".{one.id}" for group in (entry.uses, entry.riders) for one in group)
        yield from (f".{attack.kind}" for attack in entry.attacks)
    else:
        parts: tuple[Path | ClassMove, ...] = entry.moves if isinstance(entry, Path) else (entry.move, *entry.paths)
        for inner in parts:
            yield from _ids_defined(inner)


def words_in(plain: object) -> Iterator[str]:
    """List the words of a rule's expressions and instructions, any of which may be an id."""
    if isinstance(plain, str):
        yield from (plain, *_WORD.findall(plain), *(f".{key}" for key in _PART.findall(plain)))
    elif isinstance(plain, dict):
        yield from words_in([value for key, value in plain.items() if key not in _PROSE])
    elif isinstance(plain, list | tuple):
        for part in plain:
            yield from words_in(part)
