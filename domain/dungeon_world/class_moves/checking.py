"""Checks that rules can be read and played at all. Every import does this, even that of a whole campaign.

mistakes.py adds stricter checks for rules that are new to a campaign.
"""

import re
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from wyrdbook.domain.core.limits import MAX_NUMBER, clean_name
from wyrdbook.domain.core.messages import join, msg
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.expressions import dice_text, is_dice, names_in
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import DEITY_DEPTH, SHEET_FACTS, TIERS
from wyrdbook.domain.dungeon_world.class_moves.instructions import Instruction, Special, Verb, instruction
from wyrdbook.domain.dungeon_world.class_moves.library import Library, library_with, moves_in, paths_in
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Attack, Book, ClassRules, Mechanics, Pool, TickList
from wyrdbook.domain.dungeon_world.hero import WeaponTrait
from wyrdbook.domain.dungeon_world.sheet.gear import SHIELD, gear
from wyrdbook.domain.dungeon_world.terms import Condition, Stat

ROLL_FACTS = tuple(name for name in RollFacts.__struct_fields__ if name not in (*SHEET_FACTS, "helpers"))
INSTRUCTION_FIELDS = ("cost", "effects", "otherwise")
EXPRESSION_FIELDS = (
    *("when", "unless", "only", "free", "cap", "start", "count", "at_camp", "picks", "times", "most_allies", "adds"),
    "until",
    *("bonus", "stat", "armor", "reduces", "absorbs", "damage"),
)
_ID_GROUPS = (
    "has",
    "had",
    "plays",
    "moves_of",
    "locked",
    "owns",
    "uses",
    "held",
    "written",
    "names",
    "carries",
    "spent",
)
_ROLL_ID_GROUPS = ("weapon", "move", "source")
_LIST_COUNTS = ("count", "counted", "unticked")
_MAKEABLE = ("defy_danger", "sneak_past", "spout_lore", "unearth_secrets", "sense_motive", "pull_strings")
_ID = re.compile(r"[a-z][a-z0-9_]{0,59}")
_MOST_PARTS = 200


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts a place, if there is one, before the reason of any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise bad_input(join([place, refusal.reason], ": ")) from None


def require(is_known: object, text: str) -> None:
    if not is_known:
        raise bad_input(msg("“{text}” is not known here.", text=text[:60]))


def parts_of(part: Struct, place: str = "") -> Iterator[tuple[str, Struct]]:
    """Lists a Move and all the parts within it, each with its place, such as `uses.ready.roll.full`."""
    yield place, part
    for field in part.__struct_fields__:
        value, inner = getattr(part, field), f"{place}.{field}".lstrip(".")
        if isinstance(value, Struct):
            yield from parts_of(value, inner)
        elif isinstance(value, tuple):
            by_id = {getattr(entry, "id", ""): entry for entry in value if isinstance(entry, Struct)}
            if by_id and not len(by_id) == len(value) <= _MOST_PARTS:
                raise bad_input(msg("“{name}” has too many entries, or two with one id.", name=inner))
            for key, entry in by_id.items():
                yield from parts_of(entry, f"{inner}.{key}")


def expressions_in(part: Struct, field: str) -> list[str]:
    """Lists the expressions and amounts in one field of a part."""
    value = getattr(part, field)
    if field in INSTRUCTION_FIELDS:
        return [text for step in map(instruction, value) for text in (step.amount, step.when) if text]
    if field == "traits":
        return [text for text in value.values() if text]
    # A weapon's or an ally's `damage` is plain dice, and a caster's `stat` is a Stat.
    is_plain = isinstance(value, Stat) or (field == "damage" and not hasattr(part, "on"))
    return [value] if field in EXPRESSION_FIELDS and value and not is_plain else []


