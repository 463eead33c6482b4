"""Makes the Linux bundle start with Python's own program, in place of PyInstaller's loader.

That loader runs on Python's shared library. Debian optimises only the program, and the library is a quarter slower.
"""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from environment import ROOT

SCRIPT = ROOT / "packaging" / "linux" / "launcher.sh"
INTERPRETER = "wyrdbook-python"
COMPRESSED = ("email", "http", "markdown_it", "openpyxl", "pypdf", "xml")
"""Large packages that start-up doesn't need, and that hold nothing but Python."""


def programs(bundle: Path) -> tuple[Path, Path]:
    """The script that users run, and the Python that it hands over to."""
    return bundle / "wyrdbook", bundle / "_internal" / INTERPRETER


def replace_loader(bundle: Path) -> None:
    script, python = programs(bundle)
    internal = python.parent
    shutil.copy(SCRIPT, script)
    shutil.copy(Path(sys.executable).resolve(), python)
    for program in (script, python):
        program.chmod(0o755)
    needed = subprocess.check_output(["patchelf", "--print-needed", python], text=True).split()
    for library in internal.glob("libpython*"):
        if library.name not in needed:
            library.unlink()
    archive = _compress(internal)
    # With this file Python looks for modules only in the places that it lists, and ignores the system's own.
    compiled = next(internal.glob("python3*/lib-dynload")).relative_to(internal)
    python.with_suffix("._pth").write_text(f".\n{compiled}\n{archive.name}\n", encoding="ascii")


def _compress(internal: Path) -> Path:
    with zipfile.ZipFile(path := internal / "packages.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for package in COMPRESSED:
            for module in sorted((internal / package).rglob("*.pyc")):
                archive.write(module, module.relative_to(internal))
            shutil.rmtree(internal / package)
    return path
