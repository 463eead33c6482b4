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
MAX_SPREAD = MAX_DICE * MAX_SIDES
"""The largest allowed difference between an expression's least total and its greatest."""
_DEEPEST = 10

_SIGN = re.compile(r"\s*([-+−–—]?)\s*")
_MINUS = re.compile(r"[-−–—]")
_TIMES = re.compile(r"\s*(?:[*×]|[xх](?=\s*[0-9(]))\s*", re.IGNORECASE)
_CLOSING = re.compile(r"\s*\)")
_DICE = re.compile(r"(?:([0-9]+)\s*)?[dкд](?![^\W\d])\s*([0-9]+|%)?(?:(kh|kl|k|dl|dh)([0-9]*))?", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+")
_NAME = re.compile(r"[^\W\d_]+(?:\.[^\W\d_]+)?")
# Russian keyboards give these for the Latin letters of A.b, T.b and the rest.
_LOOK_ALIKES = str.maketrans("атрвб", "atpbb")


class NotationError(Refusal):
    """A dice expression can't be read. `position` is the index of the letter at which it goes wrong."""

    def __init__(self, cause: Text, position: int) -> None:
        super().__init__(msg("{cause} (position {position})", cause=cause, position=position + 1), Code.BAD_INPUT)
        self.cause = cause
        self.position = position
        self.text = ""
        """The expression."""


def parse(text: str, names: Mapping[str, int] | None = None) -> Formula:
    """Read a dice expression. `names` gives the values of stats and bonuses, by their lower-case names."""
    try:
        if len(text) > MAX_LENGTH:
            raise NotationError(msg("An expression has at most {limit} letters", limit=MAX_LENGTH), MAX_LENGTH)
        reader = _Reader(text.rstrip(), names or {})
        formula = reader.sum()
        if rest := reader.text[reader.position :].lstrip():
            raise NotationError(msg("Expected + or − here"), len(reader.text) - len(rest))
    except NotationError as error:
        error.text = text
        raise
    return formula


class _Reader:
    def __init__(self, text: str, names: Mapping[str, int]) -> None:
        self.text, self._names = text, names
        self.position, self._room = 0, MAX_DICE

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.position):
            self.position = found.end()
        return found

    def sum(self, depth: int = 0) -> Formula:
        total: Formula | None = None
        while (lead := _SIGN.match(self.text, self.position)) and (lead[1] or total is None):
            self.position = lead.end()
            # A sheet that adds a negative modifier writes “1d8 + -2”.
            negative = lead[1] not in ("", "+") or bool(total and self._take(_MINUS))
            term, before = self._product(depth).times(-1 if negative else 1), total or Formula()
            total = Formula((*before.dice, *term.dice), before.constant + term.constant)
            if total.maximum - total.minimum > MAX_SPREAD:
                raise NotationError(msg("A number can be at most {limit}", limit=MAX_SPREAD), lead.end())
        return total or Formula()

    def _product(self, depth: int) -> Formula:
        left = self._factor(depth)
        while times := self._take(_TIMES):
            right = self._factor(depth)
            if left.dice and right.dice:
                raise NotationError(msg("Dice can be multiplied only by a number"), times.end())
            left = right.times(left.constant) if right.dice else left.times(right.constant)
            if max(left.maximum, -left.minimum) > MAX_SPREAD:
                raise NotationError(msg("A number can be at most {limit}", limit=MAX_SPREAD), times.end())
        return left

    def _factor(self, depth: int) -> Formula:
        start = self.position
        if self.text.startswith("(", start) and depth < _DEEPEST:
            self.position += 1
            inner = self.sum(depth + 1)
            if not self._take(_CLOSING):
                raise NotationError(msg("Expected a closing bracket here"), self.position)
            return inner
        if term := self._take(_DICE):
            group = _dice(term, self._room)
            self._room -= group.count
            return Formula((group,))
        if term := self._take(_NUMBER):
            if int(term[0]) > MAX_NUMBER:
                raise NotationError(msg("A number can be at most {limit}", limit=MAX_NUMBER), start)
            return Formula(constant=int(term[0]))
        if term := self._take(_NAME):
            return Formula(constant=_value(term[0], self._names, start))
        raise NotationError(msg("Expected dice, a number or a stat here"), start)


def _dice(term: re.Match[str], room: int) -> Dice:
    if not term[2]:
        raise NotationError(msg("Say how many sides the die has"), term.end())
    count, sides = int(term[1] or 1), 100 if term[2] == "%" else int(term[2])
    if not 1 <= count <= room:
        raise NotationError(msg("Roll from 1 to {limit} dice", limit=MAX_DICE), term.start())
    if not 1 <= sides <= MAX_SIDES:
        raise NotationError(msg("A die has from 1 to {limit} sides", limit=MAX_SIDES), term.start(2))
    way = (term[3] or "").lower()
    keep = (count - int(term[4] or 1) if way.startswith("d") else int(term[4] or 1)) if way else 0
    if term[3] and not 1 <= keep <= count:
        raise NotationError(msg("Keep from 1 to {limit} of the dice", limit=count), term.start(3))
    return Dice(count, sides, -keep if way in ("kl", "dh") else keep)


def _value(name: str, names: Mapping[str, int], position: int) -> int:
    for spelling in (name.lower(), name.lower().translate(_LOOK_ALIKES)):
        if spelling in names:
            return names[spelling]
    raise NotationError(msg("“{name}” is not a stat or bonus of this character", name=name), position)
