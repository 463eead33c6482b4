"""A psyker who plays alone, with real dice and with the foes on paper."""

from PySide6.QtWidgets import QComboBox

from tests.gui.campaigns import VERA, do
from wyrdbook.domain.d100.sheet.typed_lists import powers_in
from wyrdbook.domain.shared.harm import HarmOffered

SMITE = do("edit_power", "Vera", name="Smite", dice_rolled="1d10+PR E", psy_rating=3)


def cast(p, roll):
    p.click("Smite")
    p.roll(roll)
    p.roll("6")
    p.finish()


def test_the_list_of_damage_types_follows_the_amount(player):
    p = player(VERA)
    p.click("Damage")
    kinds = p.find("Damage type", (QComboBox,))
    p.write("Amount", "26 R")
    assert (kinds.currentText(), kinds.isEnabled()) == ("rending", False)
    p.write("Amount", "26")
    assert (kinds.currentText(), kinds.isEnabled()) == ("impact", True)


def test_a_powers_damage_is_not_offered_to_its_caster_alone(player):
    p = player(VERA, SMITE)
    cast(p, "12")
    assert "Smite" in p.latest_entry and not any(isinstance(one, HarmOffered) for one in p.steps[-1].events)


def test_enter_after_a_double_goes_on_to_phenomena(player):
    p = player(VERA, SMITE)
    cast(p, "11")
    p.key("Return")
    assert p.wizard.wizard_state.intent.action.id == "roll_table"


def test_a_critical_row_gives_several_statuses_each_for_its_own_time(player):
    p = player(VERA, do("harm", targets=["Vera"], amount="19 R", location="torso"))
    p.click("Critical damage: look up row 7…", "Stunned", "Prone", "Bleeding", "Prone")
    p.write("Stunned · For how many rounds", "2")
    p.finish()
    states = p.campaign.d100.states_of(p["Vera"].id)
    assert {state: one.last_round for state, one in states.items()} == {"stunned": 3, "bleeding": 0}


def test_a_skills_row_names_what_changes_it(player):
    p = player(VERA, do("add_status", "Vera", status="prone"))
    assert "prone −20" in p.find("Dodge").accessibleName().replace("\u00a0", " ").lower()


def test_a_raised_limit_is_previewed_as_one(player):
    p = player(VERA, do("edit_adventurer", "Vera", t=40, w=48, experience=500))
    p.click("Spend experience…")
    p.select("Characteristic", "Willpower")
    assert "0 / 8 → 0 / 9" in p.page


def test_willpower_may_be_written_as_in_the_sister_games():
    assert [power.characteristic for power in powers_in("Smite\tWP", {})] == ["w"]
