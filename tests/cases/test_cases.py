import json
from random import Random

import pytest

from tests.cases.running import CASES, check_replies, read_case, script_of
from tests.domain.wording import check_wording
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.journal.entries import entry_of
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage.campaign_file import CampaignFile


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_worked_example_comes_out_right_and_can_be_reread(path, tmp_path):
    case, file = read_case(path), CampaignFile.create(tmp_path / "case.wyrd")
    replies = [run_line(file, json.dumps(action).encode(), Random(0))[0] for action in script_of(case)]
    check_replies(case, replies)

    reopened = CampaignFile.open(file.path)
    assert reopened.campaign == file.campaign
    check_wording([reply.get("message") for reply in replies])
    check_wording([entry_of(step, reopened.campaign, secrets=True) for step in reopened.steps()])


def test_every_scripted_action_succeeds_in_some_case():
    played = {line["do"] for path in CASES for line in read_case(path) if "error" not in line.get("result", {})}
    assert {name for name, action in ACTIONS.items() if action.traits.scripted} - played == set()
