import os
import random
import sqlite3
from contextlib import closing

import pytest

from tests.domain.storage.scribe import contents, long_campaign, scene, sql
from wyrdbook.domain.core.language import words
from wyrdbook.domain.storage import new_file, problems
from wyrdbook.domain.storage.campaign_file import CampaignFile


def cut(length):
    return lambda path: path.write_bytes(path.read_bytes()[:length])


def overwritten(start, data):
    def spoil(path):
        whole = path.read_bytes()
        path.write_bytes(whole[:start] + data + whole[start + len(data) :])

    return spoil


def another_database(path):
    path.unlink()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE steps (x)")


BAD_FILES = {
    "empty": (cut(0), problems.Empty),
    "cut in the header": (cut(40), problems.CutOff),
    "cut in the first page": (cut(1000), problems.CutOff),
    "cut between pages": (cut(8192), problems.CutOff),
    "cut by a byte": (cut(-1), problems.CutOff),
    "zeroed header": (overwritten(0, bytes(4096)), problems.Damaged),
    "spoilt signature": (overwritten(0, b"oops"), problems.Damaged),
    "spoilt schema": (overwritten(100, b"\xff" * 3000), problems.Damaged),
    "spoilt page that opening doesn't need": (overwritten(4096 * 7, b"\xff" * 4096), problems.Damaged),
    "one changed digit": (lambda p: p.write_bytes(p.read_bytes().replace(b":39,", b":93,")), problems.Damaged),
    "missing step": (lambda path: sql(path, "DELETE FROM steps WHERE id = 38"), problems.Damaged),
    "head that lags": (lambda path: sql(path, "UPDATE campaign SET head = 35"), problems.Damaged),
    "missing table": (lambda path: sql(path, "DROP TABLE revisions"), problems.Damaged),
    "identity that is a path": (lambda path: sql(path, "UPDATE campaign SET identity = '../x'"), problems.Damaged),
    "text": (lambda path: path.write_text('{"do": "show"}\n' * 50), problems.Foreign),
    "one letter": (lambda path: path.write_text("x"), problems.Foreign),
    "another database": (another_database, problems.Foreign),
    "newer": (lambda path: sql(path, "PRAGMA user_version = 999"), problems.Newer),
}


@pytest.mark.parametrize(("spoil", "kind"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_named_and_left_untouched(path, spoil, kind):
    long_campaign(path, 40)
    spoil(path)
    before = contents(path.parent)
    with pytest.raises(kind) as raised:
        CampaignFile.open_or_create(path)
    assert type(raised.value) is kind
    assert path.name in words(raised.value.reason)
    assert contents(path.parent) == before


def test_a_problem_that_is_still_on_show_holds_no_lock(path):
    file = long_campaign(path, 40)
    sql(path, "UPDATE steps SET checksum = 0 WHERE id = 35")
    with pytest.raises(problems.Damaged) as raised:
        file.undo()
    assert file.commit(scene(1)).id == 41
    assert raised.value.path == path


def test_a_folder_is_no_campaign(path):
    with pytest.raises(problems.Foreign):
        CampaignFile.open_or_create(path.parent)


def test_a_reason_is_one_line_whatever_the_name(tmp_path, language):
    with pytest.raises(problems.CampaignProblem) as raised:
        CampaignFile.open(tmp_path / "two\nlines {file} %n.wyrd")
    assert "two lines {file} %n.wyrd" in words(raised.value.reason)


@pytest.mark.parametrize("seed", range(int(os.environ.get("WYRDBOOK_SPOILS", 2))))
def test_random_damage_gives_a_problem_or_the_true_state(path, seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(os, "urandom", chance.randbytes)
    monkeypatch.setattr(new_file, "time", lambda: 1e9)
    true_state = long_campaign(path, 70).campaign
    whole = path.read_bytes()
    used = [place for place, byte in enumerate(whole) if byte]
    for _ in range(40):
        spoilt = bytearray(whole)
        for place in chance.sample(used, chance.choice([1, 1, 5])):
            spoilt[place] = chance.randrange(256)
        path.write_bytes(spoilt)
        try:
            file = CampaignFile.open(path)
            assert file.campaign == true_state
            file.search("вера 1")
            list(file.steps())
            file.undo()
            file.commit(scene(1))
        except problems.CampaignProblem:
            pass
