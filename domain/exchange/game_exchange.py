"""What a game tells import and export about its characters. Whatever has a default can be left out."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.exchange.import_result import ImportResult
from wyrdbook.domain.exchange.merging.parts import Part
from wyrdbook.domain.exchange.node import Node

FreshEntries: TypeAlias = Callable[[str], list[tuple[int, Any]]]
"""Gives those entries of a character's list that have not been checked yet, each with its index."""


class RoleChoice(NamedTuple):
    title: Text
    character: AnyCharacter


class GameExchange(Struct, frozen=True, kw_only=True):
    check_character: Callable[[Any, FreshEntries], Iterable[Text]] = lambda character, fresh: ()
    """What is wrong with a sheet whose fields have the right types."""
    check_campaign: Callable[[Campaign, Campaign], Iterable[Text]] = lambda campaign, checked: ()
    """What is wrong with the game's share of a campaign. What it shares with the second state is already checked."""
    write_sheet: Callable[[dict[str, Any]], None] = lambda sheet: None
    """Puts a travelling sheet into the form that it has in a file."""
    read_sheet: Callable[[Node], None] = lambda sheet: None
    """Reverses `write_sheet`, before the sheet is decoded."""
    pack: Callable[[Any, Campaign, Collection[int]], AnyCharacter] = lambda character, campaign, hidden: character
    """Makes a travelling sheet: it has all that the campaign keeps of the character, and no ties to the `hidden`."""
    parts: Callable[[Campaign, Any, Any], Sequence[Part]] = lambda campaign, ours, theirs: ()
    """How the game's own fields of two travelling sheets are merged and worded."""
    not_merged: tuple[str, ...] = ()
    """The game's own fields that an update leaves alone."""
    within_limits: Callable[[Any, Any, Any], AnyCharacter] = lambda merged, ours, theirs: merged
    """Makes the values of a merged sheet fit each other."""
    misfits: Callable[[Campaign, Any, Any, Any], Iterable[Text]] = lambda campaign, merged, ours, theirs: ()
    """How a merged sheet breaks the rules, as when both sides spent one Advancement."""
    restore_hidden: Callable[[Campaign, Any, Any], AnyCharacter] = lambda campaign, character, sheet: sheet
    """Gives a returning sheet the names that an earlier format kept from the players."""
    arrival_warnings: Callable[[Campaign, Any], Iterable[Text]] = lambda campaign, sheet: ()
    """What a new character finds different in this campaign."""
    roles: Callable[[Any], dict[str, RoleChoice]] = lambda character: {}
    """A new character in each role that an import offers, by its key. One is the character as they were read."""
    read_document: Callable[[ImportResult, Node, str], bool] = lambda result, document, name: False
    """Reads another program's document, if it is one for this game."""


def exchange_of(game: str) -> GameExchange:
    load = GAMES[game].exchange if game in GAMES else None
    return load() if load else GameExchange()


def every_exchange() -> Iterator[GameExchange]:
    return map(exchange_of, GAMES)
