"""Tells Foundry VTT's documents apart, and hands each to its reader."""

from collections.abc import Sequence
from typing import Any

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.exchange.game_exchange import every_exchange
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.exchange.tables import foundry


def latest_versions(pack: Sequence[Any]) -> list[Any]:
    """Keep the latest version of each document. In an old pack, a later line replaces or deletes an earlier one."""
    kept: dict[object, Any] = {}
    for number, document in enumerate(pack):
        named = isinstance(document, dict) and isinstance(document.get("_id"), str) and document["_id"]
        if named and document.get("$$deleted") is True:
            kept.pop(named, None)
        else:
            kept[named or number] = document
    return list(kept.values())


def read_document(result: ImportResult, document: Node, name: str) -> None:
    if foundry.is_table(document):
        foundry.read_table(result, document, name)
    elif not any(exchange.read_document(result, document, name) for exchange in every_exchange()):
        raise Unreadable(msg("It is not a roll table, a character or a campaign in any form that Wyrdbook reads."))
