"""Guards the edges of Moves of the Barbarian, the Druid and the Fighter."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import BAD, LIBRARY, Table, blow, step, use
from wyrdbook.domain.dungeon_world.class_moves.attacks import given_weapons
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.hero import Hero


def beast(form):
    return use("shapeshift", form=form, dice=[6, 6])


@pytest.mark.parametrize(
    ("kind", "stats"),
    [
        ("barbarian", {"str": 2, "dex": 0, "int": -1, "wis": 2, "cha": 0}),
        ("bard", {"str": -1, "dex": 1, "int": 1, "wis": 0, "cha": 2}),
        ("cleric", {"str": 1, "dex": -1, "int": 0, "wis": 2, "cha": 1}),
        ("druid", {"str": 0, "dex": 2, "int": -1, "wis": 2, "cha": 0}),
        ("fighter", {"str": 2, "dex": 1, "int": -1, "wis": 1, "cha": 0}),
    ],
)
def test_a_class_starts_with_its_own_stats(kind, stats):
    assert LIBRARY.classes[kind].stats == stats


def test_red_nails_clears_one_condition_at_exactly_half_hp_and_no_second_below_it():
    Table("red_nails", marked="insecure").play(
        [
            step("damage", {"hp": 7, "marked": "insecure"}, amount=5),
            step("damage", {"hp": 6, "marked": ""}, amount=1),
            step("mark_condition", named="frightened"),
            step("damage", {"hp": 5, "marked": "frightened"}, amount=1),
            step("end_session"),
            step("start_session"),
            step("heal", {"hp": 7}, amount=2),
            step("damage", {"hp": 6, "marked": ""}, amount=1),
        ]
    )


@pytest.mark.parametrize(("hp", "dealt"), [(7, 3), (6, 4)])
def test_red_nails_adds_damage_from_exactly_half_hp(hp, dealt):
    Table("red_nails", hp=hp).play([blow({"dealt": dealt})])


def test_basking_in_victory_can_rewrite_the_second_appetite():
    Table("basking_in_victory", also="insatiable").play(
        [
            use(
                "basking_in_victory",
                {"writings.second_appetite": "Gold"},
                picks=["xp", "rewrite"],
                second_appetite="Gold",
            )
        ]
    )


@pytest.mark.parametrize(
    ("form", "tags"), [("agile", "hand, close"), ("mobile", "hand"), ("small", "hand"), ("tough", "hand, close")]
)
def test_a_beast_form_attacks_at_its_own_ranges(form, tags):
    table = Table("shapeshift")
    table.play([beast(form)])
    ash = next(hero for hero in table.campaign.everyone(Hero) if hero.name == "Ash")
    assert [weapon.tags for _, weapon in given_weapons(HeroRules(table.campaign, ash))] == [tags]


def test_rain_helps_to_sneak_only_outdoors():
    Table("forecaster").play(
        [
            step("make_camp", weather="wet"),
            step("sneak_past", {"total": 12}, dice=[5, 5]),
            step("sneak_past", {"total": 10}, who="Bo", dice=[1, 5, 5], use=["forecaster.outside"]),
            step("fill_in_move", move="eye_in_the_sky", sky="day"),
            step("sneak_past", {"total": 12}, dice=[1, 5, 5]),
        ]
    )


def test_a_beast_form_is_no_signature_weapon_to_draw():
    Table("secret_weapon", also="shapeshift").play(
        [blow({"pools.hour": 0}, weapon=1), beast("tough"), blow({"pools.hour": 0}, weapon=3)]
    )


def test_a_beast_form_is_no_weapon_to_break():
    Table("snap_the_blade", also="shapeshift").play(
        [beast("tough"), blow({"dealt": 3, "pools.broken": 0}, weapon=3, use_on_damage=["snap_the_blade.snap"])]
    )


def test_might_of_arms_pairs_no_ranged_weapons():
    Table("advanced_fighting_styles", gear="longbow").play(
        [
            step("fill_in_move", move="advanced_fighting_styles", style="might"),
            blow(BAD, damage=(3, 5, 2), weapon=1, use=["advanced_fighting_styles.paired"]),
            blow({"dealt": 6}, damage=(3, 5, 2), weapon=2, use=["advanced_fighting_styles.paired"]),
        ]
    )
