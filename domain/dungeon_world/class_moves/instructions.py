"""Reads a cost or an effect: `[target:] verb [key] [amount] [if expression]`, such as `allies: heal max_hp // 2`."""

import re
from enum import StrEnum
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
    CAUGHT = "caught"
    """Any foes and characters."""


PLAIN_VERBS = frozenset(
    {
        "mark",
        "lock",
        "clear",
        "clear_locked",
        "mark_x",
        "ask_x",
        "xp",
        "heal",
        "damage",
        "pierce",
        "lose",
        "rise",
        "die",
    }
    | {"level_up", "treasure", "pay", "depth", "their_depth", "forget", "meet", "strike", "weaken", "advance_threat"}
)
KEYED_VERBS = frozenset(
    {"gain", "spend", "set", "roll", "tick", "untick", "reset", "choose", "write", "use", "restock", "give", "hold"}
    | {"hold_against", "release", "summon", "exhaust", "refresh", "do", "make", "special"}
)
_NAMING_A_CONDITION = ("mark", "lock", "clear")
_FORM = re.compile(r"(?:(?P<target>\w+):\s*)?(?P<verb>\w+)\s*(?P<rest>.*?)(?:\s*\bif\s+(?P<when>.+))?")


class Instruction(NamedTuple):
    target: Target
    verb: str
    key: str
    amount: str
    when: str


@lru_cache(maxsize=4096)
def instruction(text: str) -> Instruction:
    found = _FORM.fullmatch(text.strip()) if len(text) <= 400 else None
    if not found or found["verb"] not in PLAIN_VERBS | KEYED_VERBS or (found["target"] or "self") not in tuple(Target):
        raise bad_input(msg("“{text}” is not an instruction.", text=text[:60]))
    verb, (first, _, others) = found["verb"], found["rest"].partition(" ")
    keyed = verb in KEYED_VERBS or (verb in _NAMING_A_CONDITION and first in tuple(Condition))
    if keyed and not first:
        raise bad_input(msg("“{text}” is not an instruction.", text=text[:60]))
    key, amount = (first, others) if keyed else ("", found["rest"])
    return Instruction(Target(found["target"] or "self"), verb, key, amount.strip() or "1", found["when"] or "")
