"""What controls stand on: tinted panes, cards and scrolling areas."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from wyrdbook.gui.style_sheets import scroll_style
from wyrdbook.gui.theme import Ink, color, em
from wyrdbook.gui.widgets.layouts import W
from wyrdbook.gui.widgets.shapes import draw_frame, smooth


def tint(widget: W, ink: Ink) -> W:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.Window, color(ink))
    widget.setPalette(palette)
    widget.setAutoFillBackground(True)
    return widget


def rule() -> QWidget:
    line = tint(QWidget(), Ink.LINE)
    line.setFixedHeight(1)
    return line


class Card(QWidget):
    def __init__(self, edge: Ink = Ink.LINE) -> None:
        super().__init__()
        self.edge = edge

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            draw_frame(painter, self.rect(), Ink.CARD, self.edge, 1 if self.edge is Ink.LINE else 2)


class Scroller(QScrollArea):
    def __init__(self, content: QWidget, background: Ink = Ink.PAPER) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().setStyleSheet(scroll_style(background))
        tint(self, background)
        # Qt would lay the content out at once, for a width that it will never have.
        content.setAttribute(Qt.WidgetAttribute.WA_Resized)
        if layout := content.layout():
            layout.setEnabled(False)
        self.setWidget(content)
        if layout:
            layout.setEnabled(True)
        # Otherwise all of it is painted again whenever it grows or shrinks at its foot.
        content.setAttribute(Qt.WidgetAttribute.WA_StaticContents)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.widgetResizable():
            self.setWidgetResizable(True)
        super().resizeEvent(event)

    def keep_room_for_bar(self) -> None:
        """Always shows the scroll bar, so that changing content doesn't shift as the bar comes and goes."""
        bar = self.verticalScrollBar()
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar.setEnabled(False)
        bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), em(2))

    def turn_page(self, event: QKeyEvent) -> bool:
        """Scrolls for Page Up or Page Down that was pressed elsewhere, and returns whether the key was one of them."""
        paging = event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        if paging:
            self.keyPressEvent(event)
        return paging
