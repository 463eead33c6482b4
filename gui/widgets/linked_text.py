"""A text with links that is one stop for Tab, however many links it has."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTextBrowser, QWidget


class LinkedText(QTextBrowser):
    """Left and Right go from link to link, and Enter sends `anchorClicked`. It opens no address by itself."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            # This is how a text browser picks its next link. Past the last one, the focus moves on.
            super().focusNextPrevChild(event.key() == Qt.Key.Key_Right)
        else:
            super().keyPressEvent(event)
