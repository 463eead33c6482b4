"""What the ready-made weapons, items and Artifacts do."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import BAD, LIBRARY, REFUSED, Table, blow, mark, step, use
from wyrdbook.domain.dungeon_world.sheet.gear import gear

SCENE, CAMP = step("end_scene"), step("make_camp")
DOWN = step("damage", {"status": "helpless"}, amount=40)


def pool(key, value):
    return step("set_pool", pool=key, value=value)


def unlock(artifact, **lists):
    return step("fill_in_move", move=artifact, **lists)


def great_blow(wanted, damage=(3, 2), **fields):
    return blow(wanted, (6, 6), damage, "opening", **fields)


def cast(wanted, dice=(5, 5), **fields):
    return step("cast_a_spell", wanted, dice=list(dice), **fields)


EXAMPLES = {
    "cleric_medicine": (use("cleric_medicine", BAD, pick="clear"),),
    "potion_of_growth": (
        use("potion_of_growth"),
        blow({"dealt": 7}, damage=(3, 4, 1)),
        step("end_scene", {"pools.huge": 1}),
        step("make_camp", {"pools.huge": 0}),
    ),
    "potion_of_diminution": (use("potion_of_diminution", {"pools.tiny": 1}), step("make_camp", {"pools.tiny": 0})),
    "vicious_weapon": (
        great_blow({"dealt": 3}),
        great_blow({"dealt": 7}, (3, 4, 1), use_after=["vicious_weapon.vicious"]),
    ),
    "sword_of_life_stealing": (
        great_blow({"dealt": 5, "hp": 11}, (3, 2, 6), use_after=["sword_of_life_stealing.steal"]),
        great_blow({"dealt": 3, "hp": 5}, (3, 6)),
    ),
    "animated_shield": (
        step("damage", {"hp": 12}, amount=5, reactions=["animated_shield.block"]),
        step("damage", {"hp": 7}, amount=5),
        CAMP,
        step("damage", {"hp": 12}, amount=5, reactions=["animated_shield.block"]),
    ),
    "armor_of_vulnerability": (step("damage", {"hp": 10}, amount=5, reactions=["armor_of_vulnerability.halve"]),),
    "arrow_of_slaying": (
        great_blow({"says": "kills", "items.Arrow of slaying": 0}, use_after=["arrow_of_slaying.slay"]),
    ),
    "berserker_axe": (blow({"dealt": 3, "hp": 10}), blow({"dealt": 4, "hp": 8, "Bo.hp": 0}, weapon=2, whom="Bo")),
    "dancing_sword": (
        use("dancing_sword"),
        blow({"dealt": 7}, damage=(3, 4, 1), use=["dancing_sword.beside"]),
        use("dancing_sword.alone", {"Orc.hp": 8}, effect_dice=[5]),
        SCENE,
        use("dancing_sword.alone", REFUSED),
    ),
    "dust_of_disappearance": (use("dust_of_disappearance", {"pools.dusted": 1}), blow({"pools.dusted": 0})),
    "dust_of_dryness": (
        step("edit_item", index=1, max_uses=5),
        use("dust_of_dryness", pick="pinch"),
        blow({"total": 10, "dealt": 7}, (4, 4), (3, 4, 1), "opening", weapon=2),
        use("dust_of_dryness", {"items.Dust of dryness": 3}, pick="pinch"),
        blow({"total": 9, "dealt": 3}, weapon=2),
    ),
    "dust_of_sneezing_and_choking": (
        use(
            "dust_of_sneezing_and_choking",
            {"hp": 7, "Orc.hp": 15},
            dice=[3, 3],
            whom_all=["Ash", "Orc"],
            effect_dice=[2, 3],
        ),
    ),
    "helm_of_comprehending_languages": (
        use("helm_of_comprehending_languages", {"marked": "angry", "pools.comprehending": 1}, marks=mark("angry")),
    ),
    "horn_of_blasting": (
        use(
            "horn_of_blasting",
            {"hp": 8, "says": "4 damage", "Bo.marked": "", "xp": 1},
            marks=mark("angry"),
            modifier=-1,
            dice=[1, 1],
            effect_dice=[4],
        ),
        use("horn_of_blasting", REFUSED),
    ),
    "magic_wand": (
        cast({"total": 13}, mag=1, pick="drain"),
        cast({"total": 11}, mag=0, stat="str"),
        CAMP,
        cast({"marked": "angry"}, mag=1, pick="mark", marks=mark("angry")),
    ),
    "spell_scroll": (cast({"total": 13, "items.Minor spell scroll": 0}, mag=1),),
    "potion_of_invisibility": (use("potion_of_invisibility", {"pools.invisible": 1}), blow({"pools.invisible": 0})),
    "potion_of_poison": (
        use("potion_of_poison", {"hp": 7}, dice=[3, 3], effect_dice=[2, 3]),
        step("roll_stat", {"total": 4}, stat="str", dice=[1, 2, 6]),
        use("potion_of_poison.cured", {"pools.poisoned": 0}),
    ),
    "potion_of_resistance": (
        use("potion_of_resistance", resisted="fire"),
        blow({"taken": 2}, damage=(3, 6, 2), use=["potion_of_resistance.resist"]),
    ),
    "staff_of_the_adder": (use("staff_of_the_adder", {"allies": {"Snake": 3}}),),
    "tears_of_annalise": (
        step(
            "mark_condition",
            {"marked": "insecure", "Bo.marked": "angry"},
            who="Bo",
            marks={"Bo": ["tears_of_annalise.bear"], "Ash": ["insecure"]},
        ),
    ),
    "trident_of_fish_command": (
        use("trident_of_fish_command", {"says": "control", "items.Trident of fish command": 2}, dice=[3, 3]),
    ),
    "soulstealer_blade": (
        pool("trapped_souls", 4),
        use("soulstealer_blade", {"pools.trapped_souls": 0, "ticks.blade_moves": ["banisher"]}, entry="banisher"),
        blow({"total": 9}, use=["soulstealer_blade.might"]),
        great_blow({"pools.trapped_souls": 1}, use_after=["soulstealer_blade.banish"]),
    ),
    "caliburnus": (
        use("caliburnus", {"Bo.hp": 9, "pools.ruin": 1}, whom="Bo", effect_dice=[1] * 5),
        unlock("caliburnus", caliburnus_moves=["dawn", "eyes", "victory"]),
        DOWN,
        step("face_death", {"hp": 1, "locked": "", "says": "leaves play"}, way="caliburnus.victory"),
    ),
    "circlet_of_mesmerism": (
        step("mark_condition", {"marked": "", "pools.stone_heart": 1}, marks=mark("circlet_of_mesmerism.numb")),
        unlock("circlet_of_mesmerism", circlet_moves=["puppets", "willbreaker"]),
        use("circlet_of_mesmerism.puppets", {"pools.stone_heart": 2}, dice=[2, 2], pick="obeys"),
        use("circlet_of_mesmerism.willbreaker", {"Orc.hp": 11}, dice=[3, 3], picks=["hurt", "again"], effect_dice=[9]),
        use("circlet_of_mesmerism.willbreaker", dice=[2, 2], pick="stun"),
        use("circlet_of_mesmerism.willbreaker", REFUSED),
    ),
    "mark_of_drakon": (
        unlock("mark_of_drakon", drakon_moves=["claws", "fire"]),
        pool("spreading_scales", 3),
        use("mark_of_drakon.fire", {"Orc.hp": 9}, effect_dice=[11]),
        use("mark_of_drakon.claws"),
        blow({"dealt": 5, "taken": 1}, damage=(2, 5), weapon=2, use_after=["mark_of_drakon.scales"]),
        DOWN,
        step("face_death", {"pools.spreading_scales": 0}, way="blaze"),
    ),
    "branch_of_the_green": (
        pool("growth", 4),
        use("branch_of_the_green", {"ticks.season": ["summer"], "pools.growth": 0}, green_form="tough"),
        blow({"dealt": 8, "hp": 9}, damage=(8, 5)),
        use("branch_of_the_green.saplings", REFUSED),
        step("damage", who="Bo", amount=9),
        step("face_death", {"Bo.hp": 1}, who="Bo", way="branch_of_the_green.blooms", locks={"Bo": ["angry"]}),
        unlock("branch_of_the_green", season="autumn"),
        pool("growth", 4),
        cast({"total": 12, "ticks.season": ["winter"]}, mag=1, yeses=["metal", "nature"]),
        pool("growth", 4),
        use("branch_of_the_green.solace", {"says": "destroyed"}),
        use("branch_of_the_green.solace", REFUSED),
    ),
    "lazurite_dragon_orb": (
        pool("mastery", 4),
        use("lazurite_dragon_orb", {"pools.mastery": 2, "ticks.orb_moves": ["might"]}, dice=[4, 4], entry="might"),
        step(
            "defy_danger",
            {"tier": "10+", "pools.mastery": 0},
            stat="str",
            dice=[1, 1],
            use_after=["lazurite_dragon_orb.raise", "lazurite_dragon_orb.raise_again"],
        ),
        unlock("lazurite_dragon_orb", orb_moves=["magic", "power"]),
        pool("mastery", 4),
        use("lazurite_dragon_orb.power", {"Orc.hp": 13}, x=2, whom_all=["Orc"], effect_dice=[3, 4]),
        cast({"total": 13, "pools.mastery": 0}, mag=2, x=2),
    ),
}


@pytest.mark.parametrize("item", EXAMPLES)
def test_an_item_has_its_effect(item):
    Table(gear=f"longsword {item}").play(EXAMPLES[item])


@pytest.mark.parametrize(
    ("kind", "properties"),
    [
        ("nobles_crossbow", "ranged near far ammo reload two-handed"),
        ("decorated_sword", "close"),
        ("collapsible_shortbow", "ranged close near ammo two-handed"),
        ("razor_dagger", "hand close ammo piercing precise thrown"),
        ("hidden_daggers", "paired hand close ammo concealed light piercing precise thrown"),
        ("dual_hammers", "paired close light"),
        ("twin_shortswords", "paired hand light precise"),
        ("dual_scimitars", "paired hand light precise"),
    ],
)
def test_a_starting_weapon_has_the_tags_of_its_class(kind, properties):
    weapon = gear().weapons[kind]
    assert {*weapon.traits, *weapon.tags.split(", ")} == set(properties.split())


def test_every_ready_made_item_is_explained_under_its_own_name():
    for kind, item in gear().items.items():
        rule = LIBRARY.rules[kind].rule
        assert (rule.name, bool(rule.text)) == (item.name, True)
