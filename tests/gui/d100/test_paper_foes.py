"""A fight whose other side is on paper, and damage that is entered by hand."""

import pytest

from tests.gui.campaigns import VERA, YAN, adventurer, do
from tests.gui.shortcuts import add
from wyrdbook.domain.d100.fights.terms import DamageType, read_profile

GUN = do("edit_arm", "Vera", name="Gun", damage="1d10 R", rof="S/3/-", magazine=5, penetration=2)
ORK = do("add_foes", kind="d100", name="Ork", count=2)


def test_damage_by_hand_meets_the_armor_of_its_location_and_names_its_critical_row(player):
    p = player(VERA, do("edit_adventurer", "Vera", armor=3, armor_at={"head": 1}))
    p.click("Damage")
    p.write("Amount", "20")
    p.select("Location", "head")
    p.select("Damage type", "rending")
    p.finish()
    assert p["Vera"].wounds == 12 - (20 - 4 - 1)
    assert "rending · head · row 3" in p.latest_entry
    p.click("Vera · Critical damage: look up row 3…")
    p.write("Fatigue", "1", within=p.wizard)
    p.click("Test Toughness")
    p.roll("50")
    assert "rending · head · row 3" in p.page and p.wizard.wizard_state.values["fatigue", 0] == 1


def test_a_script_that_names_no_location_meets_the_general_armor(player):
    armor = do("edit_adventurer", "Vera", armor=3, armor_at={"torso": 6})
    p = player(VERA, armor, do("harm", targets=["Vera"], amount="20", reduced=True))
    assert p["Vera"].wounds == -1 and "row" not in p.latest_entry


def test_a_dodged_shot_still_uses_its_round(player):
    p = player(VERA, GUN)
    p.click("Gun")
    p.roll("10")
    p.click("More: Hits dodged or parried")
    p.finish()
    assert p["Vera"].weapons[0].ammo == 4 and "1 hit turned aside" in p.latest_entry


def test_a_hit_tells_all_that_the_gm_needs(player):
    p = player(VERA, GUN, do("attack", "Vera", dice=[10], damage_dice=[10]))
    assert "Damage type: rending; penetration 2" in p.latest_entry and "critical damage by a d5" in p.latest_entry


@pytest.mark.parametrize(
    ("profile", "read"),
    [
        ("1d10+2+S.b R", ("1d10+2+S.b", DamageType.RENDING)),
        ("1d10  e ", ("1d10", DamageType.ENERGY)),
        ("1d10 + I", ("1d10 + I", None)),
        ("1d10+I", ("1d10+I", None)),
        ("1d10+4 I(Cr)", ("1d10+4", DamageType.IMPACT)),
        ("1d5+2R", ("1d5+2", DamageType.RENDING)),
        ("2d10 Х", ("2d10", DamageType.EXPLOSIVE)),
        ("1d10+PR", ("1d10+PR", None)),
        ("I", ("I", None)),
        ("2 × I", ("2 × I", None)),
    ],
)
def test_a_profile_may_end_in_its_damage_type(profile, read):
    assert read_profile(profile)[:2] == read


def test_a_foes_profile_is_read_too(player):
    foe = player(VERA, do("add_foes", kind="d100", name="Ork", damage="1d10+3 X")).campaign.foes[0]
    assert (foe.damage, foe.damage_type) == ("1d10+3", "explosive")


def test_a_parry_from_the_sheet_has_the_weapons_balance(player):
    sabre = do("edit_arm", "Vera", name="Sabre", balance=1)
    p = player(VERA, do("edit_skill", "Vera", skill="parry", step=0), sabre, do("test", "Vera", skill="parry"))
    target = p["Vera"].characteristics["ws"] + 10
    assert p["Vera"].last_test.target == target and f"Parry WS +0 {target}" in p.sheet and "balance +1" in p.sheet


def test_a_lost_contest_offers_the_chance_to_win_it(player):
    contest = do("opposed_test", "Vera", subject="a", opponent_target=50, opponent_degrees=2, dice=[41])
    assert "22% to win" in player(VERA, contest).latest_entry


