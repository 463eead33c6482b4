"""The latest steps, kept in memory so that they outlive a lost file."""

from bisect import bisect

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.steps import Step

LONGEST = 1000


class RecentSteps(Struct, frozen=True):
    """The latest steps, which lead to the present from `start`, the state after the step `start_id`."""

    start: Campaign
    start_id: int
    steps: tuple[Step, ...]

    def plus(self, step: Step) -> "RecentSteps":
        # A redone step goes before the asides that came after it.
        at = bisect(self.steps, step.id, key=lambda each: each.id)
        steps = (*self.steps[:at], step, *self.steps[at:])
        if len(steps) <= LONGEST:
            return RecentSteps(self.start, self.start_id, steps)
        if steps[0].aside:
            return RecentSteps(self.start, self.start_id, steps[1:])
        return RecentSteps(steps[0].apply(self.start), steps[0].id, steps[1:])

    def minus(self, head: Step, *more: Step) -> "RecentSteps | None":
        """Drop undone steps, or return None if the undo goes back past `start`."""
        undone = {step.id for step in (head, *more)}
        if min(undone) <= self.start_id:
            return None
        return RecentSteps(self.start, self.start_id, tuple(step for step in self.steps if step.id not in undone))
