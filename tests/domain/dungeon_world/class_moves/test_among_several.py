"""Moves that meet: two Bonds of one kind, two allies with one Move, a Move that is gained at an odd time."""

import pytest

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, Table, blow, step, use
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.dungeon_world.hero import Advancement, Bond, ClassMoves
from wyrdbook.domain.dungeon_world.party import Progress


def change(table, name, **fields):
    draft, who = Draft(table.campaign), table.campaign.named(name).id
    for field, value in fields.items():
        if field in ("bonds", "advancements"):
            for entry in value:
                draft.add_entry(who, field, entry)
        else:
            draft.change(who, field, value)
    table.campaign = draft.campaign


def with_a_third(table):
    assert table.reply_of({"do": "add_character", "name": "Cy", "game": "dw2", "base_hp": 10})["ok"]
    return table


def bonded(move):
    table = with_a_third(Table())
    bonds = (Bond(name="Ours", toward=table.campaign.named(name).id, moves=(move,)) for name in ("Bo", "Cy"))
    change(table, "Ash", bonds=tuple(bonds))
    return table


@pytest.mark.parametrize(("partner", "left"), [("Bo", 4), ("Cy", 10)])
def test_a_bond_move_serves_each_partner_who_shares_it(partner, left):
    take = step(
        "damage", {"hp": 9, f"{partner}.hp": left}, who=partner, amount=3, reactions=["look_out_for_each_other.take"]
    )
    bonded("look_out_for_each_other").play([take])


def test_a_move_for_the_partner_asks_which_of_two():
    bonded("words_of_wisdom").play(
        [
            step("fill_in_move", move="words_of_wisdom", role="teacher"),
            use("words_of_wisdom.advise", pick="agrees", whom="Cy"),
            use("words_of_wisdom.done", {"Cy.xp": 1, "Bo.xp": 0}, whom="Cy"),
        ]
    )


def test_either_of_two_allies_can_take_a_hit():
    table = with_a_third(Table("stalwart_protector"))
    change(table, "Cy", extra_moves=("stalwart_protector",))
    second = f"stalwart_protector.cover.{table.campaign.named('Cy').id}"
    table.play([step("damage", {"hp": 12, "Bo.hp": 4, "Cy.hp": 7}, who="Bo", amount=3, reactions=[second])])


def test_a_hit_taken_for_an_ally_can_be_withstood():
    answers = {"reactions": ["stalwart_protector.cover"], "second_reactions": ["stalwart_protector.stand"]}
    covered = step("damage", {"hp": 12, "Bo.hp": 4}, who="Bo", amount=3, pick="exposed", **answers)
    Table("stalwart_protector").play([covered])


def test_a_pool_that_is_rolled_waits_for_the_session():
    Table().play(
        [
            step("end_session"),
            step("edit_extra_moves", add="visions_from_above"),
            step("start_session", {"pools.fate_die": 4}, effect_dice=[4]),
        ]
    )


def test_depth_toward_a_deity_is_kept_even_if_the_relationship_was_removed():
    table = Table("the_greatest_miracle")
    (first,) = table.campaign.named("Ash").relationships
    change(table, "Ash", relationships=())
    table.play([use("the_greatest_miracle.medic")])
    assert [(tie.deity, tie.depth) for tie in table.campaign.named("Ash").relationships] == [(True, first.depth + 1)]


def test_damage_that_the_gm_announces_is_not_its_maximum():
    blow = step(
        "trade_blows",
        {"pools.lifeforce": 0, "hp": 10},
        foe_damage="",
        taken=2,
        dice=[4, 3],
        damage_dice=[3],
        choice="foe_opening",
    )
    Table("death_and_regrowth").play([blow])


def test_a_strike_uses_a_weapon_that_a_move_gives():
    Table("signature_weapon", also="backstab", gear="").play(
        [
            step("fill_in_move", move="signature_weapon", base="pair"),
            use("backstab.plain", {"Orc.hp": 15}, effect_dice=[1, 4]),
        ]
    )


def test_path_moves_survive_declining_and_taking_up_the_class():
    table = Table(plays="fighter")
    path = next(key for key, kind in LIBRARY.class_of_path.items() if kind == "fighter")
    move = LIBRARY.paths[path].moves[1].id
    change(table, "Ash", class_moves=ClassMoves.OFF, advancements=(Advancement(box="path_move_1", move=move),))
    table.play([step("adopt_class_moves")])
    assert table.campaign.named("Ash").advancements[0].move == move


@pytest.mark.parametrize(
    ("edited", "done"),
    [("New A B C", "A"), ("B C", ""), ("Reworded B C", "Reworded"), ("B A C", "A"), ("A B C D", "A")],
)
def test_a_tick_stays_with_its_development(edited, done):
    table = Table()
    table.reply_of({"do": "edit_threat", "name": "Plague", "goal": "Spread", "developments": "A\nB\nC"})
    table.reply_of({"do": "advance_threat", "index": 1})
    table.reply_of({"do": "edit_threat", "index": 1, "developments": edited.replace(" ", "\n")})
    (threat,) = table.campaign.dw2.threats
    states = zip(threat.developments, threat.progress, strict=True)
    assert [text for text, state in states if state is Progress.DONE] == done.split()


def test_a_bag_of_books_is_not_opened_for_a_book_that_is_at_hand():
    both = step("spout_lore", {"error": "bad_answer"}, book=True, use=["books.book"], dice=[6, 6])
    Table(gear="books").play([both, step("spout_lore", {"total": 13}, use=["books.book"], dice=[6, 6])])


def test_one_may_carouse_with_a_companion_on_paper():
    table = Table(treasure=1)
    table.reply_of({"do": "add_companion", "name": "Cy", "game": "dw2"})
    table.play([step("enjoy_downtime", {"depth.Cy": 1}, pastimes={"Ash": ["carouse_depth"]}, toward={"Ash": "Cy"})])


def test_rage_lifts_the_disadvantage_of_unsatisfied_too():
    table = Table("herculean_appetite", marked="angry")
    strong = step("defy_danger", {"total": 11}, stat="str", dice=[4, 6])
    nimble = step("defy_danger", {"total": 11}, stat="dex", dice=[6, 4, 5])
    table.play([step("mark_condition", named="sixth"), strong, nimble])


def test_unsatisfied_goes_with_its_move():
    table = Table("herculean_appetite")
    assert table.campaign.named("Ash").sixth
    table.play([step("edit_extra_moves", keep=[])])
    assert table.campaign.named("Ash").sixth is None


def test_a_struggles_pool_goes_when_it_is_resolved():
    table, doomed = Table(), step("edit_struggle", {"pools.doom": 0}, text="A curse", kind="struggle_doomed")
    table.play([doomed, step("set_pool", {"pools.doom": 3}, pool="doom", value=3), step("resolve_struggle"), doomed])


def test_a_beast_has_only_its_own_attack():
    table = Table("shapeshift")
    table.play([use("shapeshift", form="small", dice=[6, 6]), blow({"error": "bad_input"}, weapon=1)])


def test_a_fighter_starts_with_one_suit_of_armor():
    both = {"name": "Cy", "class": "fighter", "item_kits": ["medium_armor", "light_armor"]}
    assert Table().reply_of({"do": "create_hero", **both})["error"] == "bad_answer"
