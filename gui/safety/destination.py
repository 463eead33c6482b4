"""Asking where a new campaign file goes."""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from PySide6.QtWidgets import QFileDialog, QWidget

from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.locations import SUFFIX, campaigns_folder
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.exchange.file_names import free_path
from wyrdbook.domain.storage.part_files import takes_files
from wyrdbook.gui.choosers import SaveChooser

OpenCampaign: TypeAlias = Callable[[Path], object]
_STEM_LETTERS = 100
"""The longest name that leaves room for the remark within the 255 bytes of a file name, in Cyrillic too."""


def suggested_path(original: Path, remark: str) -> Path:
    """A free name beside the original, or among the user's campaigns if there is no room or right to write there."""
    folder = original.parent
    if not _takes_a_copy(original):
        folder = campaigns_folder()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    return free_path(lambda number: folder / f"{original.stem[:_STEM_LETTERS]} ({remark}{number}){SUFFIX}")


def ask_for_path(parent: QWidget, title: Text, suggested: Path, chosen: Callable[[Path], object]) -> QFileDialog:
    filters = f"{tr('Wyrdbook campaigns')} (*{SUFFIX})"
    dialog = SaveChooser(parent, words(title), str(suggested.parent), filters, suggested.name)
    # A file that exists is refused, so the dialog must not promise to replace it. That of macOS always would.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.setOption(QFileDialog.Option.DontUseNativeDialog, sys.platform == "darwin")
    return dialog.ask(chosen)


def _takes_a_copy(original: Path) -> bool:
    try:
        size = original.stat().st_size if original.exists() else 0
        return takes_files(original.parent) and shutil.disk_usage(original.parent).free > 2 * size + 2**20
    except OSError:
        return False
