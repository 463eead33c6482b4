"""What a game tells import and export about its characters. Whatever has a default can be left out."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from msgspec import Struct

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.domain.exchange.node import Node

FreshEntries: TypeAlias = Callable[[str], list[tuple[int, Any]]]
"""Gives those entries of a character's list that have not been checked yet, each with its index."""


class GameExchange(Struct, frozen=True, kw_only=True):
    check_character: Callable[[Any, FreshEntries], Iterable[Text]] = lambda character, fresh: ()
    """What is wrong with a sheet whose fields have the right types."""
    check_campaign: Callable[[Campaign, Campaign], Iterable[Text]] = lambda campaign, checked: ()
    """The same for the game's share of a campaign. What it has in common with the second state is sound."""
    write_sheet: Callable[[Campaign, dict[str, Any]], None] = lambda campaign, sheet: None
    """Takes the ids out of a sheet that is being exported."""
    read_sheet: Callable[[Node], None] = lambda sheet: None
    """Undoes that, before the sheet is decoded."""
    detach: Callable[[Any, Campaign], AnyCharacter] = lambda character, campaign: character
    """Makes a character of an imported campaign fit to join another."""
    read_document: Callable[[ImportResult, Node, str], bool] = lambda result, document, name: False
    """Reads another program's document, if it is one for this game."""


def exchange_of(game: str) -> GameExchange:
    load = GAMES[game].exchange if game in GAMES else None
    return load() if load else GameExchange()


def every_exchange() -> Iterator[GameExchange]:
    return map(exchange_of, GAMES)
