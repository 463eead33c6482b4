"""How long work reports on itself and is stopped."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[int, int], None]
"""Called with how much is done and how much there is. It raises Cancelled to stop the work."""


class Cancelled(Exception):
    pass


def ignore_progress(done: int, total: int) -> None:
    """The Progress of work that nobody waits on."""
