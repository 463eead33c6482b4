"""The application as the desktop sees it."""

import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from wyrdbook import __version__
from wyrdbook.domain.language import tr
from wyrdbook.domain.locations import RESOURCES
from wyrdbook.domain.storage.settings import load_settings
from wyrdbook.gui.safety import crashes
from wyrdbook.gui.system.identity import APP_ID
from wyrdbook.gui.window.main_window import MainWindow


class _FinderOpenings(QObject):
    """macOS tells of a double-clicked file by an event, not on the command line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.errands.take_file(Path(event.file()))
        return isinstance(event, QFileOpenEvent)


def _finish_background_work() -> None:
    if background := sys.modules.get("wyrdbook.gui.widgets.background"):
        background.finish_jobs()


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
    window.show()
    QTimer.singleShot(50, window, lambda: application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "wyrdbook.svg"))))
    if set_aside:
        told = tr(
            "The settings were damaged, so the usual ones are back. The old file is kept as {file}", file=str(set_aside)
        )
        window.errands.message(tr("Preferences"), told)
    return application, window
