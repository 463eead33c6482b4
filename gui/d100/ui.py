"""The d100 game's part of the window and of the printed pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.turns import next_turn, roll_initiative
from wyrdbook.domain.d100.sheet.experience import award_experience
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import rest
from wyrdbook.domain.d100.skill_tests.group import party_test
from wyrdbook.domain.shared.scenes import end_fight
from wyrdbook.gui.d100.summary import adventurer_gauges, adventurer_import_line, adventurer_summary
from wyrdbook.gui.game_ui import GameUi, Outline, ReopenEditor, SideTab, Tool

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from wyrdbook.domain.controller import CampaignController
    from wyrdbook.gui.panels.card_panel import CardPanel
    from wyrdbook.gui.printing.game_pages import GamePages
    from wyrdbook.gui.scene.game_scene import GameScene
    from wyrdbook.gui.sheets.sheet import Sheet


def _sheet_class() -> type[Sheet[Adventurer]]:
    from wyrdbook.gui.d100.sheet import AdventurerSheet

    return AdventurerSheet


def _outline(campaign: Campaign, character: Adventurer) -> Outline:
    from wyrdbook.gui.d100.outline import adventurer_outline

    return adventurer_outline(campaign, character)


def _pages() -> GamePages[Adventurer]:
    from wyrdbook.gui.d100.printed_back import adventurer_back
    from wyrdbook.gui.d100.printed_overview import adventurer_rows
    from wyrdbook.gui.d100.printed_sheet import adventurer_sheet
    from wyrdbook.gui.printing.game_pages import GamePages

    return GamePages(
        sheet=adventurer_sheet,
        blank=Adventurer(name="", wounds=0, max_wounds=0),
        back=adventurer_back,
        overview_rows=adventurer_rows,
        reference_title=msg("Fate Points and tests"),
    )


def _scene() -> GameScene:
    from wyrdbook.gui.d100.scene import SCENE

    return SCENE


def _editors() -> dict[str, ReopenEditor]:
    from wyrdbook.gui.d100.table_editor import TableEditor, reopen_table

    return {TableEditor.draft_kind: reopen_table}


def _tables_panel(controller: CampaignController) -> CardPanel:
    from wyrdbook.gui.d100.tables_panel import TablesPanel

    return TablesPanel(controller)


def _new_table(parent: QWidget, controller: CampaignController) -> QWidget:
    from wyrdbook.gui.d100.table_editor import edit_table

    return edit_table(parent, controller)


UI = GameUi(
    sheet_class=_sheet_class,
    pages=_pages,
    outline=_outline,
    editors=_editors,
    scene=_scene,
    summary=adventurer_summary,
    gauges=adventurer_gauges,
    import_line=adventurer_import_line,
    tabs=(
        SideTab(
            key="tables",
            title=msg("Tables"),
            place=30,
            panel=_tables_panel,
            wanted=lambda campaign: campaign.plays("d100") or campaign.tables,
            for_every_game=True,
        ),
    ),
    play_menu=(party_test, roll_initiative, next_turn, end_fight, rest, award_experience),
    tools=(Tool(msg("New table"), _new_table, for_every_game=True),),
    fight_moves=(roll_initiative,),
    turn=lambda campaign: (campaign.d100.round, campaign.d100.turn),
    next_turn=next_turn,
)
