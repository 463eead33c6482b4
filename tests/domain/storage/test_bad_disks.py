"""Disks that are really full and files that are really read-only."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.domain.storage.scribe import PAIR, assert_true_to_disk, contents, ids, known, said, scene, sql, typed
from wyrdbook.domain.core.language import words
from wyrdbook.domain.storage import database, migration, problems, search, search_index
from wyrdbook.domain.storage.backups import backups_of
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.restoring import back_up, contents_of

resource = pytest.importorskip(
    "resource", reason="Windows can't limit the size of a file, which stands in for a full disk"
)
NOBODY_UID = 65534
RELEASED = Path(__file__).parents[2] / "released"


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


def old_campaign(version, folder):
    return Path(shutil.copy(RELEASED / f"version-{version}" / "d100.wyrd", folder))


def assert_readable(file, elsewhere):
    assert file.campaign.named("Вера") and file.search("Вера") and len(list(file.steps())) == file.step_count()
    assert file.save_copy(elsewhere / "copy.wyrd")
    assert CampaignFile.open(elsewhere / "copy.wyrd").campaign == file.campaign


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("backups_too", [True, False])
def test_an_old_campaign_on_a_full_disk_is_read_and_is_upgraded_once_there_is_room(
    small_disk, tmp_path, monkeypatch, version, backups_too
):
    path = old_campaign(version, small_disk)
    before = path.read_bytes()
    if backups_too:
        monkeypatch.setenv("WYRDBOOK_HOME", str(small_disk / "home"))
    monkeypatch.setattr(tempfile, "tempdir", str(small_disk))
    (filler := small_disk / "filler").write_bytes(bytes(shutil.disk_usage(small_disk).free))
    file = CampaignFile.open(path)
    assert_readable(file, tmp_path)
    for change in (lambda: file.commit(scene(2)), file.undo, lambda: file.put_picture(b"portrait")):
        with pytest.raises(problems.CampaignProblem) as raised:
            change()
        assert "the disk is full" in words(raised.value.reason)
    assert path.read_bytes() == before
    filler.unlink()
    file.commit(scene(77))
    assert (CampaignFile.open(path).campaign.scene, len(backups_of(file.identity))) == (77, 1)


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_campaign_is_read_though_nothing_can_be_written(tmp_path, version):
    path = old_campaign(version, tmp_path)
    with files_limited_to(0):
        file = CampaignFile.open(path)
        assert file.search("Вера")
        with pytest.raises(problems.NotUpgraded):
            file.undo()
    assert_readable(file, tmp_path)


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_campaign_is_read_though_the_data_and_temporary_folders_are_read_only(
    shared_folder, monkeypatch, version
):
    assert migration.copy_to_memory, "loaded while the source can still be read"
    (path := old_campaign(version, shared_folder)).chmod(0o666)
    (locked := shared_folder / "locked").mkdir(0o555)
    monkeypatch.setenv("WYRDBOOK_HOME", str(locked))
    monkeypatch.setattr(tempfile, "tempdir", str(locked))
    with unprivileged():
        file = CampaignFile.open(path)
        assert_readable(file, shared_folder)
        with pytest.raises(problems.NotUpgraded) as raised:
            file.commit(scene(2))
    assert str(locked) in words(raised.value.reason) and "read-only" in words(raised.value.reason)
    assert sql(path, "PRAGMA user_version") == [(version,)]


def test_a_backup_is_read_with_no_room_anywhere(file):
    backup = back_up(file)
    with files_limited_to(0):
        assert contents_of(backup).campaign == PAIR
