"""The players' screen follows the open wizard, and shows what the GM puts on it."""

import pytest

from tests.gui.campaigns import ASH, BO, RAT, VERA, adventurer, do, hero, marked
from tests.gui.notebook.reading import write_notebook
from tests.gui.waiting import settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.gui.help.reference import ReferenceWindow


def on_the_board(p):
    settle()
    return p.window.players_screen.board.text().replace("\u00a0", " ")


@pytest.fixture
def table(player):
    def opened(*script, **preferences):
        p = player(*script, **preferences)
        p.key("Ctrl+T")
        p.window.activateWindow()
        return p

    return opened


def test_the_dice_and_the_options_show_before_the_choice_is_made(table):
    p = table(ASH)
    p.click("Defy Danger", "STR")
    assert on_the_board(p) == ""
    p.roll("3 3")
    assert "Defy Danger · Ash" in on_the_board(p) and "3 3 + 2 = 8" in on_the_board(p)
    assert "mark a condition" in on_the_board(p).lower() and "✓" not in on_the_board(p)
    p.key("1")
    assert "✓" in on_the_board(p)


def test_a_roll_that_is_made_secret_shows_nothing(table):
    p = table(ASH, BO)
    p.click("Defy Danger", "STR", "In secret")
    p.roll("3 3")
    assert on_the_board(p) == ""


def test_a_hidden_characters_roll_shows_nothing(table):
    p = table(ASH, hero("Mole", audience="gm"))
    p.controller.begin(ACTIONS["defy_danger"](who=p["Mole"].id))
    p.click("STR")
    p.roll("3 3")
    assert on_the_board(p) == ""


def test_an_outburst_is_chosen_on_the_screen_and_stays_there(table):
    p = table(ASH, *marked("Ash", "exhausted", "frightened", "angry", "distracted"))
    p.click("Insecure")
    assert "Ash is at the limit" in on_the_board(p) and "Frightened" in on_the_board(p)
    p.key("2", "Return")
    assert p.wizard is None
    assert "Reach Your Limit" in on_the_board(p) and "locks Frightened" in on_the_board(p)


def test_a_death_and_a_burn_are_shown(table):
    p = table(VERA, do("die", "Vera"))
    assert "Death" in on_the_board(p)
    p = table(VERA, do("die", "Vera"), do("burn_fate", "Vera", how="A lucky coin"))
    assert "A lucky coin" in on_the_board(p)


def test_foes_in_view_are_listed_by_name_without_their_numbers(table):
    wights = do("add_foes", kind="horde", name="Wight", count=4)
    p = table(ASH, wights, RAT, do("add_foes", kind="group", name="Eel", hidden=True))
    assert p.window.players_screen.roster.text().endswith("Also here\nWight ×4\nRat")


def test_an_overruled_number_is_not_announced_as_one(table):
    p = table(ASH, do("damage", "Ash", amount=4, overrule={"Ash": 2}))
    assert "loses 2 HP." in on_the_board(p) and "ruling" not in on_the_board(p) and "ruling" in p.latest_entry


def test_the_row_of_a_table_is_told_once(table):
    assert on_the_board(table(VERA, do("roll_table", "Vera", table="phenomena", dice=[58]))).count("soft as dough") == 1


def test_a_foes_defence_is_the_gms_to_choose_and_its_roll_has_their_name(table):
    thug = do("add_foes", kind="d100", name="Thug")
    p = table(VERA, do("edit_arm", "Vera", name="Sword", damage="1d10"), thug)
    p.click("Sword")
    p.roll("02")
    assert "Dodge" in p.page and "Dodge" not in on_the_board(p)
    p.click("Dodge")
    p.roll("03")
    assert "Thug · Dodge" in on_the_board(p)


def test_the_scene_is_named_with_the_npcs_whom_the_players_know(table):
    npcs = (adventurer(name, role="npc", fate=0) for name in ("Odo", "Spy"))
    p = table(ASH, *npcs, do("set_audience", "Odo", audience="name"), do("name_scene", name="The ferry"))
    roster = p.window.players_screen.roster.text()
    assert roster.startswith("The ferry") and roster.endswith("Also here\nOdo")


def test_the_public_side_of_a_page_stays_on_the_screen_until_it_is_hidden(player, tmp_path):
    text = "## Tolls\n- [x] A **coin** ~~or two~~\n\n1. See [[Odo]]\n\n|a|b|\n|-|-|\n|<b>|2|"
    page = do("save_page", title="Ferry", text=text, gm_text="Traitor")
    p = player(path=write_notebook(tmp_path / "a.wyrd", ASH, BO, page))
    p.key("F3")
    p.click("Put on the players' screen")
    assert on_the_board(p).splitlines() == ["Ferry", "Tolls", "✓ A coin ", "1. See Odo", "a · b", "<b> · 2"]
    p.window.activateWindow()
    p.click("Take off the players' screen")
    assert on_the_board(p) == ""
    p.click("Put on the players' screen")
    p.window.activateWindow()
    p.click("Hide from the players")
    assert on_the_board(p) == ""


