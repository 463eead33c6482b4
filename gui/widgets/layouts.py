"""Layouts that reflow, so that large text scrolls instead of being clipped."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QBoxLayout, QHBoxLayout, QLayout, QLayoutItem, QVBoxLayout, QWidget
from shiboken6 import Shiboken

from wyrdbook.gui.theme import em, gap

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QBoxLayout)
STRETCH = None
MANY_AT_ONCE = 20
DEEPEST_NESTING = 12
PAINTED_MILLISECONDS = 100
Part = QWidget | QLayout | None


class FlowLayout(QLayout):
    """Items in wrapping rows; with `column_width`, in as many equal columns of at least that width as fit."""

    def __init__(
        self,
        parent: QWidget | None = None,
        *,
        spacing: int | None = None,
        row_spacing: int | None = None,
        column_width: int = 0,
        most_columns: int = 100,
        to_the_right: bool = False,
    ) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self._plans: dict[int, tuple[int, list[tuple[QLayoutItem, QRect]]]] = {}
        self._across = gap(0.5) if spacing is None else spacing
        self._down = self._across if row_spacing is None else row_spacing
        self._column_width, self._most_columns, self._to_the_right = column_width, most_columns, to_the_right
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def limit_columns(self, most: int) -> None:
        if most != self._most_columns:
            self._most_columns = most
            self.invalidate()

    def widgets(self) -> list[QWidget | QLayout]:
        return [widget for item in self._items if (widget := item.widget())]

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> None:
        """Drops an item, and doesn't hand it over, since Qt would delete it unnoticed: see `_forget_items`."""
        self._plans = {}
        if 0 <= index < len(self._items):
            Shiboken.invalidate(self._items.pop(index))

    def invalidate(self) -> None:
        self._plans = {}
        super().invalidate()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._plan(width)[0]

    def sizeHint(self) -> QSize:
        widths = [self._column_width or item.sizeHint().width() for item in self._items if not item.isEmpty()]
        return QSize(sum(widths) + self._across * max(len(widths) - 1, 0), 0)

    def minimumSize(self) -> QSize:
        return QSize(em(3), 0)

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._plan(rect.width())[1]:
            item.setGeometry(place.translated(rect.topLeft()))

    def _rows(self, width: int) -> Iterator[list[tuple[QLayoutItem, int]]]:
        items = [item for item in self._items if not item.isEmpty()]
        if self._column_width:
            fit = (width + self._across) // (self._column_width + self._across)
            columns = max(min(fit, self._most_columns), 1)
            share = (width - self._across * (columns - 1)) // columns
            yield from ([(item, share) for item in items[i : i + columns]] for i in range(0, len(items), columns))
            return
        line: list[tuple[QLayoutItem, int]] = []
        used = 0
        for item in items:
            wanted = min(item.sizeHint().width(), width)
            if line and used + wanted > width:
                yield line
                line, used = [], 0
            line.append((item, wanted))
            used += wanted + self._across
        if line:
            yield line

    def _plan(self, width: int) -> tuple[int, list[tuple[QLayoutItem, QRect]]]:
        if width not in self._plans:
            places, y = [], 0
            for line in self._rows(width):
                tall = max(i.heightForWidth(w) if i.hasHeightForWidth() else i.sizeHint().height() for i, w in line)
                x = width - sum(w + self._across for _, w in line) + self._across if self._to_the_right else 0
                for item, wide in line:
                    places.append((item, QRect(x, y, wide, tall)))
                    x += wide + self._across
                y += tall + self._down
            self._plans[width] = max(y - self._down, 0), places
        return self._plans[width]


def _forget_items(nested: QLayout) -> None:
    """Drops the wrappers that PySide makes for a layout's items as it is nested in another.

    Qt deletes an item when its widget goes, and PySide doesn't notice. It would hand out the old wrapper for whatever
    is next made at that address, and the app would crash some time later.
    """
    if isinstance(nested, QBoxLayout) and nested.parentWidget():
        for item in filter(None, map(nested.itemAt, range(nested.count()))):
            _forget_items(item) if isinstance(item, QLayout) else Shiboken.invalidate(item)


