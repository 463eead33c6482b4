"""Lets a test wait for the window without depending on the clock or on the machine's speed."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QTimer

NEVER = 24 * 3600 * 1000
"""The milliseconds that conftest.py gives to the app's delays, so that they end only when a test fires them."""
HUNG_SECONDS = 120
"""Only stops a test that would otherwise hang."""


def settle():
    for _ in range(3):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def fire_timers(owner):
    """End each delay that is running in `owner` or its children, as if the user had paused."""
    running = [timer for timer in owner.findChildren(QTimer) if timer.isActive() and timer.interval() == NEVER]
    assert running, "no delay is running"
    for timer in running:
        timer.stop()
        timer.timeout.emit()
    settle()


def wait_for(condition):
    """Handle events until the condition holds, as when another thread has finished, and return its value."""
    deadline = time.monotonic() + HUNG_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
        settle()
    return value
