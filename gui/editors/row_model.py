"""A roll table's rows as a Qt model."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.messages import Text, abridged, msg
from wyrdbook.domain.core.roll_table import PERILS, PHENOMENA, Row, RowEffects

Index = QModelIndex | QPersistentModelIndex
FIELDS = ("low", "high", "text", "effects")
LOW, HIGH, TEXT, EFFECTS = range(4)
SHOWN_LETTERS = 1500
"""How much of a row's text is shown unless it is being edited, so that one row never fills many screens."""
ROOT = QModelIndex()


class RowModel(QAbstractTableModel):
    def __init__(self, rows: Iterable[Row], parent: QObject) -> None:
        super().__init__(parent)
        self.rows = list(rows)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else TEXT + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return (tr("From"), tr("To"), tr("Result"), tr("Effects", hint="of a table's row"))[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return None
        value = getattr(self.rows[index.row()], FIELDS[index.column()])
        if role == Qt.ItemDataRole.EditRole:
            return value
        return abridged(str(value), SHOWN_LETTERS)

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        self.rows[index.row()] = replace(self.rows[index.row()], **{FIELDS[index.column()]: value})
        self.dataChanged.emit(index, index)
        return True

    def add_after(self, position: int) -> QModelIndex:
        """Adds a row that starts where the one above ends, and is as wide unless the next begins sooner."""
        low = high = 1
        if self.rows:
            above = self.rows[position]
            low = min(above.high + 1, MAX_TALLY)
            following = [row.low - 1 for row in self.rows[position + 1 : position + 2]]
            high = max(low, min(low + above.high - above.low, MAX_TALLY, *following))
        self.beginInsertRows(ROOT, position + 1, position + 1)
        self.rows.insert(position + 1, Row(low=low, high=high, text=""))
        self.endInsertRows()
        return self.index(position + 1, TEXT)

    def remove(self, positions: set[int]) -> None:
        self.beginResetModel()
        self.rows = [row for position, row in enumerate(self.rows) if position not in positions]
        self.endResetModel()


class RowModelWithEffects(RowModel):
    """Adds a column that names each row's effects. They are edited in a dialog, and not in the cell."""

    def __init__(self, rows: Iterable[Row], parent: QObject, word_effects: Callable[[RowEffects], Text]) -> None:
        super().__init__(rows, parent)
        self._word_effects = word_effects

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else EFFECTS + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags & ~Qt.ItemFlag.ItemIsEditable if index.column() == EFFECTS else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if (index.column(), role) != (EFFECTS, Qt.ItemDataRole.DisplayRole):
            return super().data(index, role)
        effects = self.rows[index.row()].effects
        return words(self._word_effects(effects)) if effects else "—"


ROLES = {"": msg("A table of its own"), PHENOMENA: msg("In place of Phenomena"), PERILS: msg("In place of Perils")}
