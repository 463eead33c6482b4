"""The bundled typefaces, for the window and for print."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from wyrdbook.domain.core.locations import RESOURCES

SANS = "Inter"
SERIF = "Vollkorn"


@cache
def load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(path))
