"""Lets the window finish its work when the system asks the app to stop."""

import signal
import socket
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier


def on_termination(owner: QObject, stop: Callable[[], object]) -> None:
    """Calls back when the system asks the app to stop.

    Python runs a signal's handler only when Qt next calls into it, so the signal wakes Qt through a socket.
    """
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno())

    def woken() -> None:
        # Naming both ends keeps them open for as long as the notifier lives.
        if reader.recv(64) and writer:
            stop()

    QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, owner).activated.connect(woken)
    for name in ("SIGTERM", "SIGINT", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
