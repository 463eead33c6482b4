"""The bundled typefaces, for the window and for print."""

import sys
from functools import cache
from pathlib import Path

from PySide6.QtGui import QFontDatabase

from wyrdbook.domain.core.locations import RESOURCES

SANS = "Inter"
SERIF = "Vollkorn"


def load_font(path: Path) -> None:
    if sys.platform == "win32":
        # With no display Qt uses FreeType, which can't open a path with letters outside the system's code page.
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    else:
        QFontDatabase.addApplicationFont(str(path))


@cache
def load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.?tf")):
        load_font(path)
