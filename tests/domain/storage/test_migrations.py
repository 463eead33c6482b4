import json
import shutil

import pytest

from tests.domain.storage.freeze import FROZEN, holds, spelled_out
from tests.domain.storage.scribe import contents, scene, sql
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.events import event_types
from wyrdbook.domain.core.language import words
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.storage import problems, schema
from wyrdbook.domain.storage.backups import Occasion, backups_for
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.restoring import back_up, contents_of
from wyrdbook.domain.storage.upgrade import VERSION

VERSIONS = range(1, schema.format_version() + 1)


def thawed(version, path):
    return CampaignFile.open(shutil.copy(FROZEN / f"version-{version}.wyrd", path))


def layout(path):
    names = sql(path, "SELECT type, name FROM sqlite_schema")
    return {name: sql(path, f"PRAGMA {kind}_info({name})") for kind, name in names}


def untested_migrations():
    return [each.__name__ for each in schema.MIGRATIONS if f"test_{each.__name__}" not in globals()]


def test_every_migration_has_a_test_named_after_it(monkeypatch):
    assert untested_migrations() == []
    monkeypatch.setattr(schema, "MIGRATIONS", [add_dragons])
    assert untested_migrations() == ["add_dragons"]


@pytest.mark.parametrize("version", VERSIONS)
def test_the_frozen_file_of_every_version_replays_to_its_state(version, path, tmp_path):
    file = thawed(version, path)
    expected = json.loads((FROZEN / f"version-{version}.json").read_text("utf-8"))
    assert holds(spelled_out(file.campaign), expected)
    replayed = file.base
    for step in file.steps():
        replayed = replayed if step.aside else step.apply(replayed)
    assert replayed == file.campaign
    assert layout(path) == layout(CampaignFile.create(tmp_path / "fresh.wyrd").path)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_frozen_journal_can_be_read_searched_and_played_on(version, path, language):
    file = thawed(version, path)
    for step in file.steps():
        entry = entry_of(step, file.campaign, secrets=True)
        assert all(words(text) for text in (entry.title, *(line.text for line in entry.lines)))
    assert [step.action for step in file.search("кремль")] == ["journey"]
    assert len(file.dropped_branches()) == 1
    assert file.redo() == file.undo()
    assert file.commit(scene(99)) == CampaignFile.open(path).head


def test_the_newest_frozen_file_holds_every_kind_of_event(path):
    """An older app would take a new kind of event for damage, so a new kind needs a new version."""
    steps = list(thawed(VERSIONS[-1], path).steps())
    assert {type(event) for step in steps for event in step.events} == set(event_types())
    assert {step.action for step in steps} <= set(ACTIONS)


def add_dragons(db):
    db.execute("CREATE TABLE dragons (name TEXT)")


def name_a_dragon(db):
    db.execute("INSERT INTO dragons VALUES ('Горыныч')")


def test_migrations_run_in_order_once_and_after_a_backup(file, monkeypatch):
    file.commit(scene(2))
    old_version, old_backup = schema.format_version(), back_up(file)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_dragons, name_a_dragon])
    for _ in range(2):
        assert CampaignFile.open(file.path).campaign == file.campaign
    assert sql(file.path, "SELECT name, user_version FROM dragons, pragma_user_version") == [
        ("Горыныч", old_version + 2)
    ]
    backup, _ = backups_for(file.path)
    assert (backup.occasion, contents_of(old_backup).campaign) == (Occasion.MIGRATION, file.campaign)
    assert sql(backup.path, "PRAGMA user_version") == sql(old_backup.path, "PRAGMA user_version") == [(old_version,)]


def test_a_migration_that_fails_changes_nothing(file, monkeypatch):
    before = contents(file.path.parent)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_dragons, add_dragons])
    with pytest.raises(problems.CampaignProblem):
        CampaignFile.open(file.path)
    assert contents(file.path.parent) == before


def test_there_is_no_migration_without_a_backup(file, home, monkeypatch):
    before = contents(file.path.parent)
    home.write_text("a file in the way")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_dragons])
    with pytest.raises(problems.NotUpgraded):
        CampaignFile.open(file.path).commit(scene(2))
    assert contents(file.path.parent) == before


def test_group_typing(path):
    assert not any(step.joined for step in thawed(1, path).steps())


def test_add_pages(path):
    assert {"pages", "page_writers"} <= layout(thawed(2, path).path).keys() - layout(FROZEN / "version-2.wyrd").keys()


def test_the_tables_and_the_records_have_one_version():
    assert schema.format_version() == VERSION
