"""Critical rows that wait at a death, amounts that are given as dice, and effects that end."""

import pytest

import wyrdbook
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.core.played import answer_from
from wyrdbook.domain.d100.table_rows.applying import critical_effect
from wyrdbook.domain.storage.campaign_file import CampaignFile


@pytest.fixture
def game(tmp_path):
    game = wyrdbook.Campaign.create(tmp_path / "a.wyrd")
    game.run("add_character", name="Vera", game="d100", wounds=5, fate=3)
    return game


def stored(game):
    return CampaignFile.open(game.path).campaign


@pytest.mark.parametrize(
    "death",
    [
        [("die", {"outcome": "burn"})],
        [("die", {}), ("burn_fate", {})],
        [("edit_adventurer", {"status": "dead"}), ("burn_fate", {})],
        [("critical_effect", {"row": 6, "dies": True}), ("burn_fate", {})],
    ],
)
def test_a_death_settles_one_row_of_the_book(game, death):
    for amount, location in (("7", "head"), ("2", "torso"), ("2", "left_leg")):
        game.run("harm", targets=["Vera"], amount=amount, location=location)
    for action, fields in death:
        game.run(action, who="Vera", **fields)
    assert [row.number for row in stored(game).d100.open_rows] == [2, 4]


def test_an_injury_that_is_rolled_at_no_rounds_is_not_kept(game):
    game.run("critical_effect", who="Vera", effect="Numb arm", effect_rounds="1d5-1", dice=[1])
    assert not stored(game).d100.reminders


def test_dice_in_an_amount_come_back_in_a_redo_or_a_draft(game):
    page = MoveRun(stored(game), critical_effect(1)).prompt
    assert answer_from(next(one for one in page.questions if one.key == "fatigue"), "1d5") == "1d5"


def test_catching_up_crosses_out_the_effect_that_was_named_though_the_scenes_own_end_first(game):
    rows = [{"from": 1, "to": 6, "text": "Dazed", "effects": {"effect": {"name": "Dazed"}, "for_scene": True}}]
    game.run("save_table", table={"name": "Shocks", "formula": "1d6", "rows": rows})
    game.run("roll_table", who="Vera", table="Shocks", dice=[1])
    game.run("apply_row", who="Vera")
    for name in ("Cursed", "Lost eye"):
        game.run("add_effect", who="Vera", name=name)
    game.run("catch_up_adventurer", who="Vera", ended=[2], session=2)
    assert game.state["characters"]["Vera"]["effects"] == ["Lost eye"]
