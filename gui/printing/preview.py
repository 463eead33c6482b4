"""Shows a document's pages as they will be printed."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from wyrdbook.domain.core.language import tr
from wyrdbook.gui.printing.document import Document
from wyrdbook.gui.printing.painter import paint_page
from wyrdbook.gui.printing.styles import HAIRLINE, WHITE
from wyrdbook.gui.style_sheets import scroll_style
from wyrdbook.gui.theme import Ink
from wyrdbook.gui.widgets.shapes import draw_frame

SURROUND = 12


class Preview(QAbstractScrollArea):
    """Shows the pages. Only those in view are painted, so a chronicle of any length scrolls alike."""

    def __init__(self) -> None:
        super().__init__()
        self.document: Document | None = None
        self._enlarged = False
        # A plain scroll area has no role for screen readers, so its bar takes the keyboard and speaks for it.
        bar = self.verticalScrollBar()
        for part in (self, bar):
            part.setAccessibleName(tr("Preview"))
            part.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(bar)
        bar.installEventFilter(self)
        bar.setStyleSheet(scroll_style(Ink.PAPER))
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_document(self, document: Document | None) -> None:
        if not (document and self.document and document.title == self.document.title):
            self.verticalScrollBar().setValue(0)
        self.document = document
        self._fit()

    def enlarge(self, enlarged: bool) -> None:
        """Fit a page's width to the view, instead of all of it."""
        self._enlarged = enlarged
        self._fit()

    def _scale(self, document: Document) -> float:
        width, height = document.paper.points
        across = (self.viewport().width() - 2 * SURROUND) / width
        down = (self.viewport().height() - 2 * SURROUND) / height
        return max(0.1, across if self._enlarged else min(across, down))

    def _pitch(self, document: Document) -> int:
        return round(document.paper.points[1] * self._scale(document)) + SURROUND

    def _fit(self) -> None:
        bar, view = self.verticalScrollBar(), self.viewport().height()
        place = bar.value() / (bar.maximum() + bar.pageStep())
        pitch = self._pitch(self.document) if self.document else 0
        length = pitch * len(self.document.pages) + SURROUND if self.document else 0
        bar.setRange(0, max(0, length - view))
        bar.setPageStep(max(1, min(pitch, view)))
        bar.setSingleStep(max(1, view // 12))
        bar.setValue(round(place * (bar.maximum() + bar.pageStep())))
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.viewport().update()
        return super().eventFilter(watched, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.viewport().rect()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_frame(painter, view, Ink.PANEL, Ink.LINE)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            if self.document:
                self._paint_pages(painter, self.document)
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_frame(painter, view, None, Ink.FOCUS, 2)

    def _paint_pages(self, painter: QPainter, document: Document) -> None:
        scale, pitch, top = self._scale(document), self._pitch(document), self.verticalScrollBar().value()
        paper = QRectF(0, 0, round(document.paper.points[0] * scale), pitch - SURROUND)
        for index in range(top // pitch, min(len(document.pages), (top + self.viewport().height()) // pitch + 1)):
            painter.save()
            painter.translate((self.viewport().width() - paper.width()) // 2, SURROUND + index * pitch - top)
            painter.setPen(QColor(HAIRLINE))
            painter.setBrush(QColor(WHITE))
            painter.drawRect(paper)
            paint_page(painter, document.pages[index].marks, scale * document.zoom)
            painter.restore()
