"""The rows that the journal has read so far, as Qt's views and screen readers want them."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from wyrdbook.gui.journal.rows import Row
from wyrdbook.gui.journal.wording import folded_text, read_aloud

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class JournalModel(QAbstractListModel):
    more_wanted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []
        self.has_more = False

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return read_aloud(self.rows[index.row()])
        return folded_text(self.rows[index.row()]) if role == Qt.ItemDataRole.AccessibleDescriptionRole else None

    def canFetchMore(self, parent: Index) -> bool:
        return self.has_more

    def fetchMore(self, parent: Index) -> None:
        self.more_wanted.emit()

    def show_rows(self, rows: Sequence[Row]) -> None:
        """Changes to these rows piecemeal, so that the keyboard keeps its place among those that stay."""
        wanted, had = {row.key for row in rows}, {row.key for row in self.rows}
        for start, end in reversed(_stretches([row.key not in wanted for row in self.rows])):
            self.beginRemoveRows(_ROOT, start, end - 1)
            del self.rows[start:end]
            self.endRemoveRows()
        for start, end in _stretches([row.key not in had for row in rows]):
            self.beginInsertRows(_ROOT, start, end - 1)
            self.rows[start:start] = rows[start:end]
            self.endInsertRows()
        changed = _stretches([old != new for old, new in zip(self.rows, rows, strict=True)])
        for start, end in changed:
            self.rows[start:end] = rows[start:end]
            self.dataChanged.emit(self.index(start), self.index(end - 1))


def _stretches(marks: Sequence[bool]) -> list[tuple[int, int]]:
    """Finds where each run of true marks starts and ends."""
    edges = [at for at, pair in enumerate(zip([False, *marks], [*marks, False], strict=True)) if pair[0] != pair[1]]
    return list(zip(edges[::2], edges[1::2], strict=True))
