"""Keeps a checkout's .venv in step with the pinned list. Only the standard library can be imported here."""

import hashlib
import os
import runpy
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent


def say(text: str) -> None:
    """Print to standard error. Standard output is the app's, and scripts read JSON from it."""
    print(text, file=sys.stderr, flush=True)


def require_libraries(*groups: str) -> None:
    """Stop if a library of these groups is missing, and then name all that are, so that one install is enough."""
    system = runpy.run_path(str(ROOT / "gui" / "system" / "packages.py"))
    if any(system["missing"](system[group]) for group in groups):
        everything = system["CORE"] | system["TOOLS"] | system["PAINTING"] | system["X11"]
        sys.exit(system["advice_in_english"](system["missing"](everything)))


def hand_over(program: Path, *arguments: str) -> NoReturn:
    if sys.platform == "win32":
        # There, exec gives the prompt back while the program still runs.
        sys.exit(subprocess.call([program, *arguments]))
    os.execv(program, [str(program), *arguments])


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    except OSError:
        return False


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self.stamp = self.folder / "wyrdbook.stamp"

    def prepare(self) -> Path:
        """Install and compile whatever is out of date, and return the environment's Python."""
        if not self.is_current():
            require_libraries("CORE", "TOOLS")
            self.install()
        elif self.translations_are_stale():
            self.compile_translations()
        return self.python

    def fingerprint(self) -> str:
        digest = hashlib.sha256(os.fsencode(self.root) + repr(sys.version_info[:2]).encode())
        for path in (self.root / "requirements.txt", self.root / "pyproject.toml"):
            digest.update(path.read_bytes())
        return digest.hexdigest()

    def is_current(self) -> bool:
        present = self.python.exists() and self.stamp.exists()
        return present and self.stamp.read_bytes() == self.fingerprint().encode()

    def translations_are_stale(self) -> bool:
        for source in (self.root / "translations").glob("*.ts"):
            compiled = source.with_name(f"wyrdbook_{source.stem.rpartition('_')[2]}.qm")
            if not compiled.exists() or compiled.stat().st_mtime_ns < source.stat().st_mtime_ns:
                return True
        return False

    def compile_translations(self) -> None:
        code = "import runpy, sys; runpy.run_path(sys.argv[1])['compile_all']()"
        if not succeeds(self.python, "-P", "-c", code, self.root / "packaging" / "catalogs.py"):
            sys.exit("The translations could not be compiled.")

    def install(self) -> None:
        say(f"Preparing {self.folder}. This is done once, needs the network, and takes a minute or two.")
        if not (self.is_of_this_python() and self.has_pip()):
            self.create()
        self.stamp.unlink(missing_ok=True)
        pip = (self.python, "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        if not succeeds(*pip, "--requirement", self.root / "requirements.txt"):
            sys.exit("The packages in requirements.txt could not be installed. Mend what pip reports, and start again.")
        if not succeeds(*pip, "--no-deps", "--no-build-isolation", "--editable", self.root):
            sys.exit("Wyrdbook could not be installed into its environment. Mend what pip reports, and start again.")
        self.shorten_path_file()
        # Where Python is told to write no bytecode, every start would compile the whole app.
        succeeds(self.python, "-P", "-m", "compileall", "-q", self.root / "domain", self.root / "gui", quiet=True)
        self.stamp.write_bytes(self.fingerprint().encode())

    def shorten_path_file(self) -> None:
        """Make the .pth file's path relative. Python 3.11 on Windows would garble a folder such as C:\\Иван in it."""
        for path in self.folder.glob("Lib/site-packages/*wyrdbook*.pth"):
            path.write_text(os.path.relpath(self.root / "packaging", path.parent), encoding="ascii")

    def is_of_this_python(self) -> bool:
        """Whether the environment was made by this version of Python."""
        check = f"import sys; sys.exit(sys.version_info[:2] != {sys.version_info[:2]})"
        return succeeds(self.python, "-P", "-c", check, quiet=True)

    def has_pip(self) -> bool:
        """Whether the environment has pip, after installing it into one that uv made."""
        run_module = (self.python, "-P", "-m")
        return succeeds(*run_module, "pip", "--version", quiet=True) or succeeds(*run_module, "ensurepip", quiet=True)

    def create(self) -> None:
        if not succeeds(sys.executable, "-P", "-m", "venv", "--clear", self.folder):
            sys.exit(f"{self.folder} could not be created. On Debian and Ubuntu, this needs the package python3-venv.")
