"""Make the frozen file of the current format version: `python tests/domain/storage/freeze.py`.

It plays frozen/evening.jsonl through `wyrdbook play`, imports a sheet and redoes a step.
Once a version has been released, its file is never made again.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

import wyrdbook
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.scripts.running import run_action
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.schema import format_version
from wyrdbook.domain.taking_back.action import take_back_to_redo

FROZEN = Path(__file__).parent / "frozen"


def spelled_out(value):
    """Plain data with the defaults that files leave out, so that a changed default shows."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {str(key): spelled_out(part) for key, part in value.items()}
    if isinstance(value, tuple | list):
        return [spelled_out(part) for part in value]
    return msgspec.to_builtins(value)


def holds(found, expected):
    """A later version may add fields, but must keep the values of the old."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def run(*arguments, given=()):
    subprocess.run([sys.executable, "-m", "wyrdbook", *arguments], input=b"".join(given), check=True)


def correct_a_roll(file):
    """Redo a step as the window does, since no script can."""
    step = file.commit(run_action(file.campaign, {"do": "roll_dice", "expression": "d6", "dice": [2]}, Random(0))[1])
    intent = msgspec.structs.replace(take_back_to_redo(step.id), journal=file)
    while intent:
        wizard = WizardState(file.campaign, intent, Random(0))
        while not wizard.finished:
            wizard.advance()
        file.commit(wizard.run.step())
        intent = wizard.run.draft.sequel


def freeze():
    target, script = FROZEN / f"version-{format_version()}.wyrd", FROZEN / "evening.jsonl"
    with TemporaryDirectory() as folder:
        path = Path(folder, target.name)
        os.environ["WYRDBOOK_HOME"] = folder
        guest = wyrdbook.Campaign.create(Path(folder, "guest.wyrd"))
        guest.run("add_character", name="Guest", game="dw2", base_hp=8)
        guest.export_pdf(sheet := Path(folder, "guest.pdf"))
        # The evening ends with a step that is undone, which a later import would drop.
        lines = script.read_bytes().splitlines(keepends=True)
        run("play", path, given=lines[:-2])
        run("import", path, sheet)
        correct_a_roll(CampaignFile.open(path))
        run("play", path, given=lines[-2:])
        state = spelled_out(CampaignFile.open(path).campaign)
        shutil.copy(path, target)
    target.with_suffix(".json").write_text(json.dumps(state, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    freeze()
