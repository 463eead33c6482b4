import pytest
from PySide6.QtWidgets import QDialog, QWidget

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import Table
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.theme import apply_theme


@pytest.fixture
def table(tmp_path, qapp):
    party = {who: Hero(id=who, name=name, base_hp=8, hp=8) for who, name in enumerate(["Ash", "Mira"], 1)}
    return Table(CampaignFile.create(tmp_path / "test.wyrd", Campaign(characters=party, next_id=3)))


@pytest.fixture
def window(qtbot):
    apply_theme("light", 100)
    window = QWidget()
    qtbot.addWidget(window)
    window.show()
    yield window
    for dialog in reversed(window.findChildren(QDialog)):
        dialog.done(0)
