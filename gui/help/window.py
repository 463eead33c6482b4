"""What the manual and the rules reference share: a search and a list of topics beside a page."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.gui.style_sheets import dialog_style, scroll_style
from wyrdbook.gui.theme import Ink, color, em
from wyrdbook.gui.widgets.inputs import line_edit
from wyrdbook.gui.widgets.keys import retry_as_latin
from wyrdbook.gui.widgets.surfaces import tint

NEW_LOOKS = (QEvent.Type.LanguageChange, QEvent.Type.PaletteChange, QEvent.Type.FontChange)


def _pane_style(background: Ink) -> str:
    """Returns a style sheet that frames a pane only while it has the focus."""
    fill, focus = color(background).name(), color(Ink.FOCUS).name()
    return f"""
        {dialog_style()} {scroll_style(background)}
        QListWidget, QTextBrowser {{ background: {fill}; border: 2px solid {fill}; padding: 0; }}
        QListWidget:focus, QTextBrowser:focus {{ border-color: {focus}; padding: 0; }}
    """


class HelpWindow(QDialog):
    outlives_campaign = True

    def __init__(self, parent: QWidget | None, *, width: int, height: int) -> None:
        """The size is in ems, and gives way to a small screen."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.search, self.contents = line_edit(""), QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.contents.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        tint(self, Ink.PANEL)
        room = self.screen().availableGeometry()
        self.resize(min(em(width), room.width() - 40), min(em(height), room.height() - 60))

    def restyle(self, page: QTextBrowser) -> None:
        """Gives the list and the page the present language and colours."""
        self.contents.setAccessibleName(tr("Topics"))
        self.contents.setStyleSheet(_pane_style(Ink.PANEL))
        page.setStyleSheet(_pane_style(Ink.PAPER))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Find):
            self.search.setFocus()
            self.search.selectAll()
        elif not retry_as_latin(self, event):
            super().keyPressEvent(event)
