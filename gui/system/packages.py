"""The Linux libraries that Qt links to, and the Debian packages that hold them.

The launcher reads this file before anything is installed, so it imports only the standard library.
"""

import ctypes
import sys
from collections.abc import Mapping

CORE = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
PAINTING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
# Only lrelease and lupdate, which compile the translations, need these.
TOOLS = {
    "libbrotlidec.so.1": "libbrotli1",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing(libraries: Mapping[str, str]) -> dict[str, str]:
    """Returns the libraries that don't load. Qt is about to load the others anyway, so trying them costs nothing."""
    if sys.platform != "linux":
        return {}
    return {library: package for library, package in libraries.items() if not _loads(library)}


def install_command(libraries: Mapping[str, str]) -> str | None:
    """What to type on this system to get the libraries, if its package manager is a known one."""
    from shutil import which

    if which("apt-get"):
        return "sudo apt-get install " + " ".join(libraries.values())
    for installer in ("dnf", "zypper"):
        if which(installer):
            return f"sudo {installer} install " + " ".join(f"'{library}()(64bit)'" for library in libraries)
    return None


def advice_in_english(libraries: Mapping[str, str]) -> str:
    """Says which libraries to install, for when Qt, and so the translator, can't be loaded."""
    if command := install_command(libraries):
        return f"Qt needs system libraries that are not installed. Install them with: {command}"
    return f"Qt needs system libraries that are not installed: {', '.join(libraries)}"
