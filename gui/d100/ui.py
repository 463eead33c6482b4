"""The d100 game's part of the window and of the printed pages."""

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.on_demand import on_demand_from
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.fights.status_changes import add_status
from wyrdbook.domain.d100.fights.turns import next_turn, roll_initiative
from wyrdbook.domain.d100.sheet.experience import award_experience
from wyrdbook.domain.d100.sheet.wounds_and_fatigue import rest
from wyrdbook.domain.d100.skill_tests.group import party_test
from wyrdbook.gui.d100.summary import adventurer_gauges, adventurer_import_line, adventurer_roles, adventurer_summary
from wyrdbook.gui.game_ui import GameUi, SideTab, Tool

_later = on_demand_from("wyrdbook.gui.d100")
UI = GameUi(
    sheet=_later("sheet:AdventurerSheet"),
    summary=adventurer_summary,
    gauges=adventurer_gauges,
    import_line=adventurer_import_line,
    import_roles=adventurer_roles,
    printed_sheet=_later("printed_sheet:adventurer_sheet"),
    blank=lambda: Adventurer(name="", wounds=0, max_wounds=0),
    tabs=(
        SideTab(
            key="tables",
            title=msg("Tables"),
            place=30,
            panel=_later("tables_panel:TablesPanel"),
            wanted=lambda campaign: campaign.plays("d100") or campaign.tables,
            for_every_game=True,
        ),
    ),
    tab_after={"roll_initiative": "foes"},
    play_menu=(party_test, roll_initiative, next_turn, rest, award_experience),
    tools={"new_table": Tool(msg("New table"), _later("table_editor:edit_table"), for_every_game=True)},
    editors={"table": _later("table_editor:reopen_table")},
    fight_moves=(roll_initiative,),
    turn=lambda campaign: (campaign.d100.round, campaign.d100.turn),
    next_turn=next_turn,
    set_status=add_status,
    overview_rows=_later("printed_overview:adventurer_rows"),
    reference_title=msg("Fate Points and tests"),
)
