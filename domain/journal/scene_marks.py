"""Finds in the steps where Scenes are named and where they end."""

from wyrdbook.domain.core.events import Told
from wyrdbook.domain.core.steps import Step


def scene_ended_by(step: Step) -> str | None:
    """The name of the Scene that the step ends, which may be empty, or None if it ends none."""
    return _text_of(step, "scene.ended")


def scene_named_by(step: Step) -> str | None:
    return _text_of(step, "scene.named")


def _text_of(step: Step, saying: str) -> str | None:
    told = (event for event in step.events if isinstance(event, Told) and event.saying == saying and not step.aside)
    return next((event.text for event in told), None)
