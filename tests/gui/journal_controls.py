"""Finds and presses what the journal's list paints, or has in an entry's menu, as if it were a button."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from wyrdbook.domain.core.language import words
from wyrdbook.gui.journal.menu import fill_menu
from wyrdbook.gui.journal.rows import EntryRow


def row_text(journal_list, place):
    """All that a screen reader is told of a row: its name, and then what is folded away."""
    index = journal_list.model().index(place)
    roles = Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.AccessibleDescriptionRole
    return "\n".join(filter(None, map(index.data, roles))).replace("\u00a0", " ")


class PaintedControl:
    """With `in_menu`, it is that item of the menu which the control opens."""

    def __init__(self, journal_list, place, control, in_menu=""):
        self.list, self.place, self.control, self.in_menu = journal_list, place, control, in_menu

    def accessibleName(self):
        return self.in_menu or self.control.name

    def accessibleDescription(self):
        return words(self.control.offer.hint) if self.control.offer else ""

    def isEnabled(self):
        return True

    def click(self):
        index = self.list.model().index(self.place)
        self.list.scrollTo(index)
        point = self.list.visualRect(index).topLeft() + self.control.box.center()
        if point.y() >= self.list.viewport().height():
            bar = self.list.verticalScrollBar()
            bar.setValue(bar.value() + point.y())
            point = self.list.visualRect(index).topLeft() + self.control.box.center()
        QTest.mouseClick(self.list.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(point))


def controls_of(journal_list, controller):
    """The painted controls from the top down, and then the items of the entries' menus."""
    if not journal_list.isVisible():
        return
    drawings = [journal_list.drawing(place) for place in range(journal_list.model().rowCount())]
    for place, drawn in enumerate(drawings):
        yield from (PaintedControl(journal_list, place, control) for control in drawn.controls)
    for place, drawn in enumerate(drawings):
        if isinstance(drawn.row, EntryRow):
            fill_menu(menu := QMenu(), controller, drawn.row, list)
            names = [action.text() for action in menu.actions() if action.text()]
            yield from (PaintedControl(journal_list, place, drawn.controls[0], name) for name in names)
