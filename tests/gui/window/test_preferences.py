import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from tests.gui.campaigns import ASH, VERA, do
from tests.gui.shortcuts import go_to
from wyrdbook.domain.core.locations import settings_folder

FIRST_WORDS = """
from PySide6.QtWidgets import QLabel
from wyrdbook.gui.window.desktop import open_window
application, window = open_window(None, "en")
print(window.isVisible(), *(label.text() for label in application.activeModalWidget().findChildren(QLabel)))
"""


def test_switching_language_rewords_the_old_journal_but_not_what_players_wrote(player):
    p = player(ASH, do("note", text="Angry geese"), do("sense_motive", "Ash", dice=[6, 6]))
    english = p.journal
    p.menu("Русский")
    assert "Angry geese" in p.journal
    assert not any(word in p.journal for word in ("Sense Motive", "Ask two", "Session", "joins"))
    p.menu("English")
    assert p.journal == english


def test_switching_language_keeps_an_open_wizard_with_its_typing_and_dice(player):
    p = player(ASH)
    p.click("Journey")
    p.type("Oakford\n")
    p.click("Slow")
    p.next()
    p.type("6 5")
    p.menu("Русский")
    assert "Назад" in p.page
    assert "Cancel" not in p.page
    p.next()
    p.type("клад\n")
    assert all(part in p.latest_entry for part in ("Oakford", "13", "клад"))


def test_switching_language_keeps_the_character_the_tab_and_fresh_notes(player):
    p = player(ASH, VERA)
    p.click("Vera", "Tables")
    p.write("Notes", "herbs")
    p.menu("Русский")
    workspace = p.window.workspace
    assert (workspace.who, workspace.side.current, p["Vera"].notes) == (p["Vera"].id, "tables", "herbs")


def test_preferences_take_effect_at_once_and_are_remembered(player):
    p = player(ASH)
    size = QApplication.font().pointSizeF(), QApplication.font().pixelSize()
    p.key("Ctrl+,")
    p.click("Dark", "150%", "Close")
    assert QApplication.palette().window().color().lightness() < 80
    assert (QApplication.font().pointSizeF(), QApplication.font().pixelSize()) > size
    p.quit()
    settings = player().window.settings
    assert (settings.theme, settings.text_size) == ("dark", 150)


def test_folded_panels_are_remembered(player):
    p = player(ASH)
    p.key("F7", "F8")
    p.quit()
    p = player()
    assert not any(text in p.read() for text in ("Add character", "Journal"))
    go_to(p, "stat roll str")
    p.click("Roll")
    assert p.window.workspace.side.journal.isVisible()


@pytest.mark.parametrize("place", [(9000, 9000), (-9000, -9000)])
def test_the_window_never_comes_back_off_the_screen(player, place):
    p = player(ASH, size=(700, 500))
    p.window.move(*place)
    p.quit()
    window = player(size=(700, 500)).window
    assert window.screen().availableGeometry().contains(window.geometry().center())


def test_damaged_settings_are_set_aside_and_the_player_is_told():
    settings_folder().mkdir(parents=True)
    (settings_folder() / "settings.json").write_text('{"text_size": ')
    said = subprocess.run([sys.executable, "-c", FIRST_WORDS], capture_output=True, text=True).stdout
    (kept,) = settings_folder().glob("settings-damaged-*")
    assert said.startswith("True")
    assert kept.name in said
    assert kept.read_text() == '{"text_size": '


def test_the_paper_and_large_type_are_remembered_for_every_kind_of_page(player):
    needs = [{"kind": "help", "text": "the ferryman"}]
    ritual = do("begin_ritual", "Ash", effect="Seal it", font="a bell", font_kind="object", mag=1, requirements=needs)
    p = player(ASH, ritual)
    p.key("Ctrl+P")
    other = "A4" if p.dialog.form.request.paper == "letter" else "Letter"
    p.select("Paper", other)
    p.click("Large type", "For pencil", "Close")
    p.quit()
    p = player()
    p.click("Rituals 1")
    p.click("Print…", within=p.window.workspace.side)
    order = p.dialog.form.request
    assert (order.kind, order.ritual) == ("ritual", 0)
    assert (order.paper, order.large_type, order.pencil) == (other.lower(), True, False)
