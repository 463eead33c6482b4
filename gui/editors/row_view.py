"""The grid in which a roll table's rows are edited."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QPlainTextEdit,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.gui.editors.row_model import EFFECTS, HIGH, LOW, TEXT, Index, RowModel


class _CellEditors(QStyledItemDelegate):
    """Makes the cells' editors, which write every key to the model, so that leaving a cell loses nothing."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor: QPlainTextEdit | QSpinBox
        if index.column() == TEXT:
            editor = QPlainTextEdit(parent, tabChangesFocus=True)
            editor.setStyleSheet("padding: 0; border-radius: 0")
            editor.textChanged.connect(self._commit)
        else:
            editor = QSpinBox(parent, minimum=-MAX_TALLY, maximum=MAX_TALLY)
            editor.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            editor.valueChanged.connect(self._commit)
        editor.setAccessibleName(index.model().headerData(index.column(), Qt.Orientation.Horizontal))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        value = index.data(Qt.ItemDataRole.EditRole)
        editor.blockSignals(True)
        if isinstance(editor, QPlainTextEdit) and editor.toPlainText() != value:
            editor.setPlainText(value)
            editor.moveCursor(editor.textCursor().MoveOperation.End)
        elif isinstance(editor, QSpinBox) and editor.value() != value:
            editor.setValue(value)
        editor.blockSignals(False)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QPlainTextEdit | QSpinBox)
        model.setData(index, editor.toPlainText() if isinstance(editor, QPlainTextEdit) else editor.value())

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Enter finishes a text, and Shift+Enter breaks its line."""
        if isinstance(editor, QPlainTextEdit) and isinstance(event, QKeyEvent) and _is_plain_enter(event):
            self.closeEditor.emit(editor)
            return True
        return super().eventFilter(editor, event)

    def _commit(self) -> None:
        self.commitData.emit(self.sender())


def _is_plain_enter(event: QKeyEvent) -> bool:
    pressed = event.type() == QEvent.Type.KeyPress and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
    return pressed and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier


class RowView(QTableView):
    """The grid of rows. Only those on screen are fitted to their text, so that 10,000 are as quick as 20."""

    effects_wanted = Signal()
    """Sent when a cell of effects is opened, which takes a dialog."""

    def __init__(self, model: RowModel) -> None:
        super().__init__()
        self.setModel(model)
        self.setItemDelegate(_CellEditors(self))
        self.setAccessibleName(tr("Rows"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        line = self.fontMetrics().height()
        self.setMinimumHeight(9 * line)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * line)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        for column in (LOW, HIGH):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance("00000") + line)
        self.setColumnWidth(EFFECTS, 10 * line)
        self.doubleClicked.connect(self._double_clicked)
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self._fit_visible_rows)
        for signal in (self.verticalScrollBar().valueChanged, model.dataChanged, model.rowsInserted, model.modelReset):
            signal.connect(self._fit_soon)

    def selected_rows(self) -> set[int]:
        return {index.row() for index in self.selectedIndexes()}

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_soon()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if _is_plain_enter(event) and self.currentIndex().isValid():
            if self.currentIndex().column() == EFFECTS:
                self.effects_wanted.emit()
            elif self.state() != QTableView.State.EditingState:
                self.edit(self.currentIndex())
        elif event.matches(QKeySequence.StandardKey.Paste) and self.currentIndex().column() == TEXT:
            self.edit(self.currentIndex())
            if isinstance(editor := self.indexWidget(self.currentIndex()), QPlainTextEdit):
                editor.paste()
        else:
            super().keyPressEvent(event)

    def _double_clicked(self, index: Index) -> None:
        if index.column() == EFFECTS:
            self.effects_wanted.emit()

    def _fit_soon(self) -> None:
        self._fitting.start()

    def _fit_visible_rows(self) -> None:
        bar = self.verticalScrollBar()
        at_end = 0 < bar.maximum() == bar.value()
        row, padding = max(self.rowAt(0), 0), self.fontMetrics().height() * 3 // 4
        option = QStyleOptionViewItem()
        self.initViewItemOption(option)
        option.features |= QStyleOptionViewItem.ViewItemFeature.WrapText

        def height(row: int, column: int) -> int:
            option.rect.setRect(0, 0, self.columnWidth(column), 1)
            return self.itemDelegate().sizeHint(option, self.model().index(row, column)).height()

        while row < self.model().rowCount() and self.rowViewportPosition(row) < self.viewport().height():
            self.setRowHeight(
                row, max(height(row, column) for column in range(TEXT, self.model().columnCount())) + padding
            )
            row += 1
        if at_end:
            self.updateGeometries()
            bar.setValue(bar.maximum())
