"""Make the frozen file of the current format version: `python tests/domain/storage/freeze.py`.

It plays frozen/evening.jsonl through `wyrdbook play`. Once a version has been released, its file is never made again.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.schema import format_version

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


def freeze():
    target, script = FROZEN / f"version-{format_version()}.wyrd", FROZEN / "evening.jsonl"
    with TemporaryDirectory() as folder:
        path = Path(folder, target.name)
        command = [sys.executable, "-m", "wyrdbook", "play", path, script]
        played = subprocess.run(command, env={**os.environ, "WYRDBOOK_HOME": folder}, stdout=subprocess.PIPE)
        if played.returncode:
            pairs = zip(script.read_text("utf-8").splitlines(), played.stdout.decode().splitlines(), strict=False)
            sys.exit("\n".join(f"{line}\n  {reply}" for line, reply in pairs if not json.loads(reply)["ok"]))
        state = spelled_out(CampaignFile.open(path).campaign)
        shutil.copy(path, target)
    target.with_suffix(".json").write_text(json.dumps(state, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    freeze()
