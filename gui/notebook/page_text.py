"""Widgets that show the Markdown of a page, with tick boxes and links that can be clicked."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import islice
from math import ceil

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, QUrl, Signal
from PySide6.QtGui import QPaintEvent, QPalette, QTextCursor, QTextOption, QWheelEvent
from PySide6.QtWidgets import QFrame

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.notebook.markdown import portions, with_box_turned
from wyrdbook.domain.notebook.pages import SIDE_NAMES, NotebookPage, Side
from wyrdbook.gui.notebook.page_document import Box, PageDocument
from wyrdbook.gui.theme import em, font
from wyrdbook.gui.widgets.choices import draw_mark
from wyrdbook.gui.widgets.linked_text import LinkedText
from wyrdbook.gui.widgets.prose import wrapping_policy
from wyrdbook.gui.widgets.shapes import draw_focus, smooth


class MarkdownText(LinkedText):
    """Shows Markdown, and is as tall as its text. It opens no address and loads nothing."""

    link_chosen = Signal(str)
    """A [[link]] was clicked. It carries the title that the link names."""
    ticked = Signal(str)
    """A tick box was clicked. It carries the whole text as it should now be."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._text, self._portions = "", 1
        self._exists: Callable[[str], bool | None] = lambda target: None
        self._boxes: list[Box] = []
        self._links: list[str] = []
        self._known: dict[str, bool | None] = {}
        self._heights: dict[int, int] = {}
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setSizePolicy(wrapping_policy())
        self.document().setDocumentMargin(1)
        self.document().setDefaultFont(font())
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(palette)
        self.anchorClicked.connect(self._follow)

    def show_text(self, text: str, exists: Callable[[str], bool | None]) -> None:
        """Show a text. `exists` says whether a link's page is there, or gives None to show the link as plain words."""
        self._exists = exists
        if text != self._text or any(exists(target) != known for target, known in self._known.items()):
            # A tick keeps the length, and leaves open what was unfolded.
            self._text, self._portions = text, self._portions if len(text) == len(self._text) else 1
            self._render()

    def _render(self) -> None:
        anchor, position = self.textCursor().anchor(), self.textCursor().position()
        self.document().clear()
        editing = QTextCursor(self.document())
        editing.beginEditBlock()
        written, end = PageDocument(self.document(), self._text, self._ask), 0
        self._known = {}
        for portion in islice(portions(self._text), self._portions):
            written.add(portion.tokens)
            end = portion.end
        if end < len(self._text):
            written.offer_more(tr("Show more of this page"))
        editing.endEditBlock()
        self._boxes, self._links, self._heights = written.boxes, written.links, {}
        cursor = QTextCursor(self.document())
        if self.hasFocus() and any(box.position == anchor for box in self._boxes):
            # The keyboard stays on the box that it has just ticked.
            cursor.setPosition(anchor)
            cursor.setPosition(min(position, anchor + 4), QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)
        self.updateGeometry()

    def _ask(self, target: str) -> bool | None:
        self._known[target] = self._exists(target)
        return self._known[target]

    def _follow(self, address: QUrl) -> None:
        number = int(address.path())
        if address.scheme() == "box":
            self.ticked.emit(with_box_turned(self._text, self._boxes[number].place))
        elif address.scheme() == "link":
            self.link_chosen.emit(self._links[number])
        else:
            self._portions *= 2
            self._render()

    def box_rect(self, number: int) -> QRectF:
        cursor, size = QTextCursor(self.document()), em(1.15)
        cursor.setPosition(self._boxes[number].position)
        line = self.cursorRect(cursor)
        return QRectF(line.x(), line.y() + (line.height() - size) // 2, size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        top = self.cursorForPosition(QPoint(0, event.rect().top())).block().position()
        with smooth(self.viewport()) as painter:
            for number in range(max(bisect_left(self._boxes, (top,)) - 1, 0), len(self._boxes)):
                if (rect := self.box_rect(number)).top() > event.rect().bottom():
                    break
                draw_mark(painter, rect, square=True, picked=self._boxes[number].ticked)
            draw_focus(painter, self)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            measured = self.document().clone()
            measured.setDocumentMargin(1)
            measured.setTextWidth(max(width, em(3)))
            self._heights[width] = ceil(measured.size().height())
        return self._heights[width]

    def sizeHint(self) -> QSize:
        return QSize(em(20), em(1.5))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(3), em(1))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class PageText(MarkdownText):
    """Shows one side of a page. A click on a tick box saves the page, and one on a link asks for the Notebook."""

    def __init__(self, controller: CampaignController, side: Side) -> None:
        super().__init__(words(SIDE_NAMES[side]))
        self._controller, self._side = controller, side
        self._page: NotebookPage | None = None
        self.ticked.connect(self._save)
        self.link_chosen.connect(controller.page_wanted)

    def show_page(self, page: NotebookPage, exists: Callable[[str], bool | None]) -> None:
        """Show the page, as `controller.pages.notebook.seen_by(audience)` has it. An empty side takes no room."""
        self._page = page
        self.show_text(page.side(self._side), exists)
        self.setHidden(not page.side(self._side).strip())

    def _save(self, text: str) -> None:
        if self._page:
            self._controller.write_page(self._page, self._side, text)
