"""New rules with a mistake are refused, and those that a campaign holds already stay playable."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from tests.domain.dungeon_world.class_moves.playing import Table, step, use
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import perform
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.domain.dungeon_world.class_moves.checking import check_book
from wyrdbook.domain.dungeon_world.class_moves.library import built_in_book, library_with
from wyrdbook.domain.dungeon_world.class_moves.mistakes import check_new_rules
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Book
from wyrdbook.domain.dungeon_world.classes import byline
from wyrdbook.domain.dungeon_world.exchange.move_file import read_moves_and_rules
from wyrdbook.domain.dungeon_world.exchange.packing import pack
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.exchange.validation import check_campaign
from wyrdbook.domain.shared.importing import bring_in

STATS = dict.fromkeys(("str", "dex", "int", "wis", "cha"), 0)
AGAIN = {"id": "more", "text": "More", "repeats": True}


def rider(**fields):
    return {"riders": [{"id": "part", **fields}]}


def button(*effects, **fields):
    return {"uses": [{"id": "part", "effects": effects, **fields}]}


def witch(mechanics):
    move = {"id": "hex", "name": "Hex", **mechanics}
    return {"classes": [{"id": "witch", "name": "Hedge Witch", "base_hp": 6, "stats": STATS, "move": move}]}


def holding(mechanics):
    """A table whose campaign has these rules already, as an older release would have let it."""
    table = Table()
    table.play([step("set_own_rules", rules=witch({})), step("edit_hero", hero_class="witch")])
    table.do("adopt_class_moves")
    check_book(book := msgspec.convert(witch(mechanics), Book))
    table.campaign = replace(table.campaign, dw2=replace(table.campaign.dw2, book=book))
    assert table.find("class_moves") == ["hex"]
    return table


GROUPS = ("has", "had", "plays", "moves_of", "locked", "owns", "uses", "held", "written", "spent", "weapon", "move")
MISTAKES = [
    (rider(on=["trade_blwos"], bonus="1"), "riders.part.on: “trade_blwos” is not known"),
    *(
        (rider(only=name, bonus="1"), f"riders.part.only: “{name}” is not known")
        for group in (*GROUPS, "source")
        for name in (f"{group}.typo", group)
    ),
    *((button(f"{verb} typo"), "effects: “typo” is not known") for verb in ("use", "restock", "exhaust", "refresh")),
    (rider(at="dice", ask=True, swaps_die="typo"), "swaps_die: “typo” is not known"),
    ({"attacks": [{"id": "claw", "name": "Claw", "damage": "d6", "called": "typo"}]}, "“typo” is not known"),
    (rider(on=["sneak_past"], damage="2"), "riders.part: “damage” does nothing here. Check “on”"),
    (rider(on=["aid"], bonus="2"), "“bonus” does nothing here. Check “on”"),
    (rider(at="always", advantage=1), "“advantage” does nothing here. Check “on”"),
    (rider(at="hit", bonus="1"), "“bonus” does nothing here. Check “at”"),
    (rider(rerolls_die=True), "“rerolls_die” does nothing here. Check “at”"),
    (rider(lasts="scene", bonus="1"), "“lasts” does nothing"),
    (rider(held=True, bonus="1"), "“held” does nothing"),
    (rider(times="2", bonus="1"), "“times” does nothing"),
    (rider(when="weapon.precise", damage="1"), "“weapon.precise” does nothing here. Check “when”"),
    ({"pools": [{"id": "hexes", "cap": "tier"}]}, "“tier” does nothing"),
    (button("xp", at="called"), "“called” does nothing"),
    (button("xp", otherwise=["mark"]), "“otherwise” does nothing"),
    (button("foe: heal 2"), "“foe: heal 2” does nothing"),
    (rider(on=["defy_danger"], effects=["make defy_danger"]), "without end, or too many times: part → part"),
    (button("do part"), "part → part"),
    (button("mark 5", at="limit"), "part → part"),
    ({"uses": [{"id": "a", "effects": ["do b"] * 50}, {"id": "b", "effects": ["xp"] * 50}]}, "too many times: a"),
    (button(options=[AGAIN], picks="1000*1000"), "picks: “1000*1000” must stay from −1000 to 100"),
    (rider(bonus="level*level*level*level"), "must stay from"),
    (button("give medicine -1"), "“-1” must stay from 0"),
    ({"pools": [{"id": "hexes"}], **button(at="session_begins", cost=["spend hexes 4"])}, "“4” must stay from 0 to 3"),
]


def test_the_built_in_rules_pass_the_checks_on_a_groups_own():
    assert check_new_rules(built_in_book(), None) is None


@pytest.mark.parametrize(("mechanics", "cause"), MISTAKES)
def test_a_mistake_is_refused_with_its_place_and_cause(mechanics, cause):
    reply = Table().do("set_own_rules", rules=json.loads(json.dumps(witch(mechanics))))
    assert reply["error"] == "bad_input"
    assert words(reply["message"]).startswith("hex") and cause in words(reply["message"])


def test_a_mistake_is_refused_by_every_way_in(tmp_path):
    mechanics = rider(on=["typo"], bonus="1")
    move, empty = {"name": "Hex", "mechanics": mechanics}, Table()
    for content in ({"rules": witch(mechanics)}, {"moves": [move]}):
        (path := tmp_path / "rules.json").write_text(json.dumps({"format": "wyrdbook-moves", **content}))
        with pytest.raises(FileProblem) as problem:
            read_moves_and_rules(path)
        assert "“typo”" in words(problem.value.reason)
    assert "“typo”" in words(empty.do("save_move", move=move)["message"])
    assert "“typo”" in words(empty.do("add_moves", moves=[move])["message"])

    old = holding(mechanics).campaign
    with_move = replace(empty.campaign.named("Ash"), moves=(msgspec.convert(move, MoveText),))
    for sheet in (pack(old.named("Ash"), old, ()), with_move):
        with pytest.raises(Refusal) as refusal:
            perform(empty.campaign, bring_in((replace(sheet, name="Mira"),)))
        assert "“typo”" in words(refusal.value.reason)


def test_an_own_move_may_not_heal_a_negative_amount():
    move = {"name": "Hex", "dice": "", "always": {"effects": [{"kind": "heal", "amount": "-3"}]}}
    assert "Hex: “-3” must stay from 0" in words(Table().do("save_move", move=move)["message"])


def test_a_sheet_brings_the_rule_whose_part_it_names():
    charm = {"id": "charm", "name": "Charm", **button("xp", limit="scene")}
    table = holding({})
    table.play([step("set_own_rules", rules={**witch(rider(when="spent.part", bonus="1")), "items": [charm]})])
    assert [item.id for item in pack(table.campaign.named("Ash"), table.campaign, ()).rules.items] == ["charm"]


def test_a_mistake_that_a_campaign_holds_does_not_bar_other_rules():
    table = holding(rider(on=["typo"], bonus="1"))
    table.play([step("set_own_rules", rules={"items": [{"id": "lamp", "name": "Lamp"}]})])
    assert len(table.campaign.dw2.book.items) == 1


NEW_SESSION = [step("end_session"), step("start_session", {"session": 2, "treasure": 1})]
COSTLY = [{"id": key, "text": key, "cost": ["pay 1"]} for key in ("a", "b")]


@pytest.mark.parametrize(
    ("mechanics", "steps"),
    [
        (
            rider(on=["defy_danger"], bonus="-20", effects=["make defy_danger"]),
            [step("defy_danger", {"xp": 2}, stat="str")],
        ),
        (button("xp", "do part"), [use("hex.part", {"xp": 1})]),
        (button(options=[AGAIN], picks="1000*1000"), [use("hex.part", pick="more")]),
        (button("pay 5", at="session_begins"), NEW_SESSION),
        (button(at="session_begins", cost=["pay 2d6"]), NEW_SESSION),
        (button(at="session_begins", options=COSTLY, picks="2"), [step("end_session"), step("start_session")]),
        (button("do part", at="session_begins"), NEW_SESSION),
        (button("give medicine -1", "foe: weaken -2000", "heal 1000*1000"), [use("hex.part", {"Orc.armor": 0})]),
    ],
)
def test_a_campaign_that_holds_a_mistake_is_playable_and_importable(mechanics, steps):
    table = holding(mechanics)
    table.play([step("edit_hero", treasure=1), *steps])
    check_campaign(table.campaign, "start")


@pytest.mark.parametrize(
    ("shift", "dice", "tier"),
    [(-1, [6, 6], "7-9"), (-1, [3, 3], "6-"), (-1, [1, 1], "6-"), (2, [1, 1], "10+")],
)
def test_a_shift_moves_the_tier_in_the_direction_of_its_sign(shift, dice, tier):
    holding(rider(shift=shift)).play([step("roll_stat", {"tier": tier}, stat="str", dice=dice)])


def test_an_own_class_and_path_show_under_their_own_names():
    table, path = Table(), {"id": "crone", "name": "Old Crone", "moves": [{"id": "cackle", "name": "Cackle"}]}
    table.play(
        [
            step("set_own_rules", rules={**witch({}), "paths": {"witch": [path]}}),
            step("edit_hero", {"says": "Hedge Witch"}, hero_class="witch", pronouns="she/her"),
            step("mark_xp", {"says": "— Old Crone"}, amount=5, advancement="path_1", advancement_path="crone"),
        ]
    )
    assert "Hedge Witch" in words(byline(library_with(table.campaign.dw2.book), table.campaign.named("Ash")))
