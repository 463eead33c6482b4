"""Whatever is typed in a wizard, an editor or a sheet's notes survives every way of leaving it unfinished."""

import json
import shutil
import signal
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from tests.gui.campaigns import ASH, BO, VERA, do, write_campaign
from tests.gui.player import settle
from tests.gui.waiting import HUNG_SECONDS
from tests.gui.window.test_lost_work import elsewhere
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.audience import kept_secret
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.drafts.keeper import DraftKeeper

OFFER = "Unfinished work was kept"
FALLEN = ASH, do("damage", "Ash", amount=50)
TROLL = do("add_foes", kind="solitary", name="Troll")
STOPPED_WHILE_TYPING = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.locations import drafts_folder
from wyrdbook.gui.dungeon_world.move_editor.editor import edit_move
from wyrdbook.gui.window import desktop

def type_and_stop():
    window.controller.begin(ACTIONS["edit_threat"]())
    window.workspace.wizard.form.control_for("name").insert("The Salt King")
    edit_move(window, window.controller, 1).name.insert("Howl")
    stop()

def stop():
    if sys.argv[2] != "9" or len(list(drafts_folder().glob("*.json"))) == 2:
        os.kill(os.getpid(), int(sys.argv[2]))
    else:
        QTimer.singleShot(10, stop)

