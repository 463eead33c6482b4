import pytest

from tests.gui.campaigns import ASH, BO, VERA, adventurer, do, marked
from tests.gui.shortcuts import go_to

STORY = ASH, BO, do("note", text="Ёжик в тумане"), *marked("Bo", "angry"), do("sneak_past", "Ash", dice=[6, 6])


def entries(p):
    return [card.step.action for card in p.window.workspace.side.journal.cards]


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
    p.click("Note on this step")
    p.type("found in a ditch")
    p.click("Save")
    assert "¶ found in a ditch" in p.journal
    p.click("Undo")
    assert "ditch" not in p.journal


def test_earlier_sessions_load_under_their_headings_with_a_recap_each(player):
    notes = (do("note", text=f"Day {day}") for day in range(9))
    p = player(ASH, do("sneak_past", "Ash", dice=[1, 1]), do("end_session"), do("start_session"), *notes)
    assert "Session 1" not in p.journal
    p.find("Earlier…").click()
    assert p.wait_for(lambda: "Session 1" in p.journal)
    p.click("Recap", nth=1)
    assert "1 roll, 0 successful · +1 XP" in p.read(p.wait_for(lambda: p.dialog))


def test_search_does_not_give_the_gms_secrets_away(player):
    threat = do("edit_threat", name="Salt King", goal="Own the roads", developments="Tolls\nBrine")
    assert search(player(ASH, threat, do("make_camp", threats=[1]), hide_secrets=True), "tolls") == []


def test_the_gm_reads_everything_with_what_is_hidden_marked(player):
    spy = adventurer("Spy", role="npc", fate=0)
    p = player(VERA, spy, do("party_test", subject="dodge", dice=[11, 77]))
    assert [("Spy" in line, "GM only" in line) for line in p.latest_entry.splitlines()[1:5]] == [
        (False, False),
        (False, False),
        (True, True),
        (True, True),
    ]
    p.menu("The GM's entries")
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
