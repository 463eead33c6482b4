import json
import shutil
import subprocess
import sys

import pytest

from tests.gui.campaigns import ASH, BO, VERA, do, write_campaign
from wyrdbook.domain.storage.campaign_file import CampaignFile

WEATHER = "d6,Weather\n1-3,Rain\n4-6,Sun\n"


def play(path, *script):
    lines = "\n".join(map(json.dumps, script))
    command = [sys.executable, "-m", "wyrdbook", "play", str(path)]
    subprocess.run(command, input=lines, text=True, check=True, capture_output=True)


def test_steps_that_a_script_adds_are_kept_and_shown(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.roll("1 1")
    play(p.controller.file.path, do("mark_xp", "Ash", amount=2))
    p.next()
    assert "changed by another window or a script" in p.notice
    assert "2 → 3" in p.page
    p.next()
    assert p["Ash"].xp == 3
    assert CampaignFile.open(p.controller.file.path).campaign == p.campaign
    assert [step.action for step in p.steps] == ["add_character", "mark_xp", "sense_motive"]


def test_two_windows_on_one_campaign_lose_no_step(player):
    first = player(ASH)
    second = player(path=first.controller.file.path)
    second.click("Angry")
    first.click("Insecure")
    second.click("Exhausted")
    assert len(second["Ash"].conditions_that_are("marked")) == 3
    assert "Insecure: marked" in second.sheet


def test_a_removed_file_is_reported_and_a_copy_saves_the_campaign(player, tmp_path):
    p = player(ASH)
    p.controller.file.path.unlink()
    p.click("Angry")
    assert "is gone" in p.read()
    assert "Angry: clear" in p.sheet
    p.click("Save a Copy…")
    p.name_file(tmp_path / "Rescued.wyrd")
    p.click("Play on in the copy")
    p.click("Angry")
    assert CampaignFile.open(tmp_path / "Rescued.wyrd").campaign.named("Ash").conditions["angry"] == "marked"


def test_notes_typed_while_the_file_is_gone_reach_the_copy(player, tmp_path):
    p = player(ASH)
    p.controller.file.path.unlink()
    p.write("Notes", "The key is under the bell")
    p.click("Angry", "Save a Copy…")
    p.name_file(tmp_path / "Rescued.wyrd")
    p.click("Play on in the copy")
    assert p.dialog is None
    assert p.window.workspace.sheet.notes.text == "The key is under the bell"
    p.quit()
    assert CampaignFile.open(tmp_path / "Rescued.wyrd").campaign.named("Ash").notes == "The key is under the bell"


def test_a_replaced_file_is_not_written_over(player, tmp_path):
    p = player(ASH)
    shutil.copy(write_campaign(tmp_path / "Other.wyrd", BO), p.controller.file.path)
    p.click("Angry")
    assert "was replaced" in p.read()
    p.click("Open the other version")
    assert [one.name for one in p.campaign.party] == ["Bo"]
    assert len(p.steps) == 1


def test_a_file_that_is_no_campaign_leaves_the_open_one_in_place(player, tmp_path):
    p, stranger = player(ASH), tmp_path / "Letter.wyrd"
    stranger.write_text("Dear Ash")
    p.drop(stranger)
    assert "Letter.wyrd is not a Wyrdbook campaign" in p.read()
    p.click("Close")
    assert (p["Ash"].hp, stranger.read_text()) == (10, "Dear Ash")


def test_a_last_campaign_that_has_gone_leaves_the_welcome_page(player):
    p = player(ASH)
    path = p.controller.file.path
    p.quit()
    path.unlink()
    p = player()
    p.let_work_finish()
    assert "can't be found" in p.read()
    p.click("Close")
    assert "Play the sample" in p.read()


def test_a_dropped_campaign_opens_and_both_are_recent(player, tmp_path):
    p = player(ASH)
    p.drop(write_campaign(tmp_path / "R&D.wyrd", VERA))
    assert "Wounds 12 / 12" in p.sheet
    p.key("Ctrl+W")
    p.quit()
    p = player()
    assert p.read().index("R&D") < p.read().index("Campaign 1")
    p.click("Campaign 1")
    assert p["Ash"]


@pytest.mark.parametrize("way", ["drop", "paste"])
@pytest.mark.parametrize("as_file", [True, False])
def test_a_table_is_imported_as_one_undo(player, tmp_path, way, as_file):
    p, path = player(VERA), tmp_path / "Weather.csv"
    path.write_text(WEATHER)
    getattr(p, way)(path if as_file else WEATHER)
    p.click("Import")
    assert [row.text for row in p.campaign.d100.tables[0].rows] == ["Rain", "Sun"]
    p.key("Ctrl+Z")
    assert not p.campaign.d100.tables


def test_a_name_pasted_outside_a_text_field_is_not_imported(player):
    p = player(ASH)
    p.paste("Rogneda\n")
    assert p.dialog is None and "click a text field" in p.notice


def test_text_pasted_into_the_notes_is_not_imported(player):
    p = player(ASH)
    p.write("Notes", "")
    p.paste(WEATHER)
    assert (p.dialog, p.window.workspace.sheet.notes.text) == (None, WEATHER)


def test_a_new_campaign_needs_a_name_and_never_overwrites_its_namesake(player):
    p = player()
    p.click("A campaign for a whole party…", "Create")
    assert "can't be empty" in p.read()
    p.write("Name", "../a: b?\n")
    first = p.controller.file.path
    p.key("Ctrl+N")
    p.type("../a: b?\n")
    assert p.controller.file.path != first
    assert (p.controller.file.path.parent, p.campaign.title) == (first.parent, "../a: b?")
    assert first.parent.name == "campaigns"
