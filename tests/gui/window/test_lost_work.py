"""Ordinary slips, none of which may cost any work."""

import json
import shutil
import signal
import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QSlider

from tests.gui.campaigns import ASH, VERA, do, marked, write_campaign
from tests.gui.player import settle
from tests.gui.shortcuts import go_to
from tests.gui.waiting import HUNG_SECONDS, fire_timers
from wyrdbook.domain import controller as controller
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage.backups import backups_for
from wyrdbook.domain.storage.campaign_file import CampaignFile

GEAR = [do("edit_item", "Ash", name=name) for name in ("Rope", "Torch", "Potion")]
TYPING_WHEN_STOPPED = """
import os, signal, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from wyrdbook.gui.window import desktop

def type_and_stop():
    window.workspace.sheet.notes.insertPlainText("last letters")
    os.kill(os.getpid(), signal.SIGTERM)

desktop.SETTLED_MILLISECONDS = 0
application, window = desktop.open_window(Path(sys.argv[1]), "en")
QTimer.singleShot(0, type_and_stop)
sys.exit(application.exec())
"""


def elsewhere(p, *script):
    """Another writer plays on the same file."""
    other = CampaignFile.open(p.controller.file.path)
    for fields in script:
        assert run_line(other, json.dumps(fields).encode(), Random(0))[0]["ok"]


def double_click(p, widget):
    QTest.mouseDClick(
        p.window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(p.window, widget.rect().center()), delay=10
    )
    settle()


@pytest.mark.parametrize("restart", [True, False])
def test_undo_brings_back_notes_that_one_key_replaced(player, restart):
    p = player(ASH)
    p.write("Notes", "The key is under the bell")
    p.controller.save_notes()
    if restart:
        p.quit()
        p = player()
    p.window.workspace.sheet.notes.setFocus()
    p.key("Ctrl+A", "X", "Ctrl+Z")
    assert p["Ash"].notes == "The key is under the bell"


def test_typing_keeps_what_another_writer_saved_meanwhile(player):
    p = player(ASH, do("write_notes", "Ash", text="The bell"))
    p.window.workspace.sheet.notes.setFocus()
    p.key("End")
    p.type(" rings")
    elsewhere(p, do("write_notes", "Ash", text="Oh! The bell"))
    p.controller.save_notes()
    assert p["Ash"].notes == p.focused.text == "Oh! The bell rings"
    p.click("Undo")
    assert p["Ash"].notes == "Oh! The bell"


def test_an_open_wizard_follows_its_entry(player):
    p = player(ASH, *GEAR)
    p.click("Torch")
    p.write("Name", "Lantern")
    p.click("Rope", "Remove", "Save")
    assert [item.name for item in p["Ash"].items] == ["Lantern", "Potion"]


def test_an_open_wizard_says_that_its_entry_is_gone(player):
    p = player(ASH, *GEAR)
    p.click("Torch")
    elsewhere(p, do("remove_entry", "Ash", list="items", index=2))
    p.controller.refresh()
    assert (p.wizard, "That entry has been removed." in p.notice) == (None, True)


def test_a_click_hits_the_entry_that_was_on_show_though_the_file_has_moved_on(player):
    p = player(ASH, *GEAR)
    elsewhere(p, do("remove_entry", "Ash", list="items", index=1))
    p.click("Torch")
    assert p.find("Name", (QLineEdit,)).text() == "Torch"


def test_what_is_being_sold_follows_its_entry(player):
    p = player(ASH, *GEAR)
    p.click("More about this character")
    p.choose("Sell")
    p.click("Torch", "Next")
    elsewhere(p, do("remove_entry", "Ash", list="items", index=1))
    p.controller.refresh()
    p.click("Rich")
    p.finish()
    assert [item.name for item in p["Ash"].items] == ["Potion"]


def test_a_script_names_what_is_sold_by_its_list_and_number(player):
    p = player(ASH, *GEAR, do("sell", "Ash", owned="items.2", tier=0))
    assert [item.name for item in p["Ash"].items] == ["Rope", "Potion"]


def test_a_picked_option_follows_its_entry(player):
    weapons = (
        do("edit_weapon", "Ash", name=name, damage=dice)
        for name, dice in (("Knife", "d4"), ("Axe", "d8"), ("Maul", "d12"))
    )
    p = player(ASH, *weapons)
    p.click("Trade Blows")
    p.select("Weapon", "Axe")
    elsewhere(p, do("remove_entry", "Ash", list="weapons", index=1))
    p.controller.refresh()
    assert p.find("Weapon", (QComboBox,)).currentText().startswith("Axe")


def test_steps_that_a_sync_client_took_away_are_kept_and_offered(player, tmp_path):
    p = player(ASH)
    path, older = p.controller.file.path, shutil.copy(p.controller.file.path, tmp_path / "older")
    p.click("Angry", "Exhausted")
    held = p.campaign
    shutil.copy(older, path)
    assert not p.window.close()
    assert "kept among the backups" in p.read()
    p.click("Close")
    assert p.window.close()
    p = player()
    assert "never reached this file" in p.notice
    p.click("Restore as a new file…")
    p.name_file(tmp_path / "Restored.wyrd")
    assert (p.campaign, len(p.steps)) == (held, 3)


