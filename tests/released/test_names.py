"""Each file in names/ lists what a release offered, as `module:Name.member(parameters)`."""

import importlib
import inspect
import subprocess
import sys
from enum import EnumType
from functools import reduce
from pathlib import Path

import pytest

from wyrdbook.released_names import MOVED

RELEASES = sorted(Path(__file__).with_name("names").glob("*.txt"))


def parameters(thing):
    if hasattr(thing, "__struct_fields__"):
        return thing.__struct_fields__
    function = thing.__init__ if inspect.isclass(thing) else thing
    return tuple(inspect.signature(function).parameters) if inspect.isfunction(function) else ()


def still_works(line):
    """Parameters may have been added, as long as the old ones keep their order."""
    module, _, rest = line.partition(":")
    path, _, listed = rest.removesuffix(")").partition("(")
    try:
        thing = reduce(getattr, path.split("."), importlib.import_module(module))
    except (ImportError, AttributeError):
        return False
    if isinstance(thing, EnumType):
        # Its constructor is Python's own, and differs between versions.
        return True
    now = iter(parameters(thing))
    return all(name in now for name in listed.split(", ") if name)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_released_name_keeps_its_path_and_its_parameters(release):
    assert [line for line in release.read_text(encoding="utf-8").splitlines() if not still_works(line)] == []


def test_the_table_leads_only_to_modules_that_exist():
    homes = {home for homes in MOVED.values() for home in homes}
    assert [home for home in homes if not hasattr(importlib.import_module(f"wyrdbook.{home}"), "__file__")] == []


def test_a_program_of_the_first_release_runs(tmp_path):
    program = """
import sys
from wyrdbook.domain.storage.campaign_file import CampaignFile
import wyrdbook.domain.controller
assert "wyrdbook.released_names" not in sys.modules
from wyrdbook.domain.table import *
from wyrdbook.domain.moves import party
from wyrdbook.domain.dungeon_world.level_up import mark_xp
from wyrdbook.domain.playthrough import Playthrough

table = Table(CampaignFile.create(sys.argv[1]))
table.perform(party.add_character("Ash", "dw2", base_hp=8))
table.begin(mark_xp(1, 2))
print(table.campaign.named("Ash").xp, Playthrough.__name__)
"""
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path / "old.wyrd"]).split() == [b"2", b"MoveRun"]


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("wyrdbook.domain.moves.nothing")
    assert not hasattr(importlib.import_module("wyrdbook.domain.table"), "Chair")
