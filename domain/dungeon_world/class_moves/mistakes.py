"""Refuses new rules that could be played, but not as their author meant: unknown ids, dead fields, loops, huge numbers.

Rules that a campaign holds already are never checked for these, so an older campaign always opens and imports.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Refusal, bad_input
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.checking import (
    INSTRUCTION_FIELDS,
    ROLL_FACTS,
    Checker,
    at,
    check_book,
    expressions_in,
    parts_of,
    require,
)
from wyrdbook.domain.dungeon_world.class_moves.dead_fields import dead_fields
from wyrdbook.domain.dungeon_world.class_moves.expressions import dice_text, exact_value, is_dice, names_in
from wyrdbook.domain.dungeon_world.class_moves.instructions import (
    FOE_VERBS,
    MAX_NESTING,
    MAX_REPEATS,
    SIGNED_VERBS,
    Instruction,
    Target,
    Verb,
    instruction,
)
from wyrdbook.domain.dungeon_world.class_moves.library import library_with, moves_in
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import (
    AllyKind,
    Book,
    Choice,
    Mechanics,
    Moment,
    OwnRoll,
    Result,
    Rider,
    Stage,
    Use,
)
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.hero import WeaponTrait
from wyrdbook.domain.dungeon_world.move_text import MEASURED_EFFECTS, EffectKind, MoveText, own_key
from wyrdbook.domain.dungeon_world.sheet.gear import UNARMED, gear
from wyrdbook.domain.dungeon_world.terms import STAT_SPELLINGS, Condition

_OTHER_MOVES = (
    "aid",
    "comfort_or_support",
    "face_death",
    "journey",
    "make_camp",
    "roll_stat",
    "dealing",
    "damage",
    "healing",
)
"""What a rider can be `on`, besides the Core Moves and the Moves that have a roll of their own."""
_CALLING_VERBS = (Verb.DO, Verb.HOLD, Verb.HOLD_AGAINST, Verb.SUMMON)
_SAMPLE_VALUES = (1, 10)
"""What every name in an expression stands for while its size is judged."""
_LATE_FACTS = ("partner_aids", "tier", "total", "maximum", "adds", "weapon", "source", "power", "aided", "foe_bloodied")
"""The names that are not known yet when riders are offered before a roll."""


class _StrictChecker(Checker):
    @cached_property
    def _ids(self) -> Mapping[str, Container[str]]:
        """The ids that may follow each first half of a name, such as `has` in `has.rage`."""
        library, rules = self.library, self.rules
        items = {*library.items, *(item.kind or key for key, item in gear().items.items())}
        weapons = {
            UNARMED.kind,
            "any",
            "ordinary",
            *WeaponTrait,
            *(attack.kind for rule in rules for attack in rule.attacks),
        }
        rolled = (key for key, move in library.rules.items() if any(use.roll for use in move.rule.uses))
        return {
            "has": library.rules,
            "had": {key for key, move in library.rules.items() if move.rule.grants},
            "plays": library.classes,
            "moves_of": library.titles,
            "locked": tuple(Condition),
            "carries": tuple(WeaponTrait),
            "owns": items,
            "uses": items,
            "held": {rider.id for rule in rules for rider in rule.riders if rider.held},
            "written": self.blanks,
            "names": self.blanks,
            "spent": {part.id for rule in rules for part in _uses_and_riders(rule) if part.limit},
            "weapon": weapons | {weapon.kind or key for key, weapon in gear().weapons.items()},
            "move": {*CORE_MOVES, *_OTHER_MOVES, *rolled},
            "source": {key for key, move in library.rules.items() if move.rule.caster},
        }

    def knows_id(self, group: str, key: str) -> bool:
        return key in self._ids.get(group, ())

    def keys_for(self, step: Instruction, rule: Mechanics) -> Container[str]:
        if step.verb in (Verb.USE, Verb.RESTOCK) and step.key != "any":
            return self._ids["uses"]
        return self._ids["spent"] if step.verb in (Verb.EXHAUST, Verb.REFRESH) else super().keys_for(step, rule)

    def check(self, rule: Mechanics, rule_id: str = "") -> None:
        super().check(rule, rule_id)
        keys = {step.key for _, part in parts_of(rule) for step in _instructions(part) if step.verb in _CALLING_VERBS}
        for place, part in parts_of(rule, rule_id):
            for field, other in dead_fields(part, keys):
                with at(place):
                    raise _does_nothing(field, other)
        sizes: dict[int, int] = {}
        for part in _uses_and_riders(rule):
            with at(rule_id):
                _count_instructions(rule, rule_id, [part], sizes)

    def check_field(self, rule: Mechanics, part: Struct, field: str) -> None:
        super().check_field(rule, part, field)
        value = getattr(part, field)
        for text in expressions_in(part, field):
            _check_size(text, most=MAX_REPEATS if field == "picks" else MAX_NUMBER)
            _check_facts_are_known(part, field, text)
        if field in INSTRUCTION_FIELDS:
            for text in value:
                _check_instruction(text, rule, is_cost=field == "cost")
        elif field == "on":
            # An own Move may be imported or renamed later, so any name can be one.
            for key in value:
                require(key in self._ids["move"] or key.startswith(own_key("")), key)
        elif field in ("grants", "swaps_die", "called") and value:
            known = {"grants": self.library.rules, "swaps_die": self.counters, "called": self.blanks}[field]
            require(value in known, value)
        elif field in ("hp", "item_uses", "times", "count", "cap"):
            _check_size(str(value) or "0", least=0 if not names_in(str(value)) else -MAX_NUMBER)
        elif field == "sets":
            for number in value.values():
                _check_size(str(number))
        elif isinstance(part, AllyKind) and field == "damage" and value:
            parse(value)


def _does_nothing(text: str, other: str) -> Refusal:
    return bad_input(msg("“{text}” does nothing here. Check “{field}”.", text=text[:60], field=other))


def _uses_and_riders(rule: Mechanics) -> tuple[Use | Rider, ...]:
    return (*rule.uses, *rule.riders)


def _instructions(part: Struct) -> Iterator[Instruction]:
    return (instruction(text) for field in INSTRUCTION_FIELDS for text in getattr(part, field, ()))


def _check_size(text: str, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> None:
    for sample in _SAMPLE_VALUES:
        look_up = dict.fromkeys(names_in(text), sample).__getitem__
        value = parse(dice_text(text, look_up)).maximum if is_dice(text) else exact_value(text, look_up)
        _check_number(text, value, least, most)


def _check_number(text: str, value: int, least: int, most: int = MAX_NUMBER) -> None:
    if not least <= value <= most:
        raise bad_input(msg("“{text}” must stay from {low} to {high}.", text=text[:60], low=least, high=most))


def _check_facts_are_known(part: Struct, field: str, text: str) -> None:
    """Refuses a fact of a roll in an expression that is worked out from the sheet alone, or before the roll."""
    unknown: tuple[str, ...] = ()
    if not isinstance(part, Use | Rider | Choice | Result | OwnRoll):
        unknown = ROLL_FACTS
    elif field == "when" and getattr(part, "at", None) in (Stage.ALWAYS, Stage.ROLL, Stage.TIER, Moment.SHEET):
        unknown = _LATE_FACTS
    for name in names_in(text):
        if name.partition(".")[0] in unknown:
            raise _does_nothing(name, field)


def _check_instruction(text: str, rule: Mechanics, *, is_cost: bool) -> None:
    step = instruction(text)
    if step.target in (Target.FOE, Target.FOES) and step.verb not in FOE_VERBS:
        raise _does_nothing(text, "foe")
    is_constant = not names_in(step.amount)
    most = MAX_REPEATS if step.verb is Verb.MARK else MAX_NUMBER
    may_be_negative = step.verb in SIGNED_VERBS or step.verb is Verb.STRIKE or not is_constant
    _check_size(step.amount, -MAX_NUMBER if may_be_negative else 0, most)
    pool = next((pool for pool in rule.pools if pool.id == step.key and pool.cap.isdecimal()), None)
    if pool and is_cost and is_constant and step.verb in (Verb.SPEND, Verb.GAIN):
        _check_size(step.amount, 0, int(pool.cap) - pool.least)


def _set_off_by(step: Instruction, rule: Mechanics) -> list[Use | Rider]:
    """Lists the parts of a Move that one of its own instructions can set off, again and again."""
    if step.verb is Verb.DO:
        return [use for use in rule.uses if use.id == step.key]
    if step.verb is Verb.MAKE:
        return _riders_on(rule, step.key)
    marks = step.verb in (Verb.MARK, Verb.MARK_X, Verb.LOCK) and step.target is Target.SELF
    return [use for use in rule.uses if marks and use.at is Moment.LIMIT and not use.limit]


def _riders_on(rule: Mechanics, move: str) -> list[Use | Rider]:
    """Lists the riders on a Move's roll that are not used up by it."""
    lasting = (rider for rider in rule.riders if not rider.limit and (rider.lasts or not rider.held))
    return [rider for rider in lasting if move in rider.on or not (rider.on or rider.at in (Stage.ALWAYS, Stage.HIT))]


