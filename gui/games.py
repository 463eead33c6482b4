"""Finds each game's part of the window, and loads it when it is first wanted."""

from collections.abc import Sequence
from typing import Any

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.game import ByGame
from wyrdbook.gui.d100 import ui as d100
from wyrdbook.gui.dungeon_world import ui as dungeon_world
from wyrdbook.gui.game_ui import Checklist, GameUi
from wyrdbook.gui.sheets.summary import CharacterSummary, HasCampaign

UIS = {"dw2": dungeon_world.UI, "d100": d100.UI}
"""By the game's id."""
SHEETS = ByGame[Any](lambda game: UIS[game.id].sheet.target)
"""Each game's subclass of Sheet."""


def summary_of(controller: HasCampaign, character: Character) -> CharacterSummary:
    return UIS[character.game].summary(controller.campaign, character)


def checklist_ui() -> GameUi:
    """That of the game whose checklists can be printed."""
    return next(ui for ui in UIS.values() if ui.printed_checklist)


def open_checklists(campaign: Campaign) -> Sequence[Checklist]:
    return [checklist for ui in UIS.values() for checklist in ui.checklists(campaign) if checklist.under_way]
