"""The files that each release wrote, with the states that it showed for them in *.shown.json.

Commit 5e22b4b wrote those of version 1, and commit 7258694 those of version 2.
"""

import json
import shutil
from pathlib import Path

import pytest

from wyrdbook.domain.storage.campaign_file import CampaignFile

both_games = pytest.mark.parametrize("game", ["dungeon-world", "d100"])


def folder(version):
    return Path(__file__).with_name(f"version-{version}")


def shown(version, game, when="now"):
    recorded = json.loads((folder(version) / f"{game}.shown.json").read_text("utf-8"))[when]
    if version == 2 and isinstance(recorded, dict):
        # The upgrade keeps for the GM the notes that were written on someone hidden.
        recorded["hidden"]["notes"] = ["Odo" if game == "dungeon-world" else "Инквизитор"]
    return recorded


def copied(version, game, tmp_path):
    return Path(shutil.copy(folder(version) / f"{game}.wyrd", tmp_path))


def opened(version, game, tmp_path):
    return CampaignFile.open(copied(version, game, tmp_path))
