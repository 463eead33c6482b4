from tests.gui.campaigns import VERA, YAN, adventurer, do
from tests.gui.shortcuts import add, go_to
from tests.gui.waiting import settle
from wyrdbook.domain.d100.fights.first_aid import first_aid
from wyrdbook.domain.d100.sheet.experience import award_experience
from wyrdbook.domain.d100.skill_tests.group import party_test

FAILED = do("test", "Vera", skill="dodge", dice=[90])


def test_a_test_shows_its_target_its_parts_and_its_chance(player):
    p = player(VERA, do("add_fatigue", "Vera", amount=1))
    p.click("Dodge", "Boost +10", "Difficulty −10")
    assert all(part in p.page for part in ("Target 42", "A 42", "Skill +10", "Fatigue −10", "42% chance"))
    p.roll("21")
    assert "3 degrees of success" in p.latest_entry
    assert "Fate Points · 2 of 3" in p.sheet


def test_boosts_stop_at_the_points_that_are_ready(player):
    p = player(adventurer("Vera", fate=1))
    p.click("Dodge", "Boost +10")
    assert "Target 62" in p.page and "Boost +20" not in p.page


def test_a_result_offers_one_reroll_at_its_price(player):
    p = player(VERA, FAILED)
    p.click("Reroll · 1 Fate Point")
    p.roll("95")
    assert (p["Vera"].fate, p["Vera"].last_test.roll) == (2, 95)
    assert "Already rerolled" in p.latest_entry
    assert "Reroll · " not in p.journal


def test_a_result_says_why_it_cannot_be_rerolled(player):
    assert "It takes 1 Fate Point; ready: 0" in player(adventurer("Vera", fate=0), FAILED).latest_entry


def test_a_talent_is_pre_ticked_and_named(player):
    p = player(VERA)
    add(p, "Add a talent")
    p.type("Catlike")
    p.write("Bonus to tests", 10)
    p.click("free reroll", "Dodge", "Save", "Dodge")
    assert "Catlike +10" in p.page
    p.click("Assistants, Advantage")
    assert p.find("Catlike").isChecked()
    assert "Target 62" in p.page
    p.roll("99")
    p.click("Reroll · free")
    p.roll("10")
    assert p["Vera"].fate == 3
    p.click("Toughness", "Assistants, Advantage")
    assert not p.find("Catlike").isChecked()


def test_a_forced_reroll_is_rolled_in_the_same_step(player):
    p = player(VERA)
    p.click("Dodge", "Assistants, Advantage", "Forced reroll")
    p.roll("11")
    p.roll("88")
    assert not p["Vera"].last_test.success
    assert "must be rerolled" in p.latest_entry


def test_surge_and_healing_say_when_there_is_no_need(player):
    p = player(VERA)
    reasons = [
        button.accessibleDescription()
        for button in map(p.find, ("Surge", "Healing restores"))
        if not button.isEnabled()
    ]
    assert reasons == ["There is no Fatigue to remove.", "Wounds are at their maximum."]


def test_magic_can_be_tamed_or_followed_to_perils(player):
    p = player(VERA)
    go_to(p, "phenomena")
    p.roll("99")
    assert "Go on to Perils" in p.latest_entry
    p.click("Tame Magic · 1 Fate Point")
    p.roll("98")
    p.click("Go on to Perils")
    p.roll("05")
    assert (p["Vera"].fate, p["Vera"].last_magic.table) == (2, "perils")


def test_death_offers_burning_which_ends_lethal_effects(player):
    p = player(VERA, do("add_effect", "Vera", name="Bleeding", lethal=True), do("damage", "Vera", amount=15))
    p.click("Burning", "Accept the death")
    p.next()
    assert "Burn a Fate Point" in p.latest_entry
    p.click("Burn a Fate Point")
    p.next()
    assert (p["Vera"].wounds, p["Vera"].max_fate, p["Vera"].effects) == (0, 2, ())
    assert "Unconscious" in p.sheet


def test_the_diamonds_award_a_point(player):
    p = player(VERA)
    p.click("Fate Points")
    p.choose("Award a point")
    p.write("The epic deed", "Held the bridge\n")
    assert "Held the bridge" in p.latest_entry
    assert "Fate Points · 4 of 4" in p.sheet


def test_the_whole_party_tests_at_once_and_each_may_reroll(player):
    p = player(VERA, YAN)
    p.click("Party test")
    p.select("Characteristic or Skill", "Dodge")
    p.roll("10", "90")
    assert (p["Vera"].last_test.success, p["Yan"].last_test.success) == (True, False)
    p.click("Yan · Reroll")
    p.roll("20")
    assert (p["Vera"].fate, p["Yan"].fate) == (3, 2)


def test_an_opposed_test_names_the_winner(player):
    p = player(VERA, YAN)
    p.click("Opposed test", "Yan", "Next")
    p.select("Vera", "Dodge")
    p.select("Yan", "Dodge")
    p.roll("12", "42")
    assert "wins by 3" in p.latest_entry


def test_a_weapons_hit_is_reduced_by_toughness_and_armor(player):
    p = player(VERA, adventurer("Yan", armor=3), do("edit_arm", "Vera", name="Sickle", penetration=1))
    p.click("Sickle", "Yan")
    p.roll("30")
    p.roll("9")
    p.click("Apply")
    assert p["Yan"].wounds == 12 - (9 + 3 - 4 - 2)


def test_rest_removes_fatigue(player):
    p = player(VERA)
    p.click("Add 1 Fatigue", "Add 1 Fatigue", "Add 1 Fatigue", "Rest", "Less: Fatigue", "Rest")
    assert "Fatigue 1 / 7" in p.sheet


def test_experience_buys_a_power_at_the_price_that_is_typed(player):
    p = player(VERA, do("award_experience", amount=500))
    p.click("Spend experience…", "Buy a power, Psy Rating or something else…", "Power")
    p.write("Name", "Smite")
    assert not p.wizard.primary.isEnabled()
    p.write("Price in experience", "200")
    p.next()
    assert ([power.name for power in p["Vera"].powers], p["Vera"].experience) == (["Smite"], 300)


def test_a_number_may_be_typed_with_a_space_before_its_thousands(player):
    p = player(VERA)
    p.controller.begin(award_experience())
    settle()
    p.type("6 500\n")
    assert p["Vera"].experience == 6500


def test_a_party_test_leaves_a_hidden_npc_unticked(player):
    p = player(VERA, adventurer("Mor"), do("edit_adventurer", "Mor", role="npc", max_fate=0))
    assert p["Mor"].hidden
    p.controller.begin(party_test())
    settle()
    assert p.wizard.wizard_state.values["characters", 0] == (p["Vera"].id,)


def test_first_aid_names_what_the_injury_adds(player):
    p = player(VERA, do("edit_adventurer", "Vera", wounds=-2))
    p.controller.begin(first_aid(p["Vera"].id))
    settle()
    assert "I 30, Skill −20, critical Wounds −10" in p.page
