"""Worked examples of effects that end, that stay, and that keep to their target."""

from msgspec.structs import replace

from tests.domain.dungeon_world.class_moves.playing import BAD, REFUSED, Table, blow, step, use
from wyrdbook.domain.dungeon_world.hero import Bond

HAMMER = "plans_within_plans.hammer"


def with_a_wolf(table):
    table.reply_of({"do": "add_foes", "kind": "solitary", "name": "Wolf", "max_hp": 20, "armor": 0, "damage": "d6"})
    return table


def bonded(table, *moves):
    pair = {
        who: replace(one, bonds=(Bond(entry_id=900 + who, name="x", toward=3 - who, moves=moves),))
        for who, one in table.campaign.characters.items()
    }
    table.campaign = replace(table.campaign, characters=pair, next_entry_id=1000)
    return table


def test_hammer_and_anvil_waits_for_its_own_foe_and_goes_with_it():
    table = with_a_wolf(Table("plans_within_plans"))
    anvil = use("plans_within_plans.stratagem", pick="anvil", whom="Bo", against="Wolf")
    table.play([step("begin_fight"), anvil, blow({"total": 7, "Bo.held": [HAMMER]}, who="Bo", damage=(1, 1))])
    table.play([step("damage", {"Bo.held": []}, who="Wolf", amount=20)])


def test_pain_adds_to_damage_against_the_doomed_foe_alone_and_needs_no_tick():
    table = with_a_wolf(Table("doomsayer"))
    table.play([use("doomsayer", dice=[2, 2], pick="pain", against="Orc"), blow({"dealt": 4})])
    table.play([step("trade_blows", {"dealt": 3}, foe="Wolf", dice=[4, 3], damage_dice=[3, 1], choice="foe_opening")])


def test_each_doom_of_regret_gives_its_own_advantage():
    doom = use("doomsayer", dice=[2, 2], pick="regret")
    Table("doomsayer").play([doom, doom, step("end_scene", {"pools.regret": 2})])


def test_the_weather_outlasts_the_druids_death():
    table = Table("forecaster")
    table.play([step("make_camp", weather="overcast"), step("mark_condition", who="Bo", named="exhausted")])
    table.play([step("die"), step("roll_stat", {"total": 10}, who="Bo", stat="str", dice=[5, 5])])


def test_a_wild_creature_leaves_with_the_scene_unless_it_was_asked_to_stay():
    table = Table("call_of_the_wild")
    table.play([use("call_of_the_wild", dice=[1, 2], pick="stays", about="Owl")])
    table.play([use("call_of_the_wild", dice=[1, 2], pick="tame", about="Elk"), step("end_scene")])
    assert [ally.name for ally in table.campaign.named("Ash").allies] == ["Owl"]


def test_only_those_who_took_part_in_an_illusion_may_add_int():
    table = Table("fool_me_once")
    table.play([use("fool_me_once", whom_all=[], about="Baron")])
    wits = {"approach": "threat", "dice": [5, 5], "use": ["fool_me_once.wits"]}
    table.play([step("pull_strings", BAD, who="Bo", **wits), step("pull_strings", {"total": 13, "held": []}, **wits)])


def test_a_potion_works_on_after_its_flask_is_thrown_away():
    table = Table(gear="longsword potion_of_growth")
    table.play([use("potion_of_growth"), step("remove_entry", list="items", index=1)])
    table.play([blow({"dealt": 7}, damage=(3, 4, 2)), step("make_camp")])
    assert "huge" not in table.find("pools")


def test_only_traps_set_in_the_nest_deal_d6_and_they_spare_the_party():
    table = Table("sniper_nest", gear="trap_kit")
    table.play([use("trap_kit.use"), step("set_pool", pool="nest", value=1), use("trap_kit.use")])
    table.play([use("trap_kit.spring", REFUSED, whom_all=["Bo"], effect_dice=[6])])
    table.play([use("trap_kit.spring", {"Orc.hp": 14}, whom_all=["Orc"], effect_dice=[6])])
    table.play([use("trap_kit.spring", {"Bo.hp": 2}, whom_all=["Bo"], effect_dice=[2])])


def test_the_reward_of_an_intricate_backstory_is_lost_after_the_next_camp():
    Table("very_intricate_backstory").play([step("make_camp"), use("very_intricate_backstory", REFUSED, pick="clear")])


