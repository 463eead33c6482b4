"""Dungeon World's part of the window and of the printed pages."""

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.on_demand import on_demand_from
from wyrdbook.domain.dungeon_world.campaign_moves.enjoy_downtime import enjoy_downtime
from wyrdbook.domain.dungeon_world.extra_moves.make_camp import pitch_camp
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import begin_ritual
from wyrdbook.domain.dungeon_world.extra_moves.perilous_journey import journey
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.public_state import is_secret_ritual
from wyrdbook.gui.dungeon_world.summary import hero_gauges, hero_import_line, hero_summary
from wyrdbook.gui.game_ui import Checklist, GameUi, SideTab, Tool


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


_later = on_demand_from("wyrdbook.gui.dungeon_world")
UI = GameUi(
    sheet=_later("sheet:HeroSheet"),
    summary=hero_summary,
    gauges=hero_gauges,
    import_line=hero_import_line,
    printed_sheet=_later("printed_sheet:hero_sheet"),
    blank=lambda: Hero(name="", base_hp=0, hp=0),
    tabs=(
        SideTab(
            key="rituals",
            title=msg("Rituals"),
            place=10,
            panel=_later("rituals_panel:RitualsPanel"),
            wanted=lambda campaign: campaign.plays("dw2") or _open_rituals(campaign),
            count=_open_rituals,
        ),
        SideTab(
            key="threats",
            title=msg("Threats"),
            place=40,
            panel=_later("threats_panel:ThreatsPanel"),
            wanted=lambda campaign: (campaign.plays("dw2") and not campaign.solo) or campaign.dw2.threats,
        ),
    ),
    tab_after={"begin_ritual": "rituals"},
    play_menu=(pitch_camp, journey, begin_ritual, enjoy_downtime),
    tools={"own_moves": Tool(msg("Own Moves…"), _later("move_editor.library:show_moves"))},
    editors={"move": _later("move_editor.editor:reopen_move")},
    checklists=_checklists,
    printed_checklist=_later("printed_ritual:ritual_checklist"),
    overview_rows=_later("printed_overview:hero_rows"),
    overview_sections=_later("printed_overview:rituals_and_threats"),
    reference_title=msg("Moves"),
    footer=msg("Wyrdbook · an unofficial aid for Dungeon World 2 by Spencer Moore and Helena Real"),
)
