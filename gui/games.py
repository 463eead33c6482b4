"""Finds each game's part of the window."""

from collections.abc import Sequence
from typing import Any

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.gui.d100 import ui as d100
from wyrdbook.gui.dungeon_world import ui as dungeon_world
from wyrdbook.gui.game_ui import Checklist, GameUi
from wyrdbook.gui.sheets.summary import CharacterSummary

UIS: dict[str, GameUi[Any]] = {"dw2": dungeon_world.UI, "d100": d100.UI}
"""Each game's part of the window, by the game's id."""
NEXT_TURN_KEY = "F5"


def fight_round(campaign: Campaign) -> tuple[int, int]:
    """The round of the fight, and whose turn it is."""
    return max((ui.turn(campaign) for ui in UIS.values()), default=(0, NOBODY))


def summary_of(campaign: Campaign, character: Character) -> CharacterSummary:
    return UIS[character.game].summary(campaign, character)


def checklist_ui() -> GameUi[Any]:
    """Finds the game whose checklists can be printed."""
    return next(ui for ui in UIS.values() if ui.pages().checklist)


def open_checklists(campaign: Campaign) -> Sequence[Checklist]:
    return [checklist for ui in UIS.values() for checklist in ui.checklists(campaign) if checklist.under_way]
