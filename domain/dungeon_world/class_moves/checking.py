"""Checks a group's own Moves and rules before they are stored, so that playing them can't fail."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from wyrdbook.domain.core.limits import MAX_NUMBER, clean_name
from wyrdbook.domain.core.messages import join, msg
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.expressions import dice_text, is_dice, names_in
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import DEITY_DEPTH, SHEET_FACTS, TIERS
from wyrdbook.domain.dungeon_world.class_moves.instructions import instruction
from wyrdbook.domain.dungeon_world.class_moves.library import Library, library_with
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import (
    Attack,
    Book,
    ClassMove,
    Mechanics,
    Pool,
    Rider,
    TickList,
)
from wyrdbook.domain.dungeon_world.hero import WeaponTrait
from wyrdbook.domain.dungeon_world.sheet.gear import SHIELD, gear
from wyrdbook.domain.dungeon_world.terms import Condition, Stat

ROLL_FACTS = (
    *("tier", "total", "maximum", "took_maximum", "piercing", "damage", "x", "power", "noes"),
    *("aided", "foe_bloodied", "partner", "bond_depth", "own_approach", "lethal", "ally", "foe"),
    *("book_at_hand", "sixth_ignored"),
)
SPECIAL_NAMES = ("unsatisfied", "deity", "carry", "share_life", "knight", "ready_shield", "fall")
_ANY_KEY = (
    "has",
    "had",
    "plays",
    "moves_of",
    "locked",
    "owns",
    "uses",
    "held",
    "written",
    "spent",
    "weapon",
    "move",
    "source",
)
_LIST_COUNTS = ("count", "counted", "unticked")
_EXPRESSIONS = ("when", "only", "free", "cap", "start", "count", "at_camp", "picks", "times", "most_allies", "adds")
_AMOUNTS = ("bonus", "stat", "armor", "reduces", "absorbs")
_MADE = ("defy_danger", "sneak_past", "spout_lore", "unearth_secrets", "sense_motive", "pull_strings")
_ID = re.compile(r"[a-z][a-z0-9_]{0,59}")
_MOST_PARTS = 200


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise bad_input(join([place, refusal.reason], ": ")) from None


def _need(sound: object, text: str) -> None:
    if not sound:
        raise bad_input(msg("“{text}” is not known here.", text=text[:60]))


class _Checker:
    def __init__(self, rules: Iterable[Mechanics], library: Library) -> None:
        every = [*rules, *(library_move.rule for library_move in library.rules.values())]
        self._counters = {
            DEITY_DEPTH,
            *(one.id for rule in every for group in (rule.pools, rule.stances) for one in group),
        }
        self._lists = {one.id: {entry.id for entry in one.entries} for rule in every for one in rule.lists}
        self._blanks = {one.id for rule in every for one in rule.blanks}
        self._names = {*self._counters, *SHEET_FACTS, *ROLL_FACTS, *TIERS, *Condition, *Stat.__members__}
        self._library = library

    def expression(self, text: str, *, dice: bool = False) -> None:
        _need(dice or not is_dice(text), text)
        for name in names_in(text):
            group, _, key = name.partition(".")
            library_move = key in self._lists.get(group, ()) or (group in _LIST_COUNTS and key in self._lists)
            _need(
                name in self._names
                or library_move
                or group in _ANY_KEY
                or (group == "adds" and key in Stat.__members__),
                name,
            )
        if is_dice(text):
            parse(dice_text(text, lambda name: 1))

    def instructions(self, texts: Iterable[str], rule: Mechanics) -> None:
        for one in map(instruction, texts):
            self.expression(one.amount, dice=True)
            self.expression(one.when)
            group, _, entry = one.key.partition(".")
            keys: dict[tuple[str, ...], Iterable[str]] = {
                ("gain", "spend", "set", "roll"): self._counters,
                ("tick", "untick"): [one.key] if group in self._lists and entry in ("", *self._lists[group]) else [],
                ("choose", "write", "reset"): {*self._lists, *self._blanks},
                ("hold", "hold_against", "release"): [rider.id for rider in rule.riders if rider.held],
                ("summon",): [kind.id for kind in rule.allies],
                ("do",): [use.id for use in rule.uses],
                ("give",): [*gear().items, *self._library.items],
                ("make",): _MADE,
                ("special",): SPECIAL_NAMES,
            }
            _need(all(one.key in known for verbs, known in keys.items() if one.verb in verbs), one.key)

    def part(self, part: Struct, rule: Mechanics) -> None:
        for field in part.__struct_fields__:
            value = getattr(part, field)
            with _at(field):
                if field == "id" and not isinstance(part, ClassMove):
                    _need(_ID.fullmatch(value), value)
                elif field in ("cost", "effects", "otherwise"):
                    self.instructions(value, rule)
                elif field in _EXPRESSIONS or (isinstance(part, Rider) and field in (*_AMOUNTS, "damage")):
                    self.expression(value, dice=field == "damage")
                elif value and (field == "dice" or (isinstance(part, Attack) and field == "damage")):
                    _need(len(parse(value).sides) in (range(1, 4) if field == "dice" else range(100)), value)
                elif field == "traits":
                    for trait, when in value.items():
                        _need(trait in tuple(WeaponTrait), trait)
                        self.expression(when)
                elif isinstance(value, int):
                    _need(abs(value) <= MAX_NUMBER, str(value))
            self._within(field, value, rule)
        # These are read while a list's ticks or a pool's value are being worked out, so they can't depend on those.
        if isinstance(part, TickList | Pool):
            owned = (
                (part.when, part.count, *(t for e in part.entries for t in (e.when, e.free)))
                if isinstance(part, TickList)
                else (part.cap, part.start)
            )
            for name in (name for text in owned for name in names_in(text)):
                group = name.partition(".")[0]
                _need(group not in (*self._counters, *self._lists, *_LIST_COUNTS), name)

    def _within(self, field: str, value: object, rule: Mechanics) -> None:
        if isinstance(value, Struct):
            with _at(field):
                self.part(value, rule)
        elif isinstance(value, tuple):
            parts = [one for one in value if isinstance(one, Struct)]
            ids = [getattr(one, "id", "") for one in parts]
            if len(parts) > _MOST_PARTS or len(set(ids)) < len(ids):
                raise bad_input(msg("“{name}” has too many entries, or two with one id.", name=field))
            for one, key in zip(parts, ids, strict=True):
                with _at(f"{field}.{key}"):
                    self.part(one, rule)


def check_mechanics(mechanics: Mechanics) -> None:
    """Raises a Refusal that names the place and the cause."""
    _Checker([mechanics], library_with(None)).part(mechanics, mechanics)


def check_book(book: Book) -> None:
    paths = [
        *(path for kind in book.classes for path in kind.paths),
        *(p for own in book.paths.values() for p in own),
        *book.bonds,
    ]
    for path in paths:
        if not path.moves:
            raise bad_input(msg("“{name}” has no Moves.", name=path.id))
    library = Library(book)
    checker, goods = _Checker([], library), {SHIELD, *gear().weapons, *gear().items, *gear().suits, *library.items}
    for key in book.paths:
        _need(key in library.classes, key)
    for kind in book.classes:
        with _at(kind.id):
            clean_name(kind.id)
            _need(1 <= kind.base_hp <= MAX_NUMBER, str(kind.base_hp))
            _need(kind.stats.keys() == set(Stat) and all(abs(value) <= 5 for value in kind.stats.values()), "stats")
            for key in (key for kits in (kind.weapons, kind.items) for kit in kits for key in kit.gear):
                _need(key in goods, key)
    for rule in (
        *(kind.move for kind in book.classes),
        *(r for path in paths for r in path.moves),
        *book.struggles,
        *book.items,
    ):
        with _at(rule.id):
            _need(_ID.fullmatch(rule.id), rule.id)
            _need(rule.grants in ("", *library.rules), rule.grants)
            clean_name(rule.name)
            checker.part(rule, rule)
