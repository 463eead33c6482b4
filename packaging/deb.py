"""Packs the bundle as a Debian package."""

import gzip
import hashlib
import os
import shutil
import subprocess
import sys
import time
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

import icons
import linux_launcher
from bundle import BUILD, DIST, fresh_folder, megabytes
from bundle_contents import carried_libraries
from environment import ROOT

from wyrdbook import __version__
from wyrdbook.gui.system.identity import APP_ID

TEMPLATES = ROOT / "packaging" / "linux"
# Where each goes under /usr/share.
SHARED = {
    "wyrdbook.desktop": f"applications/{APP_ID}.desktop",
    "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
    "mime.xml": f"mime/packages/{APP_ID}.xml",
    "wyrdbook.6": "man/man6/wyrdbook.6.gz",
    "changelog": "doc/wyrdbook/changelog.gz",
    "copyright": "doc/wyrdbook/copyright",
    "lintian-overrides": "lintian/overrides/wyrdbook",
}
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def require_tools() -> None:
    if not shutil.which("dpkg-shlibdeps"):
        sys.exit("A Debian package is built on Debian or Ubuntu, with: sudo apt-get install dpkg-dev")


def filled(template: str, **values: object) -> bytes:
    built = datetime.fromtimestamp(int(os.environ.get("SOURCE_DATE_EPOCH", time.time())), UTC)
    name = os.environ.get("DEBFULLNAME", "The Wyrdbook contributors")
    address = os.environ.get("DEBEMAIL", "maintainers@wyrdbook.invalid")
    values |= {"id": APP_ID, "version": __version__, "maintainer": f"{name} <{address}>"}
    values |= {"date": built.date(), "time": format_datetime(built), "licence": (ROOT / "LICENSE").read_text("utf-8")}
    return Template((TEMPLATES / template).read_text(encoding="utf-8")).substitute(values).encode()


def write_desktop_files(share: Path) -> None:
    for template, place in SHARED.items():
        path = share / place
        path.parent.mkdir(parents=True, exist_ok=True)
        content = filled(template)
        path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)
    theme = share / "icons" / "hicolor"
    for size in ICON_SIZES:
        icons.render(theme / f"{size}x{size}" / "apps" / f"{APP_ID}.png", size)
    (theme / "scalable" / "apps").mkdir(parents=True)
    shutil.copyfile(icons.ICON, theme / "scalable" / "apps" / f"{APP_ID}.svg")


def _files(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink()]


def _dependencies(root: Path, program: Path) -> str:
    """The packages that hold what the bundle links to, at the versions that have the symbols that it uses."""
    binaries = [path for path in _files(program) if path.read_bytes().startswith(b"\x7fELF")]
    # dpkg-shlibdeps expects to be in a source package.
    source = root.parent.parent
    (source / "debian" / "control").write_text("Source: wyrdbook\n\nPackage: wyrdbook\nArchitecture: any\n")
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", f"-l{program / '_internal'}", *map(str, binaries)]
    found = subprocess.run(command, cwd=source, check=True, capture_output=True, text=True)
    return found.stdout.strip().removeprefix("shlibs:Depends=")


def build(bundle: Path) -> Path:
    root = fresh_folder(BUILD / "deb") / "debian" / "wyrdbook"
    control, program, share = root / "DEBIAN", root / "usr" / "lib" / "wyrdbook", root / "usr" / "share"
    control.mkdir(parents=True)
    shutil.copytree(bundle, program, symlinks=True)
    # A package can ask for these, and so get their security updates.
    for library in carried_libraries(program):
        library.unlink()
    shutil.rmtree(program / "licences" / "system")
    write_desktop_files(share)
    (program / "licences").rename(share / "doc" / "wyrdbook" / "licences")
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / "wyrdbook").symlink_to("../lib/wyrdbook/wyrdbook")

    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    size = round(megabytes(root) * 1e6 / 1024)
    depends = _dependencies(root, program)
    (control / "control").write_bytes(filled("control", architecture=architecture, size=size, depends=depends))
    sums = (f"{hashlib.md5(p.read_bytes()).hexdigest()}  {p.relative_to(root)}\n" for p in _files(root / "usr"))
    (control / "md5sums").write_text("".join(sums), encoding="utf-8")
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in linux_launcher.programs(program) else 0o644)
    package = DIST / f"wyrdbook_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package], check=True)
    return package
