"""Keeps a long Move's list of stages beside the pages of the Moves that it sets off."""

from typing import TypeVar

from msgspec.structs import replace

from wyrdbook.domain.core.questions import Asking, Page, Stage

T = TypeVar("T")


def staged(asking: Asking[T], stages: tuple[Stage, ...], stage: int) -> Asking[T]:
    """Plays a part of a Move with `stages` on each of its pages. A page's own stage is counted on from `stage`."""
    answer = None
    while True:
        try:
            prompt = asking.send(answer)
        except StopIteration as end:
            result: T = end.value
            return result
        if isinstance(prompt, Page):
            prompt = replace(prompt, stages=stages, stage=min(stage + prompt.stage, len(stages) - 1))
        answer = yield prompt
