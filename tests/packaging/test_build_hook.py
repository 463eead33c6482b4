import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from build_hook import FOLDERS, link_package
from environment import ROOT


def refuse_links(*arguments, **options):
    raise OSError(1314, "A required privilege is not held by the client")


@pytest.mark.parametrize("links_allowed", [True, False])
def test_an_editable_install_runs_the_checkouts_own_files(tmp_path, monkeypatch, links_allowed):
    root = tmp_path / "Ash's кампании"
    shutil.copytree(ROOT / "packaging" / "package", root / "packaging" / "package")
    for folder in FOLDERS:
        (root / folder).mkdir()
    (root / "domain" / "__init__.py").touch()
    if not links_allowed:
        monkeypatch.setattr(Path, "symlink_to", refuse_links)
    link_package(root)
    link_package(root)
    (root / "domain" / "core").mkdir()
    shutil.copy(ROOT / "domain" / "core" / "locations.py", root / "domain" / "core")
    (root / "resources" / "note").write_text("edited later")
    code = "from wyrdbook.domain.core.locations import RESOURCES; print((RESOURCES / 'note').read_text())"
    assert (
        subprocess.check_output([sys.executable, "-S", "-c", code], cwd=root / ".editable").strip() == b"edited later"
    )
