"""The benchmarks still fit the app. Nothing here looks at a clock's reading."""

import pytest

from tests.benchmarks import campaigns, scenes
from tests.benchmarks.campaigns import write_campaign
from tests.benchmarks.measures import Row, percentile_95
from tests.benchmarks.stopwatch import TimedPlayer
from tests.gui.player import Player


def test_the_scenes_find_their_controls(qapp, tmp_path):
    file = write_campaign(tmp_path / "short.wyrd", 60)
    assert (len(file.campaign.party), file.step_count()) == (6, 60)
    assert [file.campaign.named(name).level for name in campaigns.HEROES] == [5, 5, 5]
    assert len(file.campaign.initiative) == 9
    player = Player(path=file.path)
    try:
        assert len(scenes.early_click(TimedPlayer(player.window))) == 1
        player.click("Undo")
        assert len(scenes.clicks(TimedPlayer(player.window), rounds=1)) == 14
        assert len(scenes.wizards(TimedPlayer(player.window), rounds=1)) == 20
        assert len(scenes.switches(TimedPlayer(player.window), rounds=1)) == 7
    finally:
        player.quit()


def test_a_ratio_over_its_limit_is_marked():
    assert str(Row("Start", 0.3, 0.1, 2, 2.5)) == "| Start | 300.0 ms | 100.0 ms | 3.00× **over** | 2.00× | 2.50× |"
    assert not Row("Start", 0.2, 0.1, 2).missed


def test_the_95th_percentile_leaves_out_the_slowest_twentieth():
    assert percentile_95(range(100, 0, -1)) == 95


@pytest.mark.parametrize(
    ("scene", "write", "counts"),
    [
        (scenes.sheet_size, campaigns.write_veteran, [1, 4]),
        (scenes.sheet_size, campaigns.write_hoard, [1, 4]),
        (scenes.sheet_size, campaigns.write_long_word, [1, 4]),
        (scenes.fight, campaigns.write_fight, [1, 1, 1]),
        (scenes.rituals, campaigns.write_rituals, [1, 1]),
        (scenes.typing, campaigns.write_long_note, [1, 1]),
    ],
)
def test_the_scenes_of_size_find_their_controls(qapp, tmp_path, scene, write, counts):
    player = Player(path=write(tmp_path / "sized.wyrd", 20))
    try:
        assert [len(laps) for laps in scene(TimedPlayer(player.window), rounds=1).values()] == counts
    finally:
        player.quit()
