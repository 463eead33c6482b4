"""Sending a sheet to the GM and taking it back, in the window and on the command line."""

import json
from argparse import Namespace

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QRadioButton

from tests.domain.exchange.round_trip import Table
from wyrdbook.api import Campaign, FileError
from wyrdbook.domain.exchange.native import writing
from wyrdbook.gui.cli.inspect_and_import import import_file

MIRA = {"do": "add_character", "name": "Mira", "game": "dw2", "base_hp": 10}


@pytest.fixture
def gm(tmp_path):
    return Table(tmp_path / "gm.wyrd")


def ticked(p):
    return [cell.accessibleName() for cell in p.dialog.findChildren(QRadioButton) if cell.isChecked()]


def play_here(p, action, **fields):
    Table(p.controller.file.path).do(action, **fields)
    p.controller.refresh()


def test_a_sheet_is_sent_and_taken_back_with_the_keyboard(player, gm, tmp_path):
    p = player(MIRA)
    p.menu("Send to the GM…")
    p.name_file(path := tmp_path / "Mira.json")
    p.wait_for(path.exists)
    gm.take(path.read_bytes())
    gm.do("add_treasure", who="Mira", amount=2)
    gm.do("mark_condition", who="Mira", named="exhausted")
    path.write_bytes(gm.send("Mira"))
    play_here(p, "add_treasure", who="Mira", amount=-1)
    play_here(p, "edit_item", who="Mira", name="Dragon egg")
    p.click("More about this character")
    p.choose("Take a sheet back")
    p.name_file(path)
    p.wait_for(lambda: p.dialog and ticked(p))
    assert ticked(p) == ["Exhausted: In the file: marked", "Dragon egg: Here: added"]
    p.key("Return")
    assert "Choose which to keep: Treasure" in p.read(p.dialog) and p["Mira"].treasure == 3
    p.key("Down", "Up", "Right", "Right")
    assert "Treasure: Both changes: 5" in ticked(p)
    p.key("Return")
    mira = p["Mira"]
    assert (mira.treasure, mira.conditions["exhausted"], len(mira.items), p.dialog) == (5, "marked", 1, None)


def test_several_sheets_are_looked_over_in_turn_and_come_as_one_step(player, gm, tmp_path):
    p = player(MIRA, MIRA | {"name": "Bo"})
    gm.take(Table(p.controller.file.path).send("Mira", "Bo"))
    gm.do("add_character", name="Jo", game="dw2", base_hp=5)
    for name in ("Mira", "Bo"):
        gm.do("damage", who=name, amount=2)
    (path := tmp_path / "party.json").write_bytes(gm.send("Mira", "Bo", "Jo"))
    before = p.campaign
    p.drop(path)
    p.wait_for(lambda: p.dialog)
    p.click("Update")
    p.click("Update the sheet")
    p.click("HP: Here: 10", "Update the sheet")
    assert ([(one.name, one.hp) for one in p.campaign.party], p.dialog) == ([("Mira", 8), ("Bo", 10), ("Jo", 5)], None)
    p.click("Undo")
    assert p.campaign == before


def test_the_command_line_merges_a_pdf_and_names_what_both_sides_changed(qapp, gm, tmp_path, capfd):
    def imported(table):
        import_file(Namespace(role=None, campaign=table.file.path, file=tmp_path / "Mira.pdf", update=True))
        table.file.reload()
        return json.loads(capfd.readouterr().out)

    mine = Table(tmp_path / "mine.wyrd")
    mine.do("add_character", name="Mira", game="dw2", base_hp=10)
    Campaign.open(mine.file.path).export_pdf(tmp_path / "Mira.pdf")
    imported(gm)
    mine.do("add_treasure", who="Mira", amount=-1)
    mine.do("mark_xp", who="Mira", amount=2)
    gm.do("add_treasure", who="Mira", amount=2)
    gm.do("damage", who="Mira", amount=3)
    Campaign.open(gm.file.path).export_pdf(tmp_path / "Mira.pdf")
    report, head = imported(mine), mine.file.head
    assert [report["characters"]["Mira"][field] for field in ("treasure", "xp", "hp")] == [3, 2, 7]
    assert report["warnings"] == ["Mira: Treasure changed on both sides. The campaign keeps “3”; the file has “6”."]
    assert imported(mine) == report | {"warnings": []} and mine.file.head == head


def test_updating_from_a_whole_campaign_twice_doubles_no_table(gm, tmp_path):
    gm.do("add_character", name="Vera", game="d100", wounds=9, fate=3)
    (table := tmp_path / "omens.txt").write_text("1 Crow\n2 Rain")
    import_file(Namespace(role=None, campaign=gm.file.path, file=table, update=False))
    Campaign.open(gm.file.path).export_json(tmp_path / "all.json")
    other = Table(tmp_path / "other.wyrd")
    for _ in range(2):
        import_file(Namespace(role=None, campaign=other.file.path, file=tmp_path / "all.json", update=True))
    other.file.reload()
    assert (len(other.campaign.tables), len(other.campaign.party), other.file.step_count()) == (1, 1, 1)


def test_statuses_are_printed(qapp, gm, tmp_path):
    gm.do("add_character", name="Vera", game="d100", wounds=9, fate=3)
    gm.do("add_status", who="Vera", status="bleeding")
    Campaign.open(gm.file.path).export_pdf(tmp_path / "Vera.pdf")
    assert "Bleeding" in "".join(PdfReader(tmp_path / "Vera.pdf").pages[0].extract_text().split())


def test_an_export_that_could_not_be_imported_is_not_written(gm, tmp_path, monkeypatch):
    gm.do("note", text="word " * 400)
    monkeypatch.setattr(writing, "MAX_FILE_BYTES", 2000)
    with pytest.raises(FileError, match="50 MB"):
        Campaign.open(gm.file.path).export_json(tmp_path / "all.json")
    assert not (tmp_path / "all.json").exists()


def test_the_gm_sends_a_sheet_to_the_player_and_is_warned_of_an_advancement_spent_twice(player, tmp_path):
    p, other = player(MIRA, MIRA | {"name": "Bo"}), Table(tmp_path / "other.wyrd")
    play_here(p, "mark_xp", who="Mira", amount=5)
    p.menu("Send to the player…")
    p.name_file(path := tmp_path / "Mira.json")
    p.wait_for(lambda: "Saved as “Mira.json”." in p.read(p.window))
    other.take(path.read_bytes())
    other.do("advance", who="Mira", advancement="stat_1", advancement_stat="int")
    play_here(p, "advance", who="Mira", advancement="stat_1", advancement_stat="wis")
    path.write_bytes(other.send("Mira"))
    p.menu("Take a sheet back…")
    p.name_file(path)
    p.wait_for(lambda: p.dialog and ticked(p))
    assert "That makes 2 Advancements, but level 2 allows 1." in p.read(p.dialog)
    p.click("Advancement: +1 to a stat, up to +2 — INT: Here: —")
    assert "level 2 allows" not in p.read(p.dialog)
    p.click("Update the sheet")
    assert [taken.stat for taken in p["Mira"].advancements] == ["wis"]