def test_a_sheet_stays_on_the_screen_until_the_next_roll(player):
    p = player(ASH, BO, do("write_notes", "Ash", text="Traitor"))
    p.click("More about this character")
    p.choose("Put on the players' screen")
    assert "STR +2" in on_the_board(p) and "Traitor" not in on_the_board(p)
    p.window.activateWindow()
    p.click("Defy Danger", "STR")
    assert "STR +2" in on_the_board(p)
    p.roll("6 6")
    assert "STR +2" not in on_the_board(p) and "14" in on_the_board(p)


def test_a_sheet_stays_on_the_screen_when_the_text_size_changes(player):
    p = player(ASH, BO)
    p.click("More about this character")
    p.choose("Put on the players' screen")
    p.menu("Larger text")
    assert "STR +2" in on_the_board(p)


def test_a_sheet_leaves_the_screen_when_its_character_is_hidden(player):
    p = player(ASH, BO)
    p.click("More about this character")
    p.choose("Put on the players' screen")
    p.controller.begin(ACTIONS["set_audience"](p["Ash"].id, "gm"))
    assert "STR" not in on_the_board(p)


def test_a_rule_is_put_on_the_screen_from_the_reference_and_taken_off(player):
    p = player(ASH, BO)
    p.window.commands.reference("face_death")
    p.click("Put on the players' screen", within=p.window.findChild(ReferenceWindow))
    assert on_the_board(p).startswith("Face Death")
    p.menu("Return the players' screen to play")
    assert on_the_board(p) == ""


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768)])
def test_a_large_party_and_an_outburst_fit_without_scrolling(table, size):
    party = [*(hero(f"Hero {number}") for number in range(4)), *(adventurer(f"Agent {number}") for number in range(3))]
    p = table(ASH, *party, RAT, *marked("Ash", "exhausted", "frightened", "angry", "distracted"), language="ru")
    screen = p.window.players_screen
    screen.resize(*size)
    p.controller.begin(ACTIONS["mark_condition"](who=p["Ash"].id, named="insecure"))
    assert len(on_the_board(p).splitlines()) > 5
    assert screen.roster.bottom <= screen.roster.height()
    assert not screen.board.is_cut_short


def test_a_ruling_of_no_harm_is_not_announced_as_one(table):
    p = table(ASH, do("damage", "Ash", amount=4, overrule={"Ash": 0}))
    assert "no harm" in on_the_board(p) and "ruling" not in on_the_board(p) and "ruling" in p.latest_entry


def test_the_recap_and_previously_go_on_the_screen_without_secrets(table):
    p = table(ASH, BO, do("note", text="A boat comes."), do("note", text="It leaks.", secret=True), do("end_session"))
    p.click("Start the next session")
    p.wait_for(lambda: "Previously…" in p.read(p.window))
    p.click("Put on the players' screen")
    assert on_the_board(p) == "Session 1: recap\nA boat comes."
    p.controller.begin(ACTIONS["remove_note"](3))
    assert on_the_board(p) == "Session 1: recap"
    p.click("Undo")
    p.controller.show_players(None)
    p.click("Hide “Previously…”")
    p.click("Recap", nth=1)
    p.wait_for(lambda: p.dialog)
    p.click("Put on the players' screen")
    assert on_the_board(p) == "Session 1: recap\nA boat comes."


def test_a_note_says_that_the_players_can_read_it(table):
    p = table(ASH, BO)
    p.click("Write a note")
    assert "The players can read this note" in p.page


def test_a_roll_with_a_bonus_shows_its_total(table):
    p = table(VERA, do("damage", "Vera", amount=9))
    p.click("Healing restores")
    p.roll("4")
    assert "→ 6" in on_the_board(p)


def test_a_reroll_is_shown_as_the_players_choice_and_a_dodge_by_its_name(table):
    p = table(VERA, do("add_foes", kind="d100", name="Ork"))
    p.controller.begin(ACTIONS["attack"](p.campaign.foes[0].id))
    p.roll("20")
    p.click("Dodge", within=p.wizard)
    p.roll("90")
    assert "Vera · Dodge" in on_the_board(p) and "Reroll · 1 Fate Point" in on_the_board(p)


def test_a_hidden_attacker_gets_no_caption(table):
    p = table(VERA, do("add_foes", kind="d100", name="Ork", hidden=True))
    p.controller.begin(ACTIONS["attack"](p.campaign.foes[0].id))
    p.roll("20")
    p.roll("9")
    assert on_the_board(p).startswith("Someone attacks Vera")


def test_a_hidden_foes_blow_is_shown_in_dungeon_world_too(table):
    p = table(ASH, do("add_foes", kind="group", name="Wight", hidden=True))
    p.controller.begin(ACTIONS["foe_damage"](p.campaign.foes[0].id))
    p.click("Ash", within=p.wizard)
    p.roll("4")
    p.finish()
    assert "Ash loses" in on_the_board(p) and "Wight" not in on_the_board(p)


def test_a_party_test_shows_each_roll_with_its_degrees(table):
    p = table(VERA, adventurer("Jan"), do("party_test", subject="dodge", dice=[35, 90]))
    assert "2 degrees of success" in on_the_board(p) and "4 degrees of failure" in on_the_board(p)
