import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from tests.gui.campaigns import ASH, BO, RAT, VERA, adventurer, do, marked
from tests.gui.shortcuts import go_to
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.domain.journal.sentences import Sentence
from wyrdbook.domain.journal.story import Story
from wyrdbook.gui.journal.wording import grey_lines, paragraphs
from wyrdbook.gui.widgets.prose import Prose
from wyrdbook.gui.window.previously import Previously

STORY = ASH, BO, do("note", text="Ёжик в тумане"), *marked("Bo", "angry"), do("sneak_past", "Ash", dice=[6, 6])


def entries(p):
    return [row.step.action for row in p.window.workspace.side.journal.entries]


def search(p, query):
    before = entries(p)
    p.key("Ctrl+F")
    p.type(query)
    p.pause()
    p.wait_for(lambda: entries(p) != before)
    return entries(p)


@pytest.mark.parametrize(
    ("query", "found"), [("ЕЖИК", ["note"]), ("sneak PAST", ["sneak_past"]), ("angry", ["mark_condition"])]
)
def test_search_ignores_case_and_the_dots_of_yo(player, query, found):
    assert search(player(*STORY), query) == found


def test_search_takes_the_other_languages_words(player):
    assert search(player(*STORY, language="ru"), "sneak") == ["sneak_past"]


def test_a_new_roll_is_never_hidden_by_a_search(player):
    p = player(*STORY)
    assert search(p, "100%_") == []
    assert "Nothing matches" in p.journal
    go_to(p, "stat roll str")
    p.click("Roll")
    assert entries(p)[0] == "roll_stat"


def test_the_filter_keeps_one_characters_steps(player):
    p = player(*STORY)
    p.click("Everyone")
    p.choose("Bo")
    assert entries(p) == ["mark_condition", "add_character"]


def test_notes_are_written_freely_and_pinned_to_steps(player):
    p = player(ASH)
    p.key("Ctrl+J")
    p.type("It rained\nall night")
    p.key("Ctrl+Return")
    assert "all night" in p.latest_entry
    p.click("Write what happened")
    p.type("found in a ditch")
    p.click("Save")
    assert "found in a ditch" in p.journal
    p.click("Undo")
    assert "ditch" not in p.journal


def test_earlier_sessions_load_under_their_headings_with_a_recap_each(player):
    notes = (do("note", text=f"Day {day}") for day in range(18))
    p = player(ASH, do("sneak_past", "Ash", dice=[1, 1]), do("end_session"), do("start_session"), *notes)
    assert "Session 1" not in p.journal
    p.journal_list.scrollToBottom()
    assert "Session 1" in p.journal
    p.click("Recap", nth=1)
    assert "Ash earns 1 XP." in p.read(p.wait_for(lambda: p.dialog))


def test_search_does_not_give_the_gms_secrets_away(player):
    threat = do("edit_threat", name="Salt King", goal="Own the roads", developments="Tolls\nBrine")
    assert search(player(ASH, threat, do("make_camp", threats=[1]), hide_secrets=True), "tolls") == []


def test_the_gm_reads_everything_with_what_is_hidden_marked(player):
    spy = adventurer("Spy", role="npc", fate=0)
    p = player(VERA, spy, do("party_test", subject="dodge", dice=[11, 77]))
    assert "Vera passes the Dodge test.\nGM only Spy fails the Dodge test." in p.latest_entry
    p.key("F9")
    assert "Vera" in p.journal and "Spy" not in p.journal


def test_a_note_is_edited_made_private_and_removed_each_with_its_undo(player):
    p = player(ASH, do("note", text="The ferryman lied"))
    p.click("Edit the note")
    assert p.focused.text == "The ferryman lied"
    p.write("Note", "The ferryman sang")
    p.click("Save", "Keep this step from the players")
    assert "Note GM only\nThe ferryman sang" in p.latest_entry
    assert [len(p.controller.file.search(word, secrets=True)) for word in ("lied", "sang")] == [0, 1]
    assert p.controller.file.search("sang") == []
    p.click("Edit the note", "Remove")
    assert "ferryman" not in p.journal
    p.click("Undo", "Undo", "Undo")
    assert "Note\nThe ferryman lied" in p.latest_entry


def test_a_roll_in_secret_and_its_reroll_stay_off_the_players_screen_until_revealed(player):
    p = player(VERA)
    p.key("Ctrl+T")
    p.click("Dodge", "In secret")
    p.roll("77")
    p.click("Reroll")
    p.roll("88")
    assert "GM only" in p.latest_entry
    assert "Dodge" not in p.read(p.window.players_screen)
    p.click("Reveal this step")
    assert "88" in p.read(p.window.players_screen)


def test_a_half_written_note_is_kept_out_of_the_journal_until_it_is_saved(player):
    p = player(ASH)
    p.click("Write a note")
    p.type("The ferryman lied")
    p.quit()
    p = player()
    assert "The ferryman lied" not in p.journal
    p.click("Drafts…", "Go on with it", "Save")
    assert "The ferryman lied" in p.latest_entry


