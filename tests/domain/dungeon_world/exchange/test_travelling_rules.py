"""Own rules add to each other, and travel with the characters who need them."""

import json

import pytest

from tests.domain.exchange.round_trip import FILE, Table
from wyrdbook.domain.core.language import words
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules
from wyrdbook.domain.exchange.conflicts import resolve_conflicts
from wyrdbook.domain.exchange.reading import read_bytes

HEX = {
    "id": "hex",
    "name": "Hex",
    "pools": [{"id": "hexes", "name": "Hexes", "cap": "5"}],
    "uses": [{"id": "brew", "effects": ["give philtre"]}],
}
STATS = {"str": -1, "dex": 0, "int": 2, "wis": 1, "cha": 1}
WITCH = {"id": "witch", "name": "Witch", "base_hp": 6, "stats": STATS, "move": HEX}
RULES = {"classes": [WITCH], "items": [{"id": "philtre", "name": "Philtre"}, {"id": "doom", "name": "Doomsday"}]}
CRONE = {
    "id": "crone",
    "name": "Crone",
    "moves": [{"id": "cackle", "name": "Cackle", "uses": [{"id": "go", "effects": ["gain hexes 1"]}]}],
}


@pytest.fixture
def player(tmp_path):
    table = Table(tmp_path / "player.wyrd")
    table.do("set_own_rules", rules=RULES)
    table.do("create_hero", name="Mira", **{"class": "witch"})
    return table


@pytest.fixture
def gm(tmp_path):
    return Table(tmp_path / "gm.wyrd")


def renamed(name):
    return RULES | {"classes": [WITCH | {"move": HEX | {"name": name}}]}


def moves(table):
    return [known.rule.name for known in known_moves(table.campaign, table["Mira"]).values()]


def test_a_second_file_adds_to_the_first_and_may_build_on_it(player, tmp_path):
    (path := tmp_path / "more.json").write_text(
        json.dumps({"format": "wyrdbook-moves", "rules": {"paths": {"witch": [CRONE]}}})
    )
    assert read_moves_and_rules(path, player.campaign.dw2.book)[1].paths["witch"][0].id == "crone"
    player.do("set_own_rules", rules={"paths": {"witch": [CRONE]}})
    player.do("set_own_rules", rules=renamed("Curse"))
    book = player.campaign.dw2.book
    assert (moves(player), len(book.classes), len(book.paths["witch"]), len(book.items)) == (["Curse"], 1, 1, 2)
    player.do("set_own_rules", rules={}, replace=True)
    assert player.campaign.dw2.book is None


def test_a_character_brings_the_rules_that_they_need_and_no_others(player, gm):
    player.do("set_own_rules", rules={"paths": {"witch": [CRONE]}})
    gm.do("set_own_rules", rules={"items": [{"id": "lamp", "name": "Lamp"}]})
    gm.take(content := player.send("Mira"))
    book = gm.campaign.dw2.book
    assert (moves(gm), [item.id for item in book.items], list(book.paths)) == (["Hex"], ["lamp", "philtre"], ["witch"])
    assert b"Doomsday" not in content and gm["Mira"].rules is None


def test_a_new_character_does_not_overwrite_the_campaigns_rule(player, gm):
    gm.do("set_own_rules", rules=renamed("Curse"))
    (warning,) = resolve_conflicts(read_bytes(player.send("Mira")), gm.campaign).warnings
    gm.take(player.send("Mira"))
    assert moves(gm) == ["Curse"] and "keeps it: Witch" in words(warning)


def test_a_rule_that_one_side_edited_is_merged_like_any_value(player, gm):
    gm.take(player.send("Mira"))
    gm.do("set_own_rules", rules=renamed("Curse"))
    gm.do("set_pool", who="Mira", pool="hexes", value=2)
    assert player.rows(gm.send("Mira")) == {
        "Hexes": ("0", "2", FILE),
        "Own rules · Witch": ("as before", "edited", FILE),
    }
    player.take(gm.send("Mira"))
    assert moves(player) == ["Curse"] and len(player.campaign.dw2.book.items) == 2
