"""Details of the Paladin's, Ranger's, Rogue's and Wizard's Moves, beyond each Move's main effect."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import REFUSED, Table, blow, mark, step, use
from wyrdbook.domain.dungeon_world.class_moves.attacks import all_weapons
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules

ONE, TWO = mark("frightened"), mark("frightened", "insecure")


def ash(table):
    return next(hero for hero in table.campaign.party if hero.name == "Ash")


@pytest.mark.parametrize(
    ("move", "fields"),
    [("by_the_power_invested_in_me", {"dice": [5, 5]}), ("public_condemnation", {"dice": [3, 3], "pick": "impress"})],
)
def test_an_inquisitors_advantage_names_its_target(move, fields):
    table = Table(move)
    table.play([use(move, about="The duke", **fields)])
    assert [held.about for held in ash(table).holds] == ["The duke"]


def test_a_new_squire_can_be_taken_only_after_the_last_has_left():
    Table("trusted_squire").play(
        [
            use("trusted_squire.recruit", REFUSED),
            step("set_pool", pool="squire_xp", value=5),
            use("trusted_squire.sponsor"),
            use("trusted_squire.recruit", {"pools.squire_xp": 0}, squire="Pip"),
            use("trusted_squire.fight", {"Orc.hp": 17}, effect_dice=[3]),
        ]
    )


def test_a_warbeast_that_has_left_the_scene_cannot_shrug_off_a_wound():
    Table("warbeast").play([use("animal_companion", pick="leave"), use("warbeast", REFUSED)])


def test_a_poisoned_arrow_adds_damage_only_against_its_target():
    Table("trick_arrows", gear="composite_bow poisoners_kit").play(
        [
            use("trick_arrows.by_item", pick="poison", about="Troll"),
            blow({"dealt": 3}),
            blow({"dealt": 4}, use=["trick_arrows.poisoned"]),
            blow({"dealt": 4}, use=["trick_arrows.poisoned"]),
        ]
    )


def test_something_follows_a_scout_back_on_a_miss():
    Table("lay_of_the_land").play([use("lay_of_the_land", {"says": "follows", "xp": 1}, dice=[1, 1], pick="blend")])


def test_underworld_connections_bring_a_lead_even_on_a_miss():
    Table("underworld_connections", stats={"cha": 0}).play(
        [use("underworld_connections", {"says": "a lead", "xp": 1}, dice=[1, 1])]
    )


def test_a_contingency_is_erased_once_it_is_rolled():
    table = Table("contingency")
    table.play([use("contingency.ready", marks=ONE, trigger="If I fall"), use("contingency.roll", dice=[4, 4])])
    assert not ash(table).writings.get("trigger")


@pytest.mark.parametrize(
    ("cloak", "action", "fields", "wanted"),
    [
        ("gale", use, {"name": "elemental_cloak.fly"}, {}),
        ("flames", blow, {"confirm": True, "effect_dice": [1, 1]}, {"taken": 2}),
        ("ice", blow, {"damage": (3, 6, 2)}, {"taken": 2}),
        ("rock", blow, {"damage": (3, 6)}, {"says": "loses 4 HP"}),
    ],
)
def test_an_elemental_cloak_ends_with_its_last_charge(cloak, action, fields, wanted):
    Table("elemental_cloak").play(
        [
            use("elemental_cloak.don", x=2, marks=TWO, cloak=cloak),
            action(wanted={**wanted, "ticks.cloak": [cloak]}, **fields),
            action(wanted={**wanted, "ticks.cloak": []}, **fields),
        ]
    )


@pytest.mark.parametrize(("pick", "ranges"), [("close", "hand, close"), ("piercing", "hand")])
def test_a_power_weapon_has_the_range_that_was_picked(pick, ranges):
    table = Table("power_weapon", gear="")
    table.play([use("power_weapon", x=2, marks=TWO, dice=[3, 3], pick=pick)])
    assert [weapon.tags for _, weapon in all_weapons(HeroRules(table.campaign, ash(table)))] == [ranges]
    table.play([blow({"total": 9, "pools.power_uses": 2}, (3, 3))])


def test_a_sanctum_halves_holy_damage_to_anyone_in_it():
    Table("sanctum_to_unlife").play(
        [
            step("fill_in_move", move="sanctum_to_unlife", sanctum=["unholy"]),
            step("damage", {"Bo.hp": 2}, who="Bo", amount=5, reactions=["sanctum_to_unlife.unholy"]),
        ]
    )
