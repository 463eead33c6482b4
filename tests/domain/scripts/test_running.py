import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.cases.running import CASES, action_of, read_case
from tests.domain.invariants import check_invariants
from tests.domain.random_player import mixed_party
from tests.domain.wording import check_wording
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.refusals import Code
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.scripts.fields import common_fields
from wyrdbook.domain.scripts.pages import PAGE_FIELDS
from wyrdbook.domain.scripts.running import run_action, run_line
from wyrdbook.domain.storage.campaign_file import CampaignFile

PARTY = mixed_party()
JUNK = (None, True, 0, -1, 1000, 10**30, 1.5, "", " ", "{x}", "\0", "Ash", "Вера", [], [[]], [0], ["x"], {}, {"x": 1})
JUNK += ({"Ash": None}, {"Ash": [{}]}, {"Ash": [None]}, {"Ash": "x"}, {"Вера": [1]}, [{"name": ""}])
MANUAL = Path(__file__).parents[3] / "docs/scripting.md"


def accepted_actions(path):
    """Each action of a case that makes a step, with the state before it. An undo ends the walk."""
    campaign = Campaign()
    for line in read_case(path):
        if "error" in line.get("result", {}):
            continue
        if line["do"] == "undo":
            return
        if step := run_action(campaign, action_of(line), Random(0))[1]:
            yield campaign, action_of(line)
            campaign = step.apply(campaign)


@pytest.fixture(scope="module")
def examples():
    """One for each set of fields that an action is ever given."""
    found = (example for path in CASES for example in accepted_actions(path))
    return list({(fields["do"], *sorted(fields)): (campaign, fields) for campaign, fields in found}.values())


def test_junk_in_any_field_is_refused_in_words_or_leaves_a_sound_state(examples):
    for campaign, fields in examples:
        spoiled = [{**fields, key: junk} for key in fields for junk in JUNK]
        for attempt in spoiled + [{key: value for key, value in fields.items() if key != gone} for gone in fields]:
            reply, step = run_action(campaign, attempt, Random(0))
            if step:
                check_invariants(step.apply(campaign))
            else:
                assert Code(reply["error"]), attempt
                check_wording(reply["message"])


def test_no_action_takes_an_unknown_field_or_a_null(examples):
    for campaign, fields in examples:
        for key in ("bogus", *fields):
            assert run_action(campaign, {**fields, key: None}, Random(0))[0]["error"] == "bad_input", (fields, key)


def test_no_action_takes_a_spare_die(examples):
    for campaign, fields in examples:
        reply, _ = run_action(campaign, {**fields, "dice": [*fields.get("dice", ()), 1]}, Random(0))
        assert reply["error"] == ("bad_input" if "total" in fields else "bad_dice"), fields


def test_the_apps_dice_come_back_with_a_refusal_to_be_sent_again():
    roll = {"do": "defy_danger", "who": "Ash", "stat": "dex"}
    replies = [run_action(PARTY, roll, Random(seed))[0] for seed in range(20)]
    refusals = [reply for reply in replies if not reply["ok"]]
    assert refusals and all(reply["error"] == "needs_answer" for reply in refusals)
    for refusal in refusals:
        reply, _ = run_action(PARTY, {**roll, "dice": refusal["dice"], "choice": "attention"}, Random(0))
        assert reply == {"ok": True, "total": sum(refusal["dice"]), "tier": "7-9"}


def test_no_dice_come_back_unless_the_app_rolled_them():
    for fields in ({"stat": "dex", "dice": [4, 4]}, {"stat": "luck"}):
        reply, _ = run_action(PARTY, {"do": "defy_danger", "who": "Ash", **fields}, Random(0))
        assert reply.keys() == {"ok", "error", "message"}


@pytest.mark.parametrize(
    "line",
    [
        b"nonsense",
        b"[]",
        b"null",
        b"{}",
        b'{"do":["show"]}',
        b'{"do":"show"} {"do":"show"}',
        b'{"do":"set_option","house_fate":NaN}',
        b'{"do":"set_option","house_fate":1e999}',
        b'{"do":"set_option","house_fate":' + b"9" * 5000 + b"}",
        b'{"do":"note","text":"\\ud800"}',
        b'{"do":"note","text":"\xff"}',
        b'{"do":"set_option","degrees":' + b"[" * 900 + b"]" * 900 + b"}",
        b'{"do":' + b"[" * 100_000,
    ],
    ids=lambda line: ascii(line[:40]),
)
def test_a_line_that_is_no_action_is_bad_input(line, tmp_path):
    file = CampaignFile.create(tmp_path / "a.wyrd")
    reply, _ = run_line(file, line, Random(0))
    assert (reply["error"], file.step_count()) == ("bad_input", 0)


def test_a_step_of_another_process_is_picked_up_before_the_next_action(tmp_path):
    first = CampaignFile.create(tmp_path / "a.wyrd", PARTY)
    second, hit = CampaignFile.open(first.path), json.dumps({"do": "damage", "who": "Вера", "amount": 1}).encode()
    for file in (first, second, first):
        assert run_line(file, hit, Random(0))[0] == {"ok": True}
    assert first.campaign.named("Вера").wounds == 7


def test_the_manual_names_every_action_and_no_other():
    sections = MANUAL.read_text(encoding="utf-8").split("## Actions")[1].split("\n## ")[0]
    first_cells = " ".join(line.split("|")[1] for line in sections.splitlines() if line.startswith("| `"))
    scripted = {name for name, action in ACTIONS.items() if action.traits.scripted}
    assert set(re.findall(r"`(\w+)`", first_cells)) == {*scripted, *PAGE_FIELDS, "show", "undo", "redo"}


def test_the_manual_names_every_field_and_refusal(examples):
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL.read_text(encoding="utf-8")))))
    # The manual says once that a Move's lists and blanks are fields, and numbers the fields of hits and requirements.
    named |= {part.id for move in library_with(None).rules.values() for part in (*move.rule.lists, *move.rule.blanks)}
    used = {re.sub(r"^defence_\d+$", "defence", key) for _, fields in examples for key in fields}
    used = {re.sub(r"^requirement_\d+$", "requirement_1", key) for key in used}
    assert {*common_fields(), *Code, *used} - named == set()


def test_the_manuals_example_plays_as_it_says(tmp_path):
    script, printed = re.findall(r"```jsonl\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    file = CampaignFile.create(tmp_path / "a.wyrd")
    replies = [run_line(file, line.encode(), Random(0))[0] for line in script.splitlines()]
    worded = [{**reply, "message": words(reply["message"])} if "message" in reply else reply for reply in replies]
    assert worded == [json.loads(line) for line in printed.splitlines()]


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (b'{"do": "roll_dice", "expression": "d6", "dice": ["2"]}', "dice[0]: This must be a whole number."),
        (b'{"do": "end_scene",}', 'The line is not one JSON object. Write each action on its own line, as {"do": '),
    ],
)
def test_a_bad_line_is_refused_in_our_own_words(tmp_path, line, told):
    reply, _ = run_line(CampaignFile.create(tmp_path / "a.wyrd"), line, Random(0))
    assert words(reply["message"]).startswith(told)
