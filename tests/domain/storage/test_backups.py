import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.domain.storage.scribe import PAIR, contents, scene, step
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.progress import Cancelled
from wyrdbook.domain.storage import backups, problems, restoring
from wyrdbook.domain.storage.backups import Backup, Occasion, backups_for
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.part_files import part_file_beside
from wyrdbook.domain.storage.restoring import back_up, contents_of, newest_good, restore


def test_a_backup_says_what_it_holds_and_reading_it_changes_nothing(file):
    start = back_up(file)
    file.commit(step(Changed(path="in_session", after=False)))
    end = back_up(file)
    before = contents(end.path.parent)
    assert backups_for(file.path) == [end, start]
    assert (start.occasion, end.occasion) == (Occasion.SESSION_START, Occasion.SESSION_END)
    assert contents_of(start) == restoring.Contents(PAIR, 0)
    assert contents_of(end) == restoring.Contents(file.campaign, 1)
    assert contents(end.path.parent) == before


def test_restoring_makes_a_new_campaign_and_never_overwrites(file):
    backup = back_up(file)
    file.commit(scene(2))
    with pytest.raises(problems.AlreadyExists):
        restore(backup, file.path)
    restored = restore(backup, file.path.with_name("restored.wyrd"))
    assert (restored.campaign.scene, CampaignFile.open(file.path).campaign.scene) == (1, 2)
    assert backups_for(restored.path) == []


def test_backups_follow_the_campaign_and_not_its_name(file, tmp_path):
    backup = back_up(file)
    namesake = CampaignFile.create(tmp_path / file.path.name)
    assert backups_for(namesake.path) == []
    assert backups_for(file.path.rename(tmp_path / "renamed.wyrd")) == [backup]


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(b"?" * 500)])
def test_the_newest_good_backup_is_found_for_a_file_that_says_nothing(file, spoil):
    back_up(file)
    file.commit(scene(2))
    good = back_up(file)
    bad = back_up(file)
    bad.path.write_bytes(bad.path.read_bytes()[:-5000])
    spoil(file.path)
    backup, held = newest_good(file.path)
    assert (backup, held.campaign.scene) == (good, 2)


def test_rotation_keeps_the_newest_even_if_the_clock_runs_backwards(file, monkeypatch):
    clock = iter(range(1_800_000_000, 0, -1))
    monkeypatch.setattr(backups, "time", lambda: next(clock))
    stranger = back_up(file).path.with_name("mine.wyrd")
    stranger.write_text("not ours to delete")
    for _ in range(14):
        back_up(file)
    assert [backup.number for backup in backups_for(file.path)] == list(range(15, 4, -1))
    assert stranger.exists()


def test_rotation_keeps_one_a_month_and_those_made_before_a_migration():
    week, start = 7 * 86400, datetime(2024, 1, 1, tzinfo=UTC).timestamp()
    made = [Backup(Path(), n, start + n * week, Occasion.SESSION_END if n else Occasion.MIGRATION) for n in range(100)]
    kept = [backup for backup in made if backup not in backups.expired(made[::-1])]
    assert (len(kept), kept[0], kept[-10:]) == (23, made[0], made[-10:])
    assert len({datetime.fromtimestamp(backup.time, UTC).month for backup in kept[1:13]}) == 12


def test_a_damaged_campaign_is_never_backed_up_over_good_ones(file, language):
    good = back_up(file)
    whole = file.path.read_bytes()
    file.path.write_bytes(whole[: 4096 * 7] + b"\xff" * 4096 + whole[4096 * 8 :])
    with pytest.raises(problems.BackupFailed) as raised:
        back_up(file)
    assert words(problems.Damaged(file.path).reason) in words(raised.value.reason)
    assert backups_for(file.path) == [good]


def test_a_cancelled_backup_leaves_nothing(file, home):
    def cancel(done, total):
        raise Cancelled

    with pytest.raises(Cancelled):
        back_up(file, cancel)
    assert [path for path in home.rglob("*") if path.is_file()] == []


def test_an_unusable_backups_folder_is_a_problem_and_no_crash(file, home):
    home.write_text("a file in the way")
    with pytest.raises(problems.BackupFailed):
        back_up(file)
    assert backups_for(file.path) == []


def test_copies_of_a_campaign_keep_separate_backups(file):
    mondays = [back_up(file)]
    friday = CampaignFile.open(shutil.copy(file.path, file.path.with_name("friday.wyrd")))
    for number in range(2, 15):
        friday.commit(scene(number))
        back_up(friday)
    mondays.insert(0, back_up(file))
    assert backups_for(file.path) == mondays
    assert [contents_of(backup).campaign.scene for backup in backups_for(friday.path)][:2] == [14, 13]
    assert not set(backups_for(friday.path)) & set(mondays)


def test_a_copy_does_not_inherit_the_later_backups_of_an_original_that_is_away(file):
    friday = shutil.copy(file.path, file.path.with_name("friday.wyrd"))
    file.commit(scene(2))
    monday = back_up(file)
    file.path.unlink()
    assert back_up(CampaignFile.open(friday)).path.parent != monday.path.parent


def test_what_a_killed_backup_left_is_swept_and_one_under_way_is_not(file):
    first = back_up(file)
    left = first.path.with_name(".wyrdbook-0123456789ab.part")
    left.write_bytes(b"half a backup")
    os.utime(left, (0, 0))
    with part_file_beside(first.path) as under_way:
        under_way.write_bytes(b"half a backup")
        back_up(file)
        assert list(first.path.parent.glob(".*.part")) == [under_way]


def test_an_unwritable_data_folder_is_named_by_its_path(file, home):
    home.write_text("a file in the way")
    with pytest.raises(problems.BackupFailed) as raised:
        back_up(file)
    assert str(home) in words(raised.value.reason)
