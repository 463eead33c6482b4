"""The window backs up what was played, and offers it back when a sync client has put an older file in its place."""

from threading import Event, Timer
from time import time

import pytest
from PySide6.QtWidgets import QDialog, QRadioButton

from tests.gui.campaigns import ASH, write_campaign
from wyrdbook.domain.shared.journal import note
from wyrdbook.domain.storage import restoring
from wyrdbook.domain.storage.backups import backups_for
from wyrdbook.domain.storage.restoring import contents_of

OFFER = "holds 2 steps that this file lacks, up to session 1"


def lose_an_evening(player, path):
    older = path.read_bytes()
    p = player(path=path)
    p.click("Angry", "Exhausted")
    evening = p.campaign
    p.quit()
    path.write_bytes(older)
    return evening


@pytest.fixture
def path(tmp_path):
    return write_campaign(tmp_path / "Salt Road.wyrd", ASH)


def test_an_evening_that_never_reached_its_end_is_offered_and_restored(player, path, tmp_path):
    evening = lose_an_evening(player, path)
    p = player(path=path)
    assert OFFER in p.notice
    p.click("Restore as a new file…")
    p.name_file(tmp_path / "Restored.wyrd")
    assert (p.campaign, p.notice) == (evening, "")
    assert player(path=path).notice == ""


def test_the_offer_returns_until_it_is_dismissed_and_the_backup_stays(player, path):
    evening = lose_an_evening(player, path)
    p = player(path=path)
    p.key("Escape")
    p.click("Insecure")
    p.quit()
    p = player(path=path)
    assert OFFER in p.notice
    p.click("Dismiss")
    p.quit()
    p = player(path=path)
    assert p.notice == ""
    p.window.commands.restore()
    p.let_work_finish()
    cards = [card.accessibleDescription() for card in p.dialog.findChildren(QRadioButton)]
    assert ["2 steps that the current file lacks" in card for card in cards] == [False, True]
    assert contents_of(backups_for(path)[1]).campaign == evening


def test_the_offer_comes_before_the_question_about_an_idle_session_and_both_show(player, tmp_path, monkeypatch):
    with monkeypatch.context() as clock:
        clock.setattr("wyrdbook.domain.storage.campaign_file.time", lambda: time() - 30 * 3600)
        path = write_campaign(tmp_path / "Old.wyrd", ASH)
    lose_an_evening(player, path)
    p = player(path=path)
    p.key("Ctrl+=")
    assert OFFER in p.notice
    p.click("Dismiss")
    assert "has been idle" in p.notice
    p.click("Dismiss")
    assert p.notice == ""


def test_a_later_notice_only_covers_the_offer(player, path):
    lose_an_evening(player, path)
    p = player(path=path)
    p.window.workspace.notice.tell("Something else")
    p.click("Dismiss")
    assert OFFER in p.notice


@pytest.mark.parametrize("leave", ["close", "close_campaign", "shut_down"])
def test_a_player_who_only_takes_notes_gets_a_backup(player, path, leave, monkeypatch):
    monkeypatch.setattr("PySide6.QtWidgets.QApplication.exit", lambda: None)
    p = player(path=path)
    p.write("Notes", "The key is under the bell")
    getattr(p.window, leave)()
    if leave == "close_campaign":
        p.let_work_finish()
    (backup,) = backups_for(path)
    assert contents_of(backup).campaign.named("Ash").notes == "The key is under the bell"


def test_a_window_that_stays_open_backs_up_its_changes_every_hour(player, path, monkeypatch):
    p, kept = player(path=path), []
    for hours, condition in ((0, "Angry"), (0.5, "Exhausted"), (1.1, "Insecure")):
        p.click(condition)
        monkeypatch.setattr("wyrdbook.domain.storage.restoring.time", lambda hours=hours: time() + hours * 3600)
        p.window.commands.back_up_now_and_then()
        p.let_work_finish()
        kept.append(contents_of(backups_for(path)[0]).step_count)
    assert kept == [2, 2, 4]


def test_a_backup_that_fails_holds_up_the_quitting_once(player, path, home):
    p = player(path=path)
    (home / "backups").write_text("a file in the way")
    p.click("Angry")
    p.window.close()
    assert p.window.isVisible() and "couldn't be backed up" in p.notice
    p.window.close()
    assert not p.window.isVisible()


@pytest.fixture
def slow_backup(monkeypatch):
    """Holds each backup of changes until the event is set."""
    may_go, back_up_changes = Event(), restoring.back_up_changes
    monkeypatch.setattr(restoring, "back_up_changes", lambda file: may_go.wait(20) and back_up_changes(file))
    yield may_go
    may_go.set()


def test_another_campaign_opens_while_the_last_is_backed_up_and_quitting_waits_for_that(
    player, path, tmp_path, slow_backup
):
    p = player(path=path)
    p.write("Notes", "The key is under the bell")
    p.window.open_campaign(write_campaign(tmp_path / "Other.wyrd", ASH))
    p.window.close_campaign()
    assert p.window.controller is None and not backups_for(path)
    Timer(0.05, slow_backup.set).start()
    assert p.window.close()
    assert contents_of(backups_for(path)[0]).campaign.named("Ash").notes == "The key is under the bell"
    assert backups_for(tmp_path / "Other.wyrd")


@pytest.mark.parametrize("then", ["pause", "close", "shut_down"])
def test_a_campaign_that_was_left_for_another_is_backed_up(player, path, tmp_path, monkeypatch, then):
    monkeypatch.setattr("PySide6.QtWidgets.QApplication.exit", lambda: None)
    p = player(path=path)
    p.click("Angry")
    p.window.open_campaign(write_campaign(tmp_path / "Other.wyrd", ASH))
    if then == "pause":
        p.pause(), p.let_work_finish()
    else:
        getattr(p.window, then)()
    assert contents_of(backups_for(path)[0]).step_count == 2


@pytest.mark.parametrize("quitting", [False, True])
def test_a_backup_that_fails_after_its_campaign_has_closed_is_told_of_once(player, path, home, slow_backup, quitting):
    p = player(path=path)
    (home / "backups").write_text("a file in the way")
    p.click("Angry")
    p.window.close_campaign()
    slow_backup.set()
    if quitting:
        assert not p.window.close()
    p.let_work_finish()
    (told,) = [dialog for dialog in p.window.findChildren(QDialog) if dialog.isVisible()]
    assert path.name in p.read(told) and "couldn't be backed up" in p.read(told)
    told.accept()
    assert p.window.close()


def test_a_draft_is_offered_beside_the_backup(player, path):
    older = path.read_bytes()
    p = player(path=path)
    p.click("Angry", "Exhausted")
    p.controller.begin(note())
    p.type("The bell rings")
    path.rename(away := path.with_name("away"))
    p.window.close(), p.quit()
    away.rename(path).write_bytes(older)
    p = player(path=path)
    assert OFFER in p.notice and "1 draft" in p.read()
