"""A roll whose wizard was left without its Apply."""

from tests.gui.campaigns import ASH, BO, VERA, YAN, do
from wyrdbook.domain.d100.fate_abilities.reroll import reroll

SWORD = do("edit_arm", "Vera", name="Sword", damage="1d10", **{"class": "melee"})


def miss(p):
    p.click("Sense Motive")
    p.roll("1 1")
    assert p.wizard and p["Ash"].xp == 0


def test_it_stands_once_anybody_goes_on_to_another_roll(player):
    p = player(ASH, BO)
    miss(p)
    p.click("Bo", "Sneak Past")
    assert p["Ash"].xp == 1 and "Sneak Past" in p.page
    p.click("Cancel")
    assert not p.wizard


def test_it_waits_while_the_sheet_is_corrected(player):
    p = player(ASH)
    miss(p)
    p.click("Damage", "Cancel")
    assert p["Ash"].xp == 0 and "Miss" in p.page


def test_it_stands_when_the_session_ends(player):
    p = player(ASH)
    miss(p)
    p.click("End the Session")
    assert p["Ash"].xp == 1


def test_it_stands_when_the_app_is_closed(player):
    p = player(ASH)
    miss(p)
    p.quit()
    assert player()["Ash"].xp == 1


def test_the_session_does_not_end_over_a_roll_that_needs_a_choice(player):
    p = player(ASH)
    p.click("Trade Blows")
    p.roll("3 3")
    p.click("End the Session")
    assert (
        "Finish or cancel “Trade Blows” first" in p.notice
        and p.controller.wizard_state.intent.action.id == "trade_blows"
    )


def test_an_offer_to_reroll_waits_for_others_but_not_for_the_next_roll_of_ones_own(player):
    p = player(VERA, ASH, SWORD)
    p.click("Sword")
    p.roll("90")
    p.click("Ash", "Sneak Past", "Cancel")
    assert p.steps[-1].action == "edit_arm"
    p.click("Vera", "Dodge")
    p.roll("90")
    assert [step.action for step in p.steps[-2:]] == ["attack", "test"] and "Reroll" in p.latest_entry


def test_the_same_move_again_is_a_new_roll_and_the_first_is_told(player):
    p = player(ASH)
    miss(p)
    p.click("Sense Motive")
    assert p["Ash"].xp == 1 and not p.controller.wizard_state.has_rolled and "Sense Motive · Ash · miss" in p.notice


def test_it_stands_when_a_waiting_end_of_the_session_is_taken_up_again(player):
    p = player(ASH)
    p.click("End the Session", "We learned")
    miss(p)
    p.click("End the Session")
    p.finish()
    assert p["Ash"].xp == 2


def test_it_stands_before_the_turn_passes(player):
    p = player(VERA, YAN, SWORD, do("roll_initiative", dice=[9, 1]))
    p.click("Sword")
    p.roll("90")
    p.click("Next Turn")
    assert [step.action for step in p.steps[-2:]] == ["attack", "next_turn"]


def test_it_does_not_come_between_an_earlier_test_and_its_reroll(player):
    p = player(VERA, SWORD, do("test", "Vera", skill="dodge", dice=[90]))
    p.click("Sword")
    p.roll("90")
    p.controller.begin(reroll(who=p["Vera"].id))
    assert p.steps[-1].action == "test" and p.controller.wizard_state.intent.action is reroll


def test_dice_that_back_went_past_apply_nothing_as_the_app_closes(player):
    p = player(ASH)
    p.click("Damage")
    p.write("Amount", "d8")
    p.click("Roll", "Back")
    p.write("Amount", "9")
    p.quit()
    assert player()["Ash"].hp == 10


def test_the_end_of_the_scene_does_not_undo_a_death(player):
    p = player(ASH, do("damage", "Ash", amount=10))
    p.click("Face Death", "Gamble with Death")
    while not p.controller.wizard_state.lookahead().throw:
        p.next()
    p.roll("1 1")
    p.click("End Scene")
    p.finish()
    assert not p["Ash"].alive


def test_a_roll_that_comes_back_is_not_answered_by_an_enter_that_was_meant_for_another(player):
    p = player(VERA, YAN, SWORD)
    p.click("Sword")
    p.roll("90")
    p.click("Yan", "Dodge")
    p.roll("50")
    p.key("Return")
    assert p.steps[-1].action == "test"
    p.click("Apply")
    assert p.steps[-1].action == "attack"
