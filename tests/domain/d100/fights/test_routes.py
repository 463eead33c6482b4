"""The same damage from the same weapon leaves the same state, by whichever route it is dealt."""

from random import Random

import pytest

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.d100.fights.terms import DAMAGE_LETTERS, location_of
from wyrdbook.domain.scripts.running import run_action


def play(campaign, *actions):
    reply = {}
    for action in actions:
        reply, step = run_action(campaign, action, Random(0))
        assert reply["ok"], reply
        campaign = step.apply(campaign)
    return campaign, reply


@pytest.mark.parametrize("seed", range(40))
def test_the_route_makes_no_difference_to_damage(seed):
    random = Random(seed)
    kind, letter = random.choice(list(DAMAGE_LETTERS.items()))
    bonus, penetration, face, roll = (random.randint(*span) for span in ((0, 12), (0, 6), (1, 9), (6, 39)))
    profile, target, place = f"1d10+{bonus} {letter}", random.choice(["Bo", "Ork"]), location_of(roll).value
    armor_at = {place: random.randint(0, 8)}
    start, _ = play(
        Campaign(),
        {
            "do": "add_character",
            "name": "V",
            "game": "d100",
            "fate": 1,
            "wounds": 9,
            "characteristics": {"ws": 50, "w": 50},
        },
        {"do": "add_character", "name": "Bo", "game": "d100", "fate": 1, "wounds": random.randint(1, 9)},
        {"do": "edit_adventurer", "who": "Bo", "armor_at": armor_at, "t": random.randint(20, 50)},
        {"do": "add_foes", "kind": "d100", "name": "Ork", "max_hp": random.randint(1, 9), "armor": armor_at[place]},
        {"do": "edit_arm", "who": "V", "name": "Axe", "damage": profile, "penetration": penetration},
        {
            "do": "edit_power",
            "who": "V",
            "name": "Bolt",
            "psy_rating": 1,
            "dice_rolled": profile,
            "penetration": penetration,
        },
    )
    aimed = {"who": "V", "index": 1, "target": target}
    by_hand = {"amount": str(face + bonus), "reduced": True, "penetration": penetration, "damage_type": kind.value}
    routes = [
        {"do": "attack", **aimed, "dice": [roll], "damage_dice": [face]},
        {"do": "cast", **aimed, "mode": "safe", "dice": [roll], "damage_dice": [face]},
        {"do": "weapon_damage", **aimed, "location": place, "dice": [face]},
        {"do": "harm", "targets": [target], "location": place, **by_hand},
    ]
    ends = [play(start, route) for route in routes]
    states = [(end.characters[2].wounds, end.foes[0].hp, reply.get("critical_damage")) for end, reply in ends]
    assert states == [states[0]] * len(routes)
