"""Which sheet shows which game."""

from typing import Any

from wyrdbook.domain.core.character import Character
from wyrdbook.gui.d100.sheet import AdventurerSheet
from wyrdbook.gui.dungeon_world.sheet import HeroSheet
from wyrdbook.gui.sheets.sheet import CharacterSummary, HasCampaign, Sheet

SHEETS: dict[str, type[Sheet[Any]]] = {"dw2": HeroSheet, "d100": AdventurerSheet}


def summary_of(table: HasCampaign, character: Character) -> CharacterSummary:
    return SHEETS[character.game].glance(table, character)
