"""A number with a minus and a plus that are big enough to hit."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPaintEvent, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QSpinBox

from wyrdbook.gui.theme import Ink, em, gap
from wyrdbook.gui.widgets.shapes import draw_field, draw_icon, icon_size, smooth

REPEAT_AFTER, REPEAT_EVERY = 400, 70
"""The delay before a held button repeats, and between repeats, in milliseconds."""
_LARGEST = 9_999_999


class Stepper(QSpinBox):
    """A spin box that paints its own buttons, since real ones would make a page of twenty slow to open."""

    nudged = Signal()
    """Its minus or plus was clicked."""

    def __init__(self, name: str, value: int, low: int, high: int, step: int = 1) -> None:
        super().__init__()
        self._held = 0
        self._repeat: QTimer | None = None
        self._limits = low, high
        self.setRange(low, high)
        self.setValue(value)
        self.setSingleStep(step)
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def take_any_number(self, value: int) -> None:
        """Lets a number past the limits be typed, for its owner to refuse. Qt would drop its last digit unnoticed."""
        self.setRange(-_LARGEST if self._limits[0] < 0 else 0, _LARGEST)
        self.setValue(value)

    def stepBy(self, steps: int) -> None:
        low, high = self._limits
        self.setValue(min(max(self.value() + steps * self.singleStep(), low), high))
        self.selectAll()

    def sizeHint(self) -> QSize:
        side = icon_size() + 2 * gap(0.45)
        return QSize(2 * side + em(3), side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def end(self, direction: int) -> QRect:
        """Where the minus (−1) or the plus (+1) is."""
        side = self.height()
        return QRect(0 if direction < 0 else self.width() - side, 0, side, side)

    def _place_number(self) -> None:
        self.lineEdit().setGeometry(self.rect().adjusted(self.height(), 3, -self.height(), -3))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_number()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._place_number()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        self._place_number()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = (self.height() - icon_size()) // 2
        with smooth(self) as painter:
            draw_field(painter, self)
            for direction, icon, limit in ((-1, "minus", self._limits[0]), (1, "plus", self._limits[1])):
                ink = Ink.LINE if self.value() == limit or not self.isEnabled() else Ink.TEXT
                draw_icon(painter, icon, ink, self.end(direction).x() + inset, inset)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._held = -1 if event.position().x() < self.width() / 2 else 1
            if self._repeat is None:
                self._repeat = QTimer(self)
                self._repeat.timeout.connect(self._step_again)
            self._repeat.start(REPEAT_AFTER)
            self.stepBy(self._held)

    def _step_again(self) -> None:
        if self._repeat:
            self._repeat.start(REPEAT_EVERY)
        self.stepBy(self._held)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._repeat:
            self._repeat.stop()
        self.nudged.emit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Selects the number, so that typing replaces it. After a click it waits for Qt to place the caret."""
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)
        elif event.reason() is not Qt.FocusReason.ActiveWindowFocusReason:
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._repeat:
            self._repeat.stop()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
