"""Plays the worked examples in this folder, whose subfolders mirror domain/.

A case is a script whose lines may carry three more fields, which are not sent: `result` and `state`, each a part of
what must follow that action, and `why`, a comment. An action must succeed unless its `result` names an `error`, and
then the state must not change. The value "<missing>" says that a key must not be there.
"""

import json
from pathlib import Path

CASES = sorted(Path(__file__).parent.rglob("*.jsonl"))
SHOW = {"do": "show"}


def read_case(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def action_of(line):
    return {key: value for key, value in line.items() if key not in ("result", "state", "why")}


def script_of(case):
    """The case's actions, with a `show` before and after each."""
    return [SHOW, *(action for line in case for action in (action_of(line), SHOW))]


def part_like(wanted, got):
    """As much of `got` as `wanted` speaks of."""
    if isinstance(wanted, dict) and isinstance(got, dict):
        return {key: part_like(value, got.get(key, "<missing>")) for key, value in wanted.items()}
    if isinstance(wanted, list) and isinstance(got, list) and len(wanted) == len(got):
        return [part_like(*pair) for pair in zip(wanted, got, strict=True)]
    return got


def check_replies(case, replies):
    assert len(replies) == 2 * len(case) + 1
    for number, line in enumerate(case, 1):
        before, reply, after = replies[2 * number - 2 : 2 * number + 1]
        result = {"ok": "error" not in line.get("result", {}), **line.get("result", {})}
        wanted = {"result": result, "state": line.get("state", {})}
        got = part_like(wanted, {"result": reply, "state": after["state"]})
        # As JSON, so that true is not taken for 1.
        assert json.dumps(got) == json.dumps(wanted), f"line {number}: {action_of(line)} -> {reply}"
        assert reply["ok"] or after == before, f"line {number} was refused, and changed the state"
