import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextOption
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.campaigns import ASH, do
from tests.gui.notebook.reading import (
    TOWN,
    click_words,
    listed,
    on_show,
    open_row,
    pane,
    saved,
    search,
    texts,
    write_notebook,
)
from wyrdbook.domain.core.locations import drafts_folder
from wyrdbook.domain.notebook.markdown import PORTION
from wyrdbook.domain.storage.campaign_file import CampaignFile

ODO = do("add_foes", kind="solitary", name="Odo", max_hp=12)
TONIGHT = do("save_page", title="Tonight", gm_text="- [ ] Cut the rope\n- [ ] Flee to [[Saltmere]]")


@pytest.fixture
def gm(player, tmp_path):
    def open_notebook(*script, **preferences):
        p = player(path=write_notebook(tmp_path / "a.wyrd", *script), **{"hide_secrets": False, **preferences})
        p.key("F3")
        return p

    return open_notebook


def test_a_new_page_is_the_gms_and_is_saved_as_it_is_typed(gm):
    p = gm(ASH)
    p.click("Place")
    p.type("Saltmere\n")
    p.type("# Ferry\nwet")
    p.pause()
    page = saved(p, "Saltmere")
    assert (page.kind, page.gm_text, page.text, page.shown) == ("place", "# Ferry\nwet", "", False)
    p.type("!")
    p.key("Esc")
    assert [text.toPlainText() for text in texts(p)] == ["Ferry\nwet!"]
    assert len(p.steps) == 1


@pytest.mark.parametrize("leave", ["row", "pane", "hide", "text size", "close"])
def test_typing_is_saved_however_the_page_is_left(gm, tmp_path, leave):
    p = gm(ASH, TOWN, TONIGHT)
    p.click("Write: For the players")
    p.type("Dusk")
    keys = {"pane": "F4", "hide": "F9", "text size": "Ctrl++", "close": "Ctrl+W"}
    open_row(p, "Saltmere") if leave == "row" else p.key(keys[leave])
    notebook = CampaignFile.open(tmp_path / "a.wyrd").notebook
    assert (notebook.titled("Tonight").text, notebook.titled("Saltmere").text) == ("Dusk", "A ferry town.")


def test_typing_keeps_what_a_script_wrote_meanwhile(gm):
    p = gm(TOWN)
    p.click("Write: For the players")
    p.type(" Wet.")
    write_notebook(p.controller.file.path, do("save_page", title="Saltmere", text="Old. A ferry town.", pinned=True))
    p.pause()
    page = saved(p, "Saltmere")
    assert (page.text, page.pinned, p.focused.text) == ("Old. A ferry town. Wet.", True, page.text)


def test_a_box_is_ticked_by_the_mouse_and_by_the_keyboard(gm):
    p = gm(TONIGHT)
    (text,) = texts(p)
    text.setFocus()
    p.key("Right", "Return", "Right", "Return")
    assert saved(p, "Tonight").gm_text == TONIGHT["gm_text"].replace("[ ]", "[x]")
    QTest.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=text.box_rect(0).center().toPoint())
    assert saved(p, "Tonight").gm_text == TONIGHT["gm_text"].replace("[ ] Flee", "[x] Flee")


def test_deleting_a_page_ends_the_writing_and_keeps_what_was_typed(gm):
    p = gm(TOWN)
    p.click("Write: For the players")
    p.type(" Wet.")
    p.click("More about this page")
    p.choose("Delete the page")
    assert not any(side.editor for side in pane(p).page_view.sides.values())
    (page,) = CampaignFile.open(p.controller.file.path).notebook.by_id.values()
    assert (page.deleted, page.text) == (True, "A ferry town. Wet.")


def test_the_side_that_is_written_on_comes_into_sight(gm):
    p = gm({**TOWN, "gm_text": "A line.\n\n" * 60})
    p.click("Write: For the players")
    assert p.focused.viewport().visibleRegion().contains(p.focused.cursorRect().center())


def test_a_link_to_a_missing_page_offers_to_make_it(gm):
    p = gm(TOWN)
    click_words(p, "Odo")
    p.click("Make the page")
    assert saved(p, "Odo") and pane(p).chosen.name == "Odo"
    assert "Mentioned in\nSaltmere" in on_show(p)


def test_a_link_is_completed_as_it_is_typed(gm):
    p = gm(TOWN, TONIGHT)
    p.click("Write: For the players")
    p.type("See [[sal")
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_Return)
    p.pause()
    assert saved(p, "Tonight").text == "See [[Saltmere]]"


