"""A player whose clicks are timed, until the app has nothing left to do and the screen has its pixels."""

import time
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QAbstractEventDispatcher, QCoreApplication, QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QRadioButton, QScrollArea

from tests.gui.player import Player, name_of

MOST_CLICKS_IN_A_WIZARD = 8


class Lap(NamedTuple):
    name: str
    seconds: float
    cpu: float
    saved: bool


def come_to_rest():
    QGuiApplication.sync()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    while QAbstractEventDispatcher.instance().processEvents(QEventLoop.ProcessEventsFlag.AllEvents):
        pass
    QGuiApplication.sync()


class TimedPlayer(Player):
    def __init__(self, window):
        self.window, self.clicks, self.laps = window, 0, []
        assert QTest.qWaitForWindowExposed(window)
        window.activateWindow()
        come_to_rest()
        self._appeared = time.perf_counter()

    def wait_until(self, seconds):
        """Runs the event loop until so long after the window appeared, and returns by how much the app overran that."""
        due, loop = self._appeared + seconds, QEventLoop()
        timer = QTimer(loop, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(loop.quit)
        timer.start(max(ceil(1000 * (due - time.perf_counter())), 0))
        loop.exec()
        return max(time.perf_counter() - due, 0)

    def time(self, name, act):
        head, began, cpu = self.controller.file.head, time.perf_counter(), time.process_time()
        act()
        come_to_rest()
        seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
        self.laps.append(Lap(name, seconds, cpu, self.controller.file.head != head))
        return self.laps[-1]

    def press(self, widget, position=None):
        """The events enter by the window, as the system's do. A button acts on the release, and pips on the press."""
        assert widget.isEnabled(), f"{name_of(widget)} is disabled: {widget.accessibleDescription()}"
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget, 0, 0)
        come_to_rest()
        window, place = (
            widget.window().windowHandle(),
            widget.mapTo(widget.window(), position or widget.rect().center()),
        )
        mouse = (window, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, place)
        QTest.mouseMove(window, place)
        if is_button := isinstance(widget, QAbstractButton):
            QTest.mousePress(*mouse)
        come_to_rest()
        self.time(name_of(widget), lambda: (QTest.mouseRelease if is_button else QTest.mouseClick)(*mouse))

    def finish_wizard(self):
        for _ in range(MOST_CLICKS_IN_A_WIZARD):
            if not self.wizard:
                return
            if self.wizard.primary.isEnabled():
                self.next()
            else:
                buttons = (w for w in self.wizard.findChildren(QAbstractButton) if name_of(w) != "In secret")
                choices = (w for w in buttons if w.isVisible() and w.isEnabled())
                self.press(next(w for w in choices if isinstance(w, QRadioButton | QCheckBox) and not w.isChecked()))
        raise AssertionError(f"The wizard did not end: {self.read(self.wizard)}")

    def undo_to(self, head):
        while self.controller.file.head.id != head.id:
            self.controller.undo()
        come_to_rest()
