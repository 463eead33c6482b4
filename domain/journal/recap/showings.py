"""Finds the Notebook's pages that the players were shown in a session. Showing a page makes no step."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from wyrdbook.domain.core.limits import MAX_STEP_ID
from wyrdbook.domain.core.steps import Step


class Page(Protocol):
    """What the recap reads of a page."""

    @property
    def title(self) -> str: ...
    @property
    def shown(self) -> bool: ...
    @property
    def deleted(self) -> bool: ...
    @property
    def shown_after(self) -> tuple[int, ...]: ...


class Showings:
    def __init__(self, pages: Iterable[Page], steps: Sequence[Step]) -> None:
        """`steps` are the session's. What is shown between sessions belongs to neither."""
        began = next((step.id for step in steps if step.action == "start_session"), None)
        began = began or (1 if steps and steps[0].session == 1 else MAX_STEP_ID)
        ended = next((step.id for step in steps if step.action == "end_session"), MAX_STEP_ID)
        self._waiting: list[tuple[int, str]] = []
        self._hidden: list[str] = []
        for page in pages:
            if after := next((step for step in page.shown_after if began <= step < ended), 0):
                if page.shown and not page.deleted:
                    self._waiting.append((after, page.title))
                else:
                    self._hidden.append(page.title)
        self._waiting.sort(reverse=True)

    def before(self, step: int) -> list[str]:
        """Give the titles of those that were shown before a step and are still open to the players, each once."""
        titles = []
        while self._waiting and self._waiting[-1][0] < step:
            titles.append(self._waiting.pop()[1])
        return titles

    def hides_any_in(self, text: str) -> bool:
        """Whether a text names one that has been hidden or deleted since."""
        return any(title in text for title in self._hidden)
