"""A refund takes away the entry that was bought, and never another."""

import pytest

from tests.gui.campaigns import VERA, do, played

TALENT = do("buy_advance", "Vera", aptitude="allied", talent="Keen")
POWER = do("buy_at_price", "Vera", kind="power", power="Keen", cost=100)
OWN = do("edit_talent", "Vera", name="Keen", text="own")
REFUND = do("refund_advance", "Vera", index=1)


def after(*script):
    campaign, _ = played(VERA, do("award_experience", amount=1000), *script)
    return next(iter(campaign.characters.values()))


def renamed(index):
    return do("edit_talent", "Vera", index=index, name="Sharp")


@pytest.mark.parametrize(
    ("script", "left"),
    [
        ((TALENT, renamed(1)), []),
        ((OWN, TALENT, renamed(2)), [("Keen", "own")]),
        ((OWN, TALENT, renamed(1)), [("Sharp", "own")]),
        ((TALENT, OWN), [("Keen", "own")]),
        ((TALENT, TALENT, renamed(2)), [("Sharp", "")]),
        ((OWN, TALENT, do("remove_entry", "Vera", list="talents", index=2)), [("Keen", "own")]),
    ],
)
def test_the_talent_that_was_bought_goes(script, left):
    assert [(one.name, one.text) for one in after(*script, REFUND).talents] == left


def test_a_renamed_power_goes():
    assert after(POWER, do("edit_power", "Vera", index=1, name="Sharp"), REFUND).powers == ()


def test_a_skill_that_was_given_a_speciality_loses_its_step():
    bought = do("buy_advance", "Vera", aptitude="allied", skill="trade")
    one = after(bought, do("edit_skill", "Vera", index=len(after(bought).skills), speciality="smith"), REFUND)
    assert (one.skills[-1].key, one.skills[-1].step) == ("trade:smith", -20)
