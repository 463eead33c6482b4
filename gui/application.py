"""Opens the window."""

import gc
from argparse import Namespace

from wyrdbook.gui.system.libraries import require_qt_libraries


def run(arguments: Namespace) -> int:
    require_qt_libraries(display=True)
    # Nothing made while starting is garbage, and looking for some takes a noticeable share of the time.
    gc.disable()
    from wyrdbook.gui.window.desktop import open_window

    application, _window = open_window(arguments.campaign, arguments.lang or "")
    gc.freeze()
    gc.enable()

    return application.exec()
