"""The damage of a Foundry weapon or power, in the notation of the sheet."""

import re

from wyrdbook.domain.core.messages import excerpt, msg
from wyrdbook.domain.d100.exchange.foundry_caveats import Caveats
from wyrdbook.domain.d100.exchange.foundry_terms import SHORT_NAMES
from wyrdbook.domain.d100.fights.terms import DAMAGE_LETTERS, DamageType, Profile, read_profile
from wyrdbook.domain.d100.terms import Characteristic
from wyrdbook.domain.exchange.import_result import at
from wyrdbook.domain.exchange.node import Node

ANY_NAMES = {**{f"{name}.b": 0 for name in (*Characteristic, "inf", "cor")}, "pr": 1}
"""The names that damage may hold, with values that serve to check it."""
_TYPES = {
    **{kind.value: kind for kind in DamageType},
    **{letter.lower(): kind for kind, letter in DAMAGE_LETTERS.items()},
    "blast": DamageType.EXPLOSIVE,
}
_SUBTYPES = {"crush": "(Cr)", "frag": "(Fr)", "electr": "(El)", "laser": "(Ls)", "flame": "(Fl)", "tox": "(Tx)"}
_BONUS = re.compile(r"\b(ws|bs|ag|int|per|wp|fel|[staipwf])\.?b\b", re.IGNORECASE)
_DOUBLED = re.compile(r"\+ ?(\w+\.b) ?[*x×] ?2\b|\+ ?2 ?[*x×] ?(\w+\.b)")
_RATING_OF_DICE = re.compile(r"\(PR\)(?=d\d)", re.IGNORECASE)


def read_damage(caveats: Caveats, name: str, formula: Node, kind: Node, subtype: Node) -> Profile:
    """Read dice with their damage type. A type that is written after the dice overrides the one in its own field."""
    written = read_profile(" ".join(formula.raw.split()))
    dice = _BONUS.sub(lambda bonus: f"{SHORT_NAMES[bonus[1].casefold()].upper()}.b", written.dice)
    dice = _RATING_OF_DICE.sub("PR", _DOUBLED.sub(r"+\1\2+\1\2", dice))
    if dice and kind.keyword and not written.kind and kind.keyword not in _TYPES:
        caveats.warnings.append(at(name, msg("“{text}” is not a damage type here.", text=excerpt(kind.raw))))
    short = next((short for start, short in _SUBTYPES.items() if subtype.keyword.startswith(start)), "")
    if subtype.keyword and not short:
        caveats.leave_out_of(name, excerpt(subtype.raw))
    return Profile(dice, written.kind or _TYPES.get(kind.keyword), written.subtype or short)


def read_penetration(caveats: Caveats, name: str, stored: Node) -> int:
    if (points := stored.maybe_number()) is None and stored.text.strip("-–—"):
        caveats.changed(at(name, msg("Penetration")), excerpt(stored.text), 0)
    return max(points or 0, 0)
