"""Fields to type in."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLineEdit, QPlainTextEdit, QSizePolicy, QSpinBox, QWidget

from wyrdbook.domain.language import tr
from wyrdbook.domain.limits import MAX_TEXT_BYTES
from wyrdbook.gui.style_sheets import dropdown_style, form_style
from wyrdbook.gui.theme import Ink, em, gap
from wyrdbook.gui.widgets.buttons import Button
from wyrdbook.gui.widgets.layouts import row
from wyrdbook.gui.widgets.shapes import draw_frame, draw_icon, icon_size, smooth


def line_edit(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    edit = QLineEdit()
    # Qt would cut a paste at 32,767 letters in silence; past our own limit, the Move says so.
    edit.setMaxLength(2 * MAX_TEXT_BYTES)
    edit.setText(text)
    edit.setCursorPosition(0)
    edit.setAccessibleName(name)
    edit.setPlaceholderText(placeholder)
    edit.setStyleSheet(form_style())
    return edit


class TextArea(QPlainTextEdit):
    def __init__(self, name: str, text: str = "", lines: int = 4) -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setStyleSheet(form_style())
        self.setFixedHeight(em(1.25 * lines) + gap(1.4))

    @property
    def text(self) -> str:
        """`toPlainText` would turn no-break spaces into plain ones."""
        return self.document().toRawText().replace("\u2029", "\n")

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), self.height())


class Dropdown(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setMinimumHeight(em(1.3) + gap(0.9))
        self.setMaxVisibleItems(16)
        self.setStyleSheet(dropdown_style())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth(self) as painter:
            x, y = self.width() - icon_size() - gap(0.4), (self.height() - icon_size()) // 2
            draw_icon(painter, "chevron-down", Ink.MUTED, x, y)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _Spin(QSpinBox):
    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut) and (stepper := self.parentWidget()):
            stepper.update()
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """What is typed next replaces the number. A click places the caret afterwards, so it has to wait."""
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)
        elif event.reason() is not Qt.FocusReason.ActiveWindowFocusReason:
            self.selectAll()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Stepper(QWidget):
    """A number with buttons big enough to hit."""

    changed = Signal(int)

    def __init__(self, name: str, value: int, low: int, high: int, step: int = 1) -> None:
        super().__init__()
        self.spin = spin = _Spin()
        spin.setRange(low, high)
        spin.setValue(value)
        spin.setSingleStep(step)
        spin.setAccessibleName(name)
        spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        spin.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        spin.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        spin.setMinimumWidth(em(2.4))
        spin.setFrame(False)
        spin.valueChanged.connect(self.changed)
        less = Button(tr("Less: {name}", name=name), icon="minus", bare=True)
        more = Button(tr("More: {name}", name=name), icon="plus", bare=True)
        for button, slot in ((less, spin.stepDown), (more, spin.stepUp)):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setAutoRepeat(True)
            button.clicked.connect(slot)
        row(less, row(spin, margin=0.22), more, spacing=0.2, on=self, grow=1)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet would do, but it leaves a spin box without buttons no room for its number."""
        box, focused = self.spin.geometry().adjusted(-gap(0.22), -gap(0.22), gap(0.22), gap(0.22)), self.spin.hasFocus()
        with smooth(self) as painter:
            draw_frame(painter, box, Ink.CARD, Ink.FOCUS if focused else Ink.EDGE, 2 if focused else 1)
