import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel, QRadioButton, QWidget

from tests.domain.storage.scribe import PAIR, contents, ids, long_campaign, said, scene
from tests.gui.pressing import name_file
from tests.gui.waiting import wait_for
from wyrdbook.domain.core.language import tr, words
from wyrdbook.domain.core.locations import campaigns_folder
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.restoring import back_up
from wyrdbook.gui.safety.copy import save_a_copy
from wyrdbook.gui.safety.destination import suggested_path
from wyrdbook.gui.safety.problems import show_open_problem, show_write_problem
from wyrdbook.gui.safety.restore import CARDS_AT_ONCE, show_restore
from wyrdbook.gui.widgets.dialog import Dialog


class User:
    """Works whichever dialog is in front, and notes the campaigns that get opened."""

    def __init__(self, qtbot):
        self.qtbot, self.window, self.opened = qtbot, QWidget(), []
        qtbot.addWidget(self.window)
        self.window.show()

    def _wait_for(self, find):
        wait_for(lambda: bool(find()))
        return find()[-1]

    def shown(self, kind):
        return [each for each in self.window.findChildren(kind) if each.isVisible()]

    def button(self, text):
        return self._wait_for(lambda: [each for each in self.shown(QAbstractButton) if each.text() == tr(text)])

    def press(self, text):
        self.qtbot.mouseClick(self.button(text), Qt.MouseButton.LeftButton)

    def reads(self, text):
        return self._wait_for(lambda: [each for each in self.shown(QLabel) if text in each.text()])

    def save_as(self, path=None):
        dialog = self._wait_for(lambda: self.shown(QFileDialog))
        if path:
            name_file(dialog, path)
        else:
            dialog.accept()

    def campaign(self):
        return CampaignFile.open(self._wait_for(lambda: self.opened))


@pytest.fixture
def user(qtbot):
    return User(qtbot)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "table").mkdir()
    return CampaignFile.create(tmp_path / "table" / "&Туман.wyrd", PAIR)


def problem_of(attempt):
    with pytest.raises(FileProblem) as raised:
        attempt()
    return raised.value


def test_restore_shows_what_each_backup_holds_and_opens_a_new_file(user, file, language):
    back_up(file)
    file.commit(scene(2))
    back_up(file)
    back_up(file).path.write_bytes(b"")
    before = file.path.read_bytes()
    show_restore(user.window, file.path, user.opened.append)
    user.button("Restore as a new file…")
    bad, newer, older = user.shown(QRadioButton)
    assert (bad.isEnabled(), newer.isChecked()) == (False, True)
    assert f"Туман · {tr('%n step(s)', n=1)}\nВера, Ash" in newer.accessibleDescription()
    older.click()
    user.press("Restore as a new file…")
    user.save_as()
    assert (user.campaign().campaign, user.campaign().path.parent) == (PAIR, file.path.parent)
    assert file.path.read_bytes() == before


def test_restore_brings_back_steps_dropped_long_ago(user, file):
    for number in range(CARDS_AT_ONCE + 2):
        file.commit(said(f"attempt {number}"))
        file.undo()
    show_restore(user.window, file.path, user.opened.append)
    user.press("Show older")
    wait_for(lambda: len(user.shown(QRadioButton)) == CARDS_AT_ONCE + 1)
    oldest = user.shown(QRadioButton)[-1]
    assert "attempt 0" in oldest.accessibleDescription()
    oldest.click()
    user.qtbot.keyClick(oldest, Qt.Key.Key_Return)
    user.save_as()
    assert ids(user.campaign().steps()) == [1]


def test_restore_never_overwrites_the_current_file(user, file):
    back_up(file)
    file.commit(scene(2))
    before = contents(file.path.parent)
    show_restore(user.window, file.path, user.opened.append)
    user.press("Restore as a new file…")
    user.save_as(file.path)
    user.reads("already exists")
    assert (user.opened, contents(file.path.parent)) == ([], before)


def test_with_nothing_to_restore_the_dialog_says_so(user, file):
    show_restore(user.window, file.path, user.opened.append)
    user.reads("None yet")
    assert not user.button("Restore as a new file…").isEnabled()


def test_a_damaged_file_is_named_and_its_newest_good_backup_offered(user, file, language):
    file.commit(scene(2))
    back_up(file)
    file.path.write_bytes(cut := file.path.read_bytes()[:5000])
    problem = problem_of(lambda: CampaignFile.open(file.path))
    show_open_problem(user.window, file.path, problem, user.opened.append)
    user.reads(words(problem.reason))
    user.press("Restore as a new file…")
    user.save_as()
    assert (user.campaign().campaign.scene, file.path.read_bytes()) == (2, cut)


def test_a_damaged_file_without_backups_offers_none(user, file):
    file.path.write_bytes(b"")
    show_open_problem(user.window, file.path, problem_of(lambda: CampaignFile.open(file.path)), user.opened.append)
    user.reads("no good backup")
    assert [each.text() for each in user.shown(QAbstractButton)] == ["Close"]


def cannot_save(user, file, problem):
    opened = user.opened.append
    return show_write_problem(
        user.window, problem, lambda: opened(file.path), lambda: save_a_copy(user.window, file, opened)
    )


def test_an_unplugged_stick_leads_to_a_copy_that_admits_what_it_lacks(user, file, language):
    file.path.unlink()
    file = long_campaign(file.path, 40)
    file.path.unlink()
    file.path.parent.rmdir()
    problem = problem_of(lambda: file.commit(scene(1)))
    for _ in range(3):
        cannot_save(user, file, problem)
    assert len(user.shown(Dialog)) == 1
    user.press("Save a Copy…")
    user.save_as()
    user.reads({"en": "Older journal entries or some pages are missing", "ru": "старых записей"}[language])
    user.press("Play on in the copy")
    assert (user.campaign().campaign, user.campaign().path.parent) == (file.campaign, campaigns_folder())


def test_a_replaced_file_can_be_opened_as_it_is_now(user, file, tmp_path):
    CampaignFile.create(tmp_path / "other.wyrd").path.replace(file.path)
    cannot_save(user, file, problem_of(file.reload))
    user.press("Open the other version")
    assert user.opened == [file.path]


def test_a_copy_that_fails_asks_for_another_place(user, file, tmp_path):
    save_a_copy(user.window, file, user.opened.append)
    user.save_as(file.path)
    user.press("Choose another place…")
    user.save_as(tmp_path / "Vol. 2")
    user.reads("Vol. 2.wyrd")
    user.press("Close")
    assert (user.opened, CampaignFile.open(tmp_path / "Vol. 2.wyrd").campaign) == ([], PAIR)


def test_a_message_is_shown_whole(user, file, language):
    file.path.unlink()
    dialog = cannot_save(user, file, problem_of(file.reload))
    user.qtbot.waitExposed(dialog)
    assert dialog.scroller.verticalScrollBar().maximum() == 0


def test_the_suggested_name_is_free(file):
    suggested_path(file.path, "copy").touch()
    assert suggested_path(file.path, "copy") == file.path.with_name("&Туман (copy 2).wyrd")
