from tests.gui.campaigns import ASH, BO, marked
from wyrdbook.domain.storage.campaign_file import CampaignFile


def on_disk(path, name):
    return CampaignFile.open(path).campaign.named(name).notes


def test_notes_save_themselves_and_typing_goes_on_undisturbed(player):
    p = player(ASH)
    p.write("Notes", "The bell")
    p.key("Home")
    assert not p["Ash"].notes
    p.pause()
    assert on_disk(p.controller.file.path, "Ash") == "The bell"
    p.type("1. ")
    assert p.focused.text == "1. The bell"
    p.click("Undo")
    assert (p["Ash"].notes, len(p.steps)) == ("", 1)


def test_notes_are_saved_on_closing(player):
    p = player(ASH)
    path = p.controller.file.path
    p.write("Notes", "Первая строка\nвторая")
    p.quit()
    assert on_disk(path, "Ash") == "Первая строка\nвторая"


def test_notes_stay_with_their_character(player):
    p = player(ASH, BO)
    p.write("Notes", "mine")
    p.click("Bo")
    assert (p["Ash"].notes, p["Bo"].notes) == ("mine", "")
    assert p.window.workspace.who == p["Bo"].id
    assert p.window.workspace.sheet.notes.text == ""


def test_undo_in_the_notes_takes_back_the_typing_and_then_the_step_before(player):
    p = player(ASH, *marked("Ash", "angry"))
    p.write("Notes", "oops")
    p.key("Ctrl+Z")
    assert (p.focused.text, p["Ash"].conditions["angry"]) == ("", "marked")
    p.key("Ctrl+Z")
    assert "Angry: clear" in p.sheet
    p.key("Ctrl+Shift+Z", "Ctrl+Y")
    assert p.focused.text == "oops"


def test_closing_the_campaign_does_not_drop_notes_that_could_not_be_saved(player, tmp_path):
    p = player(ASH)
    path = p.controller.file.path
    p.write("Notes", "precious")
    away = path.rename(tmp_path / "away")
    p.key("Ctrl+W")
    away.rename(path)
    p = player(path=path)
    p.click("Drafts…", "Go on with it")
    assert on_disk(path, "Ash") == "precious"


def test_notes_that_could_not_be_saved_are_saved_once_the_file_is_back(player, tmp_path):
    p = player(ASH)
    path = p.controller.file.path
    away = path.rename(tmp_path / "away")
    p.write("Notes", "precious")
    p.menu("Русский")
    assert p.window.workspace.sheet.notes.text == "precious"
    away.rename(path)
    p.quit()
    assert on_disk(path, "Ash") == "precious"