desktop.SETTLED_MILLISECONDS = 0
application, window = desktop.open_window(Path(sys.argv[1]), "en")
QTimer.singleShot(0, type_and_stop)
sys.exit(application.exec())
"""


def begin(p, action, **arguments):
    p.controller.begin(ACTIONS[action](**arguments))
    settle()


def pause(p):
    """What happens half a second after the last key."""
    assert p.controller.findChild(DraftKeeper).save()


def restarted(p, player, **preferences):
    assert p.window.close()
    return player(**preferences)


def take_up(p):
    p.click("Drafts…")
    p.click("Go on with it")


def field(p, name):
    found = p.find(name, (QLineEdit, QPlainTextEdit))
    return found.text() if isinstance(found, QLineEdit) else found.text


def shown_drafts(p):
    return [area.text for area in p.dialog.findChildren(QPlainTextEdit) if area.isVisible()]


@pytest.fixture
def files(home):
    return lambda: sorted(path.suffix for path in home.glob("drafts/*"))


def start_a_note(p, text="The bell is cracked"):
    p.key("Ctrl+J")
    p.type(text)


def face_death(p):
    begin(p, "face_death", who=p["Ash"].id)
    p.key("1")


def test_a_journal_note_survives_quitting_while_the_file_is_away(player, tmp_path, files):
    p = player(ASH)
    path = p.controller.file.path
    start_a_note(p)
    away = path.rename(tmp_path / "away")
    assert p.window.close()
    away.rename(path)
    p = player()
    assert OFFER in p.read()
    take_up(p)
    p.type("!")
    p.click("Save")
    assert "The bell is cracked!" in p.latest_entry
    assert (OFFER in p.read(), files()) == (False, [])


def test_a_note_that_the_file_refused_survives_too(player, tmp_path):
    p = player(ASH)
    path = p.controller.file.path
    start_a_note(p)
    away = path.rename(tmp_path / "away")
    p.click("Save", "Close")
    assert p.window.close()
    away.rename(path)
    p = player()
    take_up(p)
    p.finish()
    assert "The bell is cracked" in p.latest_entry


def test_the_loss_of_face_death_survives_quitting_with_its_dice_and_its_secrecy(player):
    p = player(*FALLEN, BO)
    face_death(p)
    p.click("In secret")
    p.roll("3 5")
    p.write("The GM names", "My left eye")
    p = restarted(p, player)
    take_up(p)
    assert (field(p, "The GM names"), p.find("In secret").isChecked()) == ("My left eye", True)
    p.click("Accept the loss")
    p.next()
    p.click("Angry")
    p.finish()
    *_, before, last = p.steps
    assert (p["Ash"].scars, before.action, kept_secret(last, p.campaign)) == (("My left eye",), "add_character", True)
    assert [event.faces for event in last.events if hasattr(event, "faces")] == [(3, 5)]


def test_the_apps_dice_keep_their_result_though_the_sheet_changes_before_the_draft_is_taken_up(player):
    p = player(ASH)
    p.click("Defy Danger", "STR")
    p.next()
    p.click("Back")
    thrown = list(p.controller.wizard_state.kept(p.controller.wizard_state.lookahead().throw)[0])
    p = restarted(p, player)
    p.controller.generator.seed(99)
    p.click("Exhausted")
    take_up(p)
    p.click("Keep the dice")
    rolls = [event for step in p.steps for event in step.events] + (
        p.controller.wizard_state.run.draft.events if p.wizard else []
    )
    assert [list(event.faces) for event in rolls if hasattr(event, "faces")] == [thrown]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(("action", "arguments"), [("note", {}), ("note_step", {"step": 1})])
def test_a_note_that_was_begun_as_the_gms_stays_so_once_the_session_starts(player, restart, action, arguments):
    p = player(ASH, BO, do("end_session"))
    begin(p, action, **arguments)
    p.type("The miller did it")
    p = restarted(p, player) if restart else p
    elsewhere(p, do("start_session"))
    p.controller.refresh()
    if restart:
        take_up(p)
    p.click("Save")
    assert "The miller did it" in p.journal
    p.window.workspace.show_secrets(False)
    settle()
    assert "miller" not in p.journal


def test_discarding_a_draft_tells_the_journal_of_its_dice(player, files):
    p = player(*FALLEN)
    face_death(p)
    p.roll("3 5")
    p = restarted(p, player)
    p.click("Drafts…", "Discard", "Discard")
    assert (p.steps[-1].aside, p.steps[-1].events[0].faces, files()) == (True, (3, 5), [])


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows stops a process without a signal")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"])
def test_a_threats_form_and_the_move_editor_survive_a_signal(player, tmp_path, name):
    path, number = write_campaign(tmp_path / "a.wyrd", ASH), getattr(signal, name)
    run = subprocess.run(
        [sys.executable, "-c", STOPPED_WHILE_TYPING, path, str(number.value)],
        timeout=HUNG_SECONDS,
        preexec_fn=lambda: [signal.signal(one, signal.SIG_DFL) for one in (signal.SIGINT, signal.SIGHUP)],
    )
    assert run.returncode == (-9 if name == "SIGKILL" else 0)
    p = player(path=path)
    take_up(p)
    assert field(p, "Name") == "The Salt King"
    take_up(p)
    p.click("Save")
    assert [move.name for move in p["Ash"].moves] == ["Howl"]


def test_a_foes_form_is_offered_at_once_when_the_foe_is_gone(player, files):
    p = player(ASH, BO, TROLL)
    begin(p, "edit_foe", foe=p.campaign.foes[0].id)
    p.write("Name", "Grum the Bridge Troll")
    begin(p, "remove_foe", foe=p.campaign.foes[0].id)
    assert (p.wizard, OFFER in p.read()) == (None, True)
    p.click("Drafts…")
    assert ("can't be opened again" in p.read(), shown_drafts(p)) == (True, ["Grum the Bridge Troll"])
    p.click("Copy the text")
    assert QApplication.clipboard().text() == "Grum the Bridge Troll"
    p.click("Keep as a private note")
    assert "Grum the Bridge Troll" in p.latest_entry
    assert ("Grum" in repr(p.controller.view(Audience.EVERYONE).recap(1)), files()) == (False, [])


def test_a_foes_form_survives_end_scene_and_opens_again_after_undo(player):
    p = player(ASH, TROLL)
    begin(p, "edit_foe", foe=p.campaign.foes[0].id)
    p.write("Name", "Grum")
    elsewhere(p, do("end_scene"))
    p.controller.refresh()
    assert (p.wizard, OFFER in p.read()) == (None, True)
    p.controller.undo()
    take_up(p)
    p.click("Save")
    assert [foe.name for foe in p.campaign.foes] == ["Grum"]


def test_pages_behind_and_wizards_that_wait_under_another_are_kept(player):
    p = player(ASH)
    p.click("Ritual")
    p.type("Seal the rift\n1")
    p.next()
    p.type("The bell")
    start_a_note(p)
    p = restarted(p, player)
    take_up(p)
    p.type(" tower")
    assert field(p, "The font of power") == "The bell tower"
    p.click("Back")
    assert field(p, "The effect") == "Seal the rift"
    take_up(p)
    p.click("Save")
    assert ("The bell is cracked" in p.latest_entry, field(p, "The effect")) == (True, "Seal the rift")


def test_a_level_up_that_was_left_open_is_kept(player):
    p = player(ASH, do("mark_xp", "Ash", amount=4))
    path = p.controller.file.path
    p.pip("XP", 5)
    p.key("Ctrl+W")
    assert p.controller is None
    p.window.open_campaign(path)
    settle()
    take_up(p)
    assert p.wizard.title == "Ash reaches level 2"


def test_a_draft_waits_in_its_own_campaign_while_another_is_played(player, tmp_path):
    p = player(ASH)
    first = p.controller.file.path
    start_a_note(p)
    p.window.open_campaign(write_campaign(tmp_path / "Other.wyrd", VERA))
    settle()
    assert OFFER not in p.read()
    p.window.open_campaign(first)
    settle()
    assert OFFER in p.read()


def test_a_draft_whose_campaign_is_gone_can_be_read_in_any_other(player):
    p = player(ASH)
    start_a_note(p)
    path = p.controller.file.path
    assert p.window.close()
    path.unlink()
    p = player(VERA)
    p.click("Drafts…")
    assert shown_drafts(p) == ["The bell is cracked"]
    assert ("“Campaign 1”, whose file is gone" in p.read(), "Go on with it" in p.read()) == (True, False)


def test_a_draft_follows_its_campaign_into_a_restored_file(player, tmp_path):
    p = player(ASH)
    start_a_note(p)
    p.controller.file.path.unlink()
    p.controller.file.save_copy(tmp_path / "Restored.wyrd")
    p = restarted(p, player, path=tmp_path / "Restored.wyrd")
    take_up(p)
    assert field(p, "Note") == "The bell is cracked"


def test_a_draft_opens_in_an_older_copy_that_took_the_files_place(player, tmp_path):
    p = player(ASH)
    path, older = p.controller.file.path, shutil.copy(p.controller.file.path, tmp_path / "older")
    p.click("Angry")
    start_a_note(p)
    assert p.window.close()
    shutil.copy(older, path)
    p = player()
    take_up(p)
    assert field(p, "Note") == "The bell is cracked"


def test_the_table_editor_opens_again_on_the_table_that_it_was_editing(player):
    rows = [{"from": 1, "to": 6, "text": "Rain"}]
    p = player(VERA, *(do("save_table", table={"name": name, "formula": "d6", "rows": rows}) for name in "AB"))
    p.window.workspace.open_tab("tables")
    settle()
    p.click("Edit…", within=p.window.workspace.side, nth=3)
    p.write("Name", "Weather")
    p.dialog.model.setData(p.dialog.model.index(0, 2), "Hail")
    p = restarted(p, player)
    begin(p, "remove_table", index=1)
    take_up(p)
    p.click("Save")
    assert [(table.name, table.rows[0].text) for table in p.campaign.tables] == [("Weather", "Hail")]


def test_the_move_editor_keeps_its_paste_box_and_still_asks_before_it_discards(player, files):
    p = player(ASH)
    p.menu("Own Moves")
    p.click("New Move…")
    p.write("The Move's text", "From the book")
    p.write("Trigger", "When you howl")
    p = restarted(p, player)
    take_up(p)
    assert (field(p, "The Move's text"), field(p, "Trigger")) == ("From the book", "When you howl")
    p.click("Cancel")
    assert files() == [".json", ".lock"]
    p.click("Discard")
    assert files() == []


def test_notes_that_the_file_could_not_take_are_merged_with_what_was_written_since(player, tmp_path, files):
    p = player(ASH, do("write_notes", "Ash", text="The bell"))
    path = p.controller.file.path
    away = path.rename(tmp_path / "away")
    p.write("Notes", "The bell rings")
    assert p.window.close()
    away.rename(path)
    p = player()
    p.write("Notes", "Oh! The bell")
    take_up(p)
    assert (p["Ash"].notes, field(p, "Notes"), files()) == ("Oh! The bell rings", "Oh! The bell rings", [])


def test_notes_past_the_limit_block_nobody_elses_and_can_be_kept_whole(player):
    p, long = player(ASH, BO), "длинная.\n" * 70_000 + "\ud800"
    p.controller.notes.texts.update({p["Ash"].id: long, p["Bo"].id: "short"})
    p.controller.save_notes()
    assert p["Bo"].notes == "short"
    p = restarted(p, player)
    p.click("Drafts…", "Keep as a private note")
    kept = "".join(step.events[0].text for step in p.steps if step.action == "note")
    assert kept.replace("\n", "") == long.replace("\n", "")[:-1] + "?"


def test_notes_that_are_being_saved_as_usual_make_no_draft(player, files):
    p = player(ASH)
    p.write("Notes", "The bell")
    pause(p)
    assert files() == []


def test_a_draft_goes_when_its_words_are_thrown_away_on_purpose_and_not_before(player, files):
    p = player(ASH)
    start_a_note(p)
    pause(p)
    assert files() == [".json", ".lock"]
    p.click("Cancel")
    assert files() == []
    p.click("Go back to it")
    pause(p)
    assert files() == [".json", ".lock"]


def test_requests_to_close_a_wizards_dialog_never_throw_its_words_away(player):
    p = player(ASH)
    p.click("Ritual")
    p.type("Rain")
    dialog = p.wizard.window()
    for _ in range(3):
        dialog.close()
    take_up(p)
    assert field(p, "The effect") == "Rain"


def test_faces_that_were_typed_in_but_not_yet_used_are_kept(player):
    p = player(ASH)
    p.click("Sense Motive")
    p.type("3 5")
    p = restarted(p, player)
    take_up(p)
    assert (field(p, "Die 1"), field(p, "Die 2")) == ("3", "5")


def test_a_secret_roll_in_a_draft_is_not_opened_by_its_move_while_the_gms_entries_are_hidden(player):
    p = player(*FALLEN, BO)
    face_death(p)
    p.click("In secret")
    p.roll("3 5")
    p = restarted(p, player, hide_secrets=True)
    face_death(p)
    assert (p.controller.wizard_state.has_rolled, OFFER in p.read()) == (False, True)


def test_words_are_kept_when_a_link_leads_to_another_move(player):
    p = player(ASH, do("note", text="Old"))
    begin(p, "edit_note", step=2, written="Old")
    p.type("New words")
    p.click("Remove", "Drafts…")
    assert "New words" in shown_drafts(p)[0]


def test_a_draft_that_is_taken_up_and_left_again_is_still_one_draft(player, files):
    p = player(ASH)
    start_a_note(p)
    for _ in range(2):
        p = restarted(p, player)
        take_up(p)
    assert (field(p, "Note"), files()) == ("The bell is cracked", [".json", ".lock"])


def test_the_offer_outlasts_other_actions_and_the_menu_finds_it_once_dismissed(player):
    p = player(ASH)
    start_a_note(p)
    p = restarted(p, player)
    p.click("Angry")
    p.window.prefer("text_size", 125)
    settle()
    p.click("Not now")
    assert OFFER not in p.read()
    p.menu("Drafts")
    assert shown_drafts(p) == ["The bell is cracked"]


def test_nothing_of_a_draft_is_shown_while_the_gms_entries_are_hidden(player):
    p = player(ASH, BO)
    begin(p, "edit_threat")
    p.write("Name", "The Salt King")
    p = restarted(p, player, hide_secrets=True)
    p.window.commands.players_screen()
    assert "draft" not in p.read(p.window.players_screen)
    p.window.players_screen.close()
    p.menu("Drafts")
    assert (shown_drafts(p), "Salt" in p.read(p.window), "Threat" in p.read()) == ([], False, False)
    p.click("Show the drafts anyway")
    assert shown_drafts(p) == ["The Salt King"]


def test_two_windows_leave_each_others_live_drafts_alone(player, files):
    first = player(ASH)
    start_a_note(first, "From the first")
    pause(first)
    second = player()
    assert OFFER not in second.read()
    start_a_note(second, "From the second")
    pause(second)
    second.click("Save")
    assert (second.window.close(), files()) == (True, [".json", ".lock"])
    third = restarted(first, player)
    third.click("Drafts…")
    assert shown_drafts(third) == ["From the first"]


def test_only_one_window_can_take_up_a_draft(player, files):
    p = player(ASH)
    start_a_note(p)
    first, second = restarted(p, player), player()
    first.menu("Drafts")
    late = first.dialog
    second.menu("Drafts")
    second.click("Go on with it")
    first.click("Go on with it", within=late)
    assert ("another window" in first.read(late), first.wizard, files()) == (True, None, [".json", ".lock"])


@pytest.mark.parametrize("damage", [b"", b'{"campaign": "', b"\xff\xfe\x00", b"[]", b"[" * 100_000])
def test_a_damaged_draft_is_set_aside_and_the_others_are_offered(player, home, damage):
    p = player(ASH)
    start_a_note(p)
    (home / "drafts").mkdir()
    (home / "drafts/bad.json").write_bytes(damage)
    p = restarted(p, player)
    assert ("bad.damaged" in p.notice, (home / "drafts/bad.damaged").read_bytes()) == (True, damage)
    assert "kept in 1 draft" in p.read()


@pytest.mark.parametrize("change", [{"kind": "from the future"}, {"form": {}}, {"kind": "move"}, {"kind": "notes"}])
def test_the_words_of_a_form_that_cannot_be_read_are_still_shown(player, home, change):
    p = player(ASH)
    start_a_note(p)
    assert p.window.close()
    (file,) = home.glob("drafts/*")
    draft = json.loads(file.read_bytes())
    file.write_text(json.dumps(draft | {"work": draft["work"] | change}))
    p = player()
    p.click("Drafts…")
    assert (shown_drafts(p), "Go on with it" in p.read()) == (["The bell is cracked"], False)


def test_closing_stops_once_for_each_new_text_if_no_draft_can_be_written(player, home):
    p = player(ASH)
    (home / "drafts").write_text("not a folder")
    start_a_note(p)
    p.window.commands.sample()
    assert ("can't be kept as a draft" in p.notice, list(home.glob("**/The Salt Road*"))) == (True, [])
    p.write("Note", "More")
    assert [p.window.close(), p.window.close()] == [False, True]


def test_words_that_cannot_be_written_are_still_offered_when_their_move_closes(player, home):
    p = player(ASH, TROLL)
    (home / "drafts").write_text("not a folder")
    begin(p, "edit_foe", foe=p.campaign.foes[0].id)
    p.write("Name", "Grum")
    begin(p, "remove_foe", foe=p.campaign.foes[0].id)
    p.click("Drafts…", "Keep as a private note")
    assert ("Grum" in p.latest_entry, OFFER in p.read(), p.window.close()) == (True, False, True)


def test_catching_up_from_paper_keeps_what_was_typed_when_an_item_is_added(player, files):
    p = player(ASH)
    who = p["Ash"].id
    begin(p, "catch_up_hero", who=who)
    p.write("Treasure", "7")
    p.click("Taken by Death")
    p.type("My shadow")
    elsewhere(p, do("edit_item", "Ash", name="Rope", max_uses=3))
    p.controller.refresh()
    p.finish()
    hero = CampaignFile.open(p.controller.file.path).campaign.characters[who]
    assert (hero.treasure, hero.scars, files()) == (7, ("My shadow",), [])


def test_a_page_keeps_its_answers_when_the_one_in_its_title_is_renamed(player, files):
    p = player(*FALLEN)
    begin(p, "face_death", who=p["Ash"].id)
    p.key("2")
    p.write("The last deed", "Holds the bridge")
    elsewhere(p, do("rename", "Ash", name="Ashe"))
    p.controller.refresh()
    assert (p.wizard.title, field(p, "The last deed")) == ("Ashe faces Death", "Holds the bridge")
    p.finish()
    assert files() == []


def test_words_whose_question_was_taken_away_are_offered_when_the_move_ends(player):
    p = player(ASH, BO)
    begin(p, "comfort_or_support", who=p["Ash"].id)
    p.next()
    p.write("Start a Relationship", "Old rivals")
    elsewhere(p, do("add_depth", "Ash", toward="Bo", amount=1))
    p.controller.refresh()
    assert OFFER not in p.read()
    p.finish()
    p.click("Drafts…")
    assert shown_drafts(p) == ["Old rivals"]
