from tests.third_game.rules.moves.wager import wager
from wyrdbook.domain.core.offers import Offer
from wyrdbook.gui.sheets.sheet import Sheet
from wyrdbook.gui.widgets.layouts import flow
from wyrdbook.gui.widgets.move_button import MoveButton


class GamblerSheet(Sheet):
    def __init__(self, controller):
        super().__init__(controller)
        self._wager = MoveButton(controller, wager.title)
        self.body.addLayout(flow(self._wager))

    @staticmethod
    def moves(controller, character):
        yield Offer(wager.title, wager(who=character.id))

    def byline(self, character):
        return f"Coins: {character.coins}"

    def show_own(self, character, blocked):
        self._wager.follow(wager(who=character.id))