def rows(p):
    """What a screen reader finds in the list."""
    face = QAccessible.queryAccessibleInterface(p.journal_list)
    return [face.child(at).text(QAccessible.Text.Name).replace("\u00a0", " ") for at in range(face.childCount())]


def test_entries_stand_under_their_scenes_with_the_arithmetic_folded(player):
    ford, road = (do("name_scene", name=name) for name in ("The ford", "The road"))
    p = player(ASH, ford, do("sneak_past", "Ash", dice=[6, 6]), do("end_scene"), road, do("mark_xp", "Ash", amount=1))
    assert rows(p)[:6] == [
        "Session 1 · The road",
        "Ash marks 1 XP.",
        "The Scene: The road.",
        "The ford",
        "The Scene ends.",
        "Sneak Past 13 Full success\nAsh gets by unseen.",
    ]
    p.click("How it added up")
    assert "6 6 + 1 = 13" in rows(p)[5]


def test_the_keyboard_unfolds_an_entry_and_reaches_all_that_it_offers(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[88]))
    p.journal_list.setFocus()
    p.key("Home", "Down", "Right")
    assert "against 52" in rows(p)[1]
    p.key("Space")
    assert "against 52" not in rows(p)[1]
    p.key("Return")
    names = [action.text() for action in QApplication.activePopupWidget().actions() if action.text()]
    assert names[1:5] == [
        "Write what happened…",
        "How it added up",
        "Keep this step from the players",
        "Take back this step…",
    ]
    p.choose("Reroll")
    p.roll("5")
    assert p["Vera"].fate == 2
    p.journal_list.setFocus()
    p.key("Home", "Return")
    assert "Session 1: recap" in p.read(p.wait_for(lambda: p.dialog))


def test_a_step_that_was_taken_back_is_one_struck_line(player):
    p = player(ASH, RAT, do("foe_damage", foe="Rat", target="Ash", dice=[4]))
    p.click("Take back this step")
    p.finish()
    assert rows(p)[2] == "Damage · Rat. Ash loses 4 HP. Taken back."
    assert [part.struck for part in grey_lines(p.journal_list.journal.rows[2].entry)[0]] == [True, True, False]


def test_only_what_is_scrolled_to_is_read(player):
    p = player(ASH, *(do("note", text=f"Day {day}") for day in range(200)))
    loaded = len(entries(p))
    p.journal_list.scrollToBottom()
    assert loaded < len(entries(p)) < 60


def test_the_recap_is_edited_copied_and_undone(player):
    p = player(ASH, do("note", text="The ferryman lied"))
    p.click("Recap")
    p.wait_for(lambda: p.dialog)
    p.click("Edit…")
    assert "The ferryman lied" in p.focused.text
    p.focused.selectAll()
    p.type("# The ford\nThe ferryman sang")
    p.click("Save", "Recap")
    p.wait_for(lambda: p.dialog)
    p.click("Copy", "Close")
    assert QApplication.clipboard().text().endswith("Session 1: recap\n\nThe ford\nThe ferryman sang\n")
    QApplication.clipboard().clear()
    p.click("Undo", "Recap")
    assert "The ferryman lied" in p.read(p.wait_for(lambda: p.dialog))


def test_an_edited_recap_gives_way_when_someone_is_hidden_until_it_is_saved_again(player):
    odo, written = do("add_foes", kind="solitary", name="Odo"), do("write_recap", session=1, text="Odo sang")
    p = player(ASH, odo, written, do("set_audience", "Odo", audience="gm"))
    p.click("Recap")
    shown = p.read(p.wait_for(lambda: p.dialog))
    assert "has been hidden since" in shown and "Odo" not in shown
    p.click("Edit…", "Save", "Recap")
    shown = p.read(p.wait_for(lambda: p.dialog))
    assert "has been hidden since" not in shown and "Odo sang" in shown


def test_the_gms_sentences_have_a_marked_line_and_the_actors_are_never_cut():
    others = [Sentence(f"Thing {number}") for number in range(7)]
    sentences = Sentence("Spy hides", secret=True), *others, Sentence("Ash marks 1 XP", names=("Ash",))
    public, secret = (Prose(spans).plain for spans in paragraphs(Entry("", "Ash", (), Story(sentences=sentences))))
    assert "Ash marks 1 XP." in public and "Spy" not in public and "Thing 6" not in public
    assert " ".join(secret.lower().split()).startswith("gm only spy hides.")


def test_a_session_starts_with_previously_and_who_is_at_the_table(player):
    p = player(ASH, BO, do("note", text="The ferryman lied"), do("note", text="Twice", secret=True), do("end_session"))
    p.click("Start the next session")
    strip = p.wait_for(lambda: p.window.findChild(Previously))
    assert "The ferryman lied" in p.read(strip) and "Twice" not in p.read(strip)
    p.click("Bo", within=strip)
    assert [one.present for one in p.campaign.party] == [True, False]
    go_to(p, "stat roll str")
    p.click("Roll")
    assert "Previously" not in p.read()
