"""Gathers the licences of everything that the bundle holds."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from environment import ROOT

TEXTS = ROOT / "packaging" / "licence_texts"
# Their wheels hold no licence, so it is among TEXTS.
QT_PACKAGES = ("pyside6_essentials", "shiboken6")


def _is_licence(name: str) -> bool:
    return name.upper().startswith(("LICEN", "COPYING", "NOTICE"))


def libraries(name: str = "wyrdbook") -> dict[str, metadata.Distribution]:
    """Find every library that a package needs at run time, directly or not."""
    found: dict[str, metadata.Distribution] = {}
    for requirement in metadata.requires(name) or ():
        if ";" not in requirement:
            library = re.split(r"[^\w.-]", requirement)[0].lower().replace("-", "_")
            found |= {library: metadata.distribution(library), **libraries(library)}
    return found


def _copy(sources: list[Path], folder: Path) -> None:
    if not sources:
        sys.exit(f"No licence was found for {folder.name}.")
    folder.mkdir(parents=True, exist_ok=True)
    for source in sources:
        shutil.copyfile(source, folder / source.name)


def collect(folder: Path) -> None:
    _copy(sorted(TEXTS.iterdir()), folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "Wyrdbook.txt")
    for kind in ("fonts", "icons"):
        if borrowed := [path for path in (ROOT / "resources" / kind).iterdir() if path.stem != "wyrdbook"]:
            _copy([path for path in borrowed if _is_licence(path.name)], folder / kind)
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    _copy([path for path in places if path.exists()], folder / "Python")
    versions = [f"Python {sys.version.split()[0]}"]
    for name, library in sorted({**libraries(), "pyinstaller": metadata.distribution("pyinstaller")}.items()):
        versions.append(f"{library.name} {library.version}")
        if name not in QT_PACKAGES:
            files = [file for file in library.files or () if file.parts[0].endswith(".dist-info")]
            _copy([Path(file.locate()) for file in files if _is_licence(file.name)], folder / "libraries" / name)
    with (folder / "README.txt").open("a", encoding="utf-8") as summary:
        summary.writelines(f"  {version}\n" for version in versions)


def copy_from_debian(library: str, folder: Path) -> None:
    found = subprocess.run(["dpkg-query", "--search", f"*/{library}"], check=True, capture_output=True, text=True)
    package = found.stdout.split(":")[0]
    folder.mkdir(exist_ok=True)
    shutil.copyfile(Path("/usr/share/doc", package, "copyright"), folder / f"{package}.txt")
