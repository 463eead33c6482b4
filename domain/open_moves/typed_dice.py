"""Keeps what was typed for a page's dice, when a pick puts another throw in the place of theirs."""

from wyrdbook.domain.core.questions import Throw

_Dice = tuple[tuple[int, ...], int]
"""The sides of a roll's dice, and how many rolls of the same dice come before it in the throw."""


class DiceOnPage:
    def __init__(self) -> None:
        self._shown: dict[tuple[str, int], _Dice] = {}
        self._set_aside: dict[_Dice, str] = {}

    def show(self, key: str, throw: Throw, typed: dict[tuple[str, int], str]) -> None:
        """Move what is `typed` for the page's earlier throws to the same dice of this one."""
        sides = [roll.formula.sides for roll in throw.rolls if roll.formula.dice]
        shown = {(key, index): (own, sides[:index].count(own)) for index, own in enumerate(sides)}
        if not shown.keys() & self._shown.keys():
            self._set_aside |= {dice: typed.pop(old, "") for old, dice in self._shown.items()}
            typed |= {new: self._set_aside[dice] for new, dice in shown.items() if dice in self._set_aside}
        self._shown = shown
