"""Gathers what import and export need to know of the d100 game."""

from wyrdbook.domain.d100.exchange.advance_misfits import misfits
from wyrdbook.domain.d100.exchange.foundry_systems import read_foundry_actor
from wyrdbook.domain.d100.exchange.packing import pack
from wyrdbook.domain.d100.exchange.roles import roles
from wyrdbook.domain.d100.exchange.sheet_parts import ADVENTURER_PARTS, within_limits
from wyrdbook.domain.d100.exchange.validation import check_adventurer
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.exchange.game_exchange import GameExchange
from wyrdbook.domain.exchange.node import Node


def _read_sheet(sheet: Node) -> None:
    if isinstance(unnatural := sheet["unnatural"].value, dict):
        unnatural.update({key.value: unnatural.get(key, 0) for key in Characteristic})
    if isinstance(rival := sheet["last_test"]["rival"].value, dict):
        rival.pop("who", None)


def exchange() -> GameExchange:
    return GameExchange(
        check_character=check_adventurer,
        read_sheet=_read_sheet,
        pack=pack,
        parts=lambda campaign, ours, theirs: ADVENTURER_PARTS,
        not_merged=("last_test", "last_magic"),
        within_limits=within_limits,
        misfits=misfits,
        roles=roles,
        read_document=read_foundry_actor,
    )
