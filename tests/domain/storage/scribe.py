"""Small steps and campaigns for the storage tests."""

import sqlite3
from contextlib import closing

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.events import QUOTE, Told
from wyrdbook.domain.core.field_events import Changed
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.storage.campaign_file import CampaignFile

VERA, ASH = 1, 2
PAIR = Campaign(
    title="Туман",
    next_id=3,
    characters={
        VERA: Adventurer(id=VERA, name="Вера", wounds=9, max_wounds=9),
        ASH: Adventurer(id=ASH, name="Ash", wounds=9, max_wounds=9),
    },
)


def step(*events, action="add_character", **fields):
    return Step(action=action, events=events, **fields)


def scene(number, **fields):
    return step(Changed(path="scene", after=number, quiet=True), **fields)


def said(text, who=0, secret=False, **fields):
    return step(Told(saying=QUOTE, text=text, who=who, secret=secret), who=who, **fields)


def typed(text, who=VERA, path="notes"):
    return step(Changed(who=who, path=path, after=text, quiet=True), who=who)


def long_campaign(path, length):
    """Its scene is the number of its live steps."""
    return CampaignFile.create_from(path, PAIR, map(scene, range(1, length + 1)), {})


def ids(steps):
    return [each.id for each in steps]


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def known(file):
    return file.campaign, file.head, file.redo_step, file.last_played


def assert_true_to_disk(file):
    assert known(file) == known(CampaignFile.open(file.path))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
