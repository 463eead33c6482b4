"""Files that commit 5e22b4b wrote, with the states that it showed for them in *.shown.json."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from tests.domain.invariants import check_invariants
from tests.domain.storage.freeze import holds
from tests.domain.storage.scribe import contents, scene, sql
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.views import CampaignView
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules
from wyrdbook.domain.exchange.reading import read_file
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.shared.importing import bring_in
from wyrdbook.domain.storage import problems
from wyrdbook.domain.storage.backups import backups_for
from wyrdbook.domain.storage.campaign_file import CampaignFile

FOLDER = Path(__file__).with_name("version-1")
both_games = pytest.mark.parametrize("game", ["dungeon-world", "d100"])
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


def shown(game, when="now"):
    return json.loads((FOLDER / f"{game}.shown.json").read_text("utf-8"))[when]


def copied(game, tmp_path):
    return Path(shutil.copy(FOLDER / f"{game}.wyrd", tmp_path))


def told(campaign, steps, audience):
    entries = [dated.entry for dated in CampaignView(audience, campaign, lambda _: steps).entries()]
    return "\n".join(words(text) for entry in entries for text in (entry.actor, *(line.text for line in entry.lines)))


@both_games
def test_a_campaign_opens_whole_with_its_undo_and_redo(game, tmp_path):
    file = CampaignFile.open(copied(game, tmp_path))
    assert holds(campaign_state(file.campaign), shown(game))
    assert file.step_count() == shown(game, "steps")
    assert file.picture(file.campaign.characters[1].portrait).startswith(b"\x89PNG")
    check_invariants(file.campaign)
    for _ in range(2):
        file.redo()
    assert holds(campaign_state(file.campaign), shown(game, "after two redos"))
    for _ in range(14):
        file.undo()
    assert holds(campaign_state(file.campaign), shown(game, "then after 14 undos"))


@both_games
def test_the_backup_made_first_is_the_old_file_row_for_row(game, tmp_path):
    (backup,) = backups_for(CampaignFile.open(copied(game, tmp_path)).path)
    assert sql(backup.path, "PRAGMA user_version") == [(1,)]
    with closing(sqlite3.connect(backup.path)) as ours, closing(sqlite3.connect(copied(game, tmp_path))) as old:
        assert list(ours.iterdump()) == list(old.iterdump())


def test_a_kill_in_mid_migration_loses_nothing(tmp_path):
    path = copied("d100", tmp_path)
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_MIGRATING, path]).returncode == 9
    assert Path(f"{path}-journal").exists()
    assert holds(campaign_state(CampaignFile.open(path).campaign), shown("d100"))


def test_a_campaign_that_cannot_be_written_is_read_as_it_is(tmp_path, monkeypatch):
    path = copied("d100", tmp_path)
    before = contents(tmp_path)
    monkeypatch.setattr("os.access", lambda place, mode: mode != os.W_OK)
    file = CampaignFile.open(path)
    assert holds(campaign_state(file.campaign), shown("d100")) and file.search("Серп")
    with pytest.raises(problems.ReadOnly):
        file.commit(scene(2))
    assert contents(tmp_path) == before
    assert file.save_copy(tmp_path / "copy.wyrd")
    assert CampaignFile.open(tmp_path / "copy.wyrd").commit(scene(2))


def test_a_campaign_that_its_release_refuses_too_is_left_as_it_is(tmp_path):
    path = copied("d100", tmp_path)
    sql(path, "UPDATE steps SET checksum = checksum + 1 WHERE id = 3")
    before = contents(tmp_path)
    with pytest.raises(problems.Damaged):
        CampaignFile.open(path)
    assert (contents(tmp_path), backups_for(path)) == (before, [])


@both_games
def test_an_exported_campaign_is_upgraded_just_as_its_file_is(game, tmp_path):
    file, result = CampaignFile.open(copied(game, tmp_path)), read_file(FOLDER / f"{game}.campaign.json")
    assert result.warnings == []
    assert list(result.campaign.steps) == list(file.steps())
    assert msgspec.json.encode(result.campaign.latest) == msgspec.json.encode(file.campaign)


@both_games
@pytest.mark.parametrize(("ending", "count"), [("characters.json", 3), ("pdf", 1)])
def test_exported_characters_come_in_whole(game, ending, count):
    result = read_file(FOLDER / f"{game}.{ending}")
    campaign = perform(Campaign(), bring_in(result.characters)).apply(Campaign())
    sheets = campaign_state(campaign)["characters"]
    assert (len(sheets), len(result.pictures), result.warnings) == (count, 1, [])
    for name, sheet in sheets.items():
        # The party's own advantage stays with the party.
        assert holds(sheet, {key: value for key, value in shown(game)["characters"][name].items() if key != "edges"})


def test_a_file_of_moves_is_read(tmp_path):
    campaign = CampaignFile.open(copied("dungeon-world", tmp_path)).campaign
    assert read_moves_and_rules(FOLDER / "moves.json")[0] == (*campaign.named("Bo").moves, *campaign.dw2.moves)


def test_an_old_journal_hides_its_npcs_and_keeps_its_foes(tmp_path):
    file = CampaignFile.open(copied("d100", tmp_path))
    gm, players = (told(file.campaign, list(file.steps()), audience) for audience in (Audience.GM, Audience.EVERYONE))
    secrets = ("Инквизитор", "Каин", "часовне", "Тайный ход", "wins by")
    assert [word for word in secrets if word in gm] == list(secrets)
    assert [word for word in secrets if word in players] == []
    assert "Разбойник takes" in players and "Вера wins" in players
