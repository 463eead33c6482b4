"""The small marks that show a Condition or a Fate Point. No widget is needed to name them."""

from enum import Enum, auto

MOST_DIAMONDS = 10


class Pip(Enum):
    EMPTY = auto()
    SLASHED = auto()
    FULL = auto()
    READY = auto()
    SPENT = auto()


def fate_pips(ready: int, pool: int) -> list[Pip]:
    return [Pip.READY if index < ready else Pip.SPENT for index in range(min(pool, MOST_DIAMONDS))]
