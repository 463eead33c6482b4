"""The list at the left of the Notebook: its subjects by section, or what a search has found."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from wyrdbook.domain.core.language import tr
from wyrdbook.gui.journal.model import Index
from wyrdbook.gui.style_sheets import scroll_style
from wyrdbook.gui.theme import Ink, Type, color, em, font, gap
from wyrdbook.gui.widgets.focus import by_keyboard
from wyrdbook.gui.widgets.prose import tooltip
from wyrdbook.gui.widgets.shapes import draw_frame, draw_icon


class Row(NamedTuple):
    name: str
    key: object = None
    """What the row stands for. A heading has None."""
    detail: str = ""
    marks: tuple[tuple[str, str], ...] = ()
    """Icons at the row's end, each with what it means."""


class _Rows(QAbstractListModel):
    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self.rows: list[Row] = []

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return row.name
        about = [text for text in (row.detail, *(meaning for _, meaning in row.marks)) if text]
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return ". ".join(about)
        if role == Qt.ItemDataRole.ToolTipRole and row.key:
            return tooltip("\n".join((row.name, *about)))
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        chosen = index.isValid() and self.rows[index.row()].key
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable if chosen else Qt.ItemFlag.NoItemFlags


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: "SubjectList", model: _Rows) -> None:
        super().__init__(view)
        self._view, self._model = view, model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._model.rows[index.row()]
        return QSize(em(4), em(1.3) + gap(0.7) + (em(1.2) if row.detail else 0 if row.key else gap(0.4)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, state = self._model.rows[index.row()], option.state
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        picked = bool(state & QStyle.StateFlag.State_Selected)
        if state & QStyle.StateFlag.State_HasFocus and by_keyboard(self._view):
            draw_frame(painter, option.rect, Ink.PICKED, Ink.FOCUS, 2)
        elif picked:
            draw_frame(painter, option.rect, Ink.PICKED, Ink.TEXT, 1.5)
        elif row.key and state & QStyle.StateFlag.State_MouseOver:
            draw_frame(painter, option.rect, Ink.HOVER, None)
        line = option.rect.adjusted(gap(0.6), gap(0.35 if row.key else 0.85), -gap(0.5), 0)
        line.setHeight(em(1.3))
        if row.detail:
            _write(painter, line.translated(0, em(1.25)), row.detail, Type.SMALL, Ink.MUTED)
        for icon, _ in row.marks:
            draw_icon(painter, icon, Ink.MUTED, line.right() - em(1), line.top() + em(0.15), em(1))
            line.setRight(line.right() - em(1.25))
        kind = Type.CAPS if not row.key else Type.STRONG if picked else Type.BODY
        _write(painter, line, row.name, kind, Ink.TEXT if row.key else Ink.MUTED)


def _write(painter: QPainter, line: QRect, text: str, kind: Type, ink: Ink) -> None:
    painter.setFont(font(kind))
    painter.setPen(color(ink))
    short = QFontMetrics(font(kind)).elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, short)


class SubjectList(QListView):
    chosen = Signal(object)
    """The user went to a row. It carries the row's key."""

    def __init__(self) -> None:
        super().__init__()
        self._model, self._quiet = _Rows(self), False
        self.setAccessibleName(tr("Pages"))
        self.setModel(self._model)
        self.setItemDelegate(_RowDelegate(self, self._model))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setStyleSheet(scroll_style(Ink.PAPER))
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.selectionModel().selectionChanged.connect(self._announce)

    @property
    def rows(self) -> list[Row]:
        return self._model.rows

    def show_rows(self, rows: list[Row]) -> None:
        if rows != self.rows:
            position = self.verticalScrollBar().value()
            self._model.beginResetModel()
            self._model.rows = rows
            self._model.endResetModel()
            self.doItemsLayout()
            self.verticalScrollBar().setValue(position)

    def mark(self, key: object) -> None:
        """Marks the row with this key, or none, and announces nothing."""
        place = next((place for place, row in enumerate(self.rows) if key and row.key == key), -1)
        self._quiet = True
        self.setCurrentIndex(self._model.index(place))
        self._quiet = False

    def _announce(self) -> None:
        if not self._quiet and (picked := self.selectedIndexes()):
            self.chosen.emit(self.rows[picked[0].row()].key)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), em(3))
