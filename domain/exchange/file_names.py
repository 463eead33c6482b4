"""Names for the files that the app suggests."""

import os
import re
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*·]')
DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
LONGEST_STEM = 60
"""Even at four bytes a letter, it fits the 255 of a file name."""


def file_stem(title: str) -> str:
    """A title as a file name that every system takes."""
    # Under a locale such as Latin-1, a file name can't hold every letter.
    title = title.encode(sys.getfilesystemencoding(), "ignore").decode(sys.getfilesystemencoding())
    stem = " ".join(FORBIDDEN.sub(" ", title).split())[:LONGEST_STEM].strip(". ")
    return f"Wyrdbook {stem}".strip() if not stem or DEVICES.fullmatch(stem) else stem


def free_path(path_with: Callable[[str], Path]) -> Path:
    """The first path that nothing has yet. `path_with` is given "" at first, and then " 2", " 3" and so on."""
    paths = (path_with(f" {number}" if number > 1 else "") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
