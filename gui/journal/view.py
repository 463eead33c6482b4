"""The journal's list, and the delegate that paints its rows. A row's menu has all that its painted buttons do."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPalette,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemDelegate, QFrame, QListView, QStyleOptionViewItem, QToolTip, QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.gui.journal.drawing import Control, Does, Drawing
from wyrdbook.gui.journal.model import Index, JournalModel
from wyrdbook.gui.journal.rows import EntryRow, Heading, Row
from wyrdbook.gui.style_sheets import scroll_style
from wyrdbook.gui.theme import Ink, color, em
from wyrdbook.gui.widgets.dice_faces import Tumble
from wyrdbook.gui.widgets.focus import by_keyboard
from wyrdbook.gui.widgets.prose import tooltip
from wyrdbook.gui.widgets.shapes import draw_frame

_MOST_PICTURES = 32
_TALLEST_PICTURE = 600


class JournalList(QListView):
    used = Signal(object, object)
    """Sent with a row and one of its controls."""
    menu_wanted = Signal(object, QPoint)
    fold_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.journal = JournalModel(self)
        self._drawings: dict[object, Drawing] = {}
        self.hovered: tuple[Drawing | None, Control | None] = None, None
        self._pressed: tuple[Drawing | None, Control | None] = None, None
        self.tumbling: tuple[int, Tumble] | None = None
        """The step whose dice were last set spinning."""
        # Wrapping a viewport that Qt has made would have PySide build dozens of enums, which slows start-up.
        self.setViewport(QWidget())
        self.setModel(self.journal)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(tr("Journal"))
        self.setAccessibleDescription(tr("Enter opens an entry's menu, and Space shows how it added up."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # A bar that came and went would change the width, and with it every row's height.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.setStyleSheet(scroll_style(Ink.PANEL))
        bar.setSingleStep(em(2))
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
        self.setMouseTracking(True)
        # Qt would scroll to the current row after a click, and when that row is unloaded. Only keys should.
        self.setAutoScroll(False)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, color(Ink.PANEL))
        self.setPalette(palette)
        self.journal.dataChanged.connect(self.scheduleDelayedItemsLayout)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), em(2))

    def drawing(self, place: int) -> Drawing:
        row, width = self.journal.rows[place], max(self.viewport().width(), em(6))
        drawn = self._drawings.get(row.key)
        if not drawn or drawn.row is not row or drawn.width != width:
            if len(self._drawings) > 2 * len(self.journal.rows):
                kept = {each.key for each in self.journal.rows}
                self._drawings = {key: old for key, old in self._drawings.items() if key in kept}
            drawn = self._drawings[row.key] = Drawing(row, width)
        return drawn

    def rows_in_sight(self) -> int:
        """Counts the rows down to the foot of the view."""
        last = self.indexAt(self.viewport().rect().bottomLeft())
        return last.row() + 1 if last.isValid() else len(self.journal.rows)

    def tumble(self, step: int) -> None:
        """Spins the result of a step, and stops that of any other."""
        if self.tumbling:
            self.tumbling[1].stop()
            self.tumbling[1].deleteLater()
        self.tumbling = step, Tumble(self.viewport(), partial(self._redraw, step))

    def _redraw(self, step: int) -> None:
        for place, row in enumerate(self.journal.rows):
            if row.key == step:
                self.viewport().update(self.visualRect(self.journal.index(place)))

    def doItemsLayout(self) -> None:
        """Lays the rows out, unless the list is hidden. Its width is then not the one that it will have."""
        if self.isVisible():
            super().doItemsLayout()

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.journal.show_rows(rows)
        # Qt would lay them out as it paints them, and then paint them again.
        self.executeDelayedItemsLayout()

    def showEvent(self, event: QEvent) -> None:
        self.doItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)

    def _under(self, point: QPoint) -> tuple[Drawing | None, Control | None]:
        if not (index := self.indexAt(point)).isValid():
            return None, None
        drawn = self.drawing(index.row())
        return drawn, drawn.control_at(point - self.visualRect(index).topLeft())

    def _hover(self, under: tuple[Drawing | None, Control | None]) -> None:
        if under != self.hovered:
            self.hovered = under
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if under[1] else Qt.CursorShape.ArrowCursor)
            self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover((None, None))
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            _, control = self._under(event.pos())
            QToolTip.showText(event.globalPos(), tooltip(control.name if control and not control.label else ""), self)
            return True
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._under(event.position().toPoint()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        self._pressed = self._under(point) if event.button() == Qt.MouseButton.LeftButton else (None, None)
        self.setCurrentIndex(self.indexAt(point))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second half of a double click, which would land on whatever the first has put there."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, (None, None)
        drawn, control = self._under(event.position().toPoint())
        if not drawn or (drawn, control) != pressed:
            return
        if control and control.does is Does.MENU:
            self.menu_wanted.emit(drawn.row, event.globalPosition().toPoint())
        elif control and control.does is not Does.FOLD:
            self.used.emit(drawn.row, control)
        else:
            self.fold_wanted.emit(drawn.row)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is not QContextMenuEvent.Reason.Mouse:
            self._open_current()
        elif isinstance(drawn := self._under(event.pos())[0], Drawing) and isinstance(drawn.row, EntryRow):
            self.menu_wanted.emit(drawn.row, event.globalPos())

    def _open_current(self) -> None:
        if not (index := self.currentIndex()).isValid():
            return
        drawn = self.drawing(index.row())
        if isinstance(drawn.row, EntryRow):
            corner = self.visualRect(index).topLeft() + drawn.controls[0].box.bottomLeft()
            self.menu_wanted.emit(drawn.row, self.viewport().mapToGlobal(corner))
        elif drawn.controls:
            self.used.emit(drawn.row, drawn.controls[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, index = event.key(), self.currentIndex()
        row = self.journal.rows[index.row()] if index.isValid() else None
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._move_by_key(event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or (key == Qt.Key.Key_Space and isinstance(row, Heading)):
            self._open_current()
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Left, Qt.Key.Key_Right):
            if isinstance(row, EntryRow) and key != (Qt.Key.Key_Right if row.unfolded else Qt.Key.Key_Left):
                self.fold_wanted.emit(row)
        else:
            self._move_by_key(event)

    def _move_by_key(self, event: QKeyEvent) -> None:
        self.setAutoScroll(True)
        super().keyPressEvent(event)
        self.setAutoScroll(False)

    def keyboardSearch(self, search: str) -> None:
        """Does nothing, as the search field is for that."""


class _Delegate(QAbstractItemDelegate):
    def __init__(self, view: JournalList) -> None:
        super().__init__(view)
        self._view = view
        self._picture = lru_cache(maxsize=_MOST_PICTURES)(_picture_of)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        drawn = self._view.drawing(index.row())
        return QSize(drawn.width, drawn.height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, place = self._view, index.row()
        drawn, corner = view.drawing(place), option.rect.topLeft()
        focused = view.hasFocus() and view.currentIndex().row() == place and by_keyboard(view)
        turn = view.tumbling[1].turn if view.tumbling and view.tumbling[0] == drawn.row.key else 0
        # The newest entry stands under the first heading.
        awake = focused or place == 1 or view.hovered[0] is drawn
        if not (awake or turn or drawn.height > _TALLEST_PICTURE):
            painter.drawPixmap(corner, self._picture(drawn, view.devicePixelRatioF()))
            return
        painter.save()
        painter.translate(corner)
        drawn.paint(painter, awake=awake, hovered=view.hovered[1], turn=turn)
        if focused:
            draw_frame(painter, drawn.frame, None, Ink.FOCUS, 2.5)
        painter.restore()


def _picture_of(drawn: Drawing, density: float) -> QPixmap:
    """Paints a resting row once, since every step moves all the rows down."""
    picture = QPixmap(QSize(drawn.width, drawn.height) * density)
    picture.setDevicePixelRatio(density)
    picture.fill(color(Ink.PANEL))
    with QPainter(picture) as painter:
        drawn.paint(painter)
    return picture
