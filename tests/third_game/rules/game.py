from tests.third_game.rules.catalog import MOVES
from tests.third_game.rules.gambler import Gambler
from wyrdbook.domain.core.field_classes import FieldClasses
from wyrdbook.domain.core.game import Game
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.on_demand import on_demand_from

_later = on_demand_from("tests.third_game.rules")
GAME = Game(
    id="coins",
    name=msg("Coin Toss"),
    character=Gambler,
    create=MOVES.create_gambler(),
    edit=MOVES.edit_gambler,
    from_script=_later("moves.purse:from_script"),
    damage=_later("moves.purse:lose"),
    heal=_later("moves.purse:gain"),
    fields={Gambler: FieldClasses(public="coins")},
    show=lambda campaign, gambler: {"coins": gambler.coins},
)
