from time import time
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from tests.gui.campaigns import ASH, BO, VERA, do, write_campaign
from wyrdbook.domain.storage.backups import backups_for
from wyrdbook.domain.storage.restoring import contents_of

ENDED = do("end_session")


def left_open_yesterday(tmp_path, monkeypatch, *script):
    with monkeypatch.context() as clock:
        clock.setattr("wyrdbook.domain.storage.campaign_file.time", lambda: time() - 30 * 3600)
        return write_campaign(tmp_path / "Old.wyrd", *script)


def test_a_session_left_open_on_an_earlier_day_can_be_ended_and_the_next_begun(player, tmp_path, monkeypatch):
    spent = do("test", "Vera", skill="dodge", boost=2, dice=[5])
    p = player(path=left_open_yesterday(tmp_path, monkeypatch, VERA, spent))
    assert "Session 1 has been idle" in p.notice
    p.click("End it and start the next", "End the")
    p.let_work_finish()
    assert (p.campaign.session, p.campaign.in_session, p["Vera"].fate) == (2, True, 3)
    kept = [contents_of(backup).campaign for backup in backups_for(p.controller.file.path)]
    assert max(one.session for one in kept) == 2


def test_the_question_about_an_old_session_can_be_declined(player, tmp_path, monkeypatch):
    p = player(path=left_open_yesterday(tmp_path, monkeypatch, ASH))
    p.click("Dismiss")
    assert (p.notice, p.campaign.session, p.campaign.in_session) == ("", 1, True)


def test_the_question_about_an_old_session_outlasts_a_change_of_text_size(player, tmp_path, monkeypatch):
    p = player(path=left_open_yesterday(tmp_path, monkeypatch, ASH))
    p.key("Ctrl+=")
    assert "Session 1 has been idle" in p.notice


def test_todays_session_is_not_asked_about(player):
    assert player(ASH).notice == ""


def test_a_roll_between_sessions_offers_to_start_the_next_and_then_goes_on(player):
    p = player(ASH, ENDED)
    assert "Between sessions" in p.read()
    p.click("Sneak Past")
    assert "The session has ended" in p.notice
    p.click("Start the next session", within=p.window.workspace.notice)
    assert (p.campaign.session, p.wizard.title) == (2, "Sneak Past")


def test_damage_by_dice_between_sessions_offers_the_same_and_keeps_the_page(player):
    p = player(ASH, ENDED)
    p.click("Damage")
    p.write("Amount", "d6")
    p.click("Start the next session")
    p.roll("4")
    p.next()
    assert (p.campaign.session, p["Ash"].hp) == (2, 6)


def test_a_backup_is_made_as_a_session_ends_and_as_it_starts(player):
    p = player(ASH)
    p.click("End the Session", "End the session")
    p.let_work_finish()
    p.click("Close", "Start the next session")
    p.let_work_finish()
    backups = backups_for(p.controller.file.path)
    assert [(b.occasion, contents_of(b).campaign.session) for b in backups] == [
        ("session-start", 2),
        ("session-end", 1),
    ]


@pytest.mark.parametrize(("hours", "asked"), [(0.1, False), (5.5, False), (6.5, True), (24 * 7, True)])
def test_the_question_goes_by_hours_idle_even_in_a_window_left_open(player, monkeypatch, hours, asked):
    p, later = player(ASH), time() + hours * 3600
    monkeypatch.setattr("wyrdbook.gui.window.main_window.time", SimpleNamespace(time=lambda: later))
    QApplication.sendEvent(p.window.windowHandle(), QFocusEvent(QEvent.Type.FocusIn))
    assert ("has been idle" in p.notice) == asked


def test_a_new_session_asks_who_is_absent_again(player):
    away = [do("set_present", name, present=False) for name in ("Ash", "Bo")]
    p = player(ASH, BO, *away, do("end_session"))
    p.click("Start the next session")
    p.click("Bo")
    p.next()
    assert (p.campaign.session, p["Ash"].present, p["Bo"].present) == (2, True, False)


def test_starting_a_session_is_the_last_button_to_leave_a_narrow_header(player):
    p = player(ASH, do("end_session"), size=(1000, 720))
    assert p.find("More Moves").isVisible() and p.find("Start the next session").isVisible()
