"""Disks that are really full and files that are really read-only."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.domain.storage.scribe import PAIR, assert_true_to_disk, contents, ids, known, said, scene, sql, typed
from wyrdbook.domain.storage import database, problems, search, search_index
from wyrdbook.domain.storage.backups import backups_of
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.restoring import back_up

resource = pytest.importorskip(
    "resource", reason="Windows can't limit the size of a file, which stands in for a full disk"
)
NOBODY_UID = 65534


@contextmanager
def files_limited_to(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def unprivileged():
    """Root may write anywhere, so it becomes an ordinary user for a while."""
    if os.getuid():
        yield
        return
    assert search.find and search_index.wording(), "loaded while the source can still be read"
    os.setresuid(NOBODY_UID, NOBODY_UID, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.fixture
def shared_folder():
    """Unlike tmp_path, any user can reach it."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name)


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "stick").mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=512k", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("a tmpfs can't be mounted here")
    yield folder
    subprocess.run(["umount", folder], check=True)


def fill_up(file, kind):
    with pytest.raises(kind):
        for number in range(100):
            before = known(file)
            file.commit(typed(str(number) * 30_000))
    assert known(file) == before


def test_a_full_disk_loses_nothing_and_a_copy_goes_elsewhere(small_disk, tmp_path):
    file = CampaignFile.create(small_disk / "full.wyrd", PAIR)
    fill_up(file, problems.DiskFull)
    assert_true_to_disk(file)
    with pytest.raises(problems.DiskFull):
        file.save_copy(small_disk / "copy.wyrd")
    assert list(small_disk.iterdir()) == [file.path]
    assert file.save_copy(tmp_path / "copy.wyrd")
    assert list(CampaignFile.open(tmp_path / "copy.wyrd").steps()) == list(file.steps())


def test_sqlites_disk_full_is_named_and_loses_nothing(file, monkeypatch):
    connect = database.connect

    def cramped(*arguments):
        db = connect(*arguments)
        db.execute("PRAGMA max_page_count = 60")
        return db

    monkeypatch.setattr(database, "connect", cramped)
    fill_up(file, problems.DiskFull)
    assert_true_to_disk(file)


@pytest.mark.parametrize("room", [-60_000, 0, 100_000])
def test_a_write_that_fails_midway_loses_nothing(file, room):
    with files_limited_to(file.path.stat().st_size + room):
        fill_up(file, problems.WriteFailed)
    assert_true_to_disk(file)
    assert file.commit(scene(2)) == CampaignFile.open(file.path).head


def test_a_copy_or_backup_with_no_room_names_its_target_and_leaves_nothing(file):
    first = back_up(file)
    with files_limited_to(20_000):
        with pytest.raises(problems.WriteFailed) as raised:
            file.save_copy(file.path.with_name("copy.wyrd"))
        with pytest.raises(problems.BackupFailed):
            back_up(file)
    assert raised.value.path.name == "copy.wyrd"
    assert (list(file.path.parent.iterdir()), backups_of(file.identity)) == ([file.path], [first])


@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)], ids=["file", "folder"])
def test_a_read_only_campaign_can_be_read_searched_and_copied(shared_folder, file_mode, folder_mode):
    (folder := shared_folder / "locked").mkdir()
    path = CampaignFile.create_from(folder / "a.wyrd", PAIR, [said("тень")] * 100, {}).path
    sql(path, "UPDATE search_status SET wording = 'old'")
    sql(path, "DELETE FROM search_entries")
    sql(path, "DELETE FROM snapshots")
    path.chmod(file_mode)
    folder.chmod(folder_mode)
    before = contents(folder)
    with unprivileged():
        file = CampaignFile.open(path)
        for change in (lambda: file.commit(scene(2)), file.undo):
            with pytest.raises(problems.ReadOnly):
                change()
        assert ids(file.search("тень", limit=2)) == [100, 99]
        assert file.save_copy(shared_folder / "copy.wyrd")
        assert CampaignFile.open(shared_folder / "copy.wyrd").commit(scene(2)).id == 101
    assert contents(folder) == before
    assert_true_to_disk(file)


def test_a_forbidden_file_or_folder_is_named(shared_folder):
    path = CampaignFile.create(shared_folder / "private.wyrd").path
    path.chmod(0)
    shared_folder.chmod(0o555)
    with unprivileged():
        with pytest.raises(problems.Forbidden):
            CampaignFile.open(path)
        with pytest.raises(problems.ReadOnly):
            CampaignFile.create(shared_folder / "new.wyrd")
