import pytest

from tests.domain.storage.scribe import PAIR
from wyrdbook.domain.storage.campaign_file import CampaignFile


@pytest.fixture
def path(tmp_path):
    (tmp_path / "table").mkdir()
    return tmp_path / "table" / "Туман.wyrd"


@pytest.fixture
def file(path):
    return CampaignFile.create(path, PAIR)
