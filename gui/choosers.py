"""The system's dialogs for choosing a file to read or to write. Each is deleted when it closes."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from wyrdbook.domain.exchange.file_names import file_stem


def documents_folder() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)


class Chooser(QFileDialog):
    def __init__(self, parent: QWidget, caption: str, folder: str, filters: str) -> None:
        super().__init__(parent, caption, folder, filters)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    @property
    def path(self) -> Path:
        return Path(self.selectedFiles()[0])

    def ask(self, chosen: Callable[[Path], object]) -> Self:
        """Opens the dialog, and calls `chosen` with the path unless the user cancels."""
        self.accepted.connect(lambda: self._deliver(chosen))
        self.open()
        return self

    def _deliver(self, chosen: Callable[[Path], object]) -> None:
        chosen(self.path)


class FolderChooser(Chooser):
    def __init__(self, parent: QWidget, caption: str, folder: str) -> None:
        super().__init__(parent, caption, folder, "")
        self.setFileMode(QFileDialog.FileMode.Directory)


class OpenChooser(Chooser):
    def __init__(self, parent: QWidget, caption: str, folder: str, filters: str) -> None:
        super().__init__(parent, caption, folder, filters)
        self.setFileMode(QFileDialog.FileMode.ExistingFile)


class SaveChooser(Chooser):
    """Asks where to save a file. It suggests `name`, and adds its suffix to a name that is typed without one."""

    def __init__(self, parent: QWidget, caption: str, folder: str, filters: str, name: str) -> None:
        super().__init__(parent, caption, folder, filters)
        self.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        self._suffix = Path(name).suffix
        self.setDefaultSuffix(self._suffix)
        self.selectFile(name)

    @property
    def path(self) -> Path:
        """The chosen path with its suffix, which Qt doesn't add to a name with a dot in it, such as "Vol. 2"."""
        typed = super().path
        return typed if typed.suffix.lower() == self._suffix else typed.with_name(typed.name + self._suffix)


class ExportChooser(SaveChooser):
    """Asks where to export a file, starting in the folder of the last export or among the user's documents."""

    _folder = ""

    def __init__(self, parent: QWidget, caption: str, title: str, suffix: str) -> None:
        folder = self._folder or documents_folder()
        folder = folder if Path(folder).is_dir() else str(Path.home())
        super().__init__(parent, caption, folder, f"*.{suffix}", f"{file_stem(title)}.{suffix}")
        self._again = partial(ExportChooser, parent, caption, suffix=suffix)

    def _deliver(self, chosen: Callable[[Path], object]) -> None:
        ExportChooser._folder = str(self.path.parent)
        if self.path != Path(self.selectedFiles()[0]) and os.path.lexists(self.path):
            # Nobody was asked about replacing the file of the completed name.
            self._again(self.path.stem).ask(chosen)
        else:
            chosen(self.path)
