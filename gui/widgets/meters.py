"""Tracks: a bar that shows a share, and a row of pips that can be clicked."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QSlider

from wyrdbook.domain.core.language import tr
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.theme import em, gap
from wyrdbook.gui.widgets.prose import tooltip
from wyrdbook.gui.widgets.shapes import draw_bar, draw_focus, draw_pips, icon_size, smooth


class Meter(QProgressBar):
    def __init__(self, *, progress: bool = False) -> None:
        """A meter of `progress` is green, and one of health is red."""
        super().__init__()
        self._share, self._progress = 0.0, progress
        self.setFixedHeight(em(0.5))

    def set(self, name: str, value: int, maximum: int) -> None:
        share = value / max(maximum, 1)
        if (name, share, max(maximum, 1)) == (self.accessibleName(), self._share, self.maximum()):
            return
        self._share = share
        self.setAccessibleName(name)
        # A progress bar repaints its window at once, which would show a sheet that is half filled in.
        self.setUpdatesEnabled(False)
        self.setRange(0, max(maximum, 1))
        self.setValue(min(max(value, 0), max(maximum, 1)))
        self.setUpdatesEnabled(True)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(2), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_bar(
                painter,
                QRectF(self.rect()),
                0 if self._progress else self._share,
                self._share if self._progress else 0,
                gained=True,
            )


class Pips(QSlider):
    """A row of pips, which is a slider to screen readers and the keyboard. Clicking the last full pip empties it."""

    chosen = Signal(int)

    def __init__(self, full: Pip = Pip.FULL) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._full = full
        self._shown = 0
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setPageStep(1)
        self.valueChanged.connect(self._ask_for)

    def set(self, name: str, value: int, maximum: int) -> None:
        self._shown = value
        self.blockSignals(True)
        if maximum != self.maximum():
            self.setRange(0, maximum)
            self.updateGeometry()
        self.setValue(value)
        self.blockSignals(False)
        self.setAccessibleName(name)
        self.setToolTip(tooltip(tr("{name}: {value} of {maximum}", name=name, value=value, maximum=maximum)))

    def _ask_for(self, value: int) -> None:
        """Emits the chosen value, and goes on showing the saved one until `set` is called."""
        if value != self._shown:
            self.setValue(self._shown)
            self.chosen.emit(value)

    def sizeHint(self) -> QSize:
        return QSize(round(em(1.05) * (1.25 * self.maximum() - 0.25)) + 2 * em(0.3), icon_size() + 2 * gap(0.36))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            pip = min(int(event.position().x() / self.width() * self.maximum()) + 1, self.maximum())
            self._ask_for(pip - 1 if pip == self._shown else pip)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignores the second half of a double click, which would empty the pip that the first half filled."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.setValue(self._shown + 1)
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        pips = [self._full if index < self._shown else Pip.EMPTY for index in range(self.maximum())]
        with smooth(self) as painter:
            draw_pips(painter, pips, em(0.3), (self.height() - em(1.05)) / 2, em(1.05), self.width() - 2 * em(0.3))
            draw_focus(painter, self)