def _count_instructions(rule: Mechanics, rule_id: str, chain: list[Use | Rider], sizes: dict[int, int]) -> int:
    """Counts the instructions that the last part of a chain leads to, and refuses a loop or too many."""
    part = chain[-1]
    if id(part) not in sizes and len(chain) <= MAX_NESTING and part not in chain[:-1]:
        steps = [step for _, inner in parts_of(part) for step in _instructions(inner)]
        following = [other for step in steps for other in _set_off_by(step, rule)]
        following += _riders_on(rule, rule_id) if isinstance(part, Use) and part.roll else []
        counts = (_count_instructions(rule, rule_id, [*chain, other], sizes) for other in following)
        sizes[id(part)] = len(steps) + sum(counts)
    if sizes.get(id(part), MAX_NUMBER + 1) > MAX_NUMBER:
        path = " → ".join(link.id for link in chain)
        raise bad_input(msg("These set each other off without end, or too many times: {path}.", path=path))
    return sizes[id(part)]


def check_new_moves(moves: Sequence[MoveText], book: Book | None, earlier: Sequence[MoveText] = ()) -> None:
    """Refuses own Moves with a mistake that no `earlier` one has. They may refer to those, and to the group's rules."""
    known = [move.mechanics for move in earlier if move.mechanics]
    known_effects = [effect for move in earlier for effect in move.effects()]
    checker = _StrictChecker(library_with(book), *known, *(move.mechanics for move in moves if move.mechanics))
    for move in moves:
        with at(move.name):
            if move.mechanics and move.mechanics not in known:
                checker.check(move.mechanics)
            for effect in (effect for effect in move.effects() if effect not in known_effects):
                if effect.kind in MEASURED_EFFECTS and effect.kind is not EffectKind.TREASURE:
                    _check_number(effect.amount, parse(effect.amount, dict.fromkeys(STAT_SPELLINGS, 5)).maximum, 0)


def check_new_rules(book: Book, earlier: Book | None) -> None:
    """Refuses a book that can't be played, or that has a mistake in a Move which `earlier` didn't have."""
    check_book(book)
    checker, unchanged = _StrictChecker(library_with(book)), moves_in(earlier) if earlier else []
    for rule in moves_in(book):
        if rule not in unchanged:
            checker.check(rule, rule.id)
            for field in ("item_uses", "magic"):
                if getattr(rule, field) and rule not in book.items:
                    with at(rule.id):
                        raise _does_nothing(field, "items")
