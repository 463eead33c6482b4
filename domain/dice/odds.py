"""Works out the chance of each total of a dice formula."""

import random
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, product
from math import comb

from msgspec import Struct

from wyrdbook.domain.dice.formula import Dice, Formula

COUNTING_BUDGET = 600_000
"""The most additions to spend on exact odds. Only a formula such as 100d1000kh50 needs more."""
SAMPLED_FACES = 150_000


class Distribution(Struct, frozen=True):
    lowest: int
    ways: tuple[int, ...]
    """How many ways there are to each total, from the lowest up."""
    exact: bool = True

    def chance(self, wanted: Callable[[int], bool]) -> Fraction:
        hits = sum(ways for total, ways in enumerate(self.ways, self.lowest) if wanted(total))
        return Fraction(hits, sum(self.ways))

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in enumerate(self.ways, self.lowest)), sum(self.ways))


@lru_cache(maxsize=64)
def distribution(formula: Formula) -> Distribution:
    """Count the ways to each total. If that would take too long, they are sampled and marked as inexact."""
    if formula.drop:
        totals = Counter(map(formula.total, product(*(range(1, sides + 1) for sides in formula.sides))))
        return Distribution(min(totals), tuple(totals[total] for total in range(min(totals), max(totals) + 1)))
    if _cost(formula) > COUNTING_BUDGET:
        return _sample(formula)
    ways = [1]
    for group in formula.dice:
        if abs(group.sign) > 1:
            own = distribution(Formula((Dice(group.count, group.sides, group.keep),))).ways
            spread = [0] * ((len(own) - 1) * abs(group.sign) + 1)
            spread[:: abs(group.sign)] = own if group.sign > 0 else own[::-1]
            ways = _combine(ways, spread)
        elif group.kept_count < group.count:
            ways = _combine(ways, _kept_ways(group)[:: group.sign])
        else:
            for _ in range(group.count):
                ways = _add_die(ways, group.sides)
    return Distribution(formula.minimum, tuple(ways))


def _cost(formula: Formula) -> int:
    cost, width = 0, 1
    for group in formula.dice:
        span = group.kept_count * group.sides * abs(group.sign)
        cost += width * span if abs(group.sign) > 1 else 0
        if group.kept_count < group.count:
            cost += group.sides * group.kept_count**2 * (span // 4 + group.count) + width * span
        else:
            cost += group.count * (width + span // 2)
        width += span
    return cost


def _add_die(ways: list[int], sides: int) -> list[int]:
    running = list(accumulate([0] * sides + ways + [0] * (sides - 1)))
    return [high - low for low, high in zip(running, running[sides:], strict=False)]


def _combine(left: list[int], right: list[int]) -> list[int]:
    ways = [0] * (len(left) + len(right) - 1)
    for start, first in enumerate(left):
        for offset, second in enumerate(right):
            ways[start + offset] += first * second
    return ways


def _kept_ways(group: Dice) -> list[int]:
    """Count the ways to each total of the kept dice, by handing out faces from the highest down."""
    keep = group.kept_count
    done: Counter[int] = Counter()
    pending = {(0, 0): 1}
    for face in range(group.sides, 0, -1):
        following: Counter[tuple[int, int]] = Counter()
        endings = [
            sum(comb(left, n) * (face - 1) ** (left - n) for n in range(keep - placed, left + 1))
            for placed, left in enumerate(range(group.count, group.count - keep, -1))
        ]
        for (placed, total), ways in pending.items():
            for shown in range(keep - placed):
                following[placed + shown, total + shown * face] += ways * comb(group.count - placed, shown)
            done[total + (keep - placed) * face] += ways * endings[placed]
        pending = following
    highest = [done[total] for total in range(keep, keep * group.sides + 1)]
    return highest if group.keep > 0 else highest[::-1]


def _sample(formula: Formula) -> Distribution:
    generator = random.Random(0)
    totals: Counter[int] = Counter()
    for _ in range(SAMPLED_FACES // len(formula.sides)):
        total = formula.constant
        for group in formula.dice:
            faces = sorted(generator.choices(range(1, group.sides + 1), k=group.count), reverse=group.keep > 0)
            total += group.sign * sum(faces[: group.kept_count])
        totals[total] += 1
    return Distribution(min(totals), tuple(totals[t] for t in range(min(totals), max(totals) + 1)), exact=False)


def percent(chance: Fraction) -> str:
    """A whole percentage that never rounds a possibility to 0 or a risk to 100."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and rounded in (0, 100):
        return "<1" if rounded == 0 else ">99"
    return str(rounded)
