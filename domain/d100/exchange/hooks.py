"""Gathers what import and export need to know of the d100 game."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.d100.exchange.foundry_systems import read_foundry_actor
from wyrdbook.domain.d100.exchange.validation import check_adventurer
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.exchange.game_exchange import GameExchange
from wyrdbook.domain.exchange.node import Node


def _write_sheet(campaign: Campaign, sheet: dict[str, Any]) -> None:
    (sheet["last_test"] or {}).get("rival", {}).pop("who", None)


def _read_sheet(sheet: Node) -> None:
    if isinstance(unnatural := sheet["unnatural"].value, dict):
        unnatural.update({key.value: unnatural.get(key, 0) for key in Characteristic})
    if isinstance(rival := sheet["last_test"]["rival"].value, dict):
        rival.pop("who", None)


def exchange() -> GameExchange:
    return GameExchange(
        check_character=check_adventurer,
        write_sheet=_write_sheet,
        read_sheet=_read_sheet,
        detach=lambda adventurer, _: replace(adventurer, last_test=None),
        read_document=read_foundry_actor,
    )
