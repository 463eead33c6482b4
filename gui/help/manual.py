"""The manual in a window of its own: its sections beside its text. It shows only files that came with the app."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QImage, QTextBlock, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import current_language, tr
from wyrdbook.domain.core.locations import DOCS
from wyrdbook.gui.fonts import SERIF
from wyrdbook.gui.help.window import NEW_LOOKS, HelpWindow
from wyrdbook.gui.theme import Ink, color, em, gap
from wyrdbook.gui.widgets.buttons import button
from wyrdbook.gui.widgets.layouts import column, row
from wyrdbook.gui.widgets.linked_text import LinkedText


def manual_path() -> Path:
    translated = DOCS / current_language() / "manual.md"
    return (translated if translated.exists() else DOCS / "manual.md").resolve()


class _Page(LinkedText):
    """One Markdown file of the docs."""

    def __init__(self) -> None:
        super().__init__()
        self.path = manual_path()

    def file_at(self, address: QUrl) -> Path | None:
        """Finds the file that a link or a picture names, if it is among the app's docs."""
        path = (self.path.parent / address.path()).resolve() if address.path() else self.path
        return path if address.isRelative() and path.is_relative_to(DOCS.resolve()) and path.is_file() else None

    def loadResource(self, kind: int, address: QUrl | str) -> Any:
        path, ratio = self.file_at(QUrl(address)), self.devicePixelRatio()
        picture = QImage(str(path)) if path else QImage(1, 1, QImage.Format.Format_Alpha8)
        # A picture may be indented, as a part of a numbered step.
        room = self.viewport().width() - gap(5) - self.document().indentWidth()
        if picture.width() > (widest := round(max(room, em(10)) * ratio)):
            picture = picture.scaledToWidth(widest, Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
        return picture

    def read(self, path: Path) -> None:
        self.path, document = path, self.document()
        document.clear()
        features = QTextDocument.MarkdownFeature
        document.setMarkdown(path.read_text(encoding="utf-8"), features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        document.setDocumentMargin(gap(1.8))
        # Without one edit block, the page would be laid out again after each change of format.
        (edit := QTextCursor(document)).beginEditBlock()
        self._restyle()
        edit.endEditBlock()

    def _restyle(self) -> None:
        """Gives paragraphs room, and sets headings and tables in the app's type and colours."""
        for block in self._blocks():
            if not (cursor := QTextCursor(block)).currentTable():
                spacing = block.blockFormat()
                spacing.setTopMargin(em(0.3 if block.textList() else 0.8))
                spacing.setBottomMargin(em(0.3 if block.textList() else 0.8))
                cursor.setBlockFormat(spacing)
        for heading in self.headings():
            cursor, spacing = QTextCursor(heading), heading.blockFormat()
            spacing.setTopMargin(em(1.4))
            spacing.setBottomMargin(em(0.4))
            cursor.setBlockFormat(spacing)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            face = cursor.charFormat()
            face.setFontFamilies([SERIF])
            cursor.mergeCharFormat(face)
        for table in (frame for frame in self.document().rootFrame().childFrames() if isinstance(frame, QTextTable)):
            look = table.format()
            look.setBorderBrush(color(Ink.LINE))
            look.setCellPadding(gap(0.4))
            table.setFormat(look)

    def headings(self) -> Iterator[QTextBlock]:
        return (block for block in self._blocks() if block.blockFormat().headingLevel())

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def scroll_to(self, heading: QTextBlock) -> None:
        self.setTextCursor(QTextCursor(heading))
        top = self.document().documentLayout().blockBoundingRect(heading).top()
        self.verticalScrollBar().setValue(round(top) - gap(1))


class ManualWindow(HelpWindow):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, width=76, height=52)
        self.page = _Page()
        self._home = button("", lambda: self._read(manual_path()))
        panes = row(column(self.search, self._home, self.contents, margin=0.8), self.page, spacing=0, on=self)
        panes.setStretch(0, 2)
        panes.setStretch(1, 5)
        self.contents.currentRowChanged.connect(self._go_to_section)
        self.search.returnPressed.connect(self._find_next)
        self.page.anchorClicked.connect(self.follow)

    def reword(self) -> None:
        """Shows the manual in the present language and colours. Its pictures are scaled to the window as it is now."""
        self.setWindowTitle(tr("Manual"))
        self.search.setPlaceholderText(tr("Search"))
        self.search.setAccessibleName(tr("Search the manual"))
        self._home.setText(tr("Back to the manual"))
        self.page.setAccessibleName(tr("Manual"))
        self.restyle(self.page)
        self._read(manual_path())

    def _read(self, path: Path) -> None:
        self.page.read(path)
        self._home.setVisible(path != manual_path())
        self.contents.clear()
        self.contents.addItems([heading.text() for heading in self.page.headings()])
        self.contents.setCurrentRow(0)

    def _go_to_section(self, number: int) -> None:
        if number >= 0:
            self.page.scroll_to(list(self.page.headings())[number])

    def follow(self, address: QUrl) -> None:
        """Follows a link to a section or to another page of the docs. Any other link leads nowhere."""
        if not (path := self.page.file_at(address)) or path.suffix != ".md":
            return
        if path != self.page.path:
            self._read(path)
        for number, heading in enumerate(self.page.headings()):
            if re.sub(r"[^\w -]", "", heading.text().lower()).replace(" ", "-") == address.fragment():
                self.contents.setCurrentRow(number)
                self.page.scroll_to(heading)

    def _find_next(self) -> None:
        document, word = self.page.document(), self.search.text().strip()
        found = document.find(word, self.page.textCursor())
        if not (found := document.find(word) if found.isNull() else found).isNull():
            self.page.setTextCursor(found)

    def changeEvent(self, event: QEvent) -> None:
        if self.isVisible() and event.type() in NEW_LOOKS:
            self.reword()
        super().changeEvent(event)


def show_manual(window: QWidget) -> None:
    """Opens the window's one manual, or brings it to the front."""
    manual = next((one for one in window.findChildren(ManualWindow) if one.isVisible()), None)
    if manual is None:
        manual = ManualWindow(window)
        manual.show()
        manual.reword()
    manual.raise_()
    manual.activateWindow()
