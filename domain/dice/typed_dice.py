"""Reads the faces that players rolled on the table."""

import re
from collections.abc import Sequence

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Code, Refusal


def read_faces(text: str, sides: Sequence[int], *, d10_for_d5: bool = False) -> list[int]:
    """Read typed faces. They may run together if that can't be a total, and a d100 may come as tens and units."""
    tokens = re.split(r"[\s,;+]+", text.strip(" ,;+")) if text.strip(" ,;+") else []
    if not all(token.isascii() and token.isdigit() and len(token) <= 100 for token in tokens):
        raise Refusal(msg("Type only the numbers on the dice."), Code.BAD_DICE)
    if len(tokens) == 1 and len(tokens[0]) == len(sides) > 1 and max(sides) <= 9 and int(tokens[0]) > sum(sides):
        tokens = list(tokens[0])
    if set(sides) == {100} and len(tokens) == 2 * len(sides):
        return [_percentile(int(tens), int(units)) for tens, units in zip(tokens[::2], tokens[1::2], strict=True)]
    if len(tokens) != len(sides):
        raise Refusal(msg("Type %n number(s).", n=len(sides)), Code.NEEDS_ANSWER)
    pairs = zip(tokens, sides, strict=True)
    return [(_face(token, 10) + 1) // 2 if die == 5 and d10_for_d5 else _face(token, die) for token, die in pairs]


def _face(token: str, sides: int) -> int:
    face = sides if (token, sides) in (("0", 10), ("00", 100), ("000", 100)) else int(token)
    if not 1 <= face <= sides:
        raise Refusal(msg("A d{sides} has no face {face}.", sides=sides, face=token), Code.BAD_DICE)
    return face


def _percentile(tens: int, units: int) -> int:
    if tens % 10 or tens > 90 or units > 10:
        raise Refusal(msg("The tens die shows 00 to 90, and the units die 0 to 9."), Code.BAD_DICE)
    return tens + units % 10 or 100
