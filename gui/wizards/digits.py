"""Which options of a page the digit keys pick."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from PySide6.QtWidgets import QWidget

from wyrdbook.gui.widgets.choices import Choice
from wyrdbook.gui.wizards.fields.field import Field
from wyrdbook.gui.wizards.fields.options import YesNoField

MOST_DIGITS = 10


class OptionGroup:
    """The options that are numbered together: those of one question, or a run of tick boxes."""

    def __init__(self, fields: Sequence[Field[Any]]) -> None:
        self._fields = fields
        self._places = [(field, index) for field in fields for index in range(len(field.options))]
        self.options: list[Choice] = [field.options[index] for field, index in self._places]

    @property
    def is_open(self) -> bool:
        """Whether its pick is still to be made."""
        return not all(field.is_answered for field in self._fields)

    def holds(self, control: QWidget | None) -> bool:
        return control is not None and any(field.isAncestorOf(control) for field in self._fields)

    def _keys(self) -> list[str]:
        """Lists the key of each option. Options that are themselves digits are picked by those."""
        names = [option.accessibleName() for option in self.options]
        if all(len(name) == 1 and name.isdigit() for name in names):
            return names
        return [str(number % 10) for number in range(1, min(len(names), MOST_DIGITS) + 1)]

    def show_digits(self, shown: bool) -> None:
        for option, key in zip(self.options, self._keys(), strict=False):
            option.show_digit((int(key) or MOST_DIGITS) if shown else 0)

    def pick(self, digit: str) -> bool:
        """Picks or ticks the option with a digit, and returns whether there is one."""
        if digit not in (keys := self._keys()):
            return False
        field, index = self._places[keys.index(digit)]
        field.pick_by_digit(index)
        return True


def option_groups(fields: Iterable[Field[Any]]) -> Iterator[OptionGroup]:
    for ticks, run in groupby(fields, lambda field: isinstance(field, YesNoField)):
        usable = [field for field in run if field.options and field.isEnabled()]
        yield from map(OptionGroup, [usable] if ticks and usable else ([field] for field in usable))


def group_for_digits(groups: Sequence[OptionGroup], focused: QWidget | None, *, typing: bool) -> OptionGroup | None:
    """Finds the options that the digits pick now. While the page waits for `typing`, only an unmade pick takes them."""
    here = [group for group in groups if group.holds(focused)][-1:]
    ticking = [group for group in here if group.options[0].tick and not typing]
    unmade = [group for group in (*here, *groups) if group.is_open]
    return next(iter((*ticking, *unmade) if typing else (*ticking, *unmade, *here, *groups)), None)
