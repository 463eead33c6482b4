"""Turns the wheel into a folder that runs without Python."""

import compileall
import os
import re
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path
from py_compile import PycInvalidationMode

import icons
import licences
import linux_launcher
from bundle_contents import carried_libraries
from environment import ROOT, say

from wyrdbook import __version__

BUILD = ROOT / "build"
DIST = ROOT / "dist"
MAX_MEGABYTES = 120


def fresh_folder(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def build_wheel() -> Path:
    """Build the wheel from the source archive, so that a file left out of either is missed in both."""
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", DIST], cwd=ROOT, check=True)
    pip = (sys.executable, "-m", "pip", "wheel", "--quiet", "--disable-pip-version-check", "--no-cache-dir")
    source = DIST / f"wyrdbook-{__version__}.tar.gz"
    subprocess.run([*pip, "--no-deps", "--no-build-isolation", "--wheel-dir", DIST, source], check=True)
    return DIST / f"wyrdbook-{__version__}-py3-none-any.whl"


def build() -> Path:
    if sys.platform == "linux" and not all(map(shutil.which, ("objdump", "strip", "patchelf", "dpkg-query"))):
        sys.exit("The Linux bundle is built on Debian or Ubuntu, with: sudo apt-get install binutils patchelf")
    stage = fresh_folder(BUILD / "stage")
    with zipfile.ZipFile(build_wheel()) as wheel:
        wheel.extractall(stage)
    icons.render(stage / "wyrdbook.ico", 256)
    icons.render(stage / "wyrdbook.icns", 1024)
    licences.collect(stage / "licences")
    options = ("--noconfirm", "--clean", "--log-level", "WARN", "--distpath", DIST, "--workpath", BUILD / "pyinstaller")
    spec = ROOT / "packaging" / "wyrdbook.spec"
    # The columns of each instruction take a fifth of the bytecode, and only mark up a source that the bundle lacks.
    python = (sys.executable, "-X", "no_debug_ranges")
    subprocess.run([*python, "-m", "PyInstaller", *options, spec, "--", stage], check=True)
    if lost := lost_imports((BUILD / "pyinstaller" / "wyrdbook" / "warn-wyrdbook.txt").read_text(encoding="utf-8")):
        sys.exit(f"The app imports modules that the bundle lacks: {', '.join(lost)}")
    if sys.platform == "darwin":
        # The application is signed, so the spec has put the licences into it.
        folder = DIST / "Wyrdbook.app"
    else:
        folder = DIST / "wyrdbook"
        shutil.copytree(stage / "licences", folder / "licences")
        compile_pyside_support(folder / "_internal" / "shiboken6")
    if sys.platform == "linux":
        linux_launcher.replace_loader(folder)
        forget_build_folders(folder)
        for library in carried_libraries(folder):
            licences.copy_from_debian(library.name, folder / "licences" / "system")
    size = megabytes(folder)
    say(f"The bundle takes {size:.1f} MB.")
    # Only the Linux bundle has been measured.
    if size > MAX_MEGABYTES and sys.platform == "linux":
        sys.exit(f"That is over the limit of {MAX_MEGABYTES} MB.")
    return folder


def compile_pyside_support(target: Path) -> None:
    """Unpack and compile PySide's support code, which it would otherwise compile from a zip at every start."""
    found = find_spec("shiboken6")
    assert found and found.origin
    scratch = fresh_folder(BUILD / "shiboken")
    shutil.copytree(Path(found.origin).parent, scratch / "shiboken6")
    unpack = [sys.executable, "-B", "-c", "import shiboken6"]
    subprocess.run(unpack, cwd=scratch, env=os.environ | {"SBK_EMBED": "0"}, check=True)
    support = shutil.copytree(scratch / "shiboken6" / "files.dir", target / "files.dir")
    # It writes type stubs for PySide's makers, and takes longer to import than all the rest.
    (support / "shibokensupport" / "signature" / "lib" / "pyi_generator.py").write_bytes(b"")
    # Installers change the times of files, by which bytecode is usually checked.
    unchecked = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(support, ddir="files.dir", quiet=1, invalidation_mode=unchecked):
        sys.exit("PySide's support files could not be compiled.")


def forget_build_folders(bundle: Path) -> None:
    """Remove the build machine's folders from the binaries, which would search them on a player's machine."""
    for library in (*bundle.rglob("*.so*"), linux_launcher.programs(bundle)[1]):
        if not library.is_symlink() and subprocess.check_output(["patchelf", "--print-rpath", library])[:1] == b"/":
            subprocess.run(["patchelf", "--remove-rpath", library], check=True)


def lost_imports(warnings: str) -> list[str]:
    """List the modules that the app always imports and the bundle lacks, from PyInstaller's report."""
    lost = []
    for kind, module, importers in re.findall(r"^(missing|excluded) module named '?([\w.]+)'? - (.*)", warnings, re.M):
        if kind == "missing" and "." in module:
            # The report can't tell a submodule from any other imported name.
            continue
        ways = re.findall(r"\bwyrdbook[\w.]* \(([^)]*)\)", importers)
        if any("conditional" not in way and "optional" not in way for way in ways):
            lost.append(module)
    return lost


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6
