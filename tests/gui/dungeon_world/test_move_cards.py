"""The cards of class Moves follow the state that their rules read."""

from tests.gui.campaigns import ASH, do


def test_a_card_offers_a_use_that_needs_a_fight_only_during_one(player):
    p = player(ASH, do("edit_extra_moves", "Ash", add="silent_protector"))
    before, use = p["Ash"], "The ally in your care took"
    assert use not in p.sheet
    p.click("Begin a fight")
    p.finish()
    assert p["Ash"] == before
    assert use in p.sheet
    p.click("End the fight")
    assert use not in p.sheet
