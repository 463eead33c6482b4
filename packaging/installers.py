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
from wyrdbook.gui.system.identity import APP_ID


def build_exe(bundle: Path) -> Path:
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Inno Setup 6")
    compiler = shutil.which("iscc") or shutil.which("iscc", path=usual_place)
    if not compiler:
        sys.exit("The installer needs Inno Setup 6: install it, or put ISCC.exe on the PATH.")
    name = f"wyrdbook-{__version__}-setup"
    values = {"Version": __version__, "Id": APP_ID, "Bundle": bundle, "Icon": BUILD / "stage" / "wyrdbook.ico"}
    defines = [f"/D{key}={value}" for key, value in values.items()]
    script = ROOT / "packaging" / "windows" / "wyrdbook.iss"
    subprocess.run([compiler, "/Q", f"/O{DIST}", f"/F{name}", *defines, script], check=True)
    return DIST / f"{name}.exe"


def build_dmg(bundle: Path) -> Path:
    volume = fresh_folder(BUILD / "dmg")
    subprocess.run(["ditto", bundle, volume / bundle.name], check=True)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"wyrdbook-{__version__}-{platform.machine()}.dmg"
    options = ("-ov", "-format", "UDZO", "-volname", "Wyrdbook")
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", volume, image], check=True)
    return image
