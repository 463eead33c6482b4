import pytest

from tests.gui.campaigns import ASH, VERA, do
from tests.gui.shortcuts import go_to
from wyrdbook.domain.core.rolls import RollEvent

TIRED = do("add_fatigue", "Vera", amount=6)


def faces_of(p):
    return [event.faces for event in p.wizard.wizard_state.run.draft.events if isinstance(event, RollEvent)]


def test_exact_odds_are_shown_before_the_roll_and_follow_the_page(player):
    p = player(ASH)
    p.click("Unearth Secrets")
    assert [tier.accessibleDescription()[:3] for tier in p.wizard.roll.tiers] == ["17%", "42%", "42%"]
    p.click("Advantage, bonuses and more", "More: Modifier")
    assert [tier.accessibleDescription()[:3] for tier in p.wizard.roll.tiers] == ["28%", "44%", "28%"]
    assert "2d6+1" in p.page


def test_back_never_rerolls(player):
    p = player(ASH)
    p.click("Sense Motive", "Roll")
    thrown = faces_of(p)
    p.click("Back", "Advantage, bonuses and more", "More: Modifier", "Keep the dice")
    for _ in range(3):
        p.click("Back", "More: Modifier", "Keep the dice")
        assert faces_of(p) == thrown


def test_advantage_added_after_back_throws_only_the_third_die(player):
    p = player(ASH)
    p.click("Sense Motive", "Roll")
    (two,) = faces_of(p)
    p.click("Back", "Advantage, bonuses and more", "More: Advantage", "Roll")
    (three,) = faces_of(p)
    assert (len(three), three[:2]) == (3, two)


def test_cancel_after_a_roll_leaves_an_aside_that_is_no_undo(player):
    p = player(ASH, do("mark_xp", "Ash", amount=1))
    before = p.campaign
    p.click("Sense Motive")
    p.roll("1 2")
    p.key("Escape")
    assert p.campaign == before
    assert "The roll was thrown away" in p.latest_entry
    p.click("Undo")
    assert p["Ash"].xp == 0


def test_cancel_before_a_roll_leaves_no_trace(player):
    p = player(ASH)
    journal = p.journal
    p.click("Sense Motive", "Cancel")
    assert p.journal == journal


def test_a_roll_is_noted_even_after_back(player):
    p = player(ASH)
    p.click("Sense Motive", "Roll", "Back", "Cancel")
    assert "The roll was thrown away" in p.latest_entry


def test_quitting_before_a_rolls_choice_is_no_way_to_roll_again(player):
    p = player(ASH)
    p.click("Trade Blows")
    p.roll("3 3")
    page = p.page
    p.quit()
    p = player()
    p.click("Not now", "Trade Blows")
    assert p.page == page
    p.click("Cancel")
    assert "The roll was thrown away" in p.latest_entry


def test_a_roll_whose_move_closes_under_it_leaves_an_aside(player):
    p = player(ASH, do("damage", "Ash", amount=10))
    p.click("Face Death", "Gamble")
    p.roll("1 1")
    p.click("Undo")
    assert p.wizard is None
    assert "Only a Helpless character" in p.notice
    assert "The roll was thrown away" in p.latest_entry


@pytest.mark.parametrize(("typed", "rolled"), [("47", 47), ("00", 100), ("40 7", 47), ("00 0", 100), ("00 7", 7)])
def test_percentile_dice_are_typed_as_they_lie(player, typed, rolled):
    p = player(VERA)
    p.click("Dodge")
    p.roll(typed)
    assert p["Vera"].last_test.roll == rolled


def test_a_d10_stands_in_for_a_d5(player):
    p = player(VERA, TIRED)
    p.click("Surge")
    p.roll("7")
    assert "A d5 has no face 7." in p.page
    p.write("Die", "3")
    p.click("I rolled a d10", "Use my dice")
    assert (p["Vera"].fatigue, p["Vera"].fate) == (6 - (2 + 3), 2)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("3 7", "no face 7"),
        ("3", "the other dice"),
        ("=1 2", "one number"),
        ("=15", "between 4 and 14"),
        ("a b", "only the numbers"),
    ],
)
def test_wrong_faces_are_explained_and_not_taken(player, typed, told):
    p = player(ASH)
    p.click("STR")
    p.roll(typed)
    assert told in p.page
    assert not p.wizard.primary.isEnabled()


def test_own_dice_are_remembered_and_can_be_typed_at_once(player):
    p = player(ASH)
    p.click("STR", "Cancel")
    p.quit()
    p = player()
    go_to(p, "stat roll str")
    p.type("5 4\n")
    assert p.wizard is None
    assert "11" in p.latest_entry


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [("2к6 + 1", "3 4", 8), ("d%", "00", 100), ("3d6kh2", "1 5 6", 11), ("d12+d6", "12 1", 13), ("2d6+STR", "6 6", 14)],
)
def test_the_dice_box_takes_what_players_type(player, expression, faces, total):
    p = player(ASH)
    p.key("Ctrl+D")
    p.type(expression)
    p.roll(faces)
    assert f"{total} " in p.latest_entry


def test_the_dice_box_reads_the_bonuses_of_the_character_on_show(player):
    p = player(ASH, VERA)
    p.click("Vera", "Dice")
    p.type("1d5+T.b")
    assert "1d5+4" in p.page


@pytest.mark.parametrize(
    ("expression", "pointer"),
    [("2d6^3", "2d6 ►^3"), ("d6+101d6", "d6+ ►101d6"), ("2d1001", "2d ►1001"), ("d6+T.b", "d6+ ►T.b")],
)
def test_the_dice_box_points_at_the_fault(player, expression, pointer):
    p = player(ASH)
    p.click("Dice")
    p.type(expression + "\n")
    assert pointer in p.page
    assert not p.wizard.primary.isEnabled()


def test_the_way_back_to_a_cancelled_move_outlasts_a_change_of_text_size(player):
    p = player(ASH)
    p.click("Defy Danger", "STR")
    p.key("Esc")
    p.key("Ctrl++")
    p.click("Go back to it")
    assert "Defy Danger" in p.page
