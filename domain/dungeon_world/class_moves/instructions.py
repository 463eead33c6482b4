"""Reads a cost or an effect: `[target:] verb [key] [amount] [if expression]`, such as `allies: heal max_hp // 2`."""

import re
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.dungeon_world.terms import Condition


class Target(StrEnum):
    SELF = "self"
    ALLY = "ally"
    """One other character, who stays the same throughout the Move."""
    ANYONE = "anyone"
    ALLIES = "allies"
    PARTY = "party"
    PARTNER = "partner"
    FOE = "foe"
    FOES = "foes"
    CAUGHT = "caught"
    """Any foes and characters."""


class Verb(StrEnum):
    """What an instruction does. docs/own-rules.md explains each."""

    MARK = auto()
    LOCK = auto()
    CLEAR = auto()
    CLEAR_LOCKED = auto()
    MARK_X = auto()
    ASK_X = auto()
    XP = auto()
    HEAL = auto()
    DAMAGE = auto()
    PIERCE = auto()
    HARM = auto()
    LOSE = auto()
    RISE = auto()
    DIE = auto()
    LEVEL_UP = auto()
    TREASURE = auto()
    PAY = auto()
    DEPTH = auto()
    THEIR_DEPTH = auto()
    FORGET = auto()
    MEET = auto()
    STRIKE = auto()
    WEAKEN = auto()
    ADVANCE_THREAT = auto()
    GAIN = auto()
    SPEND = auto()
    SET = auto()
    ROLL = auto()
    TICK = auto()
    UNTICK = auto()
    RESET = auto()
    CHOOSE = auto()
    WRITE = auto()
    USE = auto()
    RESTOCK = auto()
    GIVE = auto()
    HOLD = auto()
    HOLD_AGAINST = auto()
    RELEASE = auto()
    SUMMON = auto()
    KEEP = auto()
    EXHAUST = auto()
    REFRESH = auto()
    DO = auto()
    MAKE = auto()
    SPECIAL = auto()


class Special(StrEnum):
    """The effects that are written in code, in specials.py. Data names one as the key of `special`."""

    UNSATISFIED = auto()
    DEITY = auto()
    CARRY = auto()
    SHARE_LIFE = auto()
    KNIGHT = auto()
    READY_SHIELD = auto()
    FALL = auto()
    BREAK_WEAPON = auto()
    MEND_WEAPON = auto()
    BORROW = auto()
    INHERIT = auto()


KEYED_VERBS = frozenset(
    {Verb.GAIN, Verb.SPEND, Verb.SET, Verb.ROLL, Verb.TICK, Verb.UNTICK, Verb.RESET, Verb.CHOOSE, Verb.WRITE}
    | {Verb.USE, Verb.RESTOCK, Verb.GIVE, Verb.HOLD, Verb.HOLD_AGAINST, Verb.RELEASE, Verb.SUMMON, Verb.KEEP}
    | {Verb.EXHAUST, Verb.REFRESH, Verb.DO, Verb.MAKE, Verb.SPECIAL}
)
"""The verbs that are followed by the id of what they act on."""
SIGNED_VERBS = frozenset({Verb.GAIN, Verb.SPEND, Verb.SET, Verb.ROLL, Verb.TREASURE, Verb.DEPTH, Verb.THEIR_DEPTH})
"""The verbs whose amount may be below 0. For any other, such an amount counts as 0."""
FOE_VERBS = frozenset({Verb.DAMAGE, Verb.PIERCE, Verb.HARM, Verb.STRIKE, Verb.WEAKEN})
"""The verbs that can act on a foe."""
MAX_NESTING = 10
"""How many effects may each be set off by the one before."""
MAX_REPEATS = 100
"""How many times one part of a Move may ask a question."""
_NAMING_A_CONDITION = (Verb.MARK, Verb.LOCK, Verb.CLEAR)
_FORM = re.compile(r"(?:(?P<target>\w+):\s*)?(?P<verb>\w+)\s*(?P<rest>.*?)(?:\s*\bif\s+(?P<when>.+))?")


class Instruction(NamedTuple):
    target: Target
    verb: Verb
    key: str = ""
    amount: str = "1"
    when: str = ""


@lru_cache(maxsize=4096)
def instruction(text: str) -> Instruction:
    found = _FORM.fullmatch(text.strip()) if len(text) <= 400 else None
    if not found or found["verb"] not in tuple(Verb) or (found["target"] or "self") not in tuple(Target):
        raise bad_input(msg("“{text}” is not an instruction.", text=text[:60]))
    verb, (first, _, others) = Verb(found["verb"]), found["rest"].partition(" ")
    keyed = verb in KEYED_VERBS or (verb in _NAMING_A_CONDITION and first in tuple(Condition))
    if keyed and not first:
        raise bad_input(msg("“{text}” is not an instruction.", text=text[:60]))
    key, amount = (first, others) if keyed else ("", found["rest"])
    return Instruction(Target(found["target"] or "self"), verb, key, amount.strip() or "1", found["when"] or "")
