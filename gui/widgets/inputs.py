"""Fields to type in."""

from PySide6.QtCore import QEvent, QMimeData, QSignalBlocker, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPaintEvent, QPalette, QTextOption, QWheelEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit

from wyrdbook.domain.core.limits import MAX_TEXT_BYTES
from wyrdbook.gui.style_sheets import dropdown_style, form_style
from wyrdbook.gui.theme import Ink, em, gap
from wyrdbook.gui.widgets.shapes import draw_field, draw_frame, draw_icon, icon_size, smooth

LONGEST_WORD = 2000
"""Past this, lines break anywhere. To break them between words, Qt takes time by the square of a word's length."""


class _Line(QLineEdit):
    """A line edit that paints its own frame, since a style sheet for each field makes a long form slow to open."""

    def event(self, event: QEvent) -> bool:
        """Leaves Undo to the window when there is no typing to undo."""
        if event.type() == QEvent.Type.ShortcutOverride and not self.isUndoAvailable():
            assert isinstance(event, QKeyEvent)
            if event.matches(QKeySequence.StandardKey.Undo):
                return False
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            if self.property("wrong"):
                draw_frame(painter, self.rect(), Ink.HARM_TINT, Ink.FOCUS if self.hasFocus() else Ink.ACCENT, 2)
            else:
                draw_field(painter, self)
        super().paintEvent(event)


def line_edit(name: str, text: str = "", placeholder: str = "") -> QLineEdit:
    edit = _Line()
    # Qt would cut a paste at 32,767 letters in silence; past our own limit, the Move says so.
    edit.setMaxLength(2 * MAX_TEXT_BYTES)
    edit.setText(text)
    edit.setCursorPosition(0)
    edit.setAccessibleName(name)
    edit.setPlaceholderText(placeholder)
    edit.setFrame(False)
    edit.setTextMargins(*[gap(0.42)] * 4)
    palette = edit.palette()
    palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
    edit.setPalette(palette)
    return edit


def _has_endless_word(text: str) -> bool:
    return max(map(len, text.replace("\n", " ").split(" "))) > LONGEST_WORD


class TextArea(QPlainTextEdit):
    def __init__(self, name: str, text: str = "", lines: int = 4) -> None:
        super().__init__()
        self.setPlainText(text)
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setStyleSheet(form_style())
        self.setFixedHeight(em(1.25 * lines) + gap(1.4))

    @property
    def text(self) -> str:
        """The text as it was typed. `toPlainText` would turn no-break spaces into plain ones."""
        return self.document().toRawText().replace("\u2029", "\n")

    def setPlainText(self, text: str) -> None:
        if _has_endless_word(text):
            self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
            super().setPlainText(text)
        else:
            super().setPlainText(text)
            self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if _has_endless_word(source.text()):
            self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)
        self.insertPlainText(source.text())
        self.ensureCursorVisible()

    def replace_text(self, text: str) -> None:
        """Shows a text that was changed elsewhere. The cursor keeps its place, and no signal is sent."""
        place = self.textCursor().position()
        with QSignalBlocker(self):
            self.setPlainText(text)
            if self.hasFocus():
                cursor = self.textCursor()
                cursor.setPosition(min(place, self.document().characterCount() - 1))
                self.setTextCursor(cursor)

    def grow_with_text(self, least_lines: int, most_lines: int) -> None:
        self._line_limits = least_lines, most_lines
        self.document().documentLayout().documentSizeChanged.connect(self._grow)

    def _grow(self, size: QSizeF) -> None:
        lines, (least, most) = int(size.height()), self._line_limits
        self.scroll_if(lines > most)
        self.setFixedHeight(self.fontMetrics().lineSpacing() * min(max(lines, least), most) + gap(0.7) + 14)

    def scroll_if(self, overfull: bool) -> None:
        """Shows or hides the scroll bar. Left to Qt, a bar that wraps a line would come and go for ever."""
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if overfull else policy.ScrollBarAlwaysOff)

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
