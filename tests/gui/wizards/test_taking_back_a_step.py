"""Taking a step back from its entry's menu, redoing it, handing an item over and refunding an advance."""

import pytest
from PySide6.QtWidgets import QMenu

from tests.gui.campaigns import ASH, BO, RAT, VERA, do
from tests.gui.waiting import settle
from wyrdbook.domain.shared.harm import harm
from wyrdbook.gui.journal.menu import fill_menu
from wyrdbook.gui.scene.just_now import JustNow

AXE = do("edit_weapon", "Ash", name="Axe", damage="d8")


def from_the_menu(p, step, text):
    row = next(row for row in p.window.workspace.side.journal.entries if row.step.id == step)
    fill_menu(menu := QMenu(), p.controller, row, list)
    next(action for action in menu.actions() if action.text() == text).trigger()
    settle()


def test_an_old_step_is_previewed_and_taken_back_while_the_later_ones_stay(player):
    p = player(ASH, do("damage", "Ash", amount=4), do("damage", "Ash", amount=1))
    from_the_menu(p, 2, "Take back this step…")
    assert "5 → 9" in p.page and p["Ash"].hp == 5
    p.next()
    assert p["Ash"].hp == 9 and "Taken back" in p.latest_entry
    p.click("Undo")
    assert p["Ash"].hp == 5


def test_a_value_that_has_changed_since_goes_back_only_if_it_is_ticked(player):
    p = player(VERA, do("rename", "Vera", name="Nika"), do("rename", "Nika", name="Lada"))
    from_the_menu(p, 2, "Take back this step…")
    assert "These have changed since" in p.page
    p.click("Lada", within=p.wizard)
    p.next()
    assert p["Vera"]


def test_a_refusal_names_the_later_steps(player):
    p = player(ASH, RAT, do("damage", "Rat", amount=1))
    from_the_menu(p, 2, "Take back this step…")
    assert p.wizard is None and "Damage" in p.notice and len(p.campaign.foes) == 1


def test_a_blow_is_redone_against_another_foe_with_the_same_dice(player):
    p = player(ASH, AXE, do("add_foes", kind="group", name="Rat", count=2, max_hp=6, damage="d6"))
    p.click("Axe", "Rat 1")
    p.roll("4 3")
    p.click("The foe gets an opening", "Next")
    p.roll("5", "4")
    p.finish()
    assert [foe.hp for foe in p.campaign.foes] == [1, 6]
    from_the_menu(p, 4, "Take back and redo…")
    assert "Where is the mistake?" in p.page
    assert all(part in p.find("Trade Blows").accessibleDescription() for part in ("Rat 1", "4, 3"))
    p.next()
    assert [box.text() for box in p.wizard.roll.rolls[0].faces] == ["4", "3"]
    p.click("Rat 2")
    p.next(2)
    assert p.wizard is None
    assert ([foe.hp for foe in p.campaign.foes], p["Ash"].hp) == ([6, 1], 6)


def test_a_d100_test_is_redone_with_its_die_and_another_difficulty(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[60]))
    assert "failure" in p.latest_entry
    from_the_menu(p, 2, "Take back and redo…")
    p.click("Difficulty +20")
    p.finish()
    assert "success" in p.journal and p.latest_entry.startswith("Correction")


def test_one_wrong_die_is_corrected_on_two_pages_and_keeps_its_place_in_the_journal(player):
    blows = {"weapon": 1, "foe": "Rat", "dice": [4, 3], "choice": "foe_opening", "damage_dice": [2, 4]}
    p = player(ASH, AXE, RAT, do("trade_blows", "Ash", **blows), do("note", text="They sleep."))
    hp = p["Ash"].hp
    from_the_menu(p, 4, "Take back and redo…")
    p.click("Damage", "Correct it", within=p.wizard)
    box = p.wizard.roll.rolls[1].faces[0]
    assert box.text() == "4"
    box.setFocus()
    box.selectAll()
    p.type("1")
    p.next()
    assert p.wizard is None and p["Ash"].hp == hp + 3
    assert [row.step.id for row in p.window.workspace.side.journal.entries][:4] == [6, 5, 7, 4]


def test_a_cancelled_redo_leaves_the_old_step_standing(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[60]))
    steps = p.steps
    from_the_menu(p, 2, "Take back and redo…")
    p.click("Cancel")
    assert "stays as it was" in p.notice and p.steps == steps
    p.key("Ctrl+Y")
    assert p.steps == steps and not p.find("Redo").isEnabled()


