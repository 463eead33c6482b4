"""Unexpected exceptions are logged and shown. The rest is imported only once there has been one."""

import sys
import threading
from types import TracebackType


def install() -> None:
    sys.excepthook = _caught
    threading.excepthook = lambda hook: _caught(hook.exc_type, hook.exc_value, hook.exc_traceback)


def _caught(kind: type[BaseException], error: BaseException | None, trace: TracebackType | None) -> None:
    if error is None or isinstance(error, SystemExit):
        return
    if sys.stderr:
        sys.__excepthook__(kind, error, trace)
    from wyrdbook.gui.safety.crash_report import report

    # With no Python frame above this one, the exception has ended the program, and no event loop is left.
    report(error, fatal=sys._getframe().f_back is None)
