"""Wyrdbook, an offline companion for tabletop role-players. docs/python.md describes what this package offers."""

import sys
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wyrdbook.api import Campaign, FileError, JournalEntry, Refused

__version__ = "1.0.0"
__all__ = ["Campaign", "FileError", "JournalEntry", "Refused"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'wyrdbook' has no attribute {name!r}")
        return getattr(import_module("wyrdbook.api"), name)


def keep_released_names(module: str) -> None:
    """For a module that still exists, but from which a released name has gone."""
    vars(sys.modules[module])["__getattr__"] = partial(_released, module)


def _released(module: str, name: str) -> Any:
    if name.startswith("_") and name != "__all__":
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    return import_module("wyrdbook.released_names").find_released(module, name)


class _ReleasedModules:
    """The last of Python's finders, so it is asked only about modules that don't exist."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("wyrdbook.") or name == "wyrdbook.released_names":
            return None
        moved = name.removeprefix("wyrdbook.") in import_module("wyrdbook.released_names").MOVED
        return ModuleSpec(name, self, is_package=True) if moved else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        keep_released_names(module.__name__)


sys.meta_path.append(_ReleasedModules())