def test_next_turn_is_above_the_sheet_and_shows_whoever_acts(player):
    p = player(VERA, YAN, do("roll_initiative", dice=[9, 1]))
    p.click("Next Turn", within=p.window.workspace.header)
    assert p.window.workspace.who == p["Yan"].id


def test_a_beaten_foe_is_not_the_usual_target_and_is_taken_out_of_the_scene(player):
    p = player(VERA, GUN, ORK, do("damage", "Ork 1", amount=15))
    p.click("Gun")
    assert p.find("Ork 2").isChecked()
    p.click("Cancel", "Scene", "More: Ork")
    p.choose("Take the fallen out")
    assert [foe.name for foe in p.campaign.foes] == ["Ork 2"]


def test_the_first_power_makes_a_psyker_and_its_dice_can_be_dealt(player):
    p = player(VERA, ORK)
    add(p, "Add a power")
    p.write("Name", "Bolt")
    p.write("Dice", "1d10+PR E")
    p.finish()
    p.click("Bolt")
    p.click("Just roll", within=p.wizard)
    p.roll("12")
    p.roll("6")
    p.finish()
    p.click("Damage or heal · 7 E", "Ork 2")
    p.finish()
    assert (p["Vera"].psy_rating, p.campaign.foes[1].hp) == (1, 10 - (7 - 3))


def test_experience_that_is_typed_as_the_session_ends_replaces_the_zero_and_is_previewed(player):
    p = player(VERA)
    p.click("End the Session")
    p.type("100")
    assert "gains 100 experience" in p.page
    p.finish()
    assert p["Vera"].experience == 100


def test_a_script_may_say_how_many_hits_are_dodged_of_a_shot_that_misses(player):
    assert player(VERA, GUN, do("attack", "Vera", dice=[90], turned_aside=1))["Vera"].weapons[0].ammo == 4


def test_a_parry_with_an_unwieldy_weapon_is_warned_of(player):
    p = player(VERA, do("edit_skill", "Vera", skill="parry", step=0), do("edit_arm", "Vera", name="Maul", balance=-2))
    p.click("Parry")
    assert "can't parry" in p.page


def test_next_turn_does_not_show_a_hidden_sheet_to_the_players(player):
    spy = adventurer("Spy", role="npc", fate=0)
    p = player(VERA, spy, do("roll_initiative", dice=[9, 1]), hide_secrets=True)
    p.click("Next Turn")
    assert p["Spy"].hidden and p.window.workspace.who == p["Vera"].id


def test_an_amount_may_end_in_its_damage_type(player):
    assert (
        "rending · torso · row 7"
        in player(VERA, do("harm", targets=["Vera"], amount="19 R", location="torso")).latest_entry
    )


def test_a_weapon_with_a_rate_of_fire_is_ranged(player):
    bow = do("edit_arm", "Vera", name="Bow", rof="S/-/-", **{"class": "melee"})
    assert player(VERA, bow)["Vera"].weapons[0].weapon_class == "ranged"


def test_a_foes_turn_offers_the_scene(player):
    p = player(VERA, ORK, do("roll_initiative", dice=[10, 5, 1]))
    p.click("Next Turn")
    assert "Ork 1 acts now" in p.notice and p.window.workspace.shown == "sheet"
    p.click("Show the Scene")
    assert p.window.workspace.shown == "scene"


def test_first_aid_is_offered_to_the_best_medic(player):
    p = player(VERA, adventurer("Doc", skills={"medicae": 20}), do("damage", "Vera", amount=3))
    p.click("More about this character")
    p.choose("First aid")
    p.next()
    p.roll("10")
    p.finish()
    assert p["Vera"].wounds == 12 and p.steps[-1].who == p["Doc"].id


def test_a_click_on_the_armor_opens_the_editor_at_it(player):
    p = player(VERA, do("edit_adventurer", "Vera", armor=3))
    p.click("Armor")
    p.type("5\n")
    assert (p["Vera"].name, p["Vera"].armor) == ("Vera", 5)
