"""Dungeon World's part of the window and of the printed pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.dungeon_world.campaign_moves.enjoy_downtime import enjoy_downtime
from wyrdbook.domain.dungeon_world.extra_moves.make_camp import pitch_camp
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import begin_ritual
from wyrdbook.domain.dungeon_world.extra_moves.perilous_journey import journey
from wyrdbook.domain.dungeon_world.gm.threats import edit_threat
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.public_state import is_secret_ritual
from wyrdbook.gui.dungeon_world.summary import hero_gauges, hero_import_line, hero_summary
from wyrdbook.gui.game_ui import Checklist, GameUi, Outline, ReopenEditor, SideTab, Tool, Topics

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from wyrdbook.domain.controller import CampaignController
    from wyrdbook.domain.notebook.contents import Topic
    from wyrdbook.gui.panels.card_panel import CardPanel
    from wyrdbook.gui.printing.game_pages import GamePages
    from wyrdbook.gui.scene.game_scene import GameScene
    from wyrdbook.gui.sheets.sheet import Sheet


def _open_rituals(campaign: Campaign) -> int:
    return sum(ritual.under_way for ritual in campaign.dw2.rituals)


def _checklists(campaign: Campaign) -> list[Checklist]:
    return [
        Checklist(
            ritual.entry_id,
            ritual.effect,
            [(each.wording, bool(each.met_in)) for each in ritual.requirements],
            ritual.under_way,
            is_secret_ritual(campaign, ritual),
        )
        for ritual in campaign.dw2.rituals
    ]


def _sheet_class() -> type[Sheet[Hero]]:
    from wyrdbook.gui.dungeon_world.sheet import HeroSheet

    return HeroSheet


def _outline(campaign: Campaign, character: Hero) -> Outline:
    from wyrdbook.gui.dungeon_world.outline import hero_outline

    return hero_outline(campaign, character)


def _pages() -> GamePages[Hero]:
    from wyrdbook.gui.dungeon_world.printed_back import hero_back
    from wyrdbook.gui.dungeon_world.printed_overview import hero_rows, rituals_and_threats
    from wyrdbook.gui.dungeon_world.printed_ritual import ritual_checklist
    from wyrdbook.gui.dungeon_world.printed_sheet import hero_sheet
    from wyrdbook.gui.printing.game_pages import GamePages

    return GamePages(
        sheet=hero_sheet,
        blank=Hero(name="", base_hp=0, hp=0),
        back=hero_back,
        checklist=ritual_checklist,
        overview_rows=hero_rows,
        overview_sections=rituals_and_threats,
        reference_title=msg("Moves"),
        footer=msg("Wyrdbook · an unofficial aid for Dungeon World 2 by Spencer Moore and Helena Real"),
    )


def _scene() -> GameScene:
    from wyrdbook.gui.dungeon_world.scene import SCENE

    return SCENE


def _editors() -> dict[str, ReopenEditor]:
    from wyrdbook.gui.dungeon_world.move_editor.editor import MoveEditor, reopen_move

    return {MoveEditor.draft_kind: reopen_move}


def _rituals_panel(controller: CampaignController) -> CardPanel:
    from wyrdbook.gui.dungeon_world.rituals_panel import RitualsPanel

    return RitualsPanel(controller)


def _threats(campaign: Campaign) -> list[Topic]:
    from wyrdbook.domain.dungeon_world.gm.threat_topics import threat_topics

    return threat_topics(campaign)


def _threat_page(controller: CampaignController, entry_id: int) -> QWidget:
    from wyrdbook.gui.dungeon_world.threat_page import ThreatPage

    return ThreatPage(controller, entry_id)


def _show_own_moves(parent: QWidget, controller: CampaignController) -> QWidget:
    from wyrdbook.gui.dungeon_world.move_editor.library import show_moves

    return show_moves(parent, controller)


UI = GameUi(
    sheet_class=_sheet_class,
    pages=_pages,
    outline=_outline,
    editors=_editors,
    scene=_scene,
    summary=hero_summary,
    gauges=hero_gauges,
    import_line=hero_import_line,
    tabs=(
        SideTab(
            key="rituals",
            title=msg("Rituals"),
            place=10,
            panel=_rituals_panel,
            opens_after=(begin_ritual,),
            wanted=lambda campaign: bool(campaign.dw2.rituals),
            count=_open_rituals,
        ),
    ),
    topics=Topics(name=msg("Threat"), listed=_threats, page=_threat_page, new=edit_threat()),
    play_menu=(pitch_camp, journey, begin_ritual, enjoy_downtime),
    tools=(Tool(msg("Own Moves…"), _show_own_moves),),
    checklists=_checklists,
)
