"""Foundry VTT's Active Effects: the changes that an actor or an item makes to the actor's fields."""

from collections.abc import Iterator
from typing import NamedTuple

from wyrdbook.domain.core.messages import excerpt, signed
from wyrdbook.domain.exchange.node import Node

MODES = {"1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade", "5": "override"}
"""The ways in which an effect changes a field. Foundry numbered them up to version 13, and names them since."""
MARKS = {"multiply": "×", "downgrade": "≤", "upgrade": "≥", "override": "=", "add": "+", "subtract": "−"}


class Change(NamedTuple):
    path: str
    """The path of the changed field within the actor's `system`."""
    points: int | None
    """The number that the effect adds, or None if it does something else or holds a formula."""
    written: str = ""
    enabled: bool = True

    def __str__(self) -> str:
        return self.written if self.points is None else signed(self.points)


def changes(holder: Node) -> Iterator[Change]:
    for effect in holder["effects"].entries():
        for change in (effect.system["changes"] or effect["changes"]).entries():
            mode, value = change["type"].keyword or MODES.get(change["mode"].keyword, ""), change["value"]
            sign, number = {"add": 1, "subtract": -1}.get(mode), value.maybe_number()
            yield Change(
                change["key"].raw.partition(".")[2],
                sign * number if sign and number is not None else None,
                MARKS.get(mode, "") + excerpt(value.raw),
                not effect["disabled"].on,
            )
