"""Overrules random harm and healing in wizards. WYRDBOOK_SEEDS sets how many evenings are played."""

import os
from contextlib import suppress
from random import Random

import pytest

from tests.domain.invariants import check_invariants
from tests.domain.random_player import RandomPlayer, mixed_party
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.questions import Page
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.open_moves.health_outlook import extremes, health_ahead
from wyrdbook.domain.open_moves.wizard_state import WizardState

PLAYED = "harm harm damage heal trade_blows attack weapon_damage use_move make_camp add_foes aid create_hero edit_arm"


@pytest.mark.parametrize("seed", range(int(os.environ.get("WYRDBOOK_SEEDS", "1"))))
def test_a_box_that_is_typed_over_on_the_last_page_gives_what_is_lost_or_regained(seed):
    player, campaign, checked = RandomPlayer(random := Random(seed)), mixed_party(), 0
    for _ in range(150):
        with suppress(Refusal):
            wizard = WizardState(campaign, player.intent(campaign, ACTIONS[random.choice(PLAYED.split())]), random)
            while not wizard.finished:
                if isinstance(page := wizard.run.prompt, Page):
                    player.fill(page, wizard.values)
                ahead = health_ahead(*extremes(wizard, wizard.lookahead()))
                assert all(0 <= one.least <= one.most for one in ahead)
                wizard.advance()
            if boxes := health_ahead(*extremes(wizard, wizard.lookahead())):
                box, amount = random.choice(boxes), random.randint(0, 4)
                wizard.overrule(box.who, box.heals, amount)
                if wizard.finished:
                    assert wizard.run.draft.health.changes[box.who, box.heals].amount == amount
                    checked += 1
            if wizard.finished:
                check_invariants(campaign := wizard.run.step().apply(campaign))
    assert checked > 5
