from tests.gui.campaigns import ASH, BO, VERA, do, marked
from tests.gui.shortcuts import add


def test_a_marked_condition_can_be_locked_and_cleared(player):
    p = player(ASH)
    p.click("Angry", "Angry")
    p.choose("Lock it")
    assert "Angry: locked" in p.sheet
    p.click("Angry")
    p.choose("Clear it")
    assert "Angry: clear" in p.sheet


def test_xp_pips_mark_and_take_back(player):
    p = player(ASH)
    p.pip("XP", 3)
    assert p["Ash"].xp == 3
    p.pip("XP", 3)
    assert p["Ash"].xp == 2
    assert "Correction" in p.latest_entry


def test_a_value_set_by_hand_is_journalled_as_a_correction(player):
    p = player(ASH)
    p.key("Ctrl+E")
    p.write("HP", "4\n")
    assert "HP 4 / 10" in p.sheet and "Bloodied" in p.sheet
    assert all(part in p.latest_entry for part in ("Correction", "10 → 4"))


def test_a_sixth_condition_counts_toward_the_limit(player):
    p = player(ASH, *marked("Ash", "angry", "insecure", "exhausted", "frightened"))
    p.click("More about this character")
    p.choose("Sixth Condition")
    p.type("Cursed\n")
    p.click("Distracted")
    assert p.wizard is None
    p.click("Cursed")
    assert "at the limit" in p.page


def test_gear_is_added_used_up_and_removed(player):
    p = player(VERA)
    add(p, "Add an item")
    p.type("Herbs")
    p.write("Uses", "3\n")
    p.pip("Herbs", 3)
    assert p["Vera"].items[0].uses == 2
    p.click("Herbs", "Remove")
    assert "Herbs" not in p.sheet


def test_an_own_skill_is_rolled_like_the_rest(player):
    p = player(VERA)
    p.click("Add a Skill")
    p.write("Own name", "Juggling")
    p.click("A", "+20", "Save", "Juggling")
    assert "Target 62" in p.page


def test_untrained_skills_unfold(player):
    p = player(VERA)
    assert "Parry" not in p.sheet
    p.click("Show untrained Skills", "Parry")
    assert "Target 10" in p.page


def test_a_new_name_reaches_the_old_journal_and_other_sheets(player):
    p = player(ASH, BO, do("add_depth", "Bo", toward="Ash", amount=1))
    p.click("More about this character")
    p.choose("Rename")
    p.type("Rowan\n")
    p.click("Bo")
    assert "Rowan" in p.sheet
    assert "Rowan joins the party" in p.journal


def test_the_absent_are_left_out_of_everyone(player):
    p = player(ASH, BO)
    p.click("More about this character")
    p.choose("Mark absent")
    assert "Absent" in p.sheet
    p.click("End the Session", "We beat", "End the session")
    assert (p["Ash"].xp, p["Bo"].xp) == (0, 1)


def test_a_retired_character_is_brought_back_whole(player):
    p = player(ASH, *marked("Ash", "angry"))
    before = p["Ash"]
    p.click("More about this character")
    p.choose("Retire")
    assert "Gather the party" in p.read()
    p.click("Retired: 1")
    p.choose("Bring back: Ash")
    assert p["Ash"] == before
    assert "Angry: marked" in p.sheet


def test_the_dead_can_do_nothing_and_say_why(player):
    p = player(ASH, do("die", "Ash"))
    for name in ("STR", "Angry", "Damage", "Sneak Past", "Add an item"):
        assert not p.find(name).isEnabled()
        assert "dead" in p.find(name).accessibleDescription()


def test_the_sheet_keeps_its_width_whether_or_not_it_scrolls(player):
    p = player(ASH, size=(1280, 1400))
    pane = p.window.workspace.sheet_pane
    bar, width = pane.verticalScrollBar(), pane.widget().width()
    assert not bar.isEnabled()
    p.window.resize(1280, 500)
    p.wait_for(bar.isEnabled)
    assert (bar.maximum() > 0, pane.widget().width()) == (True, width)


def test_an_item_that_is_used_up_cannot_go_below_zero(player):
    p = player(ASH, do("edit_item", "Ash", name="Arrows", max_uses=10), do("set_uses", "Ash", index=1, uses=1))
    p.click("Less: Arrows")
    less = p.find("Less: Arrows")
    assert (p["Ash"].items[0].uses, less.isEnabled()) == (0, False)
    assert less.accessibleDescription() == "Arrows: from 0 to 10."
