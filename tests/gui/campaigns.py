"""Campaigns for the window's tests to start from, written as scripts."""

from random import Random

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.storage.campaign_file import CampaignFile


def do(action, who=None, /, **fields):
    return {"do": action, **({"who": who} if who else {}), **fields}


def hero(name, **fields):
    stats = {"str": 2, "dex": 1, "int": 0, "wis": 1, "cha": -1}
    return do("add_character", name=name, game="dw2", **{"stats": stats, "base_hp": 10, **fields})


def adventurer(name, **fields):
    usual = {"characteristics": {"t": 45, "a": 42, "w": 38}, "skills": {"dodge": 10}, "wounds": 12, "fate": 3}
    return do("add_character", name=name, game="d100", **{**usual, **fields})


def marked(who, *conditions):
    return [do("mark_condition", who, named=condition) for condition in conditions]


ASH, BO, VERA, YAN = hero("Ash"), hero("Bo"), adventurer("Vera"), adventurer("Yan")
RAT = do("add_foes", kind="group", name="Rat")


def played(*script):
    """The state that the script leaves, and its steps."""
    campaign, steps = Campaign(), []
    for fields in script:
        reply, step = run_action(campaign, fields, Random(0))
        assert step, reply
        campaign = step.apply(campaign)
        steps.append(step)
    return campaign, steps


def write_campaign(path, *script):
    file = CampaignFile.create(path, Campaign(title=path.stem))
    for step in played(*script)[1]:
        file.commit(step)
    return path
