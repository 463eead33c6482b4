"""Keeps Python's collection of reference cycles on the thread that owns the widgets.

Left alone, it runs on whichever thread happens to allocate. A QObject that a worker frees that way takes one of Qt's
locks and then waits for the interpreter, which the main thread holds while it waits for that lock.
"""

import gc

from PySide6.QtCore import QCoreApplication, QTimer

_NAME = "collector"
_EVERY_MS = 250


def _collect_what_is_due() -> None:
    due = [
        age for age, (count, limit) in enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True)) if count > limit
    ]
    if due:
        gc.collect(due[-1])


def collect_on_this_thread() -> None:
    """Moves garbage collection to a timer on this thread. Call it on the main thread before starting another."""
    gc.disable()
    application = QCoreApplication.instance()
    if application and not application.findChild(QTimer, _NAME):
        timer = QTimer(application, interval=_EVERY_MS)
        timer.setObjectName(_NAME)
        timer.timeout.connect(_collect_what_is_due)
        timer.start()
