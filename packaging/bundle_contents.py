"""What goes into the bundle, out of all that PyInstaller finds."""

from collections.abc import Callable, Iterable
from pathlib import Path, PurePath

# PyInstaller's own: the place in the bundle, the source (or a link's target), and the kind.
Entry = tuple[str, str, str]

# Whole groups of Qt's plugins (None), or single ones, named without "lib" and the suffix.
PLUGINS: dict[str, set[str] | None] = {
    "iconengines": None,
    "imageformats": {"qgif", "qico", "qjpeg", "qsvg", "qwebp"},
    "platforminputcontexts": {"composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"},
    "platforms": {"qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"},
    "platformthemes": {"qxdgdesktopportal"},
    "printsupport": None,
    "styles": None,
    "wayland-decoration-client": None,
    "wayland-shell-integration": {"xdg-shell"},
}
# The Linux libraries that a desktop may well lack. All others are the system's, and must be: they talk to its
# drivers, fonts and services.
CARRIED = (
    "libffi.so",
    "libsqlite3.so",
    "libxcb-cursor.so",
    "libxcb-icccm.so",
    "libxcb-image.so",
    "libxcb-keysyms.so",
    "libxcb-render-util.so",
    "libxcb-util.so",
)
# The app is offline and draws no OpenGL; the rest are optional imports of its libraries.
EXCLUDED_MODULES = (
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "ssl", "_ssl", "_hashlib"),
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "readline", "curses", "tkinter"),
    *("setuptools", "pkg_resources", "pydoc", "unittest", "doctest", "pdb", "PIL", "numpy", "lxml"),
    *("asyncio", "_pydecimal"),
    # Nothing needs these, and PyInstaller and msgspec would import them at every start.
    *("multiprocessing", "typing_extensions"),
)


def app_modules(package: Path) -> list[str]:
    """List every module of the app, since PyInstaller can't find those that are imported by name."""
    paths = (path.relative_to(package.parent).with_suffix("") for path in sorted(package.rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def app_files(package: Path) -> list[tuple[str, str]]:
    return [(str(package / folder), f"wyrdbook/{folder}") for folder in ("docs", "resources", "translations")]


def carried_libraries(bundle: Path) -> list[Path]:
    return [path for path in sorted((bundle / "_internal").iterdir()) if path.name.startswith(CARRIED)]


def _is_wanted(place: PurePath, languages: Iterable[str]) -> bool:
    if place.parts[0] != "PySide6":
        return True
    if place.suffix == ".qm":
        return place.name in (f"qtbase_{language}.qm" for language in languages)
    if place.parent.parent.name == "plugins":
        names = PLUGINS.get(place.parent.name, set())
        return names is None or place.stem.removeprefix("lib") in names
    return place.name != "opengl32sw.dll"


def _is_qt_library(place: PurePath) -> bool:
    framework = any(part.endswith(".framework") for part in place.parts)
    return place.parts[0] == "PySide6" and (framework or place.name.startswith(("libQt6", "Qt6")))


def _is_of_the_system(place: PurePath) -> bool:
    shared = len(place.parts) == 1 and place.name.startswith("lib") and ".so" in place.suffixes
    return shared and not place.name.startswith(("libpython", *CARRIED))


def trim(entries: Iterable[Entry], languages: Iterable[str], links_of: Callable[[str], Iterable[str]]) -> list[Entry]:
    """Drop spare plugins and translations, the parts of Qt that only they link to, and the system's libraries."""
    entries = [entry for entry in entries if _is_wanted(PurePath(entry[0]), languages)]
    binaries = {PurePath(place): source for place, source, kind in entries if kind in ("BINARY", "EXTENSION")}
    spare = {place.name: source for place, source in binaries.items() if _is_qt_library(place)}
    users = [source for place, source in binaries.items() if place.parts[0] == "PySide6" and place.name not in spare]
    while users:
        users += [spare.pop(name) for name in links_of(users.pop()) if name in spare]

    def is_kept(place: PurePath, kind: str) -> bool:
        if any(part.removesuffix(".framework") in spare for part in place.parts):
            return False
        return kind == "SYMLINK" or not _is_of_the_system(place)

    return [entry for entry in entries if is_kept(PurePath(entry[0]), entry[2])]
