"""What a Foundry actor has bought with experience, so that the next advance has its right price."""

from collections.abc import Sequence

from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.d100.adventurer import Advance
from wyrdbook.domain.exchange.node import Node


def price(holder: Node) -> int:
    return max(holder["cost"].maybe_number(MAX_TALLY) or 0, 0)


def advances(subject: str, steps: int, total: int, prices: Sequence[Sequence[int]], free: int = 0) -> list[Advance]:
    """Make an advance for each step, of which the first are `free`. Foundry keeps only what they cost in all.

    The total is split by the game's `prices` if those of an aptitude add up to it, and otherwise evenly.
    """
    free = min(free, steps - bool(total))
    if steps <= 0:
        return []
    paid = steps - free
    even = [total // paid + (place < total % paid) for place in reversed(range(paid))]
    costs = next((own[free:steps] for own in prices if sum(own[free:steps]) == total), even)
    return [Advance(subject=subject, cost=cost) for cost in (*[0] * free, *costs)]