def test_one_partners_pick_of_a_drill_serves_both():
    table = bonded(Table(), "back_to_back", "training_exercise")
    table.play([step("make_camp", drilled={"Ash": ["exhausted"]})])
    assert [one.ticks["drilled"] for one in table.campaign.party] == [("exhausted",), ("exhausted",)]


def test_a_teachers_partner_is_the_student_and_each_advice_pays_once():
    table = bonded(Table(), "words_of_wisdom")
    table.play([step("fill_in_move", move="words_of_wisdom", role="teacher"), use("words_of_wisdom.done", REFUSED)])
    table.play([use("words_of_wisdom.advise", REFUSED, who="Bo", pick="agrees")])
    table.play([use("words_of_wisdom.advise", pick="agrees"), use("words_of_wisdom.done", {"Bo.xp": 1})])
    table.play([use("words_of_wisdom.done", REFUSED)])


def test_a_student_borrows_a_move_until_the_scene_ends():
    table = bonded(Table("rage"), "words_of_wisdom", "the_sincerest_form_of_flattery")
    table.play([step("fill_in_move", move="words_of_wisdom", role="teacher")])
    table.play([use("the_sincerest_form_of_flattery", who="Bo", marks={"Bo": ["exhausted"]}, entry="rage")])
    assert table.campaign.named("Bo").borrowed == ("rage",)
    table.play([step("end_scene")])
    assert table.campaign.named("Bo").borrowed == ()


def test_a_dead_sibling_leaves_one_advanced_move_and_can_no_longer_be_pressed():
    table = bonded(Table("doomsayer"), "i_carry_your_heart_with_me", "push_your_buttons")
    inherit = {"who": "Bo", "entry": "doomsayer"}
    table.play([use("i_carry_your_heart_with_me", REFUSED, **inherit), step("die")])
    table.play(
        [use("i_carry_your_heart_with_me", **inherit), use("push_your_buttons", REFUSED, who="Bo", pick="yields")]
    )
    assert table.campaign.named("Bo").extra_moves == ("doomsayer",)


def test_a_lover_who_is_brought_back_in_time_saves_the_other():
    table = bonded(Table(), "together_forever")
    table.play([step("die"), step("end_session"), step("start_session", {"Bo.pools.last_chance": 1})])
    table.play([step("edit_hero", {"Bo.pools.last_chance": 0}, status="up"), step("end_session", {"Bo.status": "up"})])


def test_killer_combo_gives_a_second_pick_with_the_comrades_aid():
    table = bonded(Table(), "back_to_back", "killer_combo")
    table.play([step("aid", who="Bo", ally="Ash", choice="share")])
    picks = ["deal_maximum", "take_minimum"]
    table.play([step("trade_blows", {"dealt": 6, "taken": 1}, foe="Orc", edges=[1], dice=[6, 6, 1], choices=picks)])


def test_a_ritual_move_helps_only_a_ritual_of_its_kind():
    plan = {"effect": "Rain", "mag": 2, "font_kind": "place", "requirements": [{"kind": "help", "text": "Owl"}] * 2}
    table = Table("eye_for_destruction")
    table.play([step("begin_fight"), step("begin_ritual", BAD, falls_under=[], **plan)])
    table.play([step("begin_ritual", falls_under=[], font="Well", **plan), use("eye_for_destruction", REFUSED)])
    table.play([step("begin_ritual", **plan), use("eye_for_destruction", {"pools.prep": 2})])


def test_uses_that_are_given_as_dice_are_rolled_when_the_item_is_added():
    table = Table()
    table.play([step("add_ready_item", {"items.Bead of force": 7}, kind="bead_of_force", dice=[3])])
    table.play(
        [step("end_session"), step("add_ready_item", {"items.Sovereign glue": 5}, kind="sovereign_glue", uses=5)]
    )


def test_hammer_and_anvil_against_a_written_name_is_not_spent_on_another_foe():
    anvil = use("plans_within_plans.stratagem", pick="anvil", whom="Bo", about="Baron")
    Table("plans_within_plans").play([step("begin_fight"), anvil, blow({"Bo.held": [HAMMER]}, who="Bo", damage=(1, 1))])


def test_a_correction_to_0_hp_ends_the_heroic_form_but_one_who_is_up_at_0_hp_may_take_it():
    transform = use("for_the_honor_of", heroic=["might"])
    for steps, left in (([transform, step("edit_hero", hp=0)], ()), ([step("edit_hero", hp=0), transform], ("might",))):
        (table := Table("for_the_honor_of")).play(steps)
        assert table.campaign.named("Ash").ticks["heroic"] == left
