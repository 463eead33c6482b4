"""A checkout works as the package `wyrdbook`, with no copy in between."""

import shutil
import subprocess
import sys

from environment import ROOT

from wyrdbook.domain import campaign


def test_the_tests_run_the_files_at_their_real_paths():
    assert campaign.__file__ == str(ROOT / "domain" / "campaign.py")


def test_a_checkout_without_links_runs_its_own_files(tmp_path):
    root = tmp_path / "Ash's кампании"
    for folder in ("packaging/wyrdbook", "domain/core", "resources"):
        (root / folder).mkdir(parents=True)
    for name in ("packaging/launch.py", "packaging/wyrdbook/__init__.py", "domain/core/locations.py"):
        shutil.copy(ROOT / name, root / name)
    # This is what Git leaves in place of a link on Windows.
    (root / "packaging/wyrdbook/domain").write_text("../../domain")
    (root / "resources" / "note").write_text("edited later")
    code = "from wyrdbook.domain.core.locations import RESOURCES; print((RESOURCES / 'note').read_text())"
    assert (
        subprocess.check_output([sys.executable, "-S", "-c", code], cwd=root / "packaging").strip() == b"edited later"
    )
