"""The window in which a wizard floats. It is not modal, so the sheet can be read and corrected meanwhile."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from wyrdbook.gui.theme import Ink, gap
from wyrdbook.gui.widgets.focus import FocusTracker, update_tab_order
from wyrdbook.gui.widgets.keys import retry_as_latin
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.surfaces import tint
from wyrdbook.gui.wizards.wizard import Wizard

_FRAME = QSize(8, 40)
"""Room for the title bar, whose size is not known until the window is shown."""


class WizardDialog(QDialog):
    """The dialog that holds a floating wizard. One serves all Moves, since a new window takes a frame to open."""

    def __init__(self, parent: QWidget) -> None:
        # The main window's shortcuts reach a tool window, and not a plain dialog.
        super().__init__(parent, Qt.WindowType.Tool)
        self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        tint(self, Ink.PAPER)
        self.slot = column(on=self)
        self.slot.setSizeConstraint(self.slot.SizeConstraint.SetNoConstraint)
        self._wizard: Wizard | None = None
        self._focus_tracker = FocusTracker(self)

    def present(self, wizard: Wizard, corner: QPoint, *, turned: bool) -> None:
        """Shows a wizard with its top right at `corner`. An open dialog keeps its corner, and resizes if `turned`."""
        self._wizard = wizard
        self.setWindowTitle(wizard.caption)
        wizard.grew.connect(self._grow_with_page)
        if self.isVisible():
            corner = self.geometry().topRight()
        if turned or not self.isVisible():
            width = min(wizard.natural_width, self._available_area().width())
            self._place(corner, QSize(width, wizard.natural_height(width)))
        if not self.isVisible():
            self.show()
            self._focus_tracker.watch()

    def _available_area(self) -> QRect:
        screen = (self if self.isVisible() else self.parentWidget() or self).screen()
        return screen.availableGeometry().adjusted(_FRAME.width(), _FRAME.height(), -_FRAME.width(), -gap(0.5))

    def _place(self, corner: QPoint, size: QSize) -> None:
        room = self._available_area()
        place = QRect(QPoint(), size.boundedTo(room.size()))
        place.moveTopRight(QPoint(min(corner.x(), room.right()), max(corner.y(), room.top())))
        place.moveTo(max(place.left(), room.left()), min(place.top(), room.bottom() + 1 - place.height()))
        if place != self.geometry():
            self.setGeometry(place)

    def _grow_with_page(self) -> None:
        if self._wizard:
            self.setWindowTitle(self._wizard.caption)
            if (height := self._wizard.natural_height(self.width())) > self.height():
                self._place(self.geometry().topRight(), QSize(self.width(), height))

    def dismiss(self) -> None:
        self._wizard = None
        self.hide()

    def reject(self) -> None:
        if self._wizard:
            self._wizard.escape_pressed()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()
        if self._wizard:
            self._wizard.close_requested()

    def focusNextPrevChild(self, forward: bool) -> bool:
        update_tab_order(self)
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not ((owner := self.parentWidget()) and retry_as_latin(owner.window(), event)):
            super().keyPressEvent(event)
