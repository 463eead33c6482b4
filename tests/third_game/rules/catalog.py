from wyrdbook.domain.core.catalog import Catalog
from wyrdbook.domain.core.events import saying
from wyrdbook.domain.core.messages import msg

MOVES = Catalog("tests.third_game.rules.moves")
MOVES.announce("purse", create_gambler=msg("New character"), edit_gambler=msg("Correction"))
MOVES.announce("wager", wager=msg("Wager"))

WON = saying("wager.won", msg("wins a coin"))
LOST = saying("wager.lost", msg("loses a coin"))
