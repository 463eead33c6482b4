from tests.third_game.rules.gambler import Gambler
from wyrdbook.gui.game_ui import GameUi
from wyrdbook.gui.sheets.summary import CharacterSummary


def _sheet_class():
    from tests.third_game.window.sheet import GamblerSheet

    return GamblerSheet


def _pages():
    from tests.third_game.window.printed_sheet import gambler_sheet
    from wyrdbook.gui.printing.game_pages import GamePages

    return GamePages(sheet=gambler_sheet, blank=Gambler(name=""))


UI = GameUi(
    sheet_class=_sheet_class,
    pages=_pages,
    summary=lambda campaign, gambler: CharacterSummary("Gambler", f"Coins: {gambler.coins}", 1, (), "", ""),
)
