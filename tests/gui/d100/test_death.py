"""The one dialog of a death: burn a Fate Point, or accept it."""

from tests.gui.campaigns import ASH, BO, VERA, do
from tests.gui.counting import Counting
from wyrdbook.domain.core.character import Status

BLEEDING = (
    VERA,
    do("damage", "Vera", amount=16),
    do("add_status", "Vera", status="bleeding"),
    do("roll_initiative"),
    do("next_turn", dice=[1]),
)


def bleed_to_death(p):
    p.click("Next Turn")
    p.roll("1")


def test_burning_a_point_after_a_death_takes_at_most_two_inputs(player):
    p = player(*BLEEDING)
    bleed_to_death(p)
    assert (p.wizard.title, p.wizard.caption) == ("Vera bleeds to death", "Death — Vera")
    changes = p.find("Burn a Fate Point and live").accessibleDescription()
    assert "3 → 2, for good" in changes and "Bleeding: ends" in changes and "→ 0" in changes
    assert "Next Turn" not in p.notice
    assert Counting(p).type("Left for dead").enter().inputs <= 2
    assert (p["Vera"].status, p["Vera"].max_fate, p["Vera"].burnt_fate) == (Status.UNCONSCIOUS, 2, 1)
    assert "Left for dead" in p.latest_entry


def test_accepting_the_death_keeps_the_pool_and_asks_no_more(player):
    p = player(*BLEEDING)
    bleed_to_death(p)
    p.key("2")
    assert p.wizard.primary.text() == "Accept the death"
    p.key("Return")
    assert (p.wizard, p["Vera"].alive, p["Vera"].max_fate, p["Vera"].burnt_fate) == (None, False, 3, 0)


def test_a_declared_death_is_the_same_dialog_and_can_be_secret(player):
    p = player(VERA, ASH)
    p.click("Burning", "In secret", "Burn a Fate Point")
    assert (p.wizard, p["Vera"].status, p["Vera"].burnt_fate) == (None, Status.UNCONSCIOUS, 1)
    assert p.campaign.keeps_secret(p.steps[-1].as_cause)


def test_a_critical_row_that_kills_opens_it(player):
    p = player(VERA, do("harm", targets=["Vera"], amount="20", location="head"))
    p.click("Vera · Critical damage")
    p.click("Death", "Apply")
    assert p.wizard.title == "Vera dies"


def test_under_the_house_rule_damage_opens_it_for_each_of_the_dead_in_turn(player):
    house_rule = do("set_option", house_fate=2)
    p = player(ASH, BO, house_rule, do("damage", "Ash", amount=30), do("damage", "Bo", amount=30))
    p.click("Damage")
    p.type("1")
    p.click("Bo")
    p.key("Return")
    assert p.wizard.title == "Ash dies"
    p.key("Escape")
    assert p.wizard.title == "Bo dies"
    p.key("Return")
    assert (p["Ash"].alive, p["Bo"].hp, p.wizard) == (False, 1, None)


def test_without_a_point_to_burn_nothing_opens(player):
    p = player(ASH, do("damage", "Ash", amount=30))
    p.click("Damage")
    p.type("1\n")
    assert (p["Ash"].alive, p.wizard, p.notice) == (False, None, "")


def test_burning_settles_the_peril_that_kills(player):
    p = player(VERA, do("roll_table", "Vera", table="perils", dice=[100]))
    p.click("Burning", "Burn a Fate Point")
    assert (p["Vera"].burnt_fate, p.campaign.d100.open_rows, p["Vera"].last_magic.applied) == (1, (), True)


def test_burning_settles_a_deadly_critical_row_and_leaves_a_light_one(player):
    hits = (do("harm", targets=["Vera"], amount=amount, location="head") for amount in ("14", "8"))
    p = player(VERA, *hits)
    assert [row.number for row in p.campaign.d100.open_rows] == [2, 10]
    p.click("Burning", "Burn a Fate Point")
    assert [row.number for row in p.campaign.d100.open_rows] == [2]


def test_an_accepted_death_is_not_brought_up_by_the_next_session(player):
    spent = do("edit_adventurer", "Vera", fate=1)
    p = player(VERA, ASH, spent, do("die", "Vera", outcome="accept"), do("end_session"), do("start_session"))
    assert "Session 2" in p.latest_entry
    assert "Vera" not in p.latest_entry