@pytest.mark.parametrize("replaced", [False, True])
def test_closing_stops_once_if_the_steps_of_a_lost_file_cannot_be_kept(player, tmp_path, home, replaced):
    p = player(ASH)
    path, older = p.controller.file.path, shutil.copy(p.controller.file.path, tmp_path / "older")
    p.click("Angry")
    shutil.copy(older, path) if replaced else path.unlink()
    (home / "backups").write_text("not a folder")
    assert not p.window.close()
    assert "may now exist nowhere else" in p.read()
    p.click("Close")
    assert p.window.close()


def test_notes_that_could_not_be_saved_are_retried_unasked(player, tmp_path):
    p = player(ASH)
    path = p.controller.file.path
    away = path.rename(tmp_path / "away")
    p.write("Notes", "precious")
    p.controller.save_notes()
    away.rename(path)
    fire_timers(p.controller)
    assert p["Ash"].notes == "precious"
    p.quit()
    assert [backup.occasion for backup in backups_for(path)] == ["changes"]


def test_notes_that_could_not_be_saved_are_in_a_copy_that_is_not_opened(player, tmp_path):
    p = player(ASH)
    p.controller.file.path.unlink()
    p.write("Notes", "precious")
    p.click("Angry", "Save a Copy…")
    p.name_file(tmp_path / "Copy.wyrd")
    assert CampaignFile.open(tmp_path / "Copy.wyrd").campaign.named("Ash").notes == "precious"


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows stops a process without a signal")
def test_the_last_letters_typed_are_saved_on_sigterm(tmp_path):
    path = write_campaign(tmp_path / "a.wyrd", ASH)
    subprocess.run([sys.executable, "-c", TYPING_WHEN_STOPPED, path], check=True, timeout=HUNG_SECONDS)
    assert CampaignFile.open(path).campaign.named("Ash").notes == "last letters"


@pytest.mark.parametrize("clicks", [["Make Camp"], ["Make Camp", "Pitch and finish"], ["End the Session"]])
def test_what_will_change_names_the_foes_that_leave(player, clicks):
    p = player(ASH, do("add_foes", kind="solitary", name="Troll"))
    p.click(*clicks)
    assert "Gone from the Scene: Troll." in p.page


def test_a_level_up_waits_under_another_move(player):
    p = player(ASH, do("mark_xp", "Ash", amount=4))
    p.pip("XP", 5)
    p.click("Damage")
    p.write("Amount", "1")
    p.next()
    assert p.wizard.title == "Ash reaches level 2"
    p.click("+1 to a stat", "CHA", "Damage", "Cancel", "Take the Advancement")
    assert (p["Ash"].level, p["Ash"].stats["cha"], p["Ash"].hp) == (2, 0, 10)


def test_an_outburst_waits_under_a_roll(player):
    p = player(ASH, *marked("Ash", "angry", "distracted", "exhausted", "frightened"))
    p.click("Insecure")
    go_to(p, "stat roll str")
    p.click("Roll", "Angry", "Lock Angry")
    assert p["Ash"].conditions_that_are("locked", "marked") == ["angry"]


def test_a_double_click_does_one_thing_except_on_a_counter(player):
    p = player(VERA, ASH)
    double_click(p, p.find("End Scene"))
    double_click(p, p.find("Add 1 Fatigue"))
    p.click("Ash")
    double_click(p, p.find("XP", (QSlider,)))
    assert (p.campaign.scene, p["Vera"].fatigue, p["Ash"].xp) == (2, 2, 3)


def test_searching_a_file_that_is_gone_says_so(player):
    p = player(ASH)
    p.controller.file.path.unlink()
    p.key("Ctrl+F")
    p.type("ash")
    p.pause()
    p.wait_for(lambda: "is gone" in p.journal)


def test_an_import_ends_with_its_campaign(player, tmp_path):
    p = player(VERA)
    (tmp_path / "Weather.csv").write_text("1-3,Rain\n4-6,Sun\n")
    p.window.commands.take_file(tmp_path / "Weather.csv")
    p.window.close_campaign()
    p.let_work_finish()
    assert (p.controller, p.dialog) == (None, None)


def test_a_dialog_ends_with_its_campaign(player):
    p = player(ASH)
    p.menu("Own Moves")
    p.click("New Move…")
    p.window.close_campaign()
    settle()
    assert (p.controller, p.dialog) == (None, None)


def test_an_open_editor_saves_into_the_copy_that_play_goes_on_in(player, tmp_path):
    p = player(ASH)
    p.menu("New table")
    p.type("Weather")
    p.controller.file.path.unlink()
    p.controller.refresh()
    p.click("Save a Copy…")
    p.name_file(tmp_path / "Copy.wyrd")
    p.click("Play on in the copy", "Save")
    assert CampaignFile.open(tmp_path / "Copy.wyrd").campaign.d100.tables[0].name == "Weather"


def test_a_damaged_campaign_says_so_as_it_opens(player, tmp_path):
    path = write_campaign(tmp_path / "a.wyrd", ASH, *[do("end_scene")] * 40)
    path.write_bytes(path.read_bytes().replace(b'"after":7}', b'"after":8}'))
    assert "part of its journal can't be read" in player(path=path).notice


def test_quitting_before_a_character_is_made_leaves_no_lost_work_to_report(player):
    p = player(ASH)
    p.window.commands.new_character("dw2")
    controller = p.controller
    p.window.close()
    assert not controller.file.path.exists()
    controller.look_for_changes()
    controller.refresh()
    assert p.window.close()
    assert controller.loss() is None and controller.rescue.backup is None
