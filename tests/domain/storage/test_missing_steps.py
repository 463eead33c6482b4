"""A sync client puts an older file in the campaign's place while the app is closed."""

import shutil
import subprocess
import sys
import warnings
from itertools import count
from pathlib import Path

import pytest

import wyrdbook
from tests.domain.storage.scribe import long_campaign, scene, typed
from wyrdbook.domain.storage import backups, database, missing_steps
from wyrdbook.domain.storage.backups import Occasion, backups_for
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.restoring import back_up, back_up_changes, contents_of

DAY = 86400
ADD_ASH = '{"do": "add_character", "game": "dw2", "name": "Ash", "base_hp": 8}\n'
END_SCENE = '{"do": "end_scene"}\n'


def play(file, *numbers):
    for number in numbers:
        file.commit(scene(number))


def rolled_back(file, older):
    file.path.write_bytes(older)
    return CampaignFile.open(file.path)


def offered(file):
    return [(missing.backup, missing.count) for missing in missing_steps.to_offer(file)]


def command(*arguments, script=""):
    done = subprocess.run([sys.executable, "-m", "wyrdbook", *arguments], input=script, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.fixture
def lost_evening(file):
    """The campaign as it was before an evening of three steps, and the only backup of that evening."""
    play(file, 2)
    older = file.path.read_bytes()
    play(file, 3, 4, 5)
    evening = back_up(file)
    return rolled_back(file, older), evening


def test_a_backup_with_the_only_copy_of_an_evening_outlasts_years_of_play(lost_evening, monkeypatch):
    file, evening = lost_evening
    clock = count(int(evening.time), 5 * DAY)
    monkeypatch.setattr(backups, "time", lambda: next(clock))
    missing_steps.dismiss(file.path, evening)
    for number in range(100):
        play(file, 10 + number)
        back_up(file)
    assert contents_of(evening).campaign.scene == 5
    assert len(backups_for(file.path)) == backups.NEWEST_KEPT + backups.MONTHS_KEPT + 1


def test_it_is_offered_until_it_is_dismissed_though_play_goes_on(lost_evening):
    file, evening = lost_evening
    assert offered(file) == [(evening, 3)]
    play(file, 7, 8, 9, 10, 11)
    back_up(file)
    assert offered(file) == [(evening, 3)]
    missing_steps.dismiss(file.path, evening)
    assert offered(file) == []


def test_nothing_is_offered_once_the_newer_file_is_back(lost_evening):
    file, evening = lost_evening
    assert offered(rolled_back(file, evening.path.read_bytes())) == []


def test_one_loss_is_offered_once_and_a_second_loss_again(file):
    older = file.path.read_bytes()
    for number in (2, 3):
        play(file, number)
        first = back_up(file)
    file = rolled_back(file, older)
    assert offered(file) == [(first, 2)]
    missing_steps.dismiss(file.path, first)
    play(file, 9)
    second = back_up(file)
    assert offered(rolled_back(file, older)) == [(second, 1)]


def test_steps_that_were_undone_or_dropped_are_not_lost(file):
    play(file, 2, 3)
    back_up(file)
    file.undo()
    assert offered(file) == []
    play(file, 4)
    assert offered(file) == []
    for _ in range(12):
        back_up(file)
    assert min(backup.number for backup in backups_for(file.path)) > 1


def test_steps_that_were_undone_before_the_older_file_came_are_not_lost(file):
    older = file.path.read_bytes()
    play(file, 2, 3)
    back_up(file)
    file.undo(), file.undo()
    back_up_changes(file)
    assert offered(rolled_back(file, older)) == []


def test_the_end_of_a_note_that_was_being_typed_counts_as_lost(file):
    file.commit(typed("The"), merge=True)
    older = file.path.read_bytes()
    file.commit(typed("The bell"), merge=True)
    backup = back_up_changes(file)
    assert offered(rolled_back(file, older)) == [(backup, 1)]


def test_a_file_that_was_also_moved_is_offered_its_lost_steps(lost_evening, tmp_path):
    file, evening = lost_evening
    moved = CampaignFile.open(file.path.rename(tmp_path / "moved.wyrd"))
    assert offered(moved) == [(evening, 3)]
    missing_steps.dismiss(moved.path, evening)
    assert offered(moved) == []
    assert offered(CampaignFile.open(moved.path.rename(file.path))) == [(evening, 3)]


def test_a_copy_is_not_offered_the_later_steps_of_an_original_that_is_there(file):
    copy = CampaignFile.open(shutil.copy(file.path, file.path.with_name("copy.wyrd")))
    play(file, 2)
    back_up(file)
    assert offered(copy) == []


def test_a_copy_played_while_the_originals_drive_is_unplugged_leaves_its_backups_alone(file, tmp_path):
    play(file, 2)
    originals = [back_up(file), back_up(file)][::-1]
    copy = CampaignFile.open(shutil.copy(file.path, tmp_path / "copy.wyrd"))
    away = file.path.parent.rename(tmp_path / "unplugged")
    for number in range(3, 18):
        play(copy, number)
        back_up(copy)
    away.rename(file.path.parent)
    assert backups_for(file.path) == originals
    assert offered(file) == offered(copy) == []


def test_looking_for_lost_steps_does_not_grow_with_the_journal(tmp_path, monkeypatch):
    def work(length):
        file = long_campaign(tmp_path / f"{length}.wyrd", length)
        older = file.path.read_bytes()
        back_up(file)
        play(file, 1)
        backup, ticks, connect = back_up(file), [], database.connect
        file = rolled_back(file, older)

        def counted(*arguments):
            db = connect(*arguments)
            db.set_progress_handler(lambda: ticks.append(1), 10)
            return db

        with monkeypatch.context() as patch:
            patch.setattr(database, "connect", counted)
            assert offered(file) == [(backup, 1)]
        return len(ticks)

    assert work(2000) < 1.5 * work(100)


def test_only_changes_are_backed_up_and_they_never_crowd_out_the_sessions(file, monkeypatch):
    session = back_up(file)
    assert back_up_changes(file) is None
    clock = count(int(session.time) // DAY * DAY + DAY, DAY // 4)
    monkeypatch.setattr(backups, "time", lambda: next(clock))
    for number in range(2, 42):
        play(file, number)
        back_up_changes(file)
    kept = backups_for(file.path)
    assert [contents_of(backup).campaign.scene for backup in kept[:5]] == [41, 37, 33, 29, 25]
    assert kept[-1] == session and len(kept) <= 8


def test_every_command_tells_of_an_evening_that_never_reached_its_end(path, tmp_path):
    command("play", path, script=ADD_ASH)
    older = path.read_bytes()
    assert command("play", path, script=END_SCENE * 2) == ""
    path.write_bytes(older)
    (table := tmp_path / "table.txt").write_text("1. Rat\n2. Bat\n")
    for arguments in (["show", path], ["play", path], ["export", path, tmp_path / "a.pdf"], ["import", path, table]):
        told = command(*arguments)
        assert "holds 2 steps that this file lacks" in told and str(tmp_path / "home" / "backups") in told


def test_a_campaign_that_is_only_imported_into_is_backed_up(path, tmp_path):
    (table := tmp_path / "table.txt").write_text("1. Rat\n2. Bat\n")
    command("import", path, table)
    assert [len(contents_of(backup).campaign.tables) for backup in backups_for(path)] == [1]


def test_a_python_program_backs_up_its_last_changes_and_warns_of_lost_ones(path):
    campaign = wyrdbook.Campaign.create(path)
    campaign.run("note", text="first")
    assert [backup.occasion for backup in backups_for(path)] == [Occasion.CHANGES]
    older = path.read_bytes()
    program = "import sys, wyrdbook; c = wyrdbook.Campaign.open(sys.argv[1]); c.run('end_scene'); c.run('end_scene')"
    subprocess.run([sys.executable, "-W", "error", "-c", program, path], check=True)
    with warnings.catch_warnings(action="error"):
        wyrdbook.Campaign.open(path)
    path.write_bytes(older)
    with pytest.warns(UserWarning, match="holds 2 steps that this file lacks") as told:
        wyrdbook.Campaign.open(path)
    assert told[0].filename == __file__


def test_a_python_program_keeps_the_steps_of_a_file_that_is_replaced_under_it(path):
    campaign = wyrdbook.Campaign.create(path)
    campaign.run("end_scene")
    older = path.read_bytes()
    campaign.run("end_scene")
    path.write_bytes(older)
    for _ in range(2):
        with pytest.warns(UserWarning, match="are kept in"), pytest.raises(wyrdbook.FileError):
            campaign.run("end_scene")
    ((rescue, steps),) = offered(CampaignFile.open(path))
    assert (contents_of(rescue).campaign.scene, steps) == (3, 1)


def test_a_program_whose_file_is_replaced_after_its_last_action_keeps_its_steps(path):
    wyrdbook.Campaign.create(path).run("end_scene")
    program = """if True:
        import pathlib, sys, wyrdbook
        older = (path := pathlib.Path(sys.argv[1])).read_bytes()
        wyrdbook.Campaign.open(path).run("end_scene")
        path.write_bytes(older)
    """
    assert "are kept in" in subprocess.run([sys.executable, "-c", program, path], capture_output=True, text=True).stderr
    assert [steps for _, steps in offered(CampaignFile.open(path))] == [1]


def test_an_evening_is_offered_when_the_file_from_before_an_upgrade_comes_back(path):
    older = (Path(__file__).parents[2] / "released" / "version-1" / "d100.wyrd").read_bytes()
    path.write_bytes(older)
    play(file := CampaignFile.open(path), 7, 8)
    evening = back_up_changes(file)
    assert offered(rolled_back(file, older)) == [(evening, 2)]
