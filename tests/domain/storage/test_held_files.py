"""A file that another program has opened with no sharing, as sync and antivirus tools do."""

import ctypes
import sys
from random import Random

import pytest

from wyrdbook.domain.exchange import reading
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage import database, problems
from wyrdbook.domain.storage.campaign_file import CampaignFile

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows lets a program hold a file.")
NOTE = b'{"do": "note", "text": "Rain"}'


def hold(path, sharing=0):
    """Returns what lets go."""
    kernel = ctypes.WinDLL("kernel32")
    handle = kernel.CreateFileW(str(path), ctypes.c_uint32(0x80000000), sharing, None, 3, 0, None)
    assert handle != -1
    return lambda: kernel.CloseHandle(handle)


@pytest.mark.parametrize("sharing", [0, 1])
def test_a_step_waits_for_a_campaign_that_is_held_for_a_moment(tmp_path, monkeypatch, sharing):
    file = CampaignFile.create(tmp_path / "Вечер.wyrd")
    held = [hold(file.path, sharing)]
    monkeypatch.setattr("time.sleep", lambda seconds: held.pop()())
    assert run_line(file, NOTE, Random(0))[0]["ok"]
    assert not held


def test_a_file_that_stays_held_is_called_busy(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0)
    monkeypatch.setattr(reading, "HELD_SECONDS", 0)
    path = CampaignFile.create(tmp_path / "Вечер.wyrd").path
    let_go = hold(path)
    with pytest.raises(problems.Busy):
        CampaignFile.open(path)
    with pytest.raises(reading.FileProblem, match="Another program is holding it"):
        reading.read_file(path)
    let_go()


def test_a_path_may_be_relative_to_a_drive(tmp_path, monkeypatch):
    CampaignFile.create(tmp_path / "a.wyrd")
    monkeypatch.chdir(tmp_path)
    assert CampaignFile.open(f"{tmp_path.drive}a.wyrd").step_count() == 0
