from tests.third_game.rules.gambler import Gambler
from tests.third_game.rules.moves.purse import gain
from tests.third_game.rules.sayings import LOST, WON
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Roll, throw
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dice.notation import parse


@action(msg("Wager"), in_session=True)
def wager(draft, who: Who):
    if not draft.character_of(who, Gambler).coins:
        raise Refusal(msg("There is no coin to stake."))
    [(face,)] = yield from throw(msg("Wager"), Roll(parse("1d2")))
    draft.tell(WON if face == 2 else LOST, who)
    gain(draft, who, 1 if face == 2 else -1)
