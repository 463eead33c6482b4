"""What a wizard remembers of the dice that have fallen in its Move. Back doesn't make it forget."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import Any

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.move_run import Fallen, MoveRun
from wyrdbook.domain.core.questions import Throw
from wyrdbook.domain.core.refusals import Code, Refusal

DECLARED_FIRST = msg("A Fate Point is declared before the dice fall, so it can't be added or taken back now.")


class ThrownDice:
    """The dice that have fallen in one wizard, by the keys that `MoveRun.throw_key` gives."""

    def __init__(self, generator: Random) -> None:
        self._generator = generator
        self._faces: dict[tuple[str, int], list[int]] = {}
        """The faces that have fallen, by throw and by the die's number of sides."""
        self._first: dict[str, tuple[int, Fallen]] = {}
        """Each throw as it first fell, with the number of throws that came before it."""
        self.latest: list[Fallen] = []
        """The throws of the way that was last taken through the Move, those that Back went past included."""
        self.declared: dict[Hashable, Any] = {}
        """The answers that had to be given before dice which have now fallen."""

    def roll(self, key: str, throw: Throw) -> list[int]:
        """The faces that have fallen already, and new ones for the dice that have none yet."""
        for sides in set(throw.sides):
            pool = self._faces.setdefault((key, sides), [])
            pool += [self._generator.randint(1, sides) for _ in range(throw.sides.count(sides) - len(pool))]
        return self.kept_faces(key, throw)

    def kept_faces(self, key: str, throw: Throw) -> list[int]:
        pools = {sides: iter(self._faces.get((key, sides), ())) for sides in throw.sides}
        return [face for sides in throw.sides if (face := next(pools[sides], 0))]

    def remember(self, throws: Sequence[Fallen]) -> None:
        """Take note of all the throws that a run has made."""
        self.latest[: len(throws)] = throws
        for position, fallen in enumerate(throws):
            self._first.setdefault(fallen.key, (position, fallen))
            for sides in set(fallen.throw.sides):
                faces = [face for face, die in zip(fallen.faces, fallen.throw.sides, strict=True) if die == sides]
                self._faces.setdefault((fallen.key, sides), [])[: len(faces)] = faces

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
        final = {fallen.key: (fallen.throw.rolls, fallen.faces) for fallen in throws}
        return bool(final) and final != final | {
            key: (first.throw.rolls, first.faces) for key, (_, first) in self._first.items()
        }


def _has_gone_past(run: MoveRun, position: int, throw: Throw) -> bool:
    """Whether the run has ended, or has come to dice of another kind at the place where `throw` was made."""
    if isinstance(run.prompt, Throw):
        return len(run.throws) >= position and run.prompt.key != throw.key
    return run.prompt is None
