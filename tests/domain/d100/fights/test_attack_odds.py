from fractions import Fraction
from random import Random

import pytest

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.d100.adventurer import Adventurer, Arm, Attempt
from wyrdbook.domain.d100.events import TestRolled as Rolled
from wyrdbook.domain.d100.fights.attacking import attack
from wyrdbook.domain.d100.fights.terms import MODES, location_of
from wyrdbook.domain.d100.skill_tests.judging import chance_with_reroll
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.scripts.running import run_action

VERA = Adventurer(
    id=1, name="Vera", wounds=9, max_wounds=9, fate=1, max_fate=1, weapons=(Arm(name="Gun", rof="S/3/9"),)
)
CAMPAIGN = Campaign(characters={1: VERA, 2: Adventurer(id=2, name="Bo", wounds=9, max_wounds=9)}, next_id=3)


def reply_to(mode, **fields):
    return run_action(CAMPAIGN, {"do": "attack", "who": "Vera", "mode": mode, **fields}, Random(0))[0]


@pytest.mark.parametrize("mode", MODES)
def test_the_odds_are_a_count_over_every_face(mode):
    hits = [roll for roll in range(1, 101) if reply_to(mode, dice=[roll])["hits"]]
    assert Fraction(reply_to(mode, preview=True)["odds"]["success"]) == Fraction(len(hits), 100)
    again = sum(bool(reply_to(mode, dice=[95, roll], reroll=True)["hits"]) for roll in range(1, 101))
    attempt = Attempt(characteristic="ws", target=reply_to(mode, dice=[50])["target"])
    assert chance_with_reroll(attempt) == Fraction(100 * len(hits) + (100 - len(hits)) * again, 100**2)


def test_locations_take_their_share_of_the_rolls():
    places = [location_of(roll) for roll in range(1, 101)]
    assert [places.count(place) for place in ("head", "right_arm", "torso", "left_leg")] == [10, 10, 40, 15]
    assert [location_of(roll) for roll in (41, 8, 50, 100)] == ["right_arm", "right_leg", "head", "left_leg"]


def test_with_the_apps_dice_an_attack_and_its_dodge_are_independent():
    pairs = []
    for seed in range(30):
        wizard = WizardState(CAMPAIGN, attack(who=1), Random(seed))
        wizard.values.update({("target", 0): 2, ("modifier", 0): 60})
        wizard.advance()
        if ("defence", 0) in wizard.values:
            wizard.values["defence", 0] = "dodge"
            wizard.advance()
            pairs.append([event.attempt.roll for event in wizard.run.draft.events if isinstance(event, Rolled)])
    assert len(pairs) > 20 and sum(first == second for first, second in pairs) < 3
