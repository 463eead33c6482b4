"""What must hold for the files of every release."""

import pytest

from tests.domain.invariants import check_invariants
from tests.domain.storage.freeze import holds, spelled_out
from tests.released.files import both_games, folder, opened, shown
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.exchange.reading import read_file
from wyrdbook.domain.scripts.state import campaign_state
from wyrdbook.domain.shared.importing import bring_in

LEFT_OUT = {1: ("edges",), 2: ("edges", "statuses", "class_moves", "pools")}
"""By version: what its exports left out of a sheet's data. The party's own advantages stay with the party."""
pytestmark = [both_games, pytest.mark.parametrize("version", [1, 2])]


def test_a_campaign_opens_whole_with_its_undo_and_redo(version, game, tmp_path):
    file = opened(version, game, tmp_path)
    assert holds(campaign_state(file.campaign), shown(version, game))
    assert file.step_count() == shown(version, game, "steps")
    assert file.picture(file.campaign.characters[1].portrait).startswith(b"\x89PNG")
    check_invariants(file.campaign)
    for _ in range(2):
        file.redo()
    assert holds(campaign_state(file.campaign), shown(version, game, "after two redos"))
    for _ in range(14):
        file.undo()
    assert holds(campaign_state(file.campaign), shown(version, game, "then after 14 undos"))


def test_an_exported_campaign_is_upgraded_just_as_its_file_is(version, game, tmp_path):
    file, result = opened(version, game, tmp_path), read_file(folder(version) / f"{game}.campaign.json")
    assert result.warnings == []
    assert list(result.campaign.steps) == list(file.steps())
    assert spelled_out(result.campaign.latest) == spelled_out(file.campaign)


@pytest.mark.parametrize(("ending", "count"), [("characters.json", 3), ("pdf", 1)])
def test_exported_characters_come_in_whole(version, game, ending, count):
    result = read_file(folder(version) / f"{game}.{ending}")
    campaign = perform(Campaign(), bring_in(result.characters)).apply(Campaign())
    sheets = campaign_state(campaign)["characters"]
    assert (len(sheets), len(result.pictures), result.warnings) == (count, 1, [])
    for name, sheet in sheets.items():
        whole = shown(version, game)["characters"][name]
        # An imported NPC waits out of the Scene.
        whole["present"] &= sheet.get("role", "pc") == "pc"
        assert holds(sheet, {key: part for key, part in whole.items() if key not in LEFT_OUT[version]})
