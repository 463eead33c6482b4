"""A short campaign of both games that uses most of what a file can hold."""

from random import Random

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.shared.party import set_portrait

PICTURES = {"first": b"an earlier portrait", "second": b"a later portrait"}
MOVE = {"name": "Whistle", "stats": ["cha"], "tiers": {"10+": {"effects": [{"kind": "heal", "amount": "1d4+CHA"}]}}}
SCRIPT = [
    {"do": "add_character", "name": "Ash", "game": "dw2", "base_hp": 10, "stats": {"str": 2}, "notes": "<b>Bold</b>"},
    {"do": "add_character", "name": "Bo", "game": "dw2", "base_hp": 6},
    {"do": "add_character", "name": "Вера", "game": "d100", "wounds": 12, "fate": 3, "skills": {"dodge": 10}},
    {"do": "add_depth", "who": "Ash", "toward": "Bo", "amount": 2},
    {"do": "save_move", "who": "Ash", "move": MOVE},
    {"do": "defy_danger", "who": "Ash", "stat": "str", "dice": [1, 2]},
    {"do": "mark_condition", "who": "Bo", "marks": {"Bo": ["angry"]}},
    {"do": "test", "who": "Вера", "skill": "dodge", "boost": 1, "dice": [77]},
    {"do": "roll_table", "who": "Вера", "table": "phenomena", "dice": [12]},
    {
        "do": "save_table",
        "table": {"name": "Omens", "serves_as": "perils", "rows": [{"from": 1, "to": 100, "text": "Ворон"}]},
    },
    {"do": "end_scene"},
]


def play(script=SCRIPT):
    """The steps, and the state after them."""
    campaign, steps = Campaign(title="Дорога"), []

    def keep(step):
        nonlocal campaign
        steps.append(replace(step, id=2 * len(steps) + 1, time=1_800_000_000.5 + len(steps)))
        campaign = steps[-1].apply(campaign)

    for fields in script:
        reply, step = run_action(campaign, fields, Random(1))
        assert reply["ok"], reply
        keep(step)
    for key in PICTURES:
        keep(perform(campaign, set_portrait(1, key)))
    return steps, campaign
