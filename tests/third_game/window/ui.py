from tests.third_game.rules.gambler import Gambler
from wyrdbook.domain.core.on_demand import on_demand_from
from wyrdbook.gui.game_ui import GameUi
from wyrdbook.gui.sheets.summary import CharacterSummary

_later = on_demand_from("tests.third_game.window")
UI = GameUi(
    sheet=_later("sheet:GamblerSheet"),
    summary=lambda campaign, gambler: CharacterSummary("Gambler", f"Coins: {gambler.coins}", 1, (), "", ""),
    printed_sheet=_later("printed_sheet:gambler_sheet"),
    blank=lambda: Gambler(name=""),
)
