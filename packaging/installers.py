"""Packs the bundle for Windows and macOS."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from bundle import BUILD, DIST, fresh_folder
from environment import ROOT

from wyrdbook import __version__


def build_exe(bundle: Path) -> Path:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    compiler = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if not compiler:
        sys.exit("The installer needs NSIS 3: install it, or put makensis.exe on the PATH.")
    setup = DIST / f"wyrdbook-{__version__}-setup.exe"
    values = {"Version": __version__, "Bundle": bundle, "Icon": BUILD / "stage" / "wyrdbook.ico", "Out": setup}
    defines = [f"-D{key}={value}" for key, value in values.items()]
    script = ROOT / "packaging" / "windows" / "wyrdbook.nsi"
    subprocess.run([compiler, "-V2", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    return setup


def build_dmg(bundle: Path) -> Path:
    volume = fresh_folder(BUILD / "dmg")
    subprocess.run(["ditto", bundle, volume / bundle.name], check=True)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"wyrdbook-{__version__}-{platform.machine()}.dmg"
    options = ("-ov", "-format", "UDZO", "-volname", "Wyrdbook")
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", volume, image], check=True)
    return image
