"""The two shortcuts of a Draft that name a game, kept here so that the core names none."""

from typing import TypeVar

from wyrdbook.domain.core.character import Character
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.dungeon_world.hero import Hero

_C = TypeVar("_C", bound=Character)


class GameShortcuts:
    def character_of(self, who: int, kind: type[_C]) -> _C:
        raise NotImplementedError

    def hero(self, who: int) -> Hero:
        return self.character_of(who, Hero)

    def adventurer(self, who: int) -> Adventurer:
        return self.character_of(who, Adventurer)
