"""A changed byte in an old step, which snapshots let play go past."""

import pytest

from tests.domain.storage.scribe import ids, long_campaign, said, scene, sql, step
from wyrdbook.domain.core.events import Titled, Told
from wyrdbook.domain.core.language import words
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.storage import problems, snapshots
from wyrdbook.domain.storage.backups import backups_for
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.rescue import salvage
from wyrdbook.domain.storage.restoring import back_up, back_up_changes, contents_of, newest_good


def spoil(path):
    path.write_bytes(path.read_bytes().replace(b'"after":7,', b'"after":8,'))


@pytest.fixture
def backed_up(path):
    """A long campaign that has gone on far past its one good backup."""
    file = long_campaign(path, 40)
    good = back_up(file)
    for number in range(41, 101):
        file.commit(scene(number))
    spoil(path)
    return good


def test_it_is_named_on_opening_and_never_pushes_a_good_backup_out(path, backed_up):
    file = CampaignFile.open(path)
    assert "part of its journal can't be read" in words(file.damage.reason)
    for _ in range(12):
        with pytest.raises(problems.BackupFailed) as raised:
            back_up(file)
    assert "is damaged" in words(raised.value.reason)
    assert backups_for(path) == [backed_up]


def test_what_is_played_in_a_damaged_campaign_is_kept_in_one_rescue(path, backed_up):
    for number in (101, 102):
        file = CampaignFile.open(path)
        file.commit(scene(number))
        rescue = back_up_changes(file)
    assert back_up_changes(file) is None
    assert (backups_for(path), contents_of(rescue).step_count) == ([rescue, backed_up], 102)


def test_a_copy_is_mended_from_the_backup(path, backed_up):
    assert CampaignFile.open(path).save_copy(path.with_name("copy.wyrd"))
    copy = CampaignFile.open(path.with_name("copy.wyrd"))
    assert (copy.damage, ids(copy.steps())) == (None, list(range(1, 101)))
    assert contents_of(back_up(copy)).campaign.scene == 100


def test_a_copy_that_cannot_be_mended_is_not_called_whole(path):
    long_campaign(path, 100)
    spoil(path)
    assert not CampaignFile.open(path).save_copy(path.with_name("copy.wyrd"))
    assert CampaignFile.open(path.with_name("copy.wyrd")).campaign.scene == 100


@pytest.mark.parametrize("mendable", [True, False])
def test_the_latest_state_is_salvaged_after_an_update_drops_the_snapshots(path, backed_up, monkeypatch, mendable):
    monkeypatch.setattr(snapshots, "STATE_VERSION", "the next release")
    if not mendable:
        backed_up.path.unlink()
    with pytest.raises(problems.Damaged):
        CampaignFile.open(path)
    (journal := salvage(path)).write(path.with_name("left.wyrd"))
    assert (journal.whole, CampaignFile.open(path.with_name("left.wyrd")).campaign.scene) == (mendable, 100)


def test_a_backup_with_a_damaged_old_step_is_not_offered_as_good(path):
    file = long_campaign(path, 100)
    good, bad = back_up(file), back_up(file)
    spoil(bad.path)
    assert newest_good(path)[0] == good


def test_an_unknown_action_or_saying_is_a_plain_line_and_no_damage(file):
    file.commit(step(Told(saying="omen.raven", text="on the mill", number=3), Titled(saying="omen"), action="dance"))
    file.commit(said("after it"))
    sql(file.path, "UPDATE steps SET action = 'juggle' WHERE id = 2")
    reopened = CampaignFile.open(file.path)
    first, second = (entry_of(each, reopened.campaign) for each in reopened.steps())
    assert [words(text) for text in (first.title, first.lines[0].text, second.title)] == [
        "omen",
        "omen.raven · on the mill · 3",
        "juggle",
    ]
    assert contents_of(back_up(reopened)).step_count == 2 and ids(reopened.search("raven")) == [1]


def test_a_step_is_never_mended_from_a_copy_that_went_another_way(path):
    file = long_campaign(path, 6)
    older = path.read_bytes()
    file.commit(said("the lost evening"))
    back_up(file)
    path.write_bytes(older)
    file = CampaignFile.open(path)
    for number in range(7, 41):
        file.commit(scene(number))
    spoil(path)
    assert not CampaignFile.open(path).save_copy(path.with_name("copy.wyrd"))
