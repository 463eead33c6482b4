"""The nine classes, their Paths and the Advancement boxes."""

from enum import Enum, auto

import msgspec
from msgspec import Struct

from wyrdbook.domain.core.events import said
from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.messages import Message, Text, dotted, join, msg
from wyrdbook.domain.dungeon_world.hero import Advancement, Hero
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Stat


class Named(Struct, frozen=True):
    id: str
    name: str

    @property
    def title(self) -> Message:
        return Message(self.name)


class HeroClass(Named, frozen=True):
    base_hp: int
    best: tuple[Stat, ...]
    move: Named
    paths: tuple[Named, ...]
    kit: tuple[str, ...]
    armor: int = 0
    shield: bool = False
    casts_with: Stat | None = None


CLASSES = {
    kind.id: kind for kind in msgspec.json.decode((RESOURCES / "data/classes.json").read_bytes(), type=list[HeroClass])
}
PATHS = {path.id: path for kind in CLASSES.values() for path in kind.paths}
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


_FEMININE = {
    "barbarian": msg("Barbarian", hint="feminine"),
    "cleric": msg("Cleric", hint="feminine"),
    "druid": msg("Druid", hint="feminine"),
    "fighter": msg("Fighter", hint="feminine"),
    "ranger": msg("Ranger", hint="feminine"),
    "rogue": msg("Rogue", hint="feminine"),
    "wizard": msg("Wizard", hint="feminine"),
}


def class_name(hero: Hero) -> Text:
    if hero.pronouns.casefold().startswith(("she", "она")) and hero.hero_class in _FEMININE:
        return _FEMININE[hero.hero_class]
    return CLASSES[hero.hero_class].title if hero.hero_class in CLASSES else hero.hero_class


def advancement_detail(taken: Advancement) -> Text:
    if taken.stat:
        return STAT_NAMES[taken.stat]
    if taken.path in PATHS:
        return PATHS[taken.path].title
    return taken.text or (said(f"rule:{taken.move}:") if taken.move else taken.path)


def advancement_name(taken: Advancement) -> Text:
    return join([BOXES[taken.box].name, advancement_detail(taken)], " — ")


def byline(hero: Hero) -> Text:
    """The line under a character's name."""
    rank = join([class_name(hero), msg("level {number}", number=hero.level)])
    return dotted(hero.pronouns, rank, join([hero.ancestry, hero.community, hero.background]))
