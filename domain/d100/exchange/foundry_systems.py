"""Tells which of Foundry VTT's systems an actor belongs to, and hands it to that reader."""

from msgspec.structs import replace

from wyrdbook.domain.core.messages import excerpt, msg
from wyrdbook.domain.core.sheet_origin import SheetOrigin
from wyrdbook.domain.d100.exchange import dark_heresy, doom_bc
from wyrdbook.domain.d100.exchange.foundry_actor import ActorConversion
from wyrdbook.domain.exchange.foundry_system import named_system
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.exchange.validation import check_character

SYSTEMS = {
    doom_bc.SYSTEM: (doom_bc.KEYS, doom_bc.read_actor),
    dark_heresy.SYSTEM: (dark_heresy.KEYS, dark_heresy.read_actor),
}
NOT_CHARACTERS = ("ship", "vehicle", "horde", "squad", "formation", "starsystem")


def _system_of(actor: Node) -> str:
    """Find an actor's system: the one that the file names, or else the one whose Characteristics or art it has."""
    if named := named_system(actor):
        return named
    stored = actor.system["characteristics"]
    folders = actor["img"].raw.split("/")
    by_art = folders[1] if len(folders) > 2 and folders[0] == "systems" else ""
    return next((name for name, (keys, _) in SYSTEMS.items() if all(stored[key].has("base") for key in keys)), by_art)


def read_foundry_actor(result: ImportResult, actor: Node, file_name: str) -> bool:
    if not isinstance(actor.system.value, dict):
        return False
    name, kind, system = actor["name"].name or file_name, actor["type"], _system_of(actor)
    if system not in SYSTEMS:
        known = ", ".join(SYSTEMS)
        raise Unreadable(
            msg(
                "“{name}” belongs to the game {game}. Wyrdbook reads: {known}.",
                name=name,
                game=excerpt(system),
                known=known,
            )
            if system
            else msg("“{name}” belongs to another game. Wyrdbook reads: {known}.", name=name, known=known)
        )
    if kind.keyword in NOT_CHARACTERS or (kind and not actor.system.has("characteristics")):
        raise Unreadable(msg("“{name}” is not a character: its type is {kind}.", name=name, kind=excerpt(kind.raw)))
    conversion = ActorConversion(actor)
    character = replace(SYSTEMS[system][1](conversion), name=name)
    character = replace(character, origin=SheetOrigin(lacks=conversion.fields_lacking(character)))
    check_character(character, name)
    result.characters.append(character)
    result.warnings += conversion.caveats.in_words()
    return True
