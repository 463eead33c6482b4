"""Asks where an exported file goes."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*·]')
DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
LONGEST_STEM = 60
"""Even at four bytes a letter, it fits the 255 of a file name."""


def file_stem(title: str) -> str:
    """A title as a file name that every system takes."""
    stem = " ".join(FORBIDDEN.sub(" ", title).split())[:LONGEST_STEM].strip(". ")
    return f"Wyrdbook {stem}".strip() if not stem or DEVICES.fullmatch(stem) else stem


class Destination(QFileDialog):
    """It starts in the folder of the last export, or among the user's documents."""

    _folder = ""

    def __init__(
        self, parent: QWidget, caption: str, title: str, suffix: str, chosen: Callable[[Path], object]
    ) -> None:
        folder = self._folder or QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        super().__init__(parent, caption, folder if Path(folder).is_dir() else str(Path.home()), f"*.{suffix}")
        self._chosen = chosen
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self.setDefaultSuffix(suffix)
        self.selectFile(f"{file_stem(title)}.{suffix}")
        self.accepted.connect(self._deliver)

    def _deliver(self) -> None:
        path = Path(self.selectedFiles()[0])
        Destination._folder = str(path.parent)
        self._chosen(path)
