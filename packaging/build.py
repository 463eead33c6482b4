"""Builds Wyrdbook, into dist/, for the system that it runs on."""

import argparse
import subprocess
import sys
from pathlib import Path

from environment import ROOT, Environment, hand_over, require_libraries, say

TARGETS = {
    "wheel": ("a Python wheel", None),
    "bundle": ("a folder that runs without Python", None),
    "deb": ("the bundle, and a Debian package of it", "linux"),
    "exe": ("the bundle, and a Windows installer of it (needs NSIS 3)", "win32"),
    "dmg": ("the bundle, and a macOS disk image of it", "darwin"),
}


def build(target: str) -> Path:
    # These need the packages of the prepared environment.
    import bundle
    import deb
    import installers

    if target == "wheel":
        return bundle.build_wheel()
    if target == "deb":
        deb.require_tools()
    folder = bundle.build()
    packers = {"deb": deb.build, "exe": installers.build_exe, "dmg": installers.build_dmg}
    return packers[target](folder) if target in packers else folder


def main() -> None:
    listing = "".join(f"\n  {name:8}{summary}" for name, (summary, _) in TARGETS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"targets:{listing}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("target", choices=TARGETS)
    target = parser.parse_args().target
    if TARGETS[target][1] not in (None, sys.platform):
        parser.error(f"{target} can be built only on the system that it is for")
    if target != "wheel":
        require_libraries("CORE", "TOOLS", "PAINTING", "X11")
    environment = Environment(ROOT)
    python = environment.prepare()
    if Path(sys.prefix).resolve() != environment.folder.resolve():
        hand_over(python, __file__, target)
    try:
        say(f"Built {build(target).relative_to(ROOT)}")
    except subprocess.CalledProcessError as failure:
        sys.exit(f"This failed: {' '.join(map(str, failure.cmd))}\n{failure.stderr or ''}")


if __name__ == "__main__":
    main()
