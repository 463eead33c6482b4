"""Plays the real main window with the mouse and the keyboard, finding controls by the names a screen reader gives."""

from random import Random

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QSpinBox,
    QWidget,
)
from shiboken6 import isValid

from tests.gui.journal_controls import PaintedControl, controls_of, row_text
from tests.gui.pressing import name_file
from tests.gui.waiting import fire_timers, settle, wait_for
from wyrdbook.domain.storage.settings import load_settings
from wyrdbook.gui.journal.view import JournalList
from wyrdbook.gui.widgets.background import finish_jobs
from wyrdbook.gui.window.main_window import MainWindow


def _holds_wizard(window):
    """It asks by name, since importing the wizards would spare the benchmarks' first wizard that work."""
    return window is not None and window.inherits("WizardDialog")


class Player:
    def __init__(self, language="en", path=None, size=(1280, 720), **preferences):
        settings, _ = load_settings()
        for setting, value in {"language": language, **preferences}.items():
            setattr(settings, setting, value)
        self.clicks = 0
        self.window = MainWindow(settings, generator=Random(7))
        self.window.start(path)
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        settle()

    def quit(self):
        if not isValid(self.window):
            return
        finish_jobs()
        settle()
        for dialog in self.window.findChildren(QDialog):
            dialog.hide()
        self.window.close()
        self.window.deleteLater()
        settle()

    @property
    def controller(self):
        return self.window.controller

    @property
    def campaign(self):
        return self.window.controller.campaign

    @property
    def wizard(self):
        return self.window.workspace and self.window.workspace.wizard

    @property
    def dialog(self):
        shown = (dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible())
        dialogs = [dialog for dialog in shown if not _holds_wizard(dialog)]
        return QApplication.activeModalWidget() or (dialogs[-1] if dialogs else None)

    def __getitem__(self, name):
        return self.campaign.named(name)

    def find(self, name, kinds=(QAbstractButton,), within=None, nth=0):
        """In the open dialog; else in the wizard, the sheet and the rest, in that order. Whole names win."""
        workspace = self.window.workspace
        scopes = (
            [within or self.dialog]
            if within or self.dialog
            else [self.wizard, workspace and workspace.sheet, self.window]
        )
        seen = []
        for scope in filter(None, scopes):
            seen = [w for w in scope.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]
            seen.sort(key=lambda w: (w.mapTo(w.window(), QPoint()).y(), w.mapTo(w.window(), QPoint()).x()))
            if QAbstractButton in kinds and workspace and scope.isAncestorOf(self.journal_list):
                seen += controls_of(self.journal_list, self.controller)
            whole = [w for w in seen if name_of(w) == name]
            found = whole or [w for w in seen if name_of(w).startswith(name) and name_of(w) != "Undock"]
            if len(found) > nth:
                return found[nth]
        raise AssertionError(f"no {name!r} among {[name_of(w) for w in seen]}")

    def press(self, widget, position=None):
        assert widget.isEnabled(), f"{name_of(widget)} is disabled: {widget.accessibleDescription()}"
        if isinstance(widget, PaintedControl):
            self.clicks += 1
            self.turn_to(widget.list)
            widget.click()
            settle()
            if widget.in_menu:
                self.choose(widget.in_menu)
            return
        parent = widget.parentWidget()
        while parent:
            if isinstance(parent, QScrollArea):
                parent.ensureWidgetVisible(widget)
            parent = parent.parentWidget()
        self.clicks += 1
        self.turn_to(widget)
        widget.setFocus(Qt.FocusReason.MouseFocusReason)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=position or widget.rect().center())
        settle()

    def turn_to(self, widget):
        """A click makes its window the active one."""
        if not self.dialog and QApplication.activeWindow() is not widget.window():
            widget.window().activateWindow()
            settle()

    def click(self, *names, **where):
        for name in names:
            way, _, number = name.partition(": ")
            if way in ("More", "Less") and self.wizard and not where:
                self.step(number, 1 if way == "More" else -1)
            else:
                self.press(self.find(name, **where))

    def step(self, name, direction):
        stepper = self.find(name, (QSpinBox,))
        self.press(stepper, stepper.end(direction).center())

    def next(self, times=1):
        for _ in range(times):
            self.press(self.wizard.primary)

    def finish(self):
        while self.wizard:
            self.next()

    def pip(self, name, number):
        pips = self.find(name, (QSlider,))
        self.press(pips, QPoint(int(pips.width() * (number - 0.5) / pips.maximum()), pips.height() // 2))

    def type(self, text):
        """QTest types only Latin letters."""
        for letter in str(text):
            for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                key = Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_unknown
                QApplication.sendEvent(self.focused, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, letter))
        settle()

    def write(self, name, text, **where):
        field = self.find(name, (QLineEdit, QPlainTextEdit, QSpinBox), **where)
        self.turn_to(field)
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        self.type(text)

    def select(self, name, text):
        box = self.find(name, (QComboBox,))
        index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, text
        while box.currentIndex() != index:
            QTest.keyClick(box, Qt.Key.Key_Down if box.currentIndex() < index else Qt.Key.Key_Up)
        settle()

    @property
    def focused(self):
        active = QApplication.activeWindow()
        top = self.dialog or (active if _holds_wizard(active) and active.isVisible() else self.window)
        return top.focusWidget() or top

    def key(self, *sequences):
        for sequence in sequences:
            combination = QKeySequence(sequence)[0]
            if not self.dialog and not self.focused.window().isActiveWindow():
                self.window.activateWindow()
                settle()
            QTest.keyClick(self.focused, combination.key(), combination.keyboardModifiers())
            settle()

    def choose(self, text):
        """From the menu that is open."""
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text().startswith(text))
        assert action.isEnabled(), action.toolTip()
        self.clicks += 1
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        settle()

    def menu(self, text):
        next(action for _, action in self.window.menus.commands if action.text().startswith(text)).trigger()
        settle()

    def roll(self, *faces):
        """Type in each roll on the page, and go on. A roll is its faces, "=9" for a total, or "" for the app's dice."""
        self.give(*faces)
        self.turn_to(self.wizard.primary)
        self.wizard.primary.setFocus()
        self.key("Return")

    def give(self, *faces):
        for boxes, typed in zip(self.wizard.roll.rolls, map(str, faces), strict=True):
            for box in (*boxes.faces, boxes.total):
                box.selectAll()
                box.backspace()
            box = boxes.total if typed.startswith("=") else boxes.faces[0]
            self.turn_to(box)
            box.setFocus()
            self.type(typed.removeprefix("="))

    def name_file(self, path):
        """Answer the file dialog that is open."""
        chooser = self.dialog
        assert isinstance(chooser, QFileDialog)
        name_file(chooser, path)
        self.let_work_finish()

    def drop(self, thing):
        """Drag a text or a file onto the window."""
        data = carrying(thing)
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(
                QPoint(9, 9), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
            )
            QApplication.sendEvent(self.window, event)
        self.let_work_finish()

    def paste(self, thing):
        QApplication.clipboard().setMimeData(carrying(thing))
        self.key("Ctrl+V")
        QApplication.clipboard().clear()
        self.let_work_finish()

    def let_work_finish(self):
        for _ in range(2):
            finish_jobs()
            settle()

    wait_for = staticmethod(wait_for)

    def pause(self):
        """Stop typing for long enough that notes are saved, searches start and so on."""
        fire_timers(self.window)

    def read(self, scope=None):
        """All the text that is on show."""
        scope = scope or self.dialog or self.window
        shown = (w for w in scope.findChildren(QWidget) if isinstance(w, QLabel | QAbstractButton) and w.isVisible())
        lists = (each for each in scope.findChildren(JournalList) if each.isVisible())
        rows = (row_text(each, place) for each in lists for place in range(each.model().rowCount()))
        return "\n".join([*map(name_of, shown), *rows]).replace("\u00a0", " ")

    @property
    def journal_list(self):
        return self.window.workspace.side.journal.list

    @property
    def latest_entry(self):
        return row_text(self.journal_list, 1)

    @property
    def journal(self):
        return self.read(self.window.workspace.side.journal)

    @property
    def notice(self):
        return self.read(self.window.workspace.notice)

    @property
    def sheet(self):
        return self.read(self.window.workspace.sheet)

    @property
    def page(self):
        return self.read(self.wizard)

    @property
    def steps(self):
        return list(self.controller.file.steps())


def carrying(thing):
    data = QMimeData()
    if isinstance(thing, str):
        data.setText(thing)
    else:
        data.setUrls([QUrl.fromLocalFile(thing)])
    return data


def name_of(widget):
    return widget.accessibleName() or (widget.text() if isinstance(widget, QLabel | QAbstractButton) else "")
