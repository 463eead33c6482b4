import os
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.gui.system import libraries, packages
from wyrdbook.gui.system.display import platforms_to_try
from wyrdbook.gui.system.libraries import require_qt_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings all that it needs")


@pytest.fixture
def absent(monkeypatch):
    """A Debian system with no display, which lacks only the libraries put into this set."""
    names = set()
    for variable in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(packages, "_loads", lambda library: library not in names)
    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(libraries, "x_server_answers", lambda: os.environ["DISPLAY"] == "live")
    return names


@pytest.fixture
def wayland(absent, tmp_path, monkeypatch):
    (tmp_path / "wayland-1").touch()
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-1")
    return tmp_path / "wayland-1"


def complaint(display=True):
    try:
        require_qt_libraries(display)
    except FileProblem as problem:
        return words(problem.reason)
    return None


def test_all_missing_packages_are_named_in_one_command(absent, monkeypatch, language):
    monkeypatch.setenv("DISPLAY", "live")
    assert complaint() is None
    absent |= {"libEGL.so.1", "libxcb-cursor.so.0"}
    assert complaint().endswith(": sudo apt-get install libegl1 libxcb-cursor0")
    assert ("библиотек" in complaint()) == (language == "ru")


def test_printing_needs_no_display_and_none_of_its_libraries(absent):
    absent |= {*packages.X11, *packages.WAYLAND}
    assert complaint(display=False) is None
    absent.add("libGL.so.1")
    assert complaint(display=False).endswith("install libgl1")


@pytest.mark.parametrize(
    ("installer", "ending"), [("dnf", "sudo dnf install 'libEGL.so.1()(64bit)'"), ("other", "installed: libEGL.so.1")]
)
def test_other_systems_are_not_told_debians_names(absent, monkeypatch, installer, ending):
    monkeypatch.setattr(shutil, "which", lambda name: name == installer)
    absent.add("libEGL.so.1")
    assert complaint(display=False).endswith(ending)
    assert complaint(display=False) == packages.advice_in_english(packages.missing(packages.PAINTING))


def test_no_display_and_a_dead_display_are_told_apart(absent, monkeypatch):
    assert complaint().startswith("There is no display")
    monkeypatch.setenv("DISPLAY", "dead")
    assert complaint() == "The display “dead” does not accept connections."


def test_one_working_display_is_enough(absent, wayland, monkeypatch):
    monkeypatch.setenv("DISPLAY", "live")
    absent |= set(packages.X11)
    assert complaint() is None
    wayland.unlink()
    assert "libxcb-cursor0" in complaint()


@pytest.mark.parametrize(
    ("chosen", "tried"),
    [("", ["wayland"]), ("xcb", []), ("xcb;wayland-egl", ["wayland"]), ("offscreen:configfile=a", ["offscreen"])],
)
def test_a_chosen_platform_is_respected(wayland, monkeypatch, chosen, tried):
    monkeypatch.setenv("QT_QPA_PLATFORM", chosen)
    assert platforms_to_try() == tried


def test_other_operating_systems_are_not_checked(absent, monkeypatch):
    absent.add("libEGL.so.1")
    monkeypatch.setattr(sys, "platform", "win32")
    assert complaint() is None


@pytest.mark.skipif(not shutil.which("objdump"), reason="needs objdump, from binutils")
@pytest.mark.parametrize(
    ("binary", "known"),
    [
        ("lib/libQt6Core.so.6", packages.CORE),
        ("lib/libQt6Gui.so.6", packages.CORE | packages.PAINTING),
        ("lib/libQt6DBus.so.6", packages.CORE | packages.PAINTING),
        ("lib/libQt6Network.so.6", packages.CORE | packages.TOOLS),
        ("plugins/platforms/libqxcb.so", packages.CORE | packages.PAINTING | packages.X11),
        ("plugins/platforms/libqwayland.so", packages.CORE | packages.PAINTING | packages.WAYLAND),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_lists_hold_all_that_qt_links_to(binary, known):
    headers = subprocess.check_output(["objdump", "-p", Path(PySide6.__file__).parent / "Qt" / binary], text=True)
    needed = {line.split()[1] for line in headers.splitlines() if "NEEDED" in line}
    qts_own = ("libQt6", "libicu")
    come_with_others = ("ld-", "libc.", "libm.", "libresolv", "libgcc_s", "libgthread", "libbrotlicommon")
    assert needed
    assert {name for name in needed if not name.startswith(qts_own + come_with_others)} <= set(known)
