"""Which sheet shows which game."""

from typing import Any

from wyrdbook.domain.character import Character
from wyrdbook.domain.table import Table
from wyrdbook.gui.sheets.adventurer_sheet import AdventurerSheet
from wyrdbook.gui.sheets.hero_sheet import HeroSheet
from wyrdbook.gui.sheets.sheet import Glance, Sheet

SHEETS: dict[str, type[Sheet[Any]]] = {"dw2": HeroSheet, "d100": AdventurerSheet}


def glance_at(table: Table, character: Character) -> Glance:
    return SHEETS[character.game].glance(table, character)
