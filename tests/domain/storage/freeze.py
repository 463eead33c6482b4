"""Make the frozen file of the current format version: `python tests/domain/storage/freeze.py`.

It plays frozen/evening.jsonl through `wyrdbook play`, and imports a sheet.
Once a version has been released, its file is never made again.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

import wyrdbook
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
        os.environ["WYRDBOOK_HOME"] = folder
        guest = wyrdbook.Campaign.create(Path(folder, "guest.wyrd"))
        guest.run("add_character", name="Guest", game="dw2", base_hp=8)
        guest.export_pdf(sheet := Path(folder, "guest.pdf"))
        # The evening ends with a step that is undone, which a later import would drop.
        lines = script.read_bytes().splitlines(keepends=True)
        for arguments, given in (
            (["play", path], lines[:-2]),
            (["import", path, sheet], []),
            (["play", path], lines[-2:]),
        ):
            subprocess.run([sys.executable, "-m", "wyrdbook", *arguments], input=b"".join(given), check=True)
        state = spelled_out(CampaignFile.open(path).campaign)
        shutil.copy(path, target)
    target.with_suffix(".json").write_text(json.dumps(state, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    freeze()
