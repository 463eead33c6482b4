"""The controls that the editors' forms are made of."""

from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.theme import Ink, Type, em
from wyrdbook.gui.widgets.inputs import Dropdown, TextArea
from wyrdbook.gui.widgets.layouts import FlowLayout, boxed, column
from wyrdbook.gui.widgets.prose import label


class GrowingText(TextArea):
    """A text field that grows to the height of its text."""

    pasted = Signal()

    def __init__(self, name: str, text: str = "", placeholder: str = "", most_lines: int = 14) -> None:
        super().__init__(name, text, lines=1)
        self._most_lines = most_lines
        self.setPlaceholderText(placeholder)
        self.document().setDocumentMargin(2)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)

    @property
    def value(self) -> str:
        return self.text.replace("\u2028", "\n").strip()

    def insertFromMimeData(self, source: QMimeData) -> None:
        super().insertFromMimeData(source)
        self.pasted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        layout, block, lines = self.document().documentLayout(), self.document().begin(), 0
        while block.isValid() and lines <= self._most_lines:
            # A block is wrapped only once something asks for its bounds.
            layout.blockBoundingRect(block)
            lines, block = lines + max(block.lineCount(), 1), block.next()
        text = min(lines, self._most_lines) * ceil(QFontMetricsF(self.font()).lineSpacing())
        margins = self.contentsMargins()
        self.scroll_if(lines > self._most_lines)
        self.setFixedHeight(text + 2 * ceil(self.document().documentMargin()) + 2 + margins.top() + margins.bottom())


class Selector(Dropdown):
    """A dropdown whose options are keys with their names."""

    def __init__(self, name: str, options: Iterable[tuple[str | int, Text]], chosen: str | int) -> None:
        super().__init__(name)
        for key, text in options:
            self.addItem(words(text), key)
        self.choose(chosen)

    def choose(self, key: str | int) -> None:
        self.setCurrentIndex(max(self.findData(key), 0))


def captioned(caption: str, control: QWidget) -> QWidget:
    """A control under its caption, which is also its name for screen readers."""
    control.setAccessibleName(caption)
    return boxed(column(label(caption, Type.SMALL, Ink.MUTED), control, spacing=0.2))


def side_by_side(*fields: QWidget) -> FlowLayout:
    """Lays fields out in a row, or stacks them when the text is too large for one line."""
    layout = FlowLayout(column_width=em(15), most_columns=len(fields))
    for field in fields:
        layout.addWidget(field)
    return layout
