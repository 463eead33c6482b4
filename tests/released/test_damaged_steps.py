"""A damaged old step in a file of an older format, which the release that wrote it opens from a later snapshot."""

import json
import shutil

import pytest

from tests.domain.invariants import check_invariants
from tests.domain.storage.freeze import holds
from tests.domain.storage.scribe import PAIR, VERA, scene, sql, typed
from tests.released.files import folder
from wyrdbook import Campaign
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.exchange.reading import read_file
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.storage.backups import backups_for
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.restoring import back_up, contents_of

both_versions = pytest.mark.parametrize("version", [1, 2])
SPOILED = {
    "checksum": "checksum = checksum + 1",
    "letter": "events = replace(events, 'a', 'b')",
    "number": "events = replace(events, '1', '7') || ' '",
    "unreadable": "events = x'fffe' || events",
}


def shown(version, when="now"):
    """What the release showed, apart from whose notes were the GM's."""
    shown = json.loads((folder(version) / "dungeon-world.shown.json").read_text("utf-8"))[when]
    if isinstance(shown, dict):
        shown.get("hidden", {}).pop("notes", None)
    return shown


def spoiled(version, path, step, how):
    shutil.copy(folder(version) / "dungeon-world.wyrd", path)
    sql(path, f"UPDATE steps SET {SPOILED[how]} WHERE id = ?", step)
    return path


def read_by(audience, file):
    return {dated.step: dated.entry for dated in CampaignView(audience, file.campaign, file.steps).entries()}


@both_versions
@pytest.mark.parametrize("how", SPOILED)
def test_the_state_is_whole_whichever_step_before_the_snapshot_is_damaged(version, how, tmp_path, monkeypatch):
    for step in range(1, 32, 3):
        monkeypatch.setenv("WYRDBOOK_HOME", str(tmp_path / str(step)))
        file = CampaignFile.open(spoiled(version, tmp_path / f"{step}.wyrd", step, how))
        assert holds(campaign_state(file.campaign), shown(version)), step
        assert (file.step_count(), file.damage) == (shown(version, "steps"), None)
        assert list(file.campaign.characters) == sorted(file.campaign.characters)
        check_invariants(file.campaign)
        assert step in read_by(Audience.GM, file)
        assert not read_by(Audience.EVERYONE, file).keys() & range(step, 33)


@both_versions
def test_a_mended_campaign_is_played_backed_up_and_exported_and_its_old_file_is_kept(version, tmp_path):
    path = spoiled(version, tmp_path / "a.wyrd", 5, "unreadable")
    rows = sql(path, "SELECT id, hex(events), checksum FROM steps")
    with pytest.warns(UserWarning, match="An old step of this campaign was damaged"):
        Campaign.open(path).export_json(tmp_path / "a.json")
    file, (old,) = CampaignFile.open(path), backups_for(path)
    assert sql(old.path, "SELECT id, hex(events), checksum FROM steps") == rows
    assert holds(campaign_state(read_file(tmp_path / "a.json").campaign.latest), shown(version))
    assert "was damaged" in words(read_by(Audience.GM, file)[5].lines[0].text)
    file.redo(), file.redo()
    assert holds(campaign_state(file.campaign), shown(version, "after two redos"))
    file.commit(scene(99))
    assert contents_of(back_up(file)).campaign.scene == 99


@both_versions
def test_a_step_that_a_backup_holds_is_put_back_and_nothing_is_withheld(version, tmp_path):
    sound = CampaignFile.open(shutil.copy(folder(version) / "dungeon-world.wyrd", tmp_path / "sound.wyrd"))
    file = CampaignFile.open(spoiled(version, tmp_path / "a.wyrd", 5, "unreadable"))
    assert (file.withheld, list(file.steps())) == (0, list(sound.steps()))


def test_notes_that_a_damaged_step_may_have_hidden_are_the_gms(tmp_path):
    file = CampaignFile.open(spoiled(2, tmp_path / "a.wyrd", 1, "unreadable"))
    noted = [character for character in file.campaign.party if character.notes]
    seen = CampaignView(Audience.EVERYONE, file.campaign, file.steps).campaign
    assert noted and not any(character.notes for character in seen.party)


def test_mending_takes_back_nothing_that_the_upgrade_hides(tmp_path):
    def upgraded(name, damaged):
        hide, reveal = (typed(audience, path="audience") for audience in ("gm", "everyone"))
        steps = [hide, typed("She is the traitor"), reveal, *map(scene, range(2, 40))]
        path = CampaignFile.create_from(tmp_path / name, PAIR, steps, {}).path
        sql(path, "PRAGMA user_version = 2")
        sql(path, "UPDATE steps SET checksum = 0 WHERE id = ?", damaged)
        return CampaignFile.open(path)

    mended, sound = upgraded("damaged.wyrd", 10), upgraded("sound.wyrd", 0)
    assert (mended.withheld, mended.campaign.characters[VERA]) == (23, sound.campaign.characters[VERA])


@both_versions
def test_redo_stops_before_a_damaged_step(version, tmp_path):
    whole = shutil.copy(folder(version) / "dungeon-world.wyrd", tmp_path)
    ((last,),) = sql(whole, "SELECT max(id) FROM steps WHERE standing = 'undone'")
    file = CampaignFile.open(spoiled(version, tmp_path / "a.wyrd", last, "unreadable"))
    assert holds(campaign_state(file.campaign), shown(version))
    file.redo()
    assert file.redo_step is None
