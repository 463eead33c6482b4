import errno
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.storage import part_files
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.part_files import part_file_beside, replace_file, takes_files


def test_a_folder_is_tried_and_left_as_it_was(tmp_path):
    (folder := tmp_path / "campaigns").mkdir()
    assert takes_files(folder)
    assert not list(folder.iterdir())
    assert not takes_files(folder / "missing")


def test_a_folder_that_only_seems_writable_takes_no_files(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr("os.access", lambda place, mode: True)
    monkeypatch.setattr(Path, "open", refuse)
    assert not takes_files(tmp_path)


def test_a_part_file_holds_no_lock_that_would_bar_writing_on_a_share(tmp_path):
    fcntl = pytest.importorskip("fcntl", reason="Windows has no flock.")
    with part_file_beside(tmp_path / "new.wyrd") as draft, draft.open("wb") as other:
        fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert other.write(b"whole") == 5


def test_on_macos_new_files_and_campaigns_are_flushed_through_the_drives_cache(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, what: asked.append(what)))
    monkeypatch.setattr(part_files, "sys", SimpleNamespace(platform="darwin"))
    replace_file(tmp_path / "sheet.pdf", b"%PDF")
    assert asked == [51]
    CampaignFile.create(tmp_path / "new.wyrd", Campaign())
    assert len(asked) > 1
