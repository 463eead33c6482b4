"""The settings of Python itself that make start-up quicker."""

import builtins
import gc


def pause_garbage_collection() -> None:
    """Stops the collector during start-up, which makes no garbage for it to find."""
    gc.disable()


def resume_garbage_collection(*, freeze: bool = False) -> None:
    """Restarts the collector. With `freeze`, it never looks again at the objects that exist now."""
    if freeze:
        gc.freeze()
    gc.enable()


def remove_pyside_import_hook() -> None:
    """Stops PySide, once it has loaded, from searching every module's source for options that Wyrdbook doesn't use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
