"""Reads the faces and the totals that players rolled on the table."""

import re

from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dice.formula import Total

_BETWEEN = " ,;+"


def split_face(text: str, sides: int) -> tuple[str, str | None]:
    """Split typing into a die's face and what follows it. The second part is None while the face may still grow.

    Whatever is no face of the die stays whole, to be refused where it was typed.
    """
    text = text.lstrip(_BETWEEN)
    for length in range(1, min(len(text), len(str(sides))) + 1):
        face, rest = text[:length], text[length:]
        if not _is_number(face):
            break
        grows = int(face) * 10 <= sides if int(face) else sides == 100 and length == 1
        full = not grows or (face[0] == "0" and length == len(str(sides - 1)))
        if (full or rest[:1] in set(_BETWEEN)) and 1 <= _face_value(face, sides) <= sides:
            return face, rest.lstrip(_BETWEEN)
    return text, None


def read_face(text: str, sides: int, *, d10_for_d5: bool = False) -> int:
    """Read one typed face. A d100 may come as tens and units."""
    tokens = re.split(r"[\s,;+]+", text.strip().strip(_BETWEEN))
    if not all(map(_is_number, tokens)):
        raise Refusal(msg("Type only the numbers on the dice."), Code.BAD_DICE)
    if sides == 100 and len(tokens) == 2:
        return _percentile(*map(int, tokens))
    if len(tokens) > 1:
        raise Refusal(msg("Type one number in each box."), Code.BAD_DICE)
    die = 10 if sides == 5 and d10_for_d5 else sides
    if not 1 <= (face := _face_value(tokens[0], die)) <= die:
        raise Refusal(msg("A d{sides} has no face {face}.", sides=die, face=tokens[0]), Code.BAD_DICE)
    return face if die == sides else (face + 1) // 2


def read_total(text: str) -> Total:
    if not re.fullmatch(r"[-+]?[0-9]{1,12}", typed := re.sub("[–—−]", "-", text.strip())):
        raise Refusal(msg("A total is one number, with every bonus in it."), Code.BAD_DICE)
    return Total(int(typed))


def _is_number(token: str) -> bool:
    return token.isascii() and token.isdigit() and len(token) <= 100


def _face_value(token: str, sides: int) -> int:
    return sides if (token, sides) in (("0", 10), ("00", 100), ("000", 100)) else int(token)


def _percentile(tens: int, units: int) -> int:
    if tens % 10 or tens > 90 or units > 10:
        raise Refusal(msg("The tens die shows 00 to 90, and the units die 0 to 9."), Code.BAD_DICE)
    return tens + units % 10 or 100
