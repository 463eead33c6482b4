"""Tells what to do with an actor of Foundry VTT's `dungeonworld` system, which plays the game's first edition."""

from wyrdbook.domain.core.messages import excerpt, msg
from wyrdbook.domain.exchange.foundry_system import named_system
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable
from wyrdbook.domain.exchange.node import Node

SYSTEM = "dungeonworld"


def refuse_first_edition(result: ImportResult, actor: Node, file_name: str) -> bool:
    """Refuse such an actor with advice. Any other document is left to the other games."""
    numbers, system = actor.system["attributes"], named_system(actor)
    # A pack's source names no system. Unlike those of other systems, this one's damage says whether it pierces.
    if not numbers.has("hp") or not (system == SYSTEM if system else numbers["damage"].has("piercing")):
        return False
    name = actor["name"].name or file_name
    if actor["type"].keyword == "character":
        raise Unreadable(
            msg(
                "“{name}” is a character of Dungeon World's first edition, whose stats and Moves differ from those of"
                " the second. Create the character anew here.",
                name=name,
            )
        )
    raise Unreadable(
        msg(
            "“{name}” is a monster of Dungeon World's first edition, and Wyrdbook plays the second. Write its"
            " stat block in the Notebook. The file gives it HP {hp}, armor {armor} and damage {damage}.",
            name=name,
            hp=excerpt((numbers["hp"]["max"] or numbers["hp"]["value"]).text) or "—",
            armor=excerpt(numbers["ac"]["value"].text) or "0",
            damage=excerpt(numbers["damage"]["value"].raw) or "—",
        )
    )
