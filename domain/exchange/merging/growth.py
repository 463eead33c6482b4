"""Merges the values that follow what a character has bought or chosen, so that refusing a purchase takes it back."""

from collections.abc import Callable
from typing import Any

from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY
from wyrdbook.domain.core.messages import Text, msg, number
from wyrdbook.domain.exchange.merging.decisions import Decisions, Place, Side
from wyrdbook.domain.exchange.merging.parts import UNKNOWN, Keyed, Part, Sides


class Unspent(Part, frozen=True):
    """What is left to spend, such as experience. What was earned is merged, and the merged purchases are paid from it.

    It must come after the parts that `spent` reads.
    """

    spent: Callable[[Any], int]
    adds_up: bool = False
    """Whether what both sides earned may be added together."""
    shortfall: Callable[[int], Text] | None = None

    def merge(self, decisions: Decisions, place: Place, sides: Sides, merged: Any) -> Any:
        left = self._earned(decisions, place, sides, self.spent(merged)) - self.spent(merged)
        if left < 0 and self.shortfall:
            decisions.misfits.append(self.shortfall(-left))
        return min(max(left, 0), MAX_TALLY)

    def _earned(self, decisions: Decisions, place: Place, sides: Sides, spent: int) -> int:
        base, ours, theirs = sides.values(lambda holder: self.get(holder) + self.spent(holder))
        earned: dict[Side, int] = {Side.HERE: ours, Side.FILE: theirs}
        if self.adds_up and base is not UNKNOWN and base not in (ours, theirs) and (decisions.exact or ours != theirs):
            earned[Side.BOTH] = ours + theirs - base
        left = {side: max(total - spent, 0) for side, total in earned.items()}
        written = {Side.HERE: self.get(sides.ours), Side.FILE: self.get(sides.theirs)}
        suggested = Side.HERE if ours == theirs else decisions.suggest(ours != base, theirs != base)
        if Side.BOTH not in earned and suggested and (ours == theirs or {left[suggested]} == set(written.values())):
            return earned[suggested]
        cells = {side: _change(written.get(side, value), value) for side, value in left.items()}
        was = "" if base is UNKNOWN else number(self.get(sides.base))
        side = decisions.decide(place, cells, suggested, both_changed=Side.BOTH in earned, was=was)
        return earned.get(side, earned[Side.HERE] if base is UNKNOWN else base)


def _change(written: int, left: int) -> Text:
    return number(left) if written == left else msg("{before}, which becomes {after}", before=written, after=left)


class Scores(Keyed, frozen=True, kw_only=True):
    """Stats or Characteristics. One that differs only by purchases has no row of its own, and follows them.

    It must come after the parts that `bought` reads.
    """

    bought: Callable[[Any, Any], int]
    """How much of a holder's score, by its key, was bought."""
    least: int = -MAX_NUMBER

    def _merged(self, decisions: Decisions, place: Place, sides: Sides, merged: Any, key: Any) -> Any:
        _, ours, theirs = sides.values(lambda holder: self.get(holder)[key] - self.bought(holder, key))
        if ours != theirs or len({self.bought(holder, key) for holder in sides if holder}) == 1:
            return super()._merged(decisions, place, sides, merged, key)
        return min(max(ours + self.bought(merged, key), self.least), MAX_NUMBER)
