"""Reading a campaign checks each of its entries once, and not again at every later step."""

from tests.benchmarks.campaigns import write_crowded_export
from wyrdbook.domain.exchange import checks
from wyrdbook.domain.exchange.reading import read_file


def test_the_checked_data_grows_no_faster_than_the_file(tmp_path, monkeypatch):
    def checked(scenes):
        path, sizes = write_crowded_export(tmp_path / f"{scenes}.json", scenes), []
        monkeypatch.setattr(checks, "check_values", lambda value: sizes.append(len(repr(value))))
        assert len(read_file(path).campaign.latest.bestiary) == scenes
        return sum(sizes)

    assert checked(40) < 12 * checked(4)
