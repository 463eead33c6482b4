import sys

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from tests.gui.campaigns import write_campaign
from tests.gui.player import Player, settle
from tests.gui.waiting import NEVER
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.choosers import ExportChooser
from wyrdbook.gui.theme import apply_theme
from wyrdbook.gui.translators import use_language


@pytest.fixture(autouse=True)
def no_earlier_export(monkeypatch):
    """Otherwise a chooser would open among the files of an earlier test."""
    monkeypatch.setattr(ExportChooser, "_folder", "")


@pytest.fixture(autouse=True)
def no_clock(monkeypatch):
    """The app's delays end only when a test fires them, and its dice come to rest at once."""
    for delay in (
        "domain.controller.READ_PAGES_AFTER_MILLISECONDS",
        "domain.controller.RETRY_MILLISECONDS",
        "gui.d100.table_editor.CHECK_DELAY_MS",
        "gui.drafts.keeper.SAVE_EVERY_MILLISECONDS",
        "gui.notebook.page_editor.SAVE_AFTER_MILLISECONDS",
        "gui.notebook.pane.SEARCH_AFTER_MILLISECONDS",
        "gui.panels.journal.SEARCH_AFTER_MILLISECONDS",
        "gui.sheets.notes.SAVE_AFTER_MILLISECONDS",
        "gui.widgets.background.QUIET_MILLISECONDS",
        "gui.window.parting_backups.DELAY_MILLISECONDS",
    ):
        monkeypatch.setattr(f"wyrdbook.{delay}", NEVER)
    monkeypatch.setattr("wyrdbook.gui.widgets.dice_faces._TUMBLE_MILLISECONDS", 0)
    monkeypatch.setattr("wyrdbook.gui.printing.dialog.QUIET_MILLISECONDS", 0)


@pytest.fixture
def player(qapp, tmp_path, monkeypatch):
    """`player(*script, **preferences)` opens the window on a campaign made by those actions; with none, as it starts.

    An exception in a slot or a paint handler fails the test, and the windows are closed after it.
    """
    players, raised = [], []
    monkeypatch.setattr(sys, "excepthook", lambda kind, error, trace: raised.append(error))

    def sit_down(*script, **preferences):
        if script:
            preferences["path"] = write_campaign(tmp_path / f"Campaign {len(players) + 1}.wyrd", *script)
        players.append(Player(**preferences))
        return players[-1]

    yield sit_down
    while popup := QApplication.activePopupWidget():
        popup.close()
    for one in players:
        one.quit()
    settle()
    use_language("en")
    apply_theme("system", 100)
    if raised:
        raise raised[0]


@pytest.fixture
def controller(tmp_path, qapp):
    party = {who: Hero(id=who, name=name, base_hp=8, hp=8) for who, name in enumerate(["Ash", "Mira"], 1)}
    return CampaignController(CampaignFile.create(tmp_path / "test.wyrd", Campaign(characters=party, next_id=3)))


@pytest.fixture
def window(qtbot):
    apply_theme("light", 100)
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    yield window
    for dialog in reversed(window.findChildren(QDialog)):
        dialog.done(0)
