"""Limits and exclusive choices that hold across Moves."""

from tests.domain.dungeon_world.class_moves.playing import BAD, REFUSED, Table, blow, step, use

SNAP = {"use_on_damage": ["snap_the_blade.snap"]}


def test_a_broken_weapon_attacks_by_no_route_until_it_is_mended_and_camp_mends_one():
    Table("snap_the_blade", also="backstab", gear="razor_dagger").play(
        [
            step("fill_in_move", move="the_blade_reforged", further=["alarming", "pinning"]),
            blow({"pools.broken": 1}, weapon=1, dice=(3, 3), **SNAP),
            blow(REFUSED, weapon=1, dice=(3, 3)),
            use("backstab.plain", REFUSED, whom="Orc"),
            blow({"pools.broken": 2}, weapon=2, **SNAP),
            blow(REFUSED, weapon=2),
            step("make_camp", entry=2),
            step("add_foes", kind="solitary", name="Orc"),
            blow(REFUSED, weapon=1, dice=(3, 3)),
            blow({"dealt": 4}, weapon=2),
        ]
    )


def test_the_blade_reforged_adds_no_enhancement_that_the_weapon_has():
    reforge = {"move": "the_blade_reforged", "further": ["sharp", "precise"]}
    Table("the_blade_reforged").play(
        [step("fill_in_move", BAD, reforged="more", **reforge), step("fill_in_move", reforged="large", **reforge)]
    )


def test_loyalty_buys_no_training_that_the_companion_has():
    Table("in_this_together").play(
        [
            use("in_this_together.help"),
            use("in_this_together.borrow", BAD, entry="familiar"),
            use("in_this_together.borrow", {"pools.loyalty": 0}, entry="sniffer"),
        ]
    )


def test_a_spotter_gives_one_free_maneuver():
    table = Table("spotter", gear="longbow")
    assert table.reply_of({"do": "aid", "who": "Bo", "ally": "Ash", "choice": "share"})["ok"]
    table.play([blow(BAD, weapon=1, edges=[1], use=["spotter.line_up", "spotter.rapid"])])


def test_a_scroll_keeps_to_its_mag_and_once_spent_stops_no_other_spell():
    Table(gear="spell_scroll").play(
        [
            step("cast_a_spell", REFUSED, mag=2, dice=[5, 5]),
            step("cast_a_spell", {"total": 13}, mag=1, dice=[5, 5]),
            step("cast_a_spell", {"total": 14}, mag=2, stat="wis", dice=[5, 5]),
        ]
    )


def test_a_memory_of_the_beloved_clears_as_many_conditions_as_the_depth():
    Table(marked="angry exhausted insecure").play(
        [
            step("edit_struggle", text="x", kind="struggle_forbidden_romance"),
            step("add_depth", toward="Bo", amount=2),
            use(
                "struggle_forbidden_romance", {"marked": "insecure"}, whom="Bo", clears={"Ash": ["angry", "exhausted"]}
            ),
        ]
    )


def test_one_no_counts_as_yes_only_once():
    comfort = {"ally": "Bo", "explored": True, "opened_up": True, "comforts": ["gain_depth"] * 4}
    Table(gear="provisions").play(
        [
            step("edit_struggle", text="x", kind="struggle_caretaker"),
            step("comfort_or_support", BAD, use=["provisions.meal", "struggle_caretaker.kind"], **comfort),
            step("comfort_or_support", {"Bo.depth.Ash": 3}, use=["provisions.meal"], **comfort),
        ]
    )


def test_a_limit_is_read_from_the_moves_own_part_before_another_moves():
    def item(key):
        uses = [
            {"id": "first", "limit": "session"},
            {"id": "then", "when": "spent.first", "effects": ["refresh first"]},
        ]
        return {"id": key, "name": key, "uses": uses}

    Table().play(
        [
            step("set_own_rules", rules={"items": [item("bell"), item("book")]}),
            step("add_ready_item", kind="bell"),
            step("add_ready_item", kind="book"),
            use("bell.first"),
            use("book.then", REFUSED),
            use("book.first"),
            use("book.then"),
            use("bell.first", REFUSED),
        ]
    )
