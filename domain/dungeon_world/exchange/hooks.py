"""Gathers what import and export need to know of Dungeon World."""

from wyrdbook.domain.dungeon_world.exchange.advancement_misfits import misfits
from wyrdbook.domain.dungeon_world.exchange.foundry_actors import refuse_first_edition
from wyrdbook.domain.dungeon_world.exchange.packing import pack, rule_warnings
from wyrdbook.domain.dungeon_world.exchange.sheet_parts import hero_parts, within_limits
from wyrdbook.domain.dungeon_world.exchange.ties import read_ties, with_hidden_ties, write_ties
from wyrdbook.domain.dungeon_world.exchange.validation import check_hero, check_party
from wyrdbook.domain.exchange.game_exchange import GameExchange


def exchange() -> GameExchange:
    return GameExchange(
        check_character=check_hero,
        check_campaign=check_party,
        write_sheet=write_ties,
        read_sheet=read_ties,
        pack=pack,
        parts=hero_parts,
        within_limits=within_limits,
        misfits=misfits,
        restore_hidden=with_hidden_ties,
        arrival_warnings=rule_warnings,
        read_document=refuse_first_edition,
    )
