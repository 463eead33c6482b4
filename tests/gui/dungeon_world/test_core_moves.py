import pytest
from PySide6.QtWidgets import QTextBrowser

from tests.domain.dungeon_world.exchange.test_move_paste import ENGLISH
from tests.gui.campaigns import ASH, BO, do, hero, marked
from tests.gui.shortcuts import go_to

DEEP = [do("add_depth", one, toward=other, amount=3) for one, other in (("Ash", "Bo"), ("Bo", "Ash"))]
HOUSE_RULE = do("set_option", house_fate=2)
ROLLED = {
    "Defy Danger": (["STR"], "You do it, at no cost."),
    "Cast a Spell": ([], "The spell works."),
    "Pull Strings": (["By threat"], "They do their best."),
    "Sense Motive": ([], "Ask two questions"),
    "Sneak Past": ([], "Nobody sees you."),
    "Spout Lore": (["A book on it"], "You get a full answer."),
    "Unearth Secrets": ([], "You find something important, and its meaning is clear."),
}


@pytest.mark.parametrize("move", ROLLED)
def test_a_hit_tells_its_result_and_a_miss_marks_xp(player, move):
    p, (choices, result) = player(ASH), ROLLED[move]

    def begin():
        p.click(move, *choices)
        if move == "Cast a Spell":
            assert not p.wizard.primary.isEnabled()
            p.write("Mag", 0)

    begin()
    p.roll("1 1")
    p.next()
    assert p["Ash"].xp == 1
    begin()
    p.roll("6 6")
    assert result in p.page
    p.next()
    assert p["Ash"].xp == 1
    assert result in p.latest_entry


def test_a_partial_hit_applies_the_price_that_is_picked(player):
    p = player(ASH)
    p.click("Defy Danger", "INT")
    p.roll("4 4")
    assert "You do it, at a cost." in p.page
    p.click("You mark a Condition", "Next", "Angry", "Mark Angry", "Defy Danger", "INT")
    assert "Angry: marked" in p.sheet
    assert "Disadvantage: Angry" in p.page


def test_trade_blows_hurts_both_sides_through_armor(player):
    p = player(hero("Ash", armor=1), do("edit_weapon", "Ash", name="Axe", damage="d8"))
    p.menu("Add foes")
    p.click("Small group")
    p.next()
    p.type("Wight")
    p.click("More: Armor", "More: How many", "Save", "Axe", "Wight 2")
    p.roll("4 3")
    p.click("The foe gets an opening")
    p.next()
    p.roll("5", "4")
    p.finish()
    assert [foe.hp for foe in p.campaign.foes] == [6, 2]
    assert "HP 7 / 10" in p.sheet


def test_a_shield_takes_one_blow(player):
    p = player(ASH, do("edit_hero", "Ash", shield="ready"))
    p.click("Damage")
    p.type("6\n")
    p.click("Ash: cancel 6 damage", "Apply")
    assert p["Ash"].hp == 10
    assert "Shield used" in p.sheet


def test_a_spell_beyond_its_caster_leads_into_a_ritual(player):
    p = player(ASH)
    p.click("Cast a Spell")
    p.write("The spell", "Part the sea")
    p.write("Mag", 3)
    assert not p.wizard.primary.isEnabled()
    p.click("Perform a Ritual")
    p.next()
    p.write("The font", "A staff\n")
    p.click("It will take days, weeks", "days", "Begin the ritual")
    (ritual,) = p.campaign.dw2.rituals
    assert (ritual.effect, ritual.mag) == ("Part the sea", 3)


def test_aid_waits_on_the_sheet_until_it_is_dismissed(player):
    p = player(ASH, BO)
    p.click("Aid a PC", "Bo", "Next", "You share the consequences", "Help them", "Bo")
    for _ in range(2):
        p.click("STR")
        assert p.find("Advantage: aid (Ash)").isChecked()
        p.roll("1 5 6")
        p.finish()
        assert "13" in p.latest_entry
    p.click("Advantage: aid (Ash)")
    assert not p["Bo"].edges


def test_the_advantage_of_lore_is_used_once_by_anyone(player):
    p = player(ASH, BO, do("spout_lore", "Ash", dice=[6, 6]))
    p.click("Bo", "STR")
    assert p.find("Advantage: lore (Ash)").isChecked()
    go_to(p, "stat roll str")
    p.next()
    assert "Advantage: lore" not in p.sheet


def test_comfort_is_given_once_a_session(player):
    p = player(ASH, BO, *marked("Bo", "angry"))
    p.click(
        "Comfort or Support", "Bo", "Next", "Did the other open up?", "Next", "Clear a Condition", "Take this comfort"
    )
    assert not p["Bo"].conditions_that_are("marked")
    assert not p.find("Comfort or Support").isEnabled()
    assert "once per session" in p.find("Comfort or Support").accessibleDescription()