def test_links_and_mentions_outlast_a_rename(gm):
    p = gm(ASH, TOWN, TONIGHT, do("note", text="We reach [[Saltmere]] at dusk"))
    open_row(p, "Saltmere")
    p.click("More about this page")
    p.choose("Rename")
    p.type("tonight\n")
    assert "already has a page called “Tonight”" in p.read()
    p.write("Title", "Brine\n")
    open_row(p, "Tonight")
    click_words(p, "Saltmere")
    assert pane(p).chosen.name == "Brine" and saved(p, "Tonight").gm_text == TONIGHT["gm_text"]
    assert "Mentioned in\nTonight" in on_show(p) and "at dusk" in on_show(p)


def test_a_deleted_page_can_be_brought_back_at_once_or_later(gm):
    p = gm(TOWN)
    for later in (False, True):
        p.click("More about this page")
        p.choose("Delete the page")
        assert not saved(p, "Saltmere") and listed(p) == ["Deleted pages", "Saltmere"]
        p.click("Bring it back", within=pane(p) if later else p.window.workspace.notice)
        assert saved(p, "Saltmere").gm_text == TOWN["gm_text"]


def test_deleting_for_good_asks_first(gm):
    p = gm(TOWN, do("delete_page", title="Saltmere"))
    open_row(p, "Saltmere")
    p.click("Delete for good", "Cancel")
    assert listed(p)
    p.click("Delete for good", "Delete")
    assert listed(p) == [] and not CampaignFile.open(p.controller.file.path).notebook.by_id


def test_html_stays_text(gm):
    markup = '<b>x</b> <img src="a.png"> ![a](a.png) [a](file:///a)'
    p = gm(do("save_page", title="<i>T</i>", text=markup))
    assert [text.toPlainText() for text in texts(p)] == [markup] and "<i>T</i>" in p.read()


def test_a_page_that_is_too_long_is_refused_and_kept_as_a_draft(gm, player):
    p = gm(TOWN)
    p.click("Write: For the players")
    QApplication.clipboard().setText("A line of the page.\n" * 53_000)
    p.key("Ctrl+V")
    QApplication.clipboard().clear()
    p.pause()
    assert "at most 1 MB" in p.notice and "Not saved yet" in on_show(p)
    path = p.controller.file.path
    p.quit()
    assert len(list(drafts_folder().glob("*.json"))) == 1
    p = player(path=path, hide_secrets=False)
    p.click("Drafts…", "Go on with it")
    assert pane(p).chosen.page.text.count("A line") == 53_000
    p.click("Write: For the players")
    p.write("For the players", "Short")
    p.pause()
    assert saved(p, "Saltmere").text == "Short" and not list(drafts_folder().glob("*.json"))


def test_typing_on_a_page_outlives_the_file(gm, tmp_path):
    p = gm(TOWN)
    p.click("Write: For the players")
    p.controller.file.path.unlink()
    p.type(" Wet.")
    p.pause()
    p.click("Save a Copy")
    p.name_file(tmp_path / "copy.wyrd")
    assert CampaignFile.open(tmp_path / "copy.wyrd").notebook.titled("Saltmere").text == "A ferry town. Wet."


def test_one_long_word_is_shown_in_portions_and_edited_with_breaks_anywhere(gm):
    p = gm(do("save_page", title="Long", text="x" * 5 * PORTION))
    (text,) = texts(p)
    assert text.toPlainText().count("x") == PORTION
    click_words(p, "Show more")
    assert text.toPlainText().count("x") == 2 * PORTION
    p.click("Write: For the players")
    assert p.focused.wordWrapMode() is QTextOption.WrapMode.WrapAnywhere


def test_one_search_covers_pages_threats_notes_and_the_journal(gm):
    threat = do("edit_threat", name="Choir", goal="Sink the ЁЛКА", developments="a\nb")
    page = do("save_page", title="Wood", gm_text="An old ёлка")
    p = gm(ASH, TOWN, threat, page, do("write_notes", "Ash", text="my елка"), do("note", text="Елка falls"))
    search(p, "елка")
    assert listed(p)[:7] == ["Prep", "Wood", "Threats", "Choir", "Notes on sheets", "Ash", "Journal"]
    open_row(p, listed(p)[7])
    assert "Елка falls" in p.read(pane(p))
    search(p, "")
    assert listed(p) == ["Prep", "Wood", "Places", "Saltmere", "Threats", "Choir"]


