import pytest

from tests.domain.exchange.round_trip import Table


@pytest.fixture
def gm(tmp_path):
    return Table(tmp_path / "gm.wyrd")
