"""What a wizard remembers of the dice that have fallen in its Move. Back doesn't make it forget."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import count
from random import Random
from typing import Any, NamedTuple

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.move_run import Fallen, MoveRun
from wyrdbook.domain.core.played import EarlierPlay
from wyrdbook.domain.core.questions import Given, Throw
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dice.formula import Thrown, Total

DECLARED_FIRST = msg("A Fate Point is declared before the dice fall, so it can't be added or taken back now.")


class _Die(NamedTuple):
    throw: str
    sides: int
    number: int
    """How many dice of its size come before it in the throw."""


def _dice_of(key: str, throw: Throw) -> list[list[_Die]]:
    """Name each roll's dice, so that they keep their faces when Back adds dice to the throw or takes some away."""
    numbers = defaultdict[int, "count[int]"](count)
    return [[_Die(key, sides, next(numbers[sides])) for sides in roll.formula.sides] for roll in throw.rolls]


class ThrownDice:
    """The dice that have fallen in one wizard, by the keys that `MoveRun.throw_key` gives."""

    def __init__(self, generator: Random) -> None:
        self._generator = generator
        self._faces: dict[_Die, int] = {}
        self._totals: dict[tuple[str, int], Total] = {}
        """The rolls that the table gave as totals, by throw and by their place in it."""
        self._first: dict[str, tuple[int, Fallen]] = {}
        """Each throw as it first fell, with the number of throws that came before it."""
        self.latest: list[Fallen] = []
        """The throws of the way that was last taken through the Move, those that Back went past included."""
        self.declared: dict[Hashable, Any] = {}
        """The answers that had to be given before dice which have now fallen."""

    def complete(self, key: str, throw: Throw, given: Sequence[Given] | None) -> list[Given]:
        """Fill in the rolls that the table left out: with what has fallen already, and else with new dice."""
        shares = [None] * len(throw.rolls) if given is None else throw.by_roll(given)
        answer: list[Given] = []
        for place, (thrown, dice) in enumerate(zip(shares, _dice_of(key, throw), strict=True)):
            if thrown is None and dice:
                thrown = self._totals.get((key, place)) or tuple(map(self._face, dice))
            answer += [thrown] if isinstance(thrown, Total) else thrown or ()
        return answer

    def keep(self, play: EarlierPlay) -> None:
        """Let the dice of an earlier play of the Move stand, as if they had fallen here."""
        for key, dice in play.faces.items():
            numbers = defaultdict[int, "count[int]"](count)
            self._faces |= {_Die(key, sides, next(numbers[sides])): face for sides, face in dice}
        self._totals |= {(key, place): total for key, own in play.totals.items() for place, total in own.items()}

    def _face(self, die: _Die) -> int:
        if die not in self._faces:
            self._faces[die] = self._generator.randint(1, die.sides)
        return self._faces[die]

    def kept(self, key: str, throw: Throw) -> list[Thrown]:
        """List what has already fallen for each roll. A die that is new to it has no face yet."""
        return [
            self._totals.get((key, place)) or tuple(self._faces[die] for die in dice if die in self._faces)
            for place, dice in enumerate(_dice_of(key, throw))
        ]

    def remember(self, throws: Sequence[Fallen]) -> None:
        """Take note of all the throws that a run has made."""
        self.latest[: len(throws)] = throws
        for position, fallen in enumerate(throws):
            self._first.setdefault(fallen.key, (position, fallen))
            for place, (thrown, dice) in enumerate(zip(fallen.thrown, _dice_of(fallen.key, fallen.throw), strict=True)):
                if isinstance(thrown, Total):
                    self._totals[fallen.key, place] = thrown
                else:
                    self._totals.pop((fallen.key, place), None)
                    self._faces.update(zip(dice, thrown, strict=True))

    def campaigns_for(self, throws: int | None = None) -> list[Campaign]:
        """The states on which the first so many throws were made."""
        return [fallen.base for fallen in self.latest[:throws]]

    def forget_campaigns(self, throws: int, unless: Campaign) -> None:
        """Let the throws after the first so many be made afresh, unless they were made on this very state."""
        self.latest[throws:] = [fallen for fallen in self.latest[throws:] if fallen.base is unless]

    def awaited_by(self, run: MoveRun) -> bool:
        """Whether the run waits for dice that have fallen before."""
        return isinstance(run.prompt, Throw) and run.throw_key(run.prompt) in self._first

    def check_fate(self, run: MoveRun) -> None:
        """Refuse a run that spends more or fewer Fate Points on a throw than when its dice first fell."""
        spent = {fallen.key: fallen.fate_spent for fallen in run.throws}
        if isinstance(run.prompt, Throw):
            spent[run.throw_key(run.prompt)] = run.fate_spent
        for key, (position, first) in self._first.items():
            if key in spent:
                differs = spent[key] != first.fate_spent
            else:
                differs = bool(first.fate_spent) and _has_gone_past(run, position, first.throw)
            if differs:
                raise Refusal(DECLARED_FIRST, Code.BAD_ANSWER)

    def corrected_by(self, throws: Iterable[Fallen]) -> bool:
        """Whether these throws leave out one that has fallen, or give one another formula, target or face."""
        final = {fallen.key: (fallen.throw.rolls, fallen.thrown) for fallen in throws}
        return bool(final) and final != final | {
            key: (first.throw.rolls, first.thrown) for key, (_, first) in self._first.items()
        }


def _has_gone_past(run: MoveRun, position: int, throw: Throw) -> bool:
    """Whether the run has ended, or has come to dice of another kind at the place where `throw` was made."""
    if isinstance(run.prompt, Throw):
        return len(run.throws) >= position and run.prompt.key != throw.key
    return run.prompt is None
