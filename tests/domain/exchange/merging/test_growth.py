"""Both sides spend the same Advancement or the same experience while a sheet is away."""

import pytest

from tests.domain.exchange.round_trip import BOTH, FILE, HERE, Table
from wyrdbook.domain.core.language import words

INT = "Advancement: +1 to a stat, up to +2 — INT"
TOO_MANY = "That makes 3 Advancements, but level 3 allows 2."
TWO_PATHS = "“A Path of your class” is taken more often than level 3 allows."


@pytest.fixture
def player(tmp_path, gm):
    """Vex is owed an Advancement, and Vera has 500 experience."""
    table = Table(tmp_path / "player.wyrd")
    table.do("add_character", name="Vex", game="dw2", base_hp=8)
    table.do("mark_xp", who="Vex", amount=5)
    table.do("add_character", name="Vera", game="d100", wounds=9, fate=3)
    table.do("edit_adventurer", who="Vera", experience=500)
    gm.take(table.send("Vex", "Vera"))
    return table


@pytest.fixture
def back(player, gm):
    player.do("advance", who="Vex", advancement="path_1", advancement_text="Assassin")
    player.do("mark_xp", who="Vex", amount=3)
    gm.do("advance", who="Vex", advancement="stat_1", advancement_stat="int")
    gm.do("mark_xp", who="Vex", amount=5, advancement="struggle", advancement_text="Debt")
    return gm.send("Vex")


def misfits(table, content, picks={}):  # noqa: B006
    sheet = table.compare(content)
    keys = {words(row.label): row.key for row in sheet.rows}
    return [words(text) for text in sheet.misfits({keys[label]: side for label, side in picks.items()})]


def test_an_advancement_that_both_sides_spent_is_warned_of_until_one_is_refused(player, back):
    assert "Vex: That makes 3 Advancements, but level 2 allows 1." in map(words, player.compare(back).warnings())
    assert misfits(player, back, {"XP": BOTH}) == [TOO_MANY]
    assert misfits(player, back, {"XP": BOTH, INT: HERE}) == []


def test_a_box_that_both_sides_ticked_is_warned_of(player, gm):
    player.do("advance", who="Vex", advancement="path_1", advancement_text="Assassin")
    gm.do("mark_xp", who="Vex", amount=5, advancement="path_1", advancement_text="Burglar")
    assert misfits(player, gm.send("Vex")) == [TWO_PATHS]


def test_the_other_side_is_warned_too_but_only_once(player, gm, back):
    player.take(back, {"XP": BOTH})
    there = player.send("Vex")
    assert misfits(gm, there) == [TOO_MANY]
    gm.take(there)
    assert misfits(player, gm.send("Vex")) == []


@pytest.mark.parametrize(("side", "gain"), [(HERE, 0), (FILE, 1)])
def test_a_stat_follows_its_advancement(player, back, side, gain):
    before = player["Vex"].stats["int"]
    assert "INT" not in player.rows(back)
    player.take(back, {INT: side})
    assert player["Vex"].stats["int"] == before + gain


def test_what_a_refused_advancement_gave_is_named(player, back):
    picks = {"XP": BOTH, "Advancement: A Struggle — Debt": HERE}
    assert misfits(player, back, picks) == [
        "“Debt” stays on the sheet, though the Advancement that gave it is left out."
    ]
    assert misfits(player, back, picks | {"Struggle": HERE}) == []


def test_a_sheet_that_was_sent_from_an_undone_merge_is_compared_with_what_was_sent(player, gm, back):
    player.take(back, {"XP": BOTH})
    gm.take(player.send("Vex"))
    player.do("undo")
    player.take(back, {"XP": BOTH, INT: HERE})
    again = gm.send("Vex")
    assert player.rows(again) == {INT: ("removed", "kept", HERE)}
    player.take(again)
    assert (player["Vex"].level, len(player["Vex"].advancements), player["Vex"].advancements_owed) == (3, 2, 0)


def buy(table, cost, **what):
    table.do("buy_advance", who="Vera", aptitude="allied", cost=cost, **what)


def test_the_purchases_of_both_sides_are_paid_for(player, gm):
    buy(player, 200, characteristic="ws")
    buy(gm, 200, characteristic="bs")
    player.take(gm.send("Vera"))
    assert (player["Vera"].experience, len(player["Vera"].advances)) == (100, 2)


def test_experience_that_both_sides_spent_is_warned_of_until_a_purchase_is_refused(player, gm):
    before = player["Vera"].characteristics["bs"]
    buy(player, 400, characteristic="ws")
    buy(gm, 400, characteristic="bs")
    content = gm.send("Vera")
    [shortfall] = misfits(player, content)
    assert shortfall.startswith("The purchases cost 300 more experience than was earned.")
    refusal = dict.fromkeys(player.rows(content), HERE)
    assert misfits(player, content, refusal) == []
    player.take(content, refusal)
    assert (player["Vera"].experience, player["Vera"].characteristics["bs"]) == (100, before)


def test_an_award_shows_the_files_own_number_and_what_is_left_of_it(player, gm):
    buy(player, 200, talent="Ambidextrous")
    gm.do("award_experience", amount=300)
    content = gm.send("Vera")
    assert player.rows(content)["Experience"] == ("300", "800, which becomes 600", FILE)
    assert misfits(player, content, {"Bought with experience: Ambidextrous": FILE}) == [
        "“Ambidextrous” stays on the sheet, though its purchase is left out."
    ]


def test_a_purchase_that_one_side_made_and_the_other_typed_in_is_paid_once(player, gm):
    buy(player, 200, talent="Ambidextrous")
    gm.do("catch_up_adventurer", who="Vera", experience=300, talents="Ambidextrous")
    gm.take(player.send("Vera"))
    assert (gm["Vera"].experience, len(gm["Vera"].talents)) == (300, 1)


def test_a_corrected_characteristic_gets_the_step_that_the_other_side_bought(player, gm):
    buy(player, 200, characteristic="ws")
    gm.do("edit_adventurer", who="Vera", ws=28)
    assert gm.rows(player.send("Vera"))["Weapon Skill"] == ("33", "35", None)


def test_a_stat_that_both_sides_raised_past_its_cap_is_warned_of(player, gm):
    player.do("edit_hero", who="Vex", level=5, advancements_owed=2, str=1)
    gm.take(player.send("Vex"))
    player.do("advance", who="Vex", advancement="stat_1", advancement_stat="str")
    gm.do("advance", who="Vex", advancement="stat_5", advancement_stat="str")
    assert misfits(player, gm.send("Vex")) == ["STR passes +2, at which its Advancements stop."]
