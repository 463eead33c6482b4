"""A `-journal` that a crash left, beside the file that crashed or beside a copy that has taken its place."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.domain.storage.scribe import long_campaign, said, scene, sql
from wyrdbook.domain.storage import database
from wyrdbook.domain.storage.campaign_file import CampaignFile

KILLED_WHILE_WRITING = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.executescript("PRAGMA cache_size = 1; BEGIN;" + sys.argv[2])
os._exit(9)
"""
SPILL = "INSERT INTO pictures VALUES ('big', zeroblob(300000));"
WRITES = {
    "steps": "UPDATE steps SET events = events || zeroblob(3000);",
    "revision": "INSERT INTO revisions (token) VALUES (1); UPDATE campaign SET head = 0;" + SPILL,
    # The file looks sound without its journal.
    "sessions": "UPDATE steps SET session = 2;" + SPILL,
}


def crash(path, writes):
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, path, writes])
    assert Path(f"{path}-journal").exists()


def play(file, count):
    for number in range(count):
        file.commit(said(f"line {number} " * 40))
    return file.path.read_bytes()


def copy_of(kind, path, tmp_path):
    """The bytes of a good file, with the campaign at `path` played on to where it will crash."""
    file = long_campaign(path, 100)
    early = CampaignFile.open(shutil.copy(path, tmp_path / "early.wyrd"))
    play(file, 5)
    late = CampaignFile.open(shutil.copy(path, tmp_path / "late.wyrd"))
    if kind == "saved copy":
        file.save_copy(tmp_path / "saved.wyrd")
        return (tmp_path / "saved.wyrd").read_bytes()
    other, count = {"older": (early, 0), "one behind": (early, 4), "diverged": (early, 5), "newer": (late, 3)}[kind]
    return play(other, count)


@pytest.mark.parametrize("writes", WRITES.values(), ids=WRITES)
@pytest.mark.parametrize("kind", ["older", "one behind", "diverged", "newer", "saved copy"])
def test_a_leftover_journal_never_changes_a_good_copy(path, tmp_path, kind, writes):
    good = copy_of(kind, path, tmp_path)
    crash(path, writes)
    path.write_bytes(good)
    file = CampaignFile.open(path)
    assert (path.read_bytes() == good, file.damage) == (True, None)
    assert file.commit(scene(2)) == CampaignFile.open(path).head


@pytest.mark.parametrize("writes", WRITES.values(), ids=WRITES)
def test_the_journal_of_the_file_itself_is_rolled_back(path, writes):
    file = long_campaign(path, 100)
    before = path.read_bytes()
    crash(path, writes)
    assert path.read_bytes() != before
    assert CampaignFile.open(path).campaign == file.campaign
    assert (path.read_bytes() == before, list(path.parent.iterdir())) == (True, [path])


def test_a_newer_copy_that_arrives_while_the_campaign_is_open_is_not_ruined(path, tmp_path):
    file = long_campaign(path, 100)
    newer = play(CampaignFile.open(shutil.copy(path, tmp_path / "laptop.wyrd")), 30)
    crash(path, WRITES["steps"])
    path.write_bytes(newer)
    assert file.reload() and file.step_count() == 130


def test_the_journal_of_a_program_that_is_writing_is_left_alone(file):
    with database.transaction(file.path, write=True) as db:
        db.execute("INSERT INTO pictures VALUES ('a', 'b')")
        CampaignFile.open(file.path)
        assert Path(f"{file.path}-journal").exists()
    assert sql(file.path, "SELECT key FROM pictures") == [("a",)]
