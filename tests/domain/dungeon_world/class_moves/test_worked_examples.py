"""One worked example or more for each class, and for gear, Bonds and Struggles."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import REFUSED, Table, blow, mark, step, use

STR_2 = {"stats": {"str": 2}}
AXE = {**STR_2, "gear": "greataxe light_armor"}
EXAMPLES = {
    "rage": (
        "rage",
        {**AXE, "marked": "angry exhausted"},
        blow({"total": 10, "dealt": 10, "hp": 7}, (4, 4), (5,), "deal_maximum"),
    ),
    "red nails": (
        "red_nails",
        {**AXE, "marked": "angry", "level": 3, "hp": 6, "foe": {"hp": 12, "max_hp": 12, "armor": 1, "damage": "d8"}},
        blow({"total": 8, "Orc.hp": 6, "hp": 3}, (3, 3), (2, 6, 3, 5)),
    ),
    "art": (
        "perform_your_art",
        {"stats": {"cha": 2}, "marked": "insecure"},
        step("add_depth", who="Bo", toward="Ash", amount=1),
        use(
            "perform_your_art",
            {"total": 5, "xp": 0, "marked": "angry insecure", "Bo.depth.Ash": 2},
            dice=[6, 2, 1],
            marks=mark("angry"),
            pick="connect",
        ),
    ),
    "divine": (
        "invoke_the_divine",
        {"stats": {"wis": 2}},
        step("cast_a_spell", {"total": 8, "depth.Deity": 1}, mag=2, dice=[6, 4, 2], choice="source_cost"),
        step("cast_a_spell", REFUSED, mag=3),
    ),
    "shapeshift": (
        "shapeshift",
        {"stats": {"wis": 2, "str": 0}, "base_hp": 8, "hp": 8},
        use("shapeshift", {"total": 7}, form="tough", dice=[3, 2], pick="resist", marks=mark("insecure")),
        step("damage", {"hp": 5}, amount=5),
        step("damage", {"hp": 4}, amount=2),
        step("end_scene", {"total_armor": 0}),
    ),
    "signature": (
        "signature_weapon",
        {**STR_2, "base_hp": 10, "hp": 10, "gear": "medium_armor", "foe": {"hp": 12, "armor": 2, "damage": "d8"}},
        step("fill_in_move", move="signature_weapon", base="large"),
        blow({"total": 11, "Orc.hp": 3, "hp": 6}, (5, 4), (6,), "deal_maximum"),
    ),
    "oaths": (
        "oaths_of_conviction",
        {"stats": {"wis": 2, "str": 0}, "base_hp": 10, "hp": 10, "gear": "medium_armor"},
        use("oaths_of_conviction.touch", {"Bo.hp": 7, "pools.mercy": 1}, x=3, whom="Bo"),
        step("damage", {"hp": 7}, amount=4),
        step("make_camp", {"pools.mercy": 4}),
    ),
    "mercy is at least 1": ("oaths_of_conviction", {"stats": {"wis": 0}}, step("end_scene", {"pools.mercy": 1})),
    "companion": (
        "animal_companion",
        {**STR_2, "base_hp": 10, "hp": 10, "gear": "composite_bow light_armor"},
        blow(
            {"total": 9, "dealt": 7, "hp": 7},
            (2, 3, 4),
            (4, 3, 5),
            use=["animal_companion.fight", "animal_companion.help"],
        ),
    ),
    "tricks": (
        "tricks_of_the_trade",
        {"marked": "frightened"},
        step(
            "defy_danger",
            {"total": 7},
            stat="dex",
            dice=[7, 2, 3],
            choice="attention",
            use=["tricks_of_the_trade.skill"],
        ),
    ),
    "weave": (
        "weave_the_arcane",
        {"stats": {"int": 2}},
        step(
            "cast_a_spell",
            {"total": 9, "ticks.schools": ["abjuration", "evocation"]},
            mag=2,
            dice=[5, 4, 3],
            choice="source_cost",
            entry="illusion",
        ),
        step(
            "make_camp",
            {"ticks.schools": ["illusion", "divination", "necromancy"]},
            schools=["illusion", "divination", "necromancy"],
        ),
    ),
    "fireball": (
        "instant_fireball",
        {"foe": {"hp": 12, "armor": 2}},
        use(
            "instant_fireball",
            {"Orc.hp": 1, "locked": ""},
            x=3,
            marks=mark("exhausted", "insecure", "frightened"),
            whom_all=["Orc"],
            effect_dice=[2, 4, 5],
        ),
    ),
    "rage can be switched off": (
        "rage",
        {**AXE, "marked": "angry"},
        blow({"dealt": 8, "hp": 8}, (4, 4), (5,), "deal_maximum", applies=[]),
    ),
    "potion": (
        "",
        {"gear": "potion_of_healing"},
        use("potion_of_healing", {"Bo.hp": 9}, pick="heal", whom="Bo"),
        use("potion_of_healing", REFUSED),
    ),
    "skull cap": ("", {"gear": "skull_cap heavy_armor"}, step("damage", {"hp": 9, "total_armor": 1}, amount=4)),
    "whip": ("", {"gear": "whip"}, blow({"says": "Disarm"}, (5, 5), choice="whip.snare")),
    "bare hands can come to 0": ("", {"gear": ""}, blow({"dealt": 0, "Orc.hp": 20}, damage=(1, 2))),
    "a bond": (
        "",
        {},
        step("add_depth", toward="Bo", amount=3),
        step("add_depth", who="Bo", toward="Ash", amount=3),
        step(
            "forge_a_bond",
            {"Bo.class_moves": ["look_out_for_each_other"]},
            partner="Bo",
            choice="new_bond",
            bond_move="look_out_for_each_other",
        ),
        step("damage", {"hp": 9, "Bo.hp": 4}, who="Bo", amount=3, reactions=["look_out_for_each_other.take"]),
    ),
    "a struggle": (
        "",
        {},
        step("edit_struggle", text="A curse", kind="struggle_doomed"),
        step("damage", amount=40),
        step("face_death", {"hp": 1, "pools.doom": 1, "locked": ""}, way="struggle_doomed.cheat"),
    ),
    "less rest": (
        "",
        {"hp": 2},
        step("edit_struggle", text="Dreams", kind="struggle_ominous_dreams"),
        step("make_camp", {"hp": 7, "pools.wyrd": 3}),
    ),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_worked_example(name):
    move, sheet, *steps = EXAMPLES[name]
    Table(move, **sheet).play(steps)
