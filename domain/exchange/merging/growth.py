"""Merges the values that follow what a character has bought or chosen, so that refusing a purchase takes it back."""

from collections.abc import Callable
from typing import Any

from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY
from wyrdbook.domain.core.messages import Text, msg, number
from wyrdbook.domain.exchange.merging.decisions import Decisions, Place, Side
from wyrdbook.domain.exchange.merging.parts import UNKNOWN, Keyed, Part, Sides, merged_value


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
        written = {Side.HERE: self.get(sides.ours), Side.FILE: self.get(sides.theirs)}
        once = written[Side.HERE] + spent
        is_same_change = base is not UNKNOWN and written[Side.HERE] == written[Side.FILE] != self.get(sides.base)
        if is_same_change and ours != theirs and once in (ours, theirs) and once != ours + theirs - base:
            # One side may have typed in what the other bought. Like any change that both made, it counts once.
            earned, ours, theirs = {Side.HERE: once, Side.FILE: once, Side.BOTH: ours + theirs - base}, once, once
        left = {side: max(total - spent, 0) for side, total in earned.items()}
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
        all_differ = len(set(sides.values(lambda holder: self.get(holder)[key]))) == len(sides)
        if len({self.bought(holder, key) for holder in sides if holder}) == 1 or (ours != theirs and not all_differ):
            return super()._merged(decisions, place, sides, merged, key)
        if ours != theirs:
            # A correction may or may not include the other side's purchase, so the player chooses.
            scores = UNKNOWN, *(score + self.bought(merged, key) for score in (ours, theirs))
            chosen = merged_value(
                decisions, place.within(key, self.title(key)), scores, lambda score: self.word(key, score)
            )
            return min(max(chosen, self.least), MAX_NUMBER)
        return min(max(ours + self.bought(merged, key), self.least), MAX_NUMBER)
