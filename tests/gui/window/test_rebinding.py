"""A change redoes only what it touches, and what it leaves alone is still right."""

from collections import Counter
from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QCheckBox, QLabel, QSlider, QWidget

from tests.domain.random_player import RandomPlayer
from tests.gui.player import name_of, settle
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.sample import create_sample
from wyrdbook.gui.dungeon_world.stat_tile import StatTile
from wyrdbook.gui.sheets.parts import ListSection


@pytest.fixture
def sample(player, tmp_path):
    return player(path=create_sample(tmp_path / "sample.wyrd").path)


def test_marking_xp_binds_no_other_section(sample, monkeypatch):
    bound = []
    monkeypatch.setattr(StatTile, "bind", lambda *given: bound.append(given))
    monkeypatch.setattr(ListSection, "set", lambda *given: bound.append(given))
    sample.pip("XP", 4)
    assert (sample["Ash"].xp, bound) == (4, [])


def test_a_tick_in_a_ritual_keeps_every_checklists_controls(sample):
    sample.click("Rituals")
    side = sample.window.workspace.side
    ticks = side.findChildren(QCheckBox)
    sample.press(unmet := next(tick for tick in ticks if not tick.isChecked()))
    assert unmet.isChecked() and unmet.isVisible()
    sample.click("Undo")
    assert not unmet.isChecked() and side.findChildren(QCheckBox) == ticks


def controls(sheet):
    return Counter(
        (name_of(one), one.isEnabled(), one.toolTip(), one.value() if isinstance(one, QSlider) else None)
        for one in sheet.findChildren(QWidget)
        if isinstance(one, QAbstractButton | QLabel | QSlider) and one.isVisibleTo(sheet)
    )


@pytest.mark.parametrize("seed", range(2))
def test_a_sheet_that_followed_random_play_equals_a_new_one(sample, seed):
    random, controller, workspace = Random(seed), sample.controller, sample.window.workspace
    dice, compared = RandomPlayer(random), 0
    workspace.show_character(controller.campaign.party[-(seed % 2)].id)
    for action in random.choices([action for _, action in sorted(ACTIONS.items())], k=300):
        try:
            intent = dice.intent(controller.campaign, action)
            if "who" in intent.arguments:
                intent.arguments["who"] = workspace.who
            step = dice.play(controller.campaign, intent).step()
        except Refusal:
            continue
        if step.events and workspace.who and action.id not in ("end_session", "set_retired", "die"):
            controller.file.commit(step)
            controller.refresh()
            fresh = type(workspace.sheet)(controller)
            fresh.bind(controller.campaign.characters[workspace.who])
            settle()
            assert controls(workspace.sheet) == controls(fresh), action.id
            fresh.deleteLater()
            compared += 1
    assert compared > 20