class _Column(QVBoxLayout):
    def addLayout(self, layout: QLayout, /, stretch: int | None = 0) -> None:
        self.insertLayout(-1, layout, stretch)

    def insertLayout(self, index: int, layout: QLayout, /, stretch: int | None = 0) -> None:
        super().insertLayout(index, layout, stretch)
        _forget_items(layout)


class _Row(QHBoxLayout):
    def addLayout(self, layout: QLayout, /, stretch: int | None = 0) -> None:
        self.insertLayout(-1, layout, stretch)

    def insertLayout(self, index: int, layout: QLayout, /, stretch: int | None = 0) -> None:
        super().insertLayout(index, layout, stretch)
        _forget_items(layout)


def _fill(box: B, parts: tuple[Part, ...], spacing: float, margin: float, on: QWidget | None) -> B:
    box.setSpacing(gap(spacing))
    box.setContentsMargins(*[gap(margin)] * 4)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    if on:
        on.setLayout(box)
    return box


def column(*parts: Part, spacing: float = 0.5, margin: float = 0, on: QWidget | None = None) -> QVBoxLayout:
    return _fill(_Column(), parts, spacing, margin, on)


def row(
    *parts: Part, spacing: float = 0.5, margin: float = 0, on: QWidget | None = None, grow: int | None = None
) -> QHBoxLayout:
    """Lays parts out in a row. The part numbered `grow` takes the spare width."""
    box = _fill(_Row(), parts, spacing, margin, on)
    if grow is not None:
        box.setStretch(grow, 1)
    return box


def flow(*widgets: QWidget) -> FlowLayout:
    layout = FlowLayout()
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def show_if(widget: QWidget, shown: bool) -> None:
    """Shows or hides a widget that has a layout.

    One that is only waiting for its parent to be shown is left alone, as Qt would lay it out now, at a wrong width.
    """
    if widget.isHidden() or not shown:
        widget.setVisible(shown)


class WidgetPool(Generic[W]):
    """Widgets that are shown again with other data, which is several times faster than making them anew."""

    def __init__(self, layout: QLayout, make: Callable[[], W]) -> None:
        self.layout = layout
        self._make = make
        self._widgets: list[W] = []
        self._shown = 0

    def take(self, count: int) -> list[W]:
        """Shows the first `count` widgets and returns them. Many at once are shown in a hidden parent, for speed."""
        holder, focused = self.layout.parentWidget(), QApplication.focusWidget()
        many = (
            count - self._shown > MANY_AT_ONCE and holder is not None and holder.isVisible() and not holder.isWindow()
        )
        if holder and many:
            holder.hide()
        self._show_first(count)
        if holder and many:
            holder.show()
            if focused and focused.isVisible():
                focused.setFocus()
        return self._widgets[:count]

    def _show_first(self, count: int) -> None:
        self._shown = count
        while len(self._widgets) < count:
            self._widgets.append(self._make())
            self.layout.addWidget(self._widgets[-1])
        for index, widget in enumerate(self._widgets):
            show_if(widget, index < count)


def discard(widget: QWidget, *, after_paint: bool = False) -> None:
    """Hides a widget and deletes it later, since it may be in the middle of handling its own click."""
    widget.hide()
    # Qt paints the place of a deleted widget again, even if it was hidden.
    widget.move(-widget.width(), 0)
    if after_paint:
        # Qt deletes before it paints, and a page of controls takes long enough to be felt.
        QTimer.singleShot(PAINTED_MILLISECONDS, widget, widget.deleteLater)
    else:
        widget.deleteLater()


def polish_new_widgets() -> None:
    """Call it before showing many new widgets. Qt would do it afterwards, and then lay them all out again."""
    QApplication.sendPostedEvents(None, QEvent.Type.PolishRequest)


def finish_layouts() -> None:
    """Finishes all pending layout now. Otherwise Qt would paint each stage, as a change climbs one layout a turn."""
    polish_new_widgets()
    for _ in range(DEEPEST_NESTING):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    # Each widget that was shown asks to be painted by such an event, which would bring a second painting of it all.
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)
