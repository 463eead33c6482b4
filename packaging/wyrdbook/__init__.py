"""Wyrdbook, an offline companion for tabletop role-players. docs/python.md describes what this package offers."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wyrdbook.api import Campaign, FileError, JournalEntry, Refused

__version__ = "2.0.0"
__all__ = ["Campaign", "FileError", "JournalEntry", "Refused"]

# In a checkout the package's folders lie at the top level. The links beside this file lead mypy and editors there,
# and this leads Python to their real paths, even where Git can't make links.
if (Path(__file__).parents[1] / "launch.py").exists():
    __path__ = [str(Path(__file__).parents[2]), *__path__]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'wyrdbook' has no attribute {name!r}")
        # The window starts sooner without the API, so it loads when a program first asks for it.
        import wyrdbook.api

        return getattr(wyrdbook.api, name)
