"""The texts and tiers of the Core Moves, from resources/data/moves.json."""

import msgspec

from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.messages import Message, Text
from wyrdbook.domain.dungeon_world.move_text import MoveText

CORE_MOVES = {
    move.id: move for move in msgspec.json.decode((RESOURCES / "data/moves.json").read_bytes(), type=list[MoveText])
}


def worded(move: MoveText, text: str) -> Text:
    """A built-in Move's texts are translated; a group's own stay as written."""
    return Message(text) if move.id and text else text
