"""A dice expression with its names already turned into numbers."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from wyrdbook.domain.core.messages import number, signed


class Total(Struct, frozen=True):
    """A roll that the table gave as its final number, with every bonus in it. Its faces are not known."""

    value: int
    tier_only: bool = False
    """Whether the table named only a tier, for which `value` stands."""


Thrown: TypeAlias = tuple[int, ...] | Total
"""How one roll came out: its faces, or only its total."""


def faces_of(thrown: Sequence[int] | Total) -> tuple[int, ...]:
    return () if isinstance(thrown, Total) else tuple(thrown)


class Dice(Struct, frozen=True):
    count: int
    sides: int
    keep: int = 0
    """How many dice are kept: the highest if positive, the lowest if negative, and all if 0."""
    sign: int = 1
    """What each face is multiplied by: usually 1, or −1 for dice that are subtracted."""

    @property
    def kept_count(self) -> int:
        return abs(self.keep) or self.count

    def kept(self, faces: Sequence[int]) -> list[bool]:
        ranked = sorted(range(self.count), key=lambda index: faces[index] if self.keep < 0 else -faces[index])
        return [index in ranked[: self.kept_count] for index in range(self.count)]

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.count}d{self.sides}{keep}" + (f"×{abs(self.sign)}" if abs(self.sign) > 1 else "")


class Formula(Struct, frozen=True):
    dice: tuple[Dice, ...] = ()
    constant: int = 0
    drop: int = 0
    """Which die of a mixed handful is dropped: the lowest if 1, the highest if −1, and none if 0."""

    @property
    def sides(self) -> tuple[int, ...]:
        return tuple(group.sides for group in self.dice for _ in range(group.count))

    def weights(self, faces: Sequence[int] | Total) -> list[int]:
        """For each face: 1 if it is added, −1 if it is subtracted, 0 if it is dropped."""
        if isinstance(faces, Total):
            return []
        weights: list[int] = []
        for group in self.dice:
            weights += [group.sign * kept for kept in group.kept(faces[len(weights) : len(weights) + group.count])]
        if self.drop:
            weights[min(reversed(range(len(faces))), key=lambda index: self.drop * faces[index])] = 0
        return weights

    def total(self, faces: Sequence[int] | Total) -> int:
        if isinstance(faces, Total):
            return faces.value
        return self.constant + sum(face * weight for face, weight in zip(faces, self.weights(faces), strict=True))

    @property
    def minimum(self) -> int:
        if self.drop:
            return self.total([1] * len(self.sides))
        return self.constant + sum(g.kept_count * min(g.sign, g.sign * g.sides) for g in self.dice)

    @property
    def maximum(self) -> int:
        if self.drop:
            return self.total(self.sides)
        return self.constant + sum(g.kept_count * max(g.sign, g.sign * g.sides) for g in self.dice)

    def times(self, factor: int) -> "Formula":
        groups = (Dice(g.count, g.sides, g.keep, g.sign * factor) for g in self.dice if factor)
        return Formula(tuple(groups), self.constant * factor)

    def plus(self, amount: int) -> "Formula":
        return Formula(self.dice, self.constant + amount, self.drop)

    def __str__(self) -> str:
        if not self.dice:
            return number(self.constant)
        groups = "".join(f"{'+' if group.sign > 0 else '−'}{group}" for group in self.dice).removeprefix("+")
        return groups + (signed(self.constant) if self.constant else "")


def dice(count: int, sides: int, plus: int = 0, keep: int = 0) -> Formula:
    return Formula((Dice(count, sides, keep),), plus)
