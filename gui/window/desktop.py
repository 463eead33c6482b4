"""The application as the desktop sees it."""

import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from wyrdbook import __version__
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.storage.settings import load_settings
from wyrdbook.gui.safety import crashes
from wyrdbook.gui.system.identity import APP_ID
from wyrdbook.gui.widgets.layouts import polish_new_widgets
from wyrdbook.gui.window.main_window import MainWindow

SETTLED_MILLISECONDS = 250


class _FinderOpenings(QObject):
    """Opens double-clicked files on macOS, which tells of them by an event and not on the command line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.commands.take_file(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def _finish_background_work() -> None:
    from wyrdbook.gui.widgets.background import finish_jobs

    finish_jobs()


def _finish_starting(window: MainWindow) -> None:
    """Does the start-up work that the first paint doesn't need, and the first click shouldn't wait for."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # noqa: F401

    import wyrdbook.gui.wizards.dialog  # noqa: F401
    from wyrdbook.gui.system.termination import on_termination
    from wyrdbook.gui.window.welcome import app_icon

    QApplication.setWindowIcon(app_icon())
    on_termination(window, window.shut_down)


def open_window(campaign: Path | None, language: str) -> tuple[QApplication, MainWindow]:
    # Named here rather than by `setStyle`, which would have PySide build QStyle's hundreds of constants.
    application = QApplication([*sys.argv[:1], "-style", "fusion"])
    application.setApplicationName("Wyrdbook")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    application.aboutToQuit.connect(_finish_background_work)
    crashes.install()
    settings, set_aside = load_settings()
    window = MainWindow(settings, language=language)
    if sys.platform == "darwin":
        application.installEventFilter(_FinderOpenings(window))
    window.start(campaign)
    polish_new_widgets()
    window.show()
    QTimer.singleShot(SETTLED_MILLISECONDS, window, partial(_finish_starting, window))
    if set_aside:
        told = tr(
            "The settings were damaged, so the usual ones are back. The old file is kept as {file}", file=str(set_aside)
        )
        window.commands.message(tr("Preferences"), told)
    return application, window
