"""Several steps that are all taken back must leave the sheets as they were, whatever the order."""

from itertools import permutations

import pytest

from tests.domain.taking_back.test_journal_and_preview import play, reply_to
from tests.domain.taking_back.test_redoing import table
from wyrdbook.domain.scripts.state import campaign_state


def on(who, action, **fields):
    return {"action": action, "who": who, **fields}


def hit(who, amount):
    return on(who, "damage" if amount < 0 else "heal", amount=abs(amount))


EVENINGS = {
    "a death and its Burning": [on("Vera", "die"), on("Vera", "burn_fate")],
    "a mortal wound": [hit("Vera", -15), on("Vera", "die"), on("Vera", "burn_fate")],
    "healing that a limit cuts": [hit("Vera", -3), hit("Vera", -4), hit("Vera", 5)],
    "a foe's healing": [hit("Rat", -7), hit("Rat", 4), hit("Rat", -9)],
    "a fall and a death": [hit("Ash", -8), hit("Ash", -5), hit("Ash", -1)],
    "a fall and a rescue": [hit("Ash", -10), {**hit("Ash", 4), "locks": {"Ash": ["angry"]}}, hit("Ash", -4)],
    "a fall and the Scene's end": [hit("Ash", -10), {"action": "end_scene"}],
    "a Condition": [
        on("Ash", "mark_condition", named="angry"),
        on("Ash", "lock_condition", condition="angry"),
        on("Ash", "clear_condition", condition="angry"),
    ],
    "a level": [on("Ash", "mark_xp", amount=2), on("Ash", "mark_xp", amount=3), on("Ash", "mark_xp", amount=1)],
    "a faint": [on("Vera", "add_fatigue", amount=4), on("Vera", "wake"), on("Vera", "add_fatigue", amount=1)],
    "a status": [on("Vera", "add_status", status="prone"), on("Vera", "remove_status", status="prone")],
    "Treasure": [on("Ash", "add_treasure", amount=3), on("Ash", "add_treasure", amount=-2)],
    "names": [on("Ash", "rename", name="Bo"), on("Bo", "rename", name="Cy"), on("Cy", "rename", name="Di")],
    "a spent item": [on("Ash", "set_uses", index=1, uses=1), on("Ash", "remove_entry", list="items", index=1)],
    "a gift": [on("Ash", "set_uses", index=1, uses=1), on("Ash", "give_item", index=1, to="Vera")],
    "a foe who leaves": [hit("Rat", -4), {"action": "remove_foe", "foe": "Rat"}],
    "two Scenes": [on("Vera", "add_status", status="prone"), {"action": "end_scene"}, {"action": "end_scene"}],
    "a fight": [{"action": "roll_initiative", "dice": [4]}, {"action": "next_turn"}, {"action": "end_fight"}],
    "a Burning and the Scene's end": [on("Vera", "die", outcome="burn"), {"action": "end_scene"}],
    "a spent point that burns": [on("Vera", "spend_fate"), on("Vera", "die", outcome="burn")],
    "a hit and a lower maximum": [hit("Ash", -3), on("Ash", "edit_hero", base_hp=8, hp=7)],
    "a faint that the Scene ends": [on("Vera", "add_fatigue", amount=9), {"action": "end_scene"}],
    "a camp": [hit("Ash", -4), on("Ash", "mark_condition", named="angry"), {"action": "make_camp"}],
}


@pytest.mark.parametrize("name", EVENINGS)
def test_taking_back_all_of_some_steps_in_any_order_restores_the_state(tmp_path, name):
    file = table(tmp_path)
    play(file, "edit_item", who="Ash", name="Rope", max_uses=3)
    start = campaign_state(file.campaign)
    steps = [play(file, **fields).id for fields in EVENINGS[name]]
    for order in permutations(steps):
        waiting = [step for step in order if not reply_to(file, "take_back", step=step)["ok"]]
        for step in sorted(waiting, reverse=True):
            play(file, "take_back", step=step)
        assert campaign_state(file.campaign) == start, order
        for _ in steps:
            file.undo()


@pytest.mark.parametrize(("last", "left"), [(-2, 9), (-6, 5), (1, 12)])
@pytest.mark.parametrize("order", [1, -1])
def test_a_hit_and_its_healing_leave_the_same_in_either_order(tmp_path, last, left, order):
    file = table(tmp_path)
    steps = [play(file, **hit("Vera", amount)) for amount in (-1, -7, 4, last)]
    for step in steps[1:3][::order]:
        play(file, "take_back", step=step.id)
    assert file.campaign.named("Vera").wounds == left
