"""The state remembers the steps behind open matters, and must not grow with the journal for that."""

from tests.gui.campaigns import VERA, do, played


def rows_remembered(count, **fields):
    scene = do("roll_table", "Vera", table="phenomena", dice=[58], **fields), do("end_scene")
    return sum(key.startswith("row ") for key in played(VERA, *scene * count)[0].causes)


def test_the_rows_of_past_scenes_are_forgotten_unless_they_were_secret():
    assert (rows_remembered(5), rows_remembered(5, secret=True)) == (1, 5)
