"""What a d100 fight leaves to do: it shows on the rows, and is never dropped in silence."""

from tests.gui.campaigns import VERA, do
from tests.gui.scene.fights import rows
from tests.gui.scene.test_pane import at_the_scene
from wyrdbook.domain.d100.fights.attacking import attack
from wyrdbook.domain.d100.magic.casting import cast
from wyrdbook.domain.shared.bringing_in import add_person
from wyrdbook.domain.shared.foes import add_foes

ORK = do("add_foes", kind="d100", name="Ork")
CRITICAL = do("harm", targets=["Vera"], amount="13", reduced=False, location="head")
ASH_FALLS = do("roll_table", "Vera", table="phenomena", dice=[47])


def test_a_row_shows_everything_that_is_owed(player):
    p, _ = at_the_scene(player, VERA, do("add_status", "Vera", status="bleeding"), CRITICAL, ASH_FALLS)
    shown = p.read(rows(p)["Vera"])
    assert "Stop the bleeding" in shown and "look up row" in shown and "Falling ash" in shown


def test_a_secret_row_is_on_the_gms_row_only(player):
    p, _ = at_the_scene(player, VERA, ASH_FALLS | {"secret": True})
    assert "Falling ash" in p.read(rows(p)["Vera"])
    p.key("F9")
    assert "Falling ash" not in p.read(rows(p)["Vera"])


def test_ending_the_session_warns_of_the_rows_that_it_drops(player):
    p, _ = at_the_scene(player, VERA, CRITICAL, ASH_FALLS | {"secret": True})
    p.click("End the Session")
    p.next()
    assert "will be dropped" in p.page and "look up row" in p.page
    assert "1 secret row" in p.page and "Falling ash" not in p.page
    p.next()
    assert not (p.campaign.in_session or p.campaign.d100.open_rows)


def test_a_session_that_ends_in_a_fight_is_a_cliffhanger(player):
    p, _ = at_the_scene(player, VERA, ORK, do("roll_initiative", dice=[1, 10]))
    p.click("End the Session")
    p.next()
    assert not p.campaign.in_session and p.campaign.foes and p.campaign.d100.round


def test_a_cliffhanger_keeps_the_rows_for_the_next_session(player):
    overnight = do("end_session", scene_continues=True), do("start_session")
    p, _ = at_the_scene(player, VERA, CRITICAL, ASH_FALLS, *overnight)
    shown = p.read(rows(p)["Vera"])
    assert "look up row" in shown and "Falling ash" in shown
    assert not any(row.magic for row in p.campaign.d100.open_rows)


def test_a_critical_row_gives_several_statuses_and_a_line_that_stays(player):
    p, _ = at_the_scene(player, VERA, CRITICAL)
    p.click("Critical damage: look up row", within=rows(p)["Vera"])
    p.click("Stunned", "Prone", within=p.wizard)
    p.write("Any other injury", "Arm useless")
    p.next()
    shown = p.read(rows(p)["Vera"])
    assert "Stunned" in shown and "Prone" in shown and "Arm useless" in shown
    p.click("End Scene")
    assert [effect.name for effect in p["Vera"].effects] == ["Arm useless"]


def test_a_row_shows_the_perils_that_are_owed(player):
    p, _ = at_the_scene(player, VERA, do("roll_table", "Vera", table="phenomena", dice=[80]))
    p.click("Go on to Perils", within=rows(p)["Vera"])
    p.roll("3")
    assert "Go on to Perils" not in p.read(rows(p)["Vera"])


def test_an_injury_counts_its_rounds_on_the_row_and_on_the_players_screen(player):
    injury = do("critical_effect", "Vera", statuses=["stunned"], rounds_stunned=3, effect="Arm numb", effect_rounds=2)
    p, pane = at_the_scene(player, VERA, do("roll_initiative"), CRITICAL, injury)
    p.key("Ctrl+T")
    assert "Arm numb · 2 more rounds" in p.read(p.window.players_screen) and "Arm numb" in p.read(pane)
    p.key("F5")
    assert "Arm numb · 1 more round" in p.read(p.window.players_screen)
    assert "Stunned · 2 more rounds" in p.read(rows(p)["Vera"])
    p.key("F5")
    p.key("F5")
    assert not p.campaign.d100.reminders and not p["Vera"].effects


def test_a_foes_attack_stops_at_its_result_only_for_critical_damage(player):
    p, _ = at_the_scene(player, VERA, do("add_foes", kind="d100", name="Ork", damage="1d10+8"))
    for still_open in (False, True):
        p.window.controller.begin(attack(p.campaign.foes[0].id))
        p.roll("20")
        p.roll("5")
        assert bool(p.wizard) == still_open
    assert "look up row" in p.page


def test_experience_is_offered_under_the_name_between_sessions(player):
    p = player(VERA, do("end_session", experience=500))
    p.click("Spend experience: 500")
    assert "Buy an advance" in p.page


def test_a_foes_attack_with_no_rate_of_fire_is_offered_as_melee(player):
    p, _ = at_the_scene(player, VERA, ORK)
    p.controller.begin(attack(p.campaign.foes[0].id))
    shown = p.read(p.wizard)
    assert "Charge" in shown and "Single shot" not in shown and "Range" not in shown


def test_a_shared_initiative_roll_says_that_it_is_shared(player):
    p, _ = at_the_scene(player, VERA, ORK | {"count": 2}, do("roll_initiative", together=True, dice=[1, 10]))
    assert "Ork 1 acts together with the rest of their kind" in p.journal


def test_a_saved_kind_of_foe_is_named_in_the_journal(player):
    p, _ = at_the_scene(player, VERA)
    p.controller.begin(add_person())
    p.write("Name", "Raider")
    p.click("A kind of foe")
    p.next()
    assert "The stat block of Raider is saved." in p.journal


def test_a_foes_damage_type_is_in_sight_and_a_second_attack_keeps_its_heading(player):
    p, _ = at_the_scene(player, VERA)
    p.controller.begin(add_foes())
    assert "Damage type" in p.read(p.wizard)
    p.click("Attack 2")
    assert "attack 2" in p.read(p.wizard).lower()


def test_the_last_page_of_a_power_leads_on_to_its_phenomena(player):
    power = do("edit_power", "Vera", name="Witchfire", psy_rating=2, dice_rolled="1d10")
    p, _ = at_the_scene(player, VERA, power)
    p.controller.begin(cast(who=p["Vera"].id, index=1))
    p.roll("11")
    if "Roll on Phenomena" not in p.read(p.wizard):
        p.next()
    p.click("Roll on Phenomena", within=p.wizard)
    p.roll("47")
    p.finish()
    assert p["Vera"].last_magic and p["Vera"].phenomena_due is None


def test_a_raised_die_is_not_given_the_range_of_a_plain_one(player):
    p, _ = at_the_scene(player, VERA, do("edit_arm", "Vera", name="Axe", damage="1d10+3"))
    p.controller.begin(attack(p["Vera"].id, 1))
    p.roll("02")
    if "counts as at least" not in p.page:
        p.next()
    assert "average" not in p.page
