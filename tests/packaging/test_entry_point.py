import os
import subprocess
import sys

import pytest
from environment import ROOT

from wyrdbook import __version__

ENTRY_POINT = ROOT / "packaging" / "wyrdbook" / "__main__.py"
LAUNCHER = ROOT / "packaging" / "launch.py"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings all that it needs")


def run(*command, **variables):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("QT_", "WAYLAND", "XDG_SESS"))}
    environment = kept | {"DISPLAY": ""} | variables
    return subprocess.run([sys.executable, *command], env=environment, capture_output=True, encoding="utf-8")


def test_the_entry_point_runs_the_command_line():
    assert run(ENTRY_POINT, "--version").stdout == f"wyrdbook {__version__}\n"


@on_linux
@pytest.mark.parametrize(
    ("command", "library", "package"),
    [
        ((ENTRY_POINT, "--version"), "libglib-2.0.so.0", "libglib2.0-0"),
        ((LAUNCHER, "test", "--version"), "libEGL.so.1", "libegl1"),
    ],
)
def test_a_library_that_does_not_load_is_named_in_one_line(tmp_path, command, library, package):
    (tmp_path / library).touch()
    done = run(*command, LD_LIBRARY_PATH=str(tmp_path))
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert package in done.stderr or library in done.stderr
