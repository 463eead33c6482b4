import errno
from pathlib import Path

from wyrdbook.domain.storage.part_files import takes_files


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
