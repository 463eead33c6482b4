"""Words a character's gear and Bonds for a reader: their names in the reader's language, and what they do."""

from collections.abc import Iterable, Iterator
from functools import cache

from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.language import LANGUAGES, template
from wyrdbook.domain.core.messages import Message, Text, join, msg
from wyrdbook.domain.core.rule_text import bullet, entry
from wyrdbook.domain.dungeon_world.class_moves.library import Library, library_with
from wyrdbook.domain.dungeon_world.hero import WEAPON_TRAIT_NAMES, Hero, Weapon
from wyrdbook.domain.dungeon_world.sheet.gear import gear
from wyrdbook.domain.dungeon_world.sheet.tags import RANGES, TAGS


def _spelled(name: Message) -> Iterator[str]:
    return (template(language, name.source, name.hint) for language in LANGUAGES)


@cache
def _ready_names() -> dict[str, dict[str, Message]]:
    """Maps each spelling of a ready-made name to the ids that bear it. A Bond has the id of its Starting Move."""
    goods: list[tuple[str, Weapon | Item]] = [*gear().weapons.items(), *gear().items.items()]
    names = [(thing.kind or key, Message(thing.name)) for key, thing in goods]
    for bond in library_with(None).bonds.values():
        names += [(bond.moves[0].id, Message(bond.name)), *((m.id, Message(m.name, hint=m.id)) for m in bond.moves)]
    found: dict[str, dict[str, Message]] = {}
    for key, name in names:
        for spelling in _spelled(name):
            found.setdefault(spelling, {})[key] = name
    return found


def ready_name(hero: Hero, stored: str) -> Text:
    """Returns a ready-made name as a message, unless the character has a thing of their own by that name."""
    if not (names := _ready_names().get(stored)):
        return stored
    goods: tuple[Weapon | Item, ...] = (*hero.weapons, *hero.items)
    bearers: list[Iterable[str]] = [(thing.kind,) for thing in goods if thing.name == stored]
    bearers += [bond.moves for bond in hero.bonds if stored in (bond.name, *bond.advanced)]
    matches = [next((names[key] for key in keys if key in names), None) for keys in bearers]
    return stored if None in matches else next(filter(None, (*matches, *names.values())))


@cache
def _known_tags() -> dict[str, Message]:
    ready = (Message(tag, hint="tag") for weapon in gear().weapons.values() for tag in weapon.tags.split(", ") if tag)
    return {spelling: tag for tag in (*RANGES, *TAGS, *ready) for spelling in _spelled(tag)}


def written_tags(weapon: Weapon) -> Text:
    """Returns the tags that are stored as words. Those of a ready-made weapon follow the language."""
    if not weapon.kind:
        return weapon.tags
    return join(_known_tags().get(tag, tag) for tag in weapon.tags.split(", "))


def weapon_tags(weapon: Weapon) -> Text:
    return join([*(WEAPON_TRAIT_NAMES[trait] for trait in weapon.traits), written_tags(weapon)])


def tag_meanings(weapon: Weapon) -> dict[Message, Text]:
    """Gives what each of a weapon's known tags does."""
    written = (_known_tags().get(tag.strip().casefold()) for tag in weapon.tags.split(","))
    tags, meanings = dict.fromkeys([*(WEAPON_TRAIT_NAMES[trait] for trait in weapon.traits), *written]), RANGES | TAGS
    return {tag: meanings[tag] for tag in tags if tag in meanings}


def weapon_hint(library: Library, weapon: Weapon) -> Text:
    """Explains a weapon: its own rule if it has one, and then each of its tags."""
    lines = (bullet(entry(*tag)) for tag in tag_meanings(weapon).items())
    return join([library.rules[weapon.kind].text if weapon.kind in library.items else "", *lines], "\n")


def item_hint(library: Library, item: Item) -> Text:
    """Explains an item: what its owner wrote about it, and then its rule."""
    if item.kind in library.rules:
        return join([item.description, library.rules[item.kind].text], "\n")
    return join([item.description, "" if item.mundane else msg("The table applies this item itself.")], "\n")
