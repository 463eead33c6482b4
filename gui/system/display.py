"""Whether there is a screen for Qt to open a window on. Qt itself finds out by aborting."""

import ctypes
import os
from pathlib import Path


def platforms_to_try() -> list[str]:
    """Qt's platform plugins in the order that it would try them, less those that have no display named."""
    chosen = [entry.split(":")[0] for entry in os.environ.get("QT_QPA_PLATFORM", "").split(";") if entry]
    names = ["wayland" if name.startswith("wayland") else name for name in chosen or ("wayland", "xcb")]
    absent = {"wayland": not _wayland_is_running(), "xcb": not os.environ.get("DISPLAY")}
    return [name for name in names if not absent.get(name)]


def _wayland_is_running() -> bool:
    if os.environ.get("WAYLAND_SOCKET"):
        return True
    name = os.environ.get("WAYLAND_DISPLAY") or ("wayland-0" if os.environ.get("XDG_SESSION_TYPE") == "wayland" else "")
    return bool(name) and os.access(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name), os.W_OK)


def x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # The connection stays open: an X server resets when its last client leaves, and would then turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
