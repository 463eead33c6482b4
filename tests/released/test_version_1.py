"""What is particular to the files of format version 1."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.domain.storage.freeze import holds
from tests.domain.storage.scribe import contents, scene, sql
from tests.released.files import both_games, copied, folder, opened, shown
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.storage import problems
from wyrdbook.domain.storage.backups import backups_for
from wyrdbook.domain.storage.campaign_file import CampaignFile

KILLED_WHILE_MIGRATING = """
import os, sys
from wyrdbook.domain.storage import checking
from wyrdbook.domain.storage.campaign_file import CampaignFile

def spill_and_die(db, progress):
    db.execute("PRAGMA cache_size = 1")
    db.execute("UPDATE steps SET events = events || zeroblob(50000)")
    os._exit(9)

checking.read_back = spill_and_die
CampaignFile.open(sys.argv[1])
"""


def told(campaign, steps, audience):
    entries = [dated.entry for dated in CampaignView(audience, campaign, lambda _: steps).entries()]
    return "\n".join(words(text) for entry in entries for text in (entry.actor, *(line.text for line in entry.lines)))


@both_games
def test_the_backup_made_first_is_the_old_file_row_for_row(game, tmp_path):
    (backup,) = backups_for(opened(1, game, tmp_path).path)
    assert sql(backup.path, "PRAGMA user_version") == [(1,)]
    with closing(sqlite3.connect(backup.path)) as ours, closing(sqlite3.connect(copied(1, game, tmp_path))) as old:
        assert list(ours.iterdump()) == list(old.iterdump())


def test_a_kill_in_mid_migration_loses_nothing(tmp_path):
    path = copied(1, "d100", tmp_path)
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_MIGRATING, path]).returncode == 9
    assert Path(f"{path}-journal").exists()
    assert holds(campaign_state(CampaignFile.open(path).campaign), shown(1, "d100"))


def test_a_campaign_that_cannot_be_written_is_read_as_it_is(tmp_path, monkeypatch):
    path = copied(1, "d100", tmp_path)
    before = contents(tmp_path)
    monkeypatch.setattr("os.access", lambda place, mode: mode != os.W_OK)
    file = CampaignFile.open(path)
    assert holds(campaign_state(file.campaign), shown(1, "d100")) and file.search("Серп")
    with pytest.raises(problems.ReadOnly):
        file.commit(scene(2))
    assert contents(tmp_path) == before
    assert file.save_copy(tmp_path / "copy.wyrd")
    assert CampaignFile.open(tmp_path / "copy.wyrd").commit(scene(2))


def test_a_campaign_that_its_release_refuses_too_is_left_as_it_is(tmp_path):
    path = copied(1, "d100", tmp_path)
    sql(path, "UPDATE steps SET checksum = checksum + 1 WHERE id = 3")
    before = contents(tmp_path)
    with pytest.raises(problems.Damaged):
        CampaignFile.open(path)
    assert (contents(tmp_path), backups_for(path)) == (before, [])


def test_a_file_of_moves_is_read(tmp_path):
    campaign = opened(1, "dungeon-world", tmp_path).campaign
    assert read_moves_and_rules(folder(1) / "moves.json")[0] == (*campaign.named("Bo").moves, *campaign.dw2.moves)


def test_an_old_journal_hides_its_npcs_and_keeps_its_foes(tmp_path):
    file = opened(1, "d100", tmp_path)
    gm, players = (told(file.campaign, list(file.steps()), audience) for audience in (Audience.GM, Audience.EVERYONE))
    secrets = ("Инквизитор", "Каин", "часовне", "Тайный ход", "wins by")
    assert [word for word in secrets if word in gm] == list(secrets)
    assert [word for word in secrets if word in players] == []
    assert "Разбойник takes" in players and "Вера wins" in players
