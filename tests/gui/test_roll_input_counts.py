"""With the character's sheet on show, a roll takes only a few inputs."""

from tests.gui.campaigns import ASH, VERA
from tests.gui.counting import Counting
from wyrdbook.domain.core.rolls import RollEvent


def roll_of(p):
    assert p.wizard is None
    (roll,) = (event for event in p.steps[-1].events if isinstance(event, RollEvent))
    return roll


def test_a_move_with_one_stat_and_no_pick_takes_three_inputs_with_the_apps_dice(player):
    p = player(ASH)
    assert Counting(p).click("Sense Motive").enter(2).inputs <= 3
    assert (p.steps[-1].action, len(roll_of(p).faces)) == ("sense_motive", 2)


def test_defy_danger_with_a_total_and_its_pick_takes_five_inputs(player):
    p = player(ASH)
    assert Counting(p).click("DEX").type("9").enter().key("1").enter().inputs <= 5
    assert (p.steps[-1].action, roll_of(p).total, roll_of(p).faces) == ("defy_danger", 9, ())
    assert "unwanted attention" in p.latest_entry


def test_a_skill_test_with_real_dice_takes_three_inputs(player):
    p = player(VERA)
    assert Counting(p).click("Dodge").type("47").enter().inputs <= 3
    assert (roll_of(p).faces, roll_of(p).attempt.target) == ((47,), 52)


def test_a_boosted_skill_test_with_real_dice_takes_four_inputs(player):
    p = player(VERA)
    job = Counting(p).click("Dodge", "Boost +10")
    assert p.wizard.primary.text() == "Roll · 1 Fate Point"
    assert job.type("47").enter().inputs <= 4
    assert (roll_of(p).faces, roll_of(p).attempt.target, p["Vera"].fate) == ((47,), 62, 2)
