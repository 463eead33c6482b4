"""Plays random Moves again from what their steps kept. WYRDBOOK_SEEDS sets how many evenings are played."""

import os
from random import Random

import pytest
from msgspec.structs import replace

from tests.domain.invariants import check_invariants
from tests.domain.random_player import RandomPlayer, mixed_party
from tests.domain.taking_back.test_random_taking_back import PLAYED
from tests.domain.test_random_play import take_turn
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.move_run import refusal_of
from wyrdbook.domain.core.played import intent_to_redo
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.taking_back.action import take_back_to_redo


@pytest.mark.parametrize("seed", range(int(os.environ.get("WYRDBOOK_SEEDS", "2"))))
def test_a_move_that_is_redone_without_a_correction_comes_to_the_same(seed, tmp_path):
    player, redone = RandomPlayer(random := Random(seed)), 0
    file = CampaignFile.create(tmp_path / "evening.wyrd", mixed_party())
    for _ in range(200):
        before = file.campaign
        if not (step := take_turn(player, before, player.intent(before, ACTIONS[random.choice(PLAYED)]))):
            continue
        file.commit(step)
        if intent := intent_to_redo(file.step(file.head.id)):
            wizard = WizardState(before, intent, Random(-1))
            for _ in range(100):
                if not wizard.finished:
                    wizard.advance()
            assert campaign_state(wizard.run.step().apply(wizard.campaign)) == campaign_state(file.campaign), (
                step.action
            )
            redone += 1
    assert redone > 20


@pytest.mark.parametrize("seed", range(int(os.environ.get("WYRDBOOK_SEEDS", "2"))))
def test_an_old_step_that_is_accepted_for_a_redo_opens_and_leaves_a_sound_campaign(seed, tmp_path):
    player, redone = RandomPlayer(random := Random(seed)), 0
    file = CampaignFile.create(tmp_path / "evening.wyrd", mixed_party())
    for _ in range(120):
        if step := take_turn(player, file.campaign, player.intent(file.campaign, ACTIONS[random.choice(PLAYED)])):
            file.commit(step)
        if not (step and (old := random.choice(file.journal(limit=12))) and intent_to_redo(old)):
            continue
        try:
            back = WizardState(file.campaign, replace(take_back_to_redo(old.id), journal=file), random)
            if not back.finished:
                back.advance()
        except Refusal:
            continue
        file.commit(back.run.step())
        redo = back.run.draft.sequel
        assert refusal_of(file.campaign, redo) is None
        if step := take_turn(player, file.campaign, redo):
            file.commit(step)
            check_invariants(file.campaign)
            redone += 1
    assert redone > 3
