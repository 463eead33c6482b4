"""Reads dice expressions as players type them: `2d6+1`, `2к6 + 1`, `1д5`, `d%`, `3d6kh2`, `1d5+T.b`, `2d6+СИЛ`."""

import re
from collections.abc import Mapping

from wyrdbook.domain.core.limits import MAX_NUMBER
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dice.formula import Dice, Formula

MAX_DICE = 100
MAX_SIDES = 1000
MAX_LENGTH = 500

_SIGN = re.compile(r"\s*([-+−–—]?)\s*")
_DICE = re.compile(r"(?:([0-9]+)\s*)?[dкд](?![^\W\d])\s*([0-9]+|%)?(?:(kh|kl|k)([0-9]*))?", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+")
_NAME = re.compile(r"[^\W\d_]+(?:\.[^\W\d_]+)?")
# Russian keyboards give these for the Latin letters of A.b, T.b and the rest.
_LOOK_ALIKES = str.maketrans("атрвб", "atpbb")


class NotationError(Refusal):
    """`position` is the index of the letter at which the expression goes wrong."""

    def __init__(self, cause: Text, position: int) -> None:
        super().__init__(msg("{cause} (position {position})", cause=cause, position=position + 1), Code.BAD_INPUT)
        self.cause = cause
        self.position = position
        self.text = ""
        """The expression."""


def parse(text: str, names: Mapping[str, int] | None = None) -> Formula:
    """`names` gives the values of stats and bonuses, by their lower-case names."""
    try:
        return _parse(text, names)
    except NotationError as error:
        error.text = text
        raise


def _parse(text: str, names: Mapping[str, int] | None) -> Formula:
    if len(text) > MAX_LENGTH:
        raise NotationError(msg("An expression has at most {limit} letters", limit=MAX_LENGTH), MAX_LENGTH)
    groups: list[Dice] = []
    constant = position = 0
    text = text.rstrip()
    while True:
        lead = _SIGN.match(text, position)
        assert lead
        if position and not lead[1]:
            raise NotationError(msg("Expected + or − here"), lead.end())
        sign, position = (1 if lead[1] in ("", "+") else -1), lead.end()
        if term := _DICE.match(text, position):
            groups.append(_dice(term, sign, MAX_DICE - sum(group.count for group in groups)))
        elif term := _NUMBER.match(text, position):
            if int(term[0]) > MAX_NUMBER:
                raise NotationError(msg("A number can be at most {limit}", limit=MAX_NUMBER), position)
            constant += sign * int(term[0])
        elif term := _NAME.match(text, position):
            constant += sign * _value(term[0], names or {}, position)
        else:
            raise NotationError(msg("Expected dice, a number or a stat here"), position)
        position = term.end()
        if position == len(text):
            return Formula(tuple(groups), constant)


def _dice(term: re.Match[str], sign: int, room: int) -> Dice:
    if not term[2]:
        raise NotationError(msg("Say how many sides the die has"), term.end())
    count, sides = int(term[1] or 1), 100 if term[2] == "%" else int(term[2])
    if not 1 <= count <= room:
        raise NotationError(msg("Roll from 1 to {limit} dice", limit=MAX_DICE), term.start())
    if not 1 <= sides <= MAX_SIDES:
        raise NotationError(msg("A die has from 1 to {limit} sides", limit=MAX_SIDES), term.start(2))
    keep = int(term[4] or 1) if term[3] else 0
    if term[3] and not 1 <= keep <= count:
        raise NotationError(msg("Keep from 1 to {limit} of the dice", limit=count), term.start(3))
    return Dice(count, sides, -keep if (term[3] or "").lower() == "kl" else keep, sign)


def _value(name: str, names: Mapping[str, int], position: int) -> int:
    for spelling in (name.lower(), name.lower().translate(_LOOK_ALIKES)):
        if spelling in names:
            return names[spelling]
    raise NotationError(msg("“{name}” is not a stat or bonus of this character", name=name), position)
