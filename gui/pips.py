"""The small marks that show a Condition or a Fate Point. No widget is needed to name them."""

from enum import Enum, auto

MOST_DIAMONDS = 10


class Pip(Enum):
    EMPTY = auto()
    FULL = auto()
    EARNED = auto()
    MARKED = auto()
    LOCKED = auto()
    READY = auto()
    SPENT = auto()
    BURNT = auto()


def fate_pips(ready: int, pool: int, burnt: int = 0) -> list[Pip]:
    living = [Pip.READY if index < ready else Pip.SPENT for index in range(min(pool, MOST_DIAMONDS))]
    return living + [Pip.BURNT] * min(burnt, MOST_DIAMONDS - len(living))
