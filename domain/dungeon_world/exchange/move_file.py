"""The file in which a group's own Moves travel between campaigns, as docs/own-rules.md describes it."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

import msgspec

from wyrdbook.domain.core.entry_ids import without_entry_ids
from wyrdbook.domain.core.limits import check_text
from wyrdbook.domain.core.messages import excerpt, msg
from wyrdbook.domain.core.refusals import FileProblem, Refusal, why_unread
from wyrdbook.domain.dungeon_world.class_moves.mistakes import check_new_moves, check_new_rules
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book, Mechanics
from wyrdbook.domain.dungeon_world.move_text import Bonus, Effect, EffectKind, MoveKind, MoveOption, MoveText, Outcome
from wyrdbook.domain.dungeon_world.own_moves.books import with_rules
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import checked
from wyrdbook.domain.dungeon_world.terms import Stat, Tier
from wyrdbook.domain.exchange.charsets import decode
from wyrdbook.domain.exchange.checks import fault_in
from wyrdbook.domain.exchange.import_result import ImportResult, Unreadable
from wyrdbook.domain.exchange.json_and_yaml import is_json, json_documents
from wyrdbook.domain.exchange.node import Node
from wyrdbook.domain.exchange.saving import Unwritable, save
from wyrdbook.domain.storage.upgrade import VERSION, upgrade_record

FORMAT = "wyrdbook-moves"

MAX_BYTES = 5 * 2**20
MAX_MOVES = 500
MAX_ENTRIES = 50
"""How many options, effects or questions one list may have."""
OWN_KINDS = tuple(kind for kind in MoveKind if kind is not MoveKind.CORE)

_T = TypeVar("_T")
Term = TypeVar("Term", bound=StrEnum)


def dump_moves(moves: Iterable[MoveText]) -> bytes:
    """Encodes Moves as a file. The fields that a reader would look for are written even at their defaults."""
    entries = [
        {"name": m.name, "kind": m.kind, "trigger": m.trigger, "dice": m.dice, **msgspec.to_builtins(m)} for m in moves
    ]
    document = {"format": FORMAT, "version": VERSION, "moves": without_entry_ids(entries)}
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def write_moves(path: Path, moves: Iterable[MoveText]) -> None:
    """Writes Moves to a file.

    A failure leaves an existing file as it was, and a file that could not be read back is never written.
    """
    content = dump_moves(moves)
    try:
        load_moves(content)
        save(path, content)
    except (Unreadable, Unwritable) as error:
        reason = msg("The Moves were not written to “{file}”: {cause}", file=path.name, cause=error.cause)
        raise FileProblem(reason) from None


def read_moves_and_rules(
    path: Path, known: Book | None = None, held: Sequence[MoveText] = ()
) -> tuple[tuple[MoveText, ...], Book | None]:
    """Read a file's Moves and its `rules`, which may build on the group's `known` rules and `held` Moves."""
    try:
        with path.open("rb") as file:
            root = _root(file.read(MAX_BYTES + 1))
        rules = _rules(root["rules"], known) if root["rules"] else None
        moves = _moves(root, needed=not rules)
        try:
            check_new_moves(moves, with_rules(known, rules), held)
        except Refusal as refusal:
            raise root["moves"].fault(refusal.reason) from None
        return moves, rules
    except (OSError, Unreadable) as error:
        cause = error.cause if isinstance(error, Unreadable) else why_unread(error)
        raise FileProblem(msg("No Moves were read from “{file}”. {cause}", file=path.name, cause=cause)) from None


def _rules(node: Node, known: Book | None) -> Book:
    try:
        check_new_rules(with_rules(known, book := _typed(node, Book)), known)
    except Refusal as refusal:
        raise node.fault(refusal.reason) from None
    return book


def _typed(node: Node, kind: type[_T]) -> _T:
    try:
        return msgspec.convert(node.value, kind)
    except msgspec.ValidationError as error:
        raise fault_in(node, str(error)) from None


def load_moves(content: bytes) -> tuple[MoveText, ...]:
    return _moves(_root(content), needed=True)


def _moves(root: Node, *, needed: bool) -> tuple[MoveText, ...]:
    if (moves := tuple(map(_move, _list(root["moves"], MAX_MOVES)))) or not needed:
        return moves
    raise Unreadable(msg("There are no Moves in it."))


def _root(content: bytes) -> Node:
    if len(content) > MAX_BYTES:
        raise Unreadable(msg("A file of Moves can be at most 5 MB."))
    text = decode(content, ImportResult()).replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\0\x1a")
    # Chats wrap a pasted file in a Markdown fence.
    text = text.strip().removeprefix("```json").strip("`").strip() if text.lstrip().startswith("```") else text
    documents = json_documents(text) if is_json(text) else []
    root = Node(documents[0] if len(documents) == 1 else None)
    if root["format"].keyword != FORMAT:
        raise Unreadable(msg("It is not a file of Moves exported from Wyrdbook."))
    if (version := root["version"].number(VERSION)) > VERSION:
        raise Unreadable(msg("A newer Wyrdbook wrote it. Update the app to read these Moves."))
    upgrade_record(root.value, max(version, 1))
    return root


def _move(node: Node) -> MoveText:
    _expect(node, MoveText.__struct_fields__)
    try:
        move = MoveText(
            name=_text(node["name"]),
            kind=_term(node["kind"], OWN_KINDS) if node["kind"] else MoveKind.HOUSE,
            trigger=_text(node["trigger"]),
            dice=_text(node["dice"]).strip() if node.has("dice") else "2d6",
            stats=tuple(dict.fromkeys(_term(stat, Stat) for stat in _list(node["stats"]))),
            questions=tuple(map(_question, _list(node["questions"]))),
            tiers=_tiers(node["tiers"]),
            always=_outcome(node["always"]),
            xp_on_miss=_flag(node["xp_on_miss"], default=True),
            once_per_session=_flag(node["once_per_session"], default=False),
            mechanics=_typed(node["mechanics"], Mechanics) if node["mechanics"] else None,
        )
        return checked(move)
    except Refusal as refusal:
        raise node.fault(refusal.reason) from None


def _question(node: Node) -> Bonus:
    _expect(node, Bonus.__struct_fields__)
    return Bonus(text=_text(node["text"]), id=_text(node["id"]))


def _tiers(node: Node) -> dict[Tier, Outcome]:
    _expect(node, [key for key, _ in node.fields()])
    given = {_term(Node(key, node.path), Tier): outcome for key, outcome in node.fields()}
    return {tier: _outcome(given[tier]) for tier in Tier if tier in given}


def _outcome(node: Node) -> Outcome:
    _expect(node, Outcome.__struct_fields__)
    options = tuple(map(_option, _list(node["options"])))
    return Outcome(text=_text(node["text"]), effects=_effects(node), options=options, picks=node["picks"].number(1))


def _option(node: Node) -> MoveOption:
    _expect(node, MoveOption.__struct_fields__)
    return MoveOption(text=_text(node["text"]), id=_text(node["id"]), effects=_effects(node))


def _effects(holder: Node) -> tuple[Effect, ...]:
    return tuple(map(_effect, _list(holder["effects"])))


def _effect(node: Node) -> Effect:
    _expect(node, Effect.__struct_fields__)
    return Effect(kind=_term(node["kind"], EffectKind), amount=_text(node["amount"]) or "1")


def _expect(node: Node, known: Iterable[str]) -> None:
    """Refuses any field that is not known, since skipping a mistyped one would silently drop part of a Move."""
    if node.value is not None and not isinstance(node.value, dict):
        raise node.fault(msg("This must be a set of fields in curly brackets."))
    for key, part in node.fields():
        if key not in known:
            raise part.fault(msg("There is no such field. These are known: {fields}.", fields=", ".join(known)))


def _list(node: Node, limit: int = MAX_ENTRIES) -> list[Node]:
    if node.value is not None and not isinstance(node.value, list):
        raise node.fault(msg("This must be a list in square brackets."))
    if len(node.value or ()) > limit:
        raise node.fault(msg("This list can hold at most {limit} entries.", limit=limit))
    return list(node.entries())


def _text(node: Node) -> str:
    if isinstance(node.value, list | dict | bool):
        raise node.fault(msg("This must be a text in quotes."))
    return check_text(node.raw)


def _flag(node: Node, *, default: bool) -> bool:
    if node.value is not None and node.keyword not in ("true", "false", "1", "0"):
        raise node.fault(msg("This must be true or false."))
    return default if node.value is None else node.on


def _term(node: Node, terms: Iterable[Term]) -> Term:
    known = {term.value: term for term in terms}
    if term := known.get(re.sub("[–—−]", "-", node.keyword)):
        return term
    raise node.fault(msg("“{text}” is not one of: {terms}.", text=excerpt(node.raw), terms=", ".join(known)))
