"""Gathers what import and export need to know of Dungeon World."""

from wyrdbook.domain.dungeon_world.exchange.ties import read_ties, tied_by_name, write_ties
from wyrdbook.domain.dungeon_world.exchange.validation import check_hero, check_party
from wyrdbook.domain.exchange.game_exchange import GameExchange


def exchange() -> GameExchange:
    return GameExchange(
        check_character=check_hero,
        check_campaign=check_party,
        write_sheet=write_ties,
        read_sheet=read_ties,
        detach=tied_by_name,
    )