def test_a_bond_is_offered_when_the_last_depth_is_marked(player):
    p = player(ASH, BO, DEEP[1], do("add_depth", "Ash", toward="Bo", amount=2))
    assert "Forge a Bond" not in p.sheet
    p.pip("Depth: Bo", 3)
    p.click("Forge a Bond (Bo)", "A new Bond", "Next", "One of your own")
    p.write("Name", "Shield and song\n")
    assert "Bo Shield and song" in p.sheet
    assert (p["Bo"].bonds[0].name, p["Bo"].relationships) == ("Shield and song", ())


def test_revealing_a_struggle_after_camp_clears_a_locked_condition(player):
    p = player(ASH, do("lock_condition", "Ash", condition="angry"), do("make_camp"))
    p.click("Reveal Your Struggle")
    p.type("I ran from the flood")
    p.next()
    assert "I ran from the flood" in p.sheet
    assert "Angry: clear" in p.sheet
    assert "Reveal Your Struggle" not in p.sheet


def test_downtime_spends_treasure_a_round_at_a_time(player):
    p = player(ASH)
    p.click("Downtime", "Train", "Next")
    assert "Train: 1 XP" not in p.read(p.wizard.form)
    p.click("Shop", "Next")
    p.write("What is bought?", "A mule\n")
    p.click("Broke", "Buy it", "Nothing more", "End the Downtime")
    assert (p["Ash"].treasure, p["Ash"].xp, p["Ash"].items[0].name) == (2, 1, "A mule")


def test_a_move_pasted_from_a_book_runs_in_the_same_wizard(player):
    p = player(ASH)
    p.click("Own Moves…", "New Move…")
    p.dialog.book.setFocus()
    p.paste(ENGLISH)
    p.write("Name", "Ring the Bell")
    p.click("Once per session", "Save", "Close", "Ring the Bell")
    assert "rising tide" in p.page
    p.roll("6 6")
    p.click("The flood holds")
    assert not p.wizard.primary.isEnabled()
    p.click("You mark a condition", "Next", "Angry", "Mark Angry")
    assert "Angry: marked" in p.sheet
    assert "The flood holds back" in p.latest_entry
    assert not p.find("Ring the Bell").isEnabled()


def test_the_rules_open_from_a_wizard_at_its_move(player):
    p = player(ASH)
    p.click("Sneak Past", "Rules")
    assert "Nobody sees you" in p.dialog.findChild(QTextBrowser).toPlainText()


def test_the_house_rule_is_off_until_chosen_and_labelled_as_ours(player):
    p = player(ASH)
    assert "Fate" not in p.sheet
    p.menu("Campaign options")
    p.write("Fate Points in Dungeon World", "2\n")
    assert "2 ready · house rule" in p.sheet


def test_house_fate_buys_a_bonus_and_one_reroll(player):
    p = player(ASH, HOUSE_RULE)
    p.click("Sense Motive", "Boost +1")
    p.roll("1 1")
    p.click("Reroll")
    p.roll("4 4")
    p.next()
    assert (p["Ash"].fate, p["Ash"].xp) == (0, 0)
    assert "Ask two questions" in p.latest_entry


def test_house_fate_is_burned_instead_of_dying(player):
    p = player(ASH, HOUSE_RULE, do("die", "Ash"))
    p.click("Burn a Fate Point")
    p.next()
    assert (p["Ash"].hp, p["Ash"].max_fate) == (1, 1)
    assert "Unconscious" in p.sheet


def test_a_foe_who_is_not_in_the_scene_can_be_named_and_the_damage_is_told_once(player):
    p = player(do("create_hero", name="Cy", **{"class": "fighter"}))
    p.click("Trade Blows")
    p.write("Against whom?", "the ogre")
    p.write("The foe's damage", "4")
    p.roll("6 6")
    p.click("You make an opening")
    p.next()
    p.roll("5")
    assert p.page.count("deals 6 damage") == 1 and "to your damage" not in p.page
    assert p.page.index("deals 6 damage") < p.page.index("Shield")
    p.finish()
    assert "Cy fights the ogre" in p.latest_entry
    p.click("Recap")
    assert "Cy fights the ogre." in p.read(p.wait_for(lambda: p.dialog))


def test_digits_answer_the_questions_of_comfort(player):
    p = player(ASH, BO)
    p.click("Comfort or Support", "Bo", "Next")
    p.type("12\n")
    assert (p["Bo"].depth_toward(p["Ash"].id), p["Ash"].relationships) == (2, ())
