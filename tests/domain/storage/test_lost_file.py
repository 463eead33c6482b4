"""A file that another writer, a sync client or an unplugged stick changes while it is open."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.domain.storage.scribe import (
    PAIR,
    assert_true_to_disk,
    contents,
    ids,
    known,
    long_campaign,
    scene,
    sql,
    typed,
)
from wyrdbook.domain.storage import database, problems, recent_steps
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.restoring import back_up


@pytest.fixture(params=["a new connection each time", "a kept connection"])
def file(file, request):
    file.connection.keep(request.param == "a kept connection")
    file.reload()
    yield file
    file.connection.keep(False)


def test_a_second_writer_never_overwrites_the_first(file):
    file.commit(scene(2))
    other = CampaignFile.open(file.path)
    other.commit(scene(3))
    before = contents(file.path.parent)
    for change in (lambda: file.commit(scene(9)), file.undo, file.redo):
        with pytest.raises(problems.ChangedElsewhere):
            change()
    assert contents(file.path.parent) == before
    assert (file.reload(), file.reload(), file.campaign.scene) == (True, False, 3)
    other.undo()
    assert (file.reload(), file.redo().id) == (True, 2)


def test_racing_writers_lose_no_step(path):
    def count_up(_):
        file, done = CampaignFile.open_or_create(path), 0
        while done < 25:
            try:
                file.commit(scene(file.campaign.scene + 1))
                done += 1
            except problems.ChangedElsewhere:
                file.reload()

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(count_up, range(3)))
    file = CampaignFile.open(path)
    assert (file.campaign.scene, ids(file.steps())) == (76, list(range(1, 76)))


def test_a_lock_that_is_never_released_is_named(file, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    with database.transaction(file.path, write=True), pytest.raises(problems.Busy):
        file.commit(scene(2))
    assert file.commit(scene(2)).id == 1


def test_a_synced_copy_that_only_went_further_is_new_steps(file, tmp_path):
    laptop = CampaignFile.open(shutil.copy(file.path, tmp_path / "laptop.wyrd"))
    laptop.commit(scene(7))
    laptop.path.replace(file.path)
    assert (file.reload(), file.campaign.scene) == (True, 7)


def diverged(path, older):
    other = CampaignFile.open(older)
    for number in range(5):
        other.commit(scene(number))
    older.replace(path)


MISHAPS = {
    "deleted": (lambda path, _: path.unlink(), problems.Removed),
    "unplugged": (lambda path, _: shutil.rmtree(path.parent), problems.Removed),
    "older copy": (lambda path, older: shutil.copy(older, path), problems.Diverged),
    "diverged copy": (diverged, problems.Diverged),
    "other campaign": (lambda p, o: CampaignFile.create(o.with_name("o.wyrd")).path.replace(p), problems.Replaced),
    "emptied": (lambda path, _: path.write_bytes(b""), problems.Empty),
    "half synced": (lambda path, _: path.write_bytes(path.read_bytes()[:9000]), problems.CutOff),
    "text": (lambda path, _: path.write_text("conflict " * 99), problems.Foreign),
    "migrated": (lambda path, _: sql(path, "PRAGMA user_version = 999"), problems.Newer),
}


@pytest.mark.parametrize(("mishap", "kind"), MISHAPS.values(), ids=MISHAPS)
def test_a_lost_file_is_never_written_and_a_copy_saves_everything(file, tmp_path, mishap, kind):
    key = file.put_picture(b"portrait")
    file.commit(typed(key, path="portrait"))
    older = shutil.copy(file.path, tmp_path / "older.wyrd")
    file = CampaignFile.open(file.path)
    file.commit(scene(2))
    journal, before = file.journal(), known(file)
    mishap(file.path, older)
    left = file.path.parent.exists() and contents(file.path.parent)
    for use in (lambda: file.commit(scene(3)), file.undo, file.reload, file.journal, lambda: file.put_picture(b"x")):
        with pytest.raises(kind) as raised:
            use()
        assert type(raised.value) is kind
    assert known(file) == before
    assert file.save_copy(tmp_path / "copy.wyrd")
    copy = CampaignFile.open(tmp_path / "copy.wyrd")
    assert (known(copy), copy.journal(), copy.picture(key)) == (before, journal, b"portrait")
    assert (file.path.parent.exists() and contents(file.path.parent)) == left


def test_a_stick_that_is_plugged_in_again_just_works(file, tmp_path):
    file.path.rename(tmp_path / "away")
    with pytest.raises(problems.Removed):
        file.commit(scene(2))
    (tmp_path / "away").rename(file.path)
    assert file.commit(scene(2)).id == 1
    assert_true_to_disk(file)


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_rescue_joins_the_steps_in_memory_to_a_backup(path, backed_up):
    file = long_campaign(path, 100)
    if backed_up:
        back_up(file)
    for number in range(101, 141):
        file.commit(scene(number))
    path.unlink()
    assert file.save_copy(path) is backed_up
    copy = CampaignFile.open(path)
    assert (copy.campaign, ids(copy.steps())) == (file.campaign, list(range(1 if backed_up else 97, 141)))
    assert (copy.base == PAIR) is backed_up


def test_only_so_many_steps_are_kept_in_memory(file, monkeypatch):
    monkeypatch.setattr(recent_steps, "LONGEST", 3)
    for number in range(2, 9):
        file.commit(scene(number, aside=number == 3))
    file.path.unlink()
    assert not file.save_copy(file.path)
    copy = CampaignFile.open(file.path)
    assert (copy.base.scene, copy.campaign.scene, ids(copy.steps())) == (5, 8, [5, 6, 7])
