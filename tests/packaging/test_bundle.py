import shutil
import subprocess
import sys
from pathlib import PurePath

import licences
import linux_launcher
import pytest
from bundle import lost_imports
from bundle_contents import trim

LINKS = {
    "QtGui.abi3.so": ["libQt6Gui.so.6"],
    "libQt6Gui.so.6": ["libQt6DBus.so.6", "libGL.so.1"],
    "libqvnc.so": ["libQt6Network.so.6"],
    "qwindows.dll": ["Qt6Gui.dll"],
    "libqcocoa.dylib": ["QtGui"],
}


def trimmed(places):
    def kind(place):
        return "SYMLINK" if place.startswith(("libQt", "Qt")) else "DATA" if place.endswith(".qm") else "BINARY"

    entries = [(place, PurePath(place).name, kind(place)) for place in places]
    return [place for place, _, _ in trim(entries, ("en", "ru"), lambda name: LINKS.get(name, ()))]


def test_the_bundle_keeps_what_its_plugins_link_to_and_no_more():
    kept = [
        "PySide6/QtGui.abi3.so",
        "PySide6/Qt/lib/libQt6Gui.so.6",
        "PySide6/Qt/lib/libQt6DBus.so.6",
        "libQt6DBus.so.6",
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        "PySide6/Qt/plugins/printsupport/libcupsprintersupport.so",
        "PySide6/Qt/translations/qtbase_ru.qm",
        "wyrdbook/translations/wyrdbook_ru.qm",
        "libpython3.11.so.1.0",
        "libxcb-cursor.so.0",
        "PySide6/plugins/platforms/qwindows.dll",
        "PySide6/Qt6Gui.dll",
        "libffi-8.dll",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
    ]
    dropped = [
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/Qt/plugins/tls/libqopensslbackend.so",
        "PySide6/Qt/lib/libQt6Network.so.6",
        "libQt6Network.so.6",
        "PySide6/Qt/translations/qtbase_de.qm",
        "libfontconfig.so.1",
        "PySide6/Qt6Network.dll",
        "PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork",
        "QtNetwork",
    ]
    assert trimmed(kept + dropped) == kept


def test_a_module_that_the_app_needs_and_the_bundle_lacks_is_reported():
    report = (
        "missing module named winreg - imported by platform (delayed), wyrdbook.gui.theme (conditional)\n"
        "missing module named sqlite3.Connection - imported by sqlite3 (top-level), wyrdbook.domain.x (top-level)\n"
        "excluded module named ssl - imported by http.client (top-level)\n"
        "excluded module named 'PySide6.QtNetwork' - imported by a (optional), wyrdbook.gui.window (delayed)\n"
    )
    assert lost_imports(report) == ["PySide6.QtNetwork"]


def test_licences_are_gathered_for_indirect_dependencies_too():
    assert {"openpyxl", "et_xmlfile", "shiboken6"} <= set(licences.libraries())
    assert "pytest" not in licences.libraries()


@pytest.mark.skipif(sys.platform != "linux", reason="Only the Linux bundle has this launcher.")
def test_the_linux_launcher_works_through_a_link_and_passes_its_arguments_on_whole(tmp_path):
    script, python = linux_launcher.programs(tmp_path / "my games")
    python.parent.mkdir(parents=True)
    shutil.copy(linux_launcher.SCRIPT, script)
    python.write_text('#!/bin/sh\nshift 3\nprintf "%s\\n" "$LD_LIBRARY_PATH" "$@"\n')
    for program in (script, python):
        program.chmod(0o755)
    (tmp_path / "link").symlink_to(script)
    printed = subprocess.check_output([tmp_path / "link", "a $b*.wyrd", "--version"], env={}, text=True)
    assert printed.splitlines() == [str(python.parent), "a $b*.wyrd", "--version"]
