"""The reference's pages for the rules that are data: classes, Paths, Bonds, Struggles, items and their Moves."""

from collections.abc import Iterator

from msgspec.structs import replace

from wyrdbook.domain.core.language import LANGUAGES, template
from wyrdbook.domain.core.messages import Message, Text, join, msg, signed, spaced
from wyrdbook.domain.core.rule_text import bullet, entry
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import ClassRules, Path
from wyrdbook.domain.dungeon_world.reference.gear import GEAR_RULES, MAGIC_ITEMS, price
from wyrdbook.domain.dungeon_world.reference.move_rulings import MOVE_RULINGS
from wyrdbook.domain.dungeon_world.sheet.gear import is_magic
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES
from wyrdbook.domain.reference.topic import Topic


def _spellings(title: Text) -> str:
    """Gives a built-in name in every language, so that a search finds it by any of them."""
    if not isinstance(title, Message):
        return ""
    return " ".join(template(language, title.source, title.hint) for language in LANGUAGES)


def _move_page(library: Library, key: str) -> Topic:
    move = library.rules[key]
    paragraphs = move.origin, move.text, price(key) if key in library.items else ""
    rulings = MOVE_RULINGS.get(key, ()) if move.built_in else ()
    names = _spellings(move.title)
    return Topic(f"move/{key}", "dw2", move.title, tuple(filter(None, paragraphs)), rulings, other_names=names)


def _class_pages(library: Library, kind: ClassRules) -> Iterator[Topic]:
    paths = [path for key, path in library.paths.items() if library.class_of_path[key] == kind.id]
    starting, title = library.rules[kind.move.id], library.titles[kind.id]
    paragraphs = [
        entry(msg("Base HP"), str(kind.base_hp)),
        entry(msg("Stats"), join(spaced(STAT_NAMES[stat], signed(value)) for stat, value in kind.stats.items())),
        entry(msg("Starting Move"), starting.title),
        msg("Paths: {paths}", paths=join(library.titles[path.id] for path in paths) or "—"),
    ]
    for prompt, kits in (
        (msg("You start with one of these:"), kind.weapons),
        (msg("You also start with two of these:"), kind.items),
    ):
        paragraphs += [prompt, *(bullet(starting.say(kit.text)) for kit in kits)] if kits else []
    move = _move_page(library, kind.move.id)
    yield Topic(f"class/{kind.id}", "dw2", title, tuple(paragraphs), other_names=_spellings(title), parts=(move,))
    yield move
    about = msg(
        "This is a Path of the class {name}. Gaining it gives you its Starting Move. Each advanced Move "
        "takes an Advancement of its own.",
        name=title,
    )
    for path in paths:
        yield from _path_pages(library, "path", path, about)


def _path_pages(library: Library, prefix: str, path: Path, about: Text) -> Iterator[Topic]:
    """Yields the page of a Path or a Bond, and then the page of each of its Moves."""
    moves, title = tuple(_move_page(library, rule.id) for rule in path.moves), library.titles[path.id]
    paragraphs = (
        about,
        entry(msg("Starting Move"), join(move.title for move in moves[:1]) or "—"),
        entry(msg("Advanced Moves"), join((move.title for move in moves[1:]), "; ") or "—"),
    )
    yield Topic(f"{prefix}/{path.id}", "dw2", title, paragraphs, other_names=_spellings(title), parts=moves)
    yield from moves


def _chapters(library: Library) -> Iterator[tuple[Text, list[Topic]]]:
    for key, kind in library.classes.items():
        yield library.titles[key], list(_class_pages(library, kind))
    about = msg(
        "This is a Bond between two characters. Both get its Starting Move when they Forge a Bond, and "
        "one advanced Move each time that they deepen it."
    )
    yield msg("Bonds"), [page for bond in library.bonds.values() for page in _path_pages(library, "bond", bond, about)]
    yield msg("Struggles"), [_move_page(library, key) for key in library.struggles]
    mundane, magic = (
        [_move_page(library, key) for key in library.items if is_magic(library, key) is wanted]
        for wanted in (False, True)
    )
    yield msg("Gear"), [*GEAR_RULES, *mundane]
    yield msg("Magic items"), [MAGIC_ITEMS, *magic]


def library_pages(library: Library) -> Iterator[tuple[str, Topic]]:
    """Yields each page with the key that leads to it, which for a Move is the Move's id."""
    for chapter, pages in _chapters(library):
        yield from ((page.id.removeprefix("move/"), replace(page, chapter=chapter)) for page in pages)
