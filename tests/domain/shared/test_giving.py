from random import Random

import pytest

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.shared.giving import give_item
from wyrdbook.domain.shared.party import edit_item


@pytest.mark.parametrize("present", [True, False])
def test_handing_over_is_offered_only_if_someone_is_there_to_take_the_item(present):
    campaign = Campaign()
    for line in (
        {"do": "add_character", "name": "Vera", "game": "d100", "wounds": 9, "fate": 2},
        {"do": "add_character", "name": "Odo", "game": "d100", "wounds": 9, "fate": 0, "role": "npc"},
        {"do": "edit_item", "who": "Vera", "name": "Rope"},
        {"do": "set_present", "who": "Odo", "present": present},
    ):
        campaign = run_action(campaign, line, Random(0))[1].apply(campaign)
    links = MoveRun(campaign, edit_item(1, 1)).prompt.links
    assert any(link.intent.action is give_item for link in links) == present
