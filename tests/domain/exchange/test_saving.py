import re

import pytest

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.exchange.saving import save
from wyrdbook.domain.storage.campaign_file import CampaignFile


def test_a_full_disk_is_reported_and_keeps_the_old_file(tmp_path):
    resource = pytest.importorskip(
        "resource", reason="Windows can't limit the size of a file, which stands in for a full disk"
    )
    (path := tmp_path / "old.pdf").write_bytes(b"old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    for size in (2000, 200_000):
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
        try:
            with pytest.raises(FileProblem) as failure:
                save(path, b"x" * size)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert re.fullmatch(
            r"Could not write “.*old\.pdf”: there is no room for it on the disk.", words(failure.value.reason)
        )
        assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("old.pdf", b"old")]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere/out.pdf", "folder does not exist"),
        (".", "a folder or a device"),
        ("game.wyrd", "overwrite a campaign"),
    ],
)
def test_a_place_that_cannot_take_the_file_is_named(tmp_path, name, cause):
    before = CampaignFile.create(tmp_path / "game.wyrd").path.read_bytes()
    with pytest.raises(FileProblem) as failure:
        save(tmp_path / name, b"new")
    assert cause in words(failure.value.reason)
    assert (tmp_path / "game.wyrd").read_bytes() == before


@pytest.mark.parametrize("name", ["a.wyrd", "renamed.pdf"])
def test_a_campaign_whose_first_byte_is_damaged_is_not_overwritten(tmp_path, name):
    path = CampaignFile.create(tmp_path / name).path
    path.write_bytes(damaged := b"X" + path.read_bytes()[1:])
    with pytest.raises(FileProblem):
        save(path, b"%PDF")
    assert path.read_bytes() == damaged
