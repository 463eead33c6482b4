from tests.third_game.rules.gambler import Gambler
from tests.third_game.rules.moves import wager  # noqa: F401
from tests.third_game.rules.moves.purse import create_gambler, edit_gambler, from_script, gain, lose
from wyrdbook.domain.core.field_classes import FieldClasses
from wyrdbook.domain.core.game import Game
from wyrdbook.domain.core.messages import msg

GAME = Game(
    id="coins",
    name=msg("Coin Toss"),
    character=Gambler,
    create=create_gambler(),
    edit=edit_gambler,
    from_script=from_script,
    damage=lose,
    heal=gain,
    fields={Gambler: FieldClasses(public="coins")},
    show=lambda campaign, gambler: {"coins": gambler.coins},
)