def test_hiding_the_gms_material_leaves_the_public_sides_of_shown_pages(gm):
    p = gm(ASH, ODO, TOWN, TONIGHT)
    open_row(p, "Saltmere")
    search(p, "Odo")
    p.key("F9")
    assert listed(p) == ["Places", "Saltmere"] and pane(p).search.text() == ""
    p.pause()
    assert "A ferry town." in on_show(p) and not any(word in on_show(p) for word in ("Odo", "Tonight", "Write"))


def test_a_tick_while_hidden_keeps_the_gms_side(gm):
    p = gm(TOWN | {"text": "- [ ] Pay"}, hide_secrets=True)
    click_words(p, "[ ]")
    assert (saved(p, "Saltmere").text, saved(p, "Saltmere").gm_text) == ("- [x] Pay", TOWN["gm_text"])


def test_people_and_kinds_are_listed_without_pages_and_can_be_brought_in(gm):
    p = gm(ASH, ODO, do("add_foes", kind="horde", name="Rat", count=2), do("damage", "Odo", amount=3), do("end_scene"))
    assert listed(p) == ["People and foes", "Odo", "Rat"] and not p.controller.pages.notebook.pages
    p.click("Bring in", within=pane(p))
    open_row(p, "Rat")
    p.click("Fresh copies")
    p.choose("Bring in 5")
    assert [foe.name for foe in p.campaign.foes] == ["Odo", *(f"Rat {number}" for number in range(1, 6))]
    assert p.campaign.foes[0].hp < 12


def test_a_page_follows_its_person_through_a_rename_and_outlasts_an_undo(gm):
    p = gm(ASH, ODO)
    p.click("Write: For the GM")
    p.type("A traitor")
    p.click("Done")
    write_notebook(p.controller.file.path, do("edit_foe", foe="Odo", name="Reeve"))
    p.controller.refresh()
    assert listed(p) == ["People and foes", "Reeve"] and "A traitor" in on_show(p)
    write_notebook(p.controller.file.path, do("undo"), do("undo"), ODO | {"name": "Bram"})
    p.controller.refresh()
    open_row(p, "Bram")
    assert listed(p) == ["People and foes", "Bram", "Odo"] and "A traitor" not in on_show(p)


@pytest.mark.parametrize("game", ["dungeon-world", "d100"])
def test_a_campaign_of_version_2_finds_its_foes_npcs_and_threats(player, tmp_path, game):
    path = shutil.copy(Path(__file__).parents[2] / f"released/version-2/{game}.wyrd", tmp_path)
    p = player(path=Path(path), hide_secrets=False)
    p.key("F3")
    campaign = p.campaign
    expected = [*campaign.bestiary, *campaign.dw2.threats, *(one for one in campaign.cast if one.is_npc)]
    assert expected
    for one in expected:
        open_row(p, one.name)
        assert "Edit" in p.read(pane(p)) or "Open the sheet" in p.read(pane(p))


def test_a_threat_is_written_and_advanced_in_the_notebook(gm):
    p = gm(ASH, TOWN)
    p.click("New page")
    p.choose("Threat")
    p.type("Salt King")
    p.write("Goal", "Own the roads")
    p.write("Developments", "Tolls\nBrine")
    p.click("Save", "Tolls")
    assert p.campaign.dw2.threats[0].reached == 1
    p.click("More: Brine")
    p.choose("skipped")
    assert p.campaign.dw2.threats[0].progress == ["done", "skipped"]
    p.key("F9")
    assert not any(word in p.read() + on_show(p) + p.find("Undo").toolTip() for word in ("Salt King", "Tolls"))


def test_the_window_exports_the_players_version_by_default_and_never_over_an_earlier_one(gm, tmp_path):
    p = gm(TOWN, TONIGHT)
    for _ in range(2):
        p.menu("Export the Notebook")
        p.click("Choose where")
        p.name_file(tmp_path)
        p.click("Close")
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("a (*/*/*.md")}
    assert written == {"a (for the players)/Places/Saltmere.md", "a (for the players) 2/Places/Saltmere.md"}


def test_start_up_reads_no_page_and_loads_no_parser(tmp_path):
    program = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from wyrdbook.domain.storage import page_tables
from wyrdbook.domain.storage.settings import Settings
from wyrdbook.gui.window.main_window import MainWindow

page_tables.read = lambda db: print("pages were read")
application, window = QApplication([]), MainWindow(Settings())
window.start(Path(sys.argv[1]))
window.grab()
print([name for name in sys.modules if "markdown_it" in name or "gui.notebook" in name])
"""
    path = write_notebook(tmp_path / "a.wyrd", ASH, TOWN)
    assert subprocess.check_output([sys.executable, "-c", program, path], text=True).strip() == "[]"
