"""The starting arrays and Advancement boxes, and the names of a character's class and Advancements."""

from enum import Enum, auto

from msgspec import Struct

from wyrdbook.domain.core.messages import Message, Text, dotted, join, msg
from wyrdbook.domain.dungeon_world.class_moves.library import Library
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import ClassRules
from wyrdbook.domain.dungeon_world.hero import Advancement, Hero
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES

STAT_ARRAYS = ((2, 1, 1, 0, -1), (2, 2, 0, 0, -1), (2, 1, 0, 0, -1))


class Gain(Enum):
    STAT = auto()
    OWN_PATH = auto()
    OTHER_PATH = auto()
    STRUGGLE = auto()
    PATH_MOVE = auto()
    TREASURED_THING = auto()


class Box(Struct, frozen=True):
    level: int
    gain: Gain
    name: Text
    times: int = 1
    cap: int = 0


BOXES = {
    "stat_1": Box(1, Gain.STAT, msg("+1 to a stat, up to +2"), times=2, cap=2),
    "path_1": Box(1, Gain.OWN_PATH, msg("A Path of your class")),
    "struggle": Box(1, Gain.STRUGGLE, msg("A Struggle")),
    "path_move_1": Box(1, Gain.PATH_MOVE, msg("A Path Move"), times=4),
    "stat_5": Box(5, Gain.STAT, msg("+1 to a stat, up to +2"), cap=2),
    "path_5": Box(5, Gain.OWN_PATH, msg("A Path of your class")),
    "other_path_5": Box(5, Gain.OTHER_PATH, msg("A Path of another class")),
    "magic_item": Box(5, Gain.TREASURED_THING, msg("A magic item")),
    "path_move_5": Box(5, Gain.PATH_MOVE, msg("A Path Move"), times=8),
    "stat_10": Box(10, Gain.STAT, msg("+1 to a stat, up to +3"), cap=3),
    "other_path_10": Box(10, Gain.OTHER_PATH, msg("A Path of another class")),
    "artifact": Box(10, Gain.TREASURED_THING, msg("An Artifact")),
    "path_move_10": Box(10, Gain.PATH_MOVE, msg("A Path Move"), times=4),
}


def best_stats(kind: ClassRules) -> Text:
    """Name the highest stats of a class's own array."""
    return join((STAT_NAMES[stat] for stat, value in kind.stats.items() if value == max(kind.stats.values())), " / ")


def class_name(library: Library, hero: Hero) -> Text:
    """Name the character's class. A built-in one takes its feminine form if the pronouns call for it."""
    title = library.class_titles.get(hero.hero_class, hero.hero_class)
    if isinstance(title, Message) and hero.pronouns.casefold().startswith(("she", "она")):
        return Message(title.source, hint="feminine")
    return title


def advancement_detail(library: Library, taken: Advancement) -> Text:
    """Name the stat, Path, Move or item that an Advancement gave."""
    if taken.stat:
        return STAT_NAMES[taken.stat]
    if taken.path in library.paths:
        return library.titles[taken.path]
    return taken.text or (library.rules[taken.move].title if taken.move in library.rules else taken.move or taken.path)


def advancement_name(library: Library, taken: Advancement) -> Text:
    return join([BOXES[taken.box].name, advancement_detail(library, taken)], " — ")


def byline(library: Library, hero: Hero) -> Text:
    """Write the line under a character's name: pronouns, class, level and Origins."""
    rank = join([class_name(library, hero), msg("level {number}", number=hero.level)])
    return dotted(hero.pronouns, rank, join([hero.ancestry, hero.community, hero.background]))
