"""Decides which side's value a merge takes, and keeps a row for each difference to show to the player."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from wyrdbook.domain.core.messages import Text, dotted, msg

RowKey: TypeAlias = tuple[str | int, ...]


class Side(Enum):
    HERE = auto()
    FILE = auto()
    BOTH = auto()
    BASE = auto()
    """The value that both sides began with. The player is never offered it."""


class Row(NamedTuple):
    """One difference between the sheet here and the one in the file."""

    key: RowKey
    label: Text
    cells: Mapping[Side, Text]
    """What each choice would leave on the sheet."""
    suggested: Side | None
    """None if the player must choose."""
    both_changed: bool = False
    was: Text = ""


class Place(NamedTuple):
    """Where a value is on the sheet: a key that is the same in every run of a merge, and its name for the player."""

    key: RowKey = ()
    label: Text = ""

    def within(self, key: str | int, label: Text = "") -> "Place":
        return Place((*self.key, key), dotted(self.label, label))


class Decisions:
    """Collects the rows of one run of a merge. Running it again with the player's `picks` gives the final sheet."""

    def __init__(
        self,
        picks: Mapping[RowKey, Side],
        *,
        exact: bool = True,
        removes: bool = True,
        unpicked: Side = Side.HERE,
        unsent: Collection[int] = (),
    ) -> None:
        self._picks, self._unpicked = picks, unpicked
        self.exact = exact
        """Whether both sides are known to have seen the base. If not, any change here may be a change on both."""
        self.removes = removes
        """Whether an entry of the base that the file lacks was removed there."""
        self.unsent = unsent
        """The ids of entries that were kept out of a file, so that their absence is no removal."""
        self.rows: list[Row] = []
        self.remarks: list[Text] = []
        self.misfits: list[Text] = []
        """How the merged sheet breaks the rules of its game."""
        self.pairs: dict[int, int] = {}
        """For the id of each entry here that the file has too, its id in the file."""

    def suggest(self, changed_here: bool, changed_there: bool) -> Side | None:
        """Say which of two different values to keep, or None if that is for the player to say."""
        if not changed_here:
            return Side.FILE
        return Side.HERE if self.exact and not changed_there else None

    def decide(
        self,
        place: Place,
        cells: Mapping[Side, Text],
        suggested: Side | None,
        *,
        both_changed: bool = False,
        was: Text = "",
    ) -> Side:
        both_changed = both_changed or suggested is None
        if not both_changed and cells[Side.HERE] == cells[Side.FILE]:
            # The difference is too fine for the words, as in the mechanics of a Move.
            cells = {side: dotted(text, msg("edited") if side is suggested else None) for side, text in cells.items()}
        self.rows.append(Row(place.key, place.label, cells, suggested, both_changed, was if both_changed else ""))
        picked = self._picks.get(place.key)
        return picked if picked is not None and picked in cells else suggested or self._unpicked
