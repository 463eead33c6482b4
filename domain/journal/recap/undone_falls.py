"""Finds the falls that a take-back or a correction of an earlier step has undone, so that the recap leaves them out."""

from collections.abc import Iterable
from functools import singledispatch

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.field_events import FieldEvent
from wyrdbook.domain.core.steps import Step


@singledispatch
def step_reversed_by(event: Event) -> int | None:
    return None


def undone_falls(standing: Iterable[Step]) -> set[tuple[int, int]]:
    """Give each as the id of its step and who fell Helpless in it."""
    fell_in: dict[int, Step] = {}
    undone = set()
    for step in sorted(standing, key=lambda step: step.id):
        amends = next(filter(None, map(step_reversed_by, step.events)), step.place)
        for event in step.events:
            if isinstance(event, FieldEvent) and event.path == "status":
                fall, status = fell_in.pop(event.who, None), getattr(event, "after", None)
                if status == Status.HELPLESS:
                    fell_in[event.who] = step
                elif fall and status == Status.UP and amends < fall.place:
                    undone.add((fall.id, event.who))
    return undone
