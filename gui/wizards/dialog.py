"""The window in which a wizard floats. It is not modal, so the sheet can be read and corrected meanwhile."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from wyrdbook.domain.core.draft import Room
from wyrdbook.gui.theme import Ink, em, gap
from wyrdbook.gui.widgets.focus import FocusTracker, update_tab_order
from wyrdbook.gui.widgets.keys import retry_as_latin
from wyrdbook.gui.widgets.layouts import column
from wyrdbook.gui.widgets.surfaces import tint
from wyrdbook.gui.wizards.wizard import Wizard

_SIZES = {
    Room.SMALL: (54, 35),
    Room.MEDIUM: (64, 39),
    Room.TALL: (58, 44),
    Room.WIDE: (75, 43),
    Room.LARGE: (75, 47),
}
_UNDOCKED_SIZE = 40, 47
"""The width and the height of a dialog, in ems."""
_LEAST_SHARE = 0.6
"""The share of the screen's height that a dialog keeps, even if it must cover the header for that."""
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
        self._size = QSize()
        self._focus_tracker = FocusTracker(self)

    def present(self, wizard: Wizard, pane: QRect) -> None:
        """Shows a wizard. The dialog opens over the main `pane`, and stays as it is until another Move takes it."""
        same_move = self._wizard is not None and self._wizard.wizard_state is wizard.wizard_state
        self._wizard = wizard
        self._retitle()
        wizard.retitled.connect(self._retitle)
        draft = wizard.wizard_state.run.draft
        size = QSize(*map(em, _SIZES[draft.room] if draft.spotlight else _UNDOCKED_SIZE))
        if not self.isVisible() or (not same_move and size != self._size):
            self._size = size
            self._place(pane, size)
        if not self.isVisible():
            self.show()
            self._focus_tracker.watch()

    def _available_area(self) -> QRect:
        screen = (self if self.isVisible() else self.parentWidget() or self).screen()
        return screen.availableGeometry().adjusted(_FRAME.width(), _FRAME.height(), -_FRAME.width(), -gap(0.3))

    def _place(self, pane: QRect, size: QSize) -> None:
        """Centres the dialog on the pane, and keeps it below the window's header unless that leaves it too low."""
        room, window = self._available_area(), (self.parentWidget() or self).window()
        below_header = pane.top() + window.geometry().top() - window.frameGeometry().top()
        if room.bottom() - below_header >= min(size.height(), room.height() * _LEAST_SHARE):
            room.setTop(max(room.top(), below_header))
        place = QRect(QPoint(), size.boundedTo(room.size()))
        place.moveCenter(pane.center())
        place.moveTo(
            max(min(place.left(), room.right() + 1 - place.width()), room.left()),
            max(min(place.top(), room.bottom() + 1 - place.height()), room.top()),
        )
        self.setGeometry(place)

    def _retitle(self) -> None:
        if self._wizard:
            self.setWindowTitle(self._wizard.caption)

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
