"""Typing over the HP or Wounds under "What will change"."""

from PySide6.QtWidgets import QLineEdit

from tests.gui.campaigns import ASH, VERA, do, hero

OGRE = do("add_foes", kind="solitary", name="Ogre", max_hp=12, armor=2, damage="d4")
AXE = do("edit_weapon", "Ash", name="Axe", damage="d8")


def by_the_rules(p, name):
    return p.find(name, (QLineEdit,)).placeholderText()


def come_to_blows(p):
    p.click("Axe", "Ogre")
    p.roll("4 3")
    p.click("The foe gets an opening", "Next")


def test_a_blow_is_overruled_before_its_dice_are_thrown(player):
    p = player(hero("Ash", armor=1), AXE, OGRE)
    come_to_blows(p)
    assert (by_the_rules(p, "Ash loses"), by_the_rules(p, "Ogre loses")) == ("1–3", "1–6")
    p.give("6", "")
    assert by_the_rules(p, "Ogre loses") == "4"
    p.write("Ash loses", "6")
    assert "10 → 4" in p.page
    p.key("Return")
    assert (p["Ash"].hp, p.campaign.foes[0].hp) == (4, 8)
    assert "table's ruling" in p.latest_entry


def test_two_digits_are_typed_in_a_row_and_an_empty_box_goes_back_to_the_rules(player):
    p = player(hero("Ash", base_hp=20))
    p.click("Damage")
    p.type("3")
    p.write("Ash loses", "12")
    assert "20 → 8" in p.page and "The rules say 3" in p.page
    p.key("Backspace", "Backspace")
    p.type("x-")
    assert "20 → 17" in p.page
    p.key("Return")
    assert p["Ash"].hp == 17 and "ruling" not in p.latest_entry


def test_a_ruling_of_nothing_keeps_its_box(player):
    p = player(ASH)
    p.click("Damage")
    p.type("3")
    p.write("Ash loses", "0")
    assert p.focused.text() == "0"
    p.key("Return")
    assert p["Ash"].hp == 10 and "table's ruling" in p.latest_entry


def test_the_shield_is_offered_against_the_table_s_number(player):
    p = player(ASH, do("edit_hero", "Ash", shield="ready"))
    p.click("Damage")
    p.type("6\n")
    p.write("Ash loses", "2")
    assert "cancel 2 damage" in p.page
    p.next()
    assert p["Ash"].hp == 8


def test_healing_is_overruled_after_the_app_has_rolled_it(player):
    p = player(VERA, do("damage", "Vera", amount=10))
    p.click("Damage", "Healing")
    p.write("Amount", "d4\n")
    p.write("Vera regains", "7")
    p.next()
    assert p["Vera"].wounds == 9 and "table's ruling" in p.latest_entry


def test_a_d100_hit_that_is_overruled_leads_to_critical_damage(player):
    cultist = do("add_foes", kind="d100", name="Cultist", max_hp=8)
    p = player(VERA, do("edit_arm", "Vera", name="Knife", damage="1d10"), cultist)
    p.click("Knife")
    p.roll("25")
    p.give("5")
    p.write("Cultist loses", "11")
    p.finish()
    assert p.campaign.foes[0].hp == -3 and "table's ruling" in p.latest_entry and "ritical" in p.latest_entry