def test_a_redo_that_is_cancelled_after_another_step_says_that_the_old_one_stays_taken_back(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[60]))
    from_the_menu(p, 2, "Take back and redo…")
    p.click("Add 1 Fatigue", "Cancel")
    assert "stays taken back" in p.notice and "Go back to it" in p.notice


def test_one_undo_brings_back_the_move_that_was_corrected(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[60]))
    old = p.steps
    from_the_menu(p, 2, "Take back and redo…")
    p.roll("11")
    p.finish()
    corrected = p.steps
    p.click("Undo")
    assert p.steps == old and p["Vera"].last_test.roll == 60
    p.click("Redo")
    assert p.steps == corrected and p["Vera"].last_test.roll == 11


def test_the_pages_of_a_blow_at_a_hidden_foe_are_named(player):
    blow = do("trade_blows", "Ash", foe="Rat", dice=[6, 6], choice="opening", damage_dice=[1, 1])
    p = player(ASH, RAT | {"hidden": True}, blow)
    from_the_menu(p, 3, "Take back and redo…")
    assert "6, 6" in p.find("Trade Blows", within=p.wizard).accessibleDescription()


def test_a_redo_that_is_not_open_is_refused_before_anything_changes(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[60]), do("die", "Vera"))
    before = p.campaign
    from_the_menu(p, 2, "Take back and redo…")
    assert p.wizard is None and p.campaign is before
    assert "nothing was taken back. Vera is dead." in p.notice


def test_an_item_is_handed_to_another_character(player):
    p = player(ASH, BO, do("edit_item", "Ash", name="Rope"))
    p.click("Rope", "Hand it to someone…")
    p.finish()
    assert [[item.name for item in p[name].items] for name in ("Ash", "Bo")] == [[], ["Rope"]]


def test_an_advance_is_refunded(player):
    bought = do("buy_advance", "Vera", aptitude="allied", characteristic="ws")
    p = player(VERA, do("award_experience", amount=600), bought)
    p.click("Spend experience…", "Refund an advance…")
    p.finish()
    assert (p["Vera"].experience, p["Vera"].advances) == (600, ())


def test_the_button_that_buys_an_advance_names_its_price(player):
    p = player(VERA, do("award_experience", amount=600))
    p.click("Spend experience…")
    p.write("Talent", "Quick Draw")
    p.click("Buy for 250 XP")
    assert p["Vera"].experience == 350


def test_damage_that_the_app_rolls_waits_to_be_typed_over(player):
    p = player(ASH, AXE, RAT)
    p.click("Axe")
    p.roll("4 3")
    p.click("The foe gets an opening", "Next")
    p.roll("", "")
    assert p.wizard and p["Ash"].hp == 10
    p.write("Ash loses", "7")
    p.next()
    assert p.wizard is None and p["Ash"].hp == 3


def just_now_after_a_take_back(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[60]))
    from_the_menu(p, 2, "Take back this step…")
    p.next()
    p.click("Scene")
    p.controller.begin(harm())
    settle()
    return p.read(p.window.findChild(JustNow))


def test_just_now_marks_a_result_that_was_taken_back(player):
    lines = just_now_after_a_take_back(player).splitlines()
    assert [line.endswith("Taken back.") for line in lines if "failure" in line] == [True]


def test_a_correction_offers_no_redo_of_itself(player):
    p = player(VERA, do("test", "Vera", skill="dodge", dice=[60]))
    from_the_menu(p, 2, "Take back and redo…")
    p.finish()
    fill_menu(menu := QMenu(), p.controller, next(iter(p.window.workspace.side.journal.entries)), list)
    assert [action.text() for action in menu.actions()][-1] == "Take back this step…"


def test_just_now_names_a_take_back_once(player):
    assert just_now_after_a_take_back(player).count("Taken back:") == 1


@pytest.mark.parametrize("text", ["", "A gift"])
def test_an_item_is_saved_before_it_is_handed_over(player, text):
    p = player(ASH, BO, do("edit_item", "Ash", name="Rope"))
    before = len(p.steps)
    p.click("Rope")
    if text:
        p.write("Description", text)
    p.click("Hand it to someone…")
    p.finish()
    assert (p["Bo"].items[0].description, len(p.steps) - before) == (text, 1 + bool(text))
