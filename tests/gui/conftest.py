import sys

import pytest
from PySide6.QtWidgets import QApplication

from tests.gui.campaigns import write_campaign
from tests.gui.player import Player, settle
from wyrdbook.gui.theme import apply_theme
from wyrdbook.gui.translators import use_language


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