class Checker:
    """Knows the pools, lists and blanks that `rules` define, and checks one Move against them."""

    def __init__(self, library: Library, *more: Mechanics) -> None:
        self.library, self.rules = library, [*more, *(move.rule for move in library.rules.values())]
        self.counters = {DEITY_DEPTH, *(pool.id for rule in self.rules for pool in rule.pools)}
        self.counters |= {stance.id for rule in self.rules for stance in rule.stances}
        self.lists = {part.id: {entry.id for entry in part.entries} for rule in self.rules for part in rule.lists}
        self.blanks = {part.id for rule in self.rules for part in rule.blanks}
        self._names = {*self.counters, *SHEET_FACTS, *ROLL_FACTS, *TIERS, *Condition, *Stat.__members__}
        self._names -= {*_ROLL_ID_GROUPS, "adds"} - self.counters
        self._names |= {
            "partner",
            "partner_aids",
            "partner_dead",
            "partner_lives",
            "bond_depth",
            *(f"adds.{stat.name}" for stat in Stat),
        }

    def check(self, rule: Mechanics, rule_id: str = "") -> None:
        for place, part in parts_of(rule, rule_id):
            for field in part.__struct_fields__:
                with at(f"{place}.{field}".lstrip(".")):
                    self.check_field(rule, part, field)

    def check_field(self, rule: Mechanics, part: Struct, field: str) -> None:
        value = getattr(part, field)
        for text in expressions_in(part, field):
            self._check_expression(text, may_be_dice=field in (*INSTRUCTION_FIELDS, "damage"))
        if field == "id":
            require(_ID.fullmatch(value), value)
        elif field in INSTRUCTION_FIELDS:
            for step in map(instruction, value):
                require(step.key in self.keys_for(step, rule) and not is_dice(step.when), step.key or step.when)
        elif value and (field == "dice" or (isinstance(part, Attack) and field == "damage")):
            require(len(parse(value).sides) in (range(1, 4) if field == "dice" else range(100)), value)
        elif field == "weapon":
            require(value in ("", *WeaponTrait), value)
        elif field == "traits":
            for trait in value:
                require(trait in tuple(WeaponTrait), trait)
        elif isinstance(value, int):
            require(abs(value) <= MAX_NUMBER, str(value))
        # These are read while a list's ticks or a pool's value are being worked out, so they can't depend on those.
        if isinstance(part, TickList | Pool) and field in ("cap", "start", "count", "entries"):
            texts = [text for entry in value for text in (entry.when, entry.free)] if field == "entries" else [value]
            for text in (*texts, part.when if isinstance(part, TickList) else ""):
                for name in names_in(text):
                    require(name.partition(".")[0] not in (*self.counters, *self.lists, *_LIST_COUNTS), name)

    def _check_expression(self, text: str, *, may_be_dice: bool) -> None:
        require(may_be_dice or not is_dice(text), text)
        for name in names_in(text):
            group, _, key = name.partition(".")
            is_of_list = key in self.lists.get(group, ()) or (group in _LIST_COUNTS and key in self.lists)
            require(name in self._names or is_of_list or self.knows_id(group, key), name)
        if is_dice(text):
            parse(dice_text(text, lambda name: 1))

    def knows_id(self, group: str, key: str) -> bool:
        """Says whether a name such as `has.rage` may be used. An id that nothing has comes to 0 in play."""
        return group in (*_ID_GROUPS, *_ROLL_ID_GROUPS)

    def keys_for(self, step: Instruction, rule: Mechanics) -> Container[str]:
        """Lists the ids that may follow an instruction's verb."""
        match step.verb:
            case Verb.GAIN | Verb.SPEND | Verb.SET | Verb.ROLL:
                return self.counters
            case Verb.TICK | Verb.UNTICK:
                return {*self.lists, *(f"{key}.{entry}" for key, entries in self.lists.items() for entry in entries)}
            case Verb.CHOOSE | Verb.WRITE | Verb.RESET:
                return {*self.lists, *self.blanks}
            case Verb.HOLD | Verb.HOLD_AGAINST | Verb.RELEASE:
                return [rider.id for rider in rule.riders if rider.held]
            case Verb.SUMMON | Verb.KEEP:
                return [ally.id for ally in rule.allies]
            case Verb.DO:
                return [use.id for use in rule.uses]
            case Verb.GIVE:
                return [*gear().items, *self.library.items]
            case Verb.MAKE:
                return _MAKEABLE
            case Verb.SPECIAL:
                return tuple(Special)
        return [step.key]


def check_mechanics(mechanics: Mechanics) -> None:
    """Refuses an own Move's mechanics that can't be played, and names the place and the cause."""
    Checker(library_with(None), mechanics).check(mechanics)


def check_book(book: Book) -> None:
    """Refuses own rules that can't be played, and names the place and the cause."""
    for path in paths_in(book):
        if not path.moves:
            raise bad_input(msg("“{name}” has no Moves.", name=path.id))
    checker = Checker(library := Library(book))
    for key in book.paths:
        require(key in library.classes, key)
    for kind in book.classes:
        with at(kind.id):
            _check_class(kind, library.items)
    for rule in moves_in(book):
        with at(rule.id):
            require(rule.grants in ("", *library.rules), rule.grants)
            clean_name(rule.name)
        checker.check(rule, rule.id)


def _check_class(kind: ClassRules, items: Iterable[str]) -> None:
    clean_name(kind.id)
    require(1 <= kind.base_hp <= MAX_NUMBER, str(kind.base_hp))
    require(kind.stats.keys() == set(Stat) and all(abs(value) <= 5 for value in kind.stats.values()), "stats")
    goods = {SHIELD, *gear().weapons, *gear().items, *gear().suits, *items}
    for key in (key for kit in (*kind.weapons, *kind.items) for key in kit.gear):
        require(key in goods, key)
