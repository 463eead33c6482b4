from msgspec import convert

from tests.third_game.rules.gambler import Gambler
from wyrdbook.domain.core.actions import action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Number, ask_one
from wyrdbook.domain.shared.party import NAME, add_to_party


def from_script(campaign, name, fields):
    return convert({**fields, "name": name}, Gambler)


@action(msg("New character"), scripted=False)
def create_gambler(draft):
    draft.actor = add_to_party(draft, Gambler(name=(yield from ask_one(msg("New character"), NAME))))


@action(msg("Correction"))
def edit_gambler(draft, who: Who):
    coins = Number("coins", msg("Coins"), draft.character_of(who, Gambler).coins, low=0)
    draft.change(who, "coins", (yield from ask_one(msg("Correction"), coins)))


def gain(draft, who, amount):
    draft.change(who, "coins", max(draft.character_of(who, Gambler).coins + amount, 0))


def lose(draft, who, hit):
    gain(draft, who, -hit.amount)
