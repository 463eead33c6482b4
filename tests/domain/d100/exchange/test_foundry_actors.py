import pytest
import yaml

from tests.domain.exchange.bringing import document, read, refusal, warnings
from wyrdbook.domain.core.character import Item
from wyrdbook.domain.d100.adventurer import Arm, Trait
from wyrdbook.domain.d100.terms import Role


@pytest.fixture
def osip():
    return document("doom_bc.json")


@pytest.fixture
def ilse():
    return document("dark_heresy.json")


def sheet(actor):
    (character,) = read(actor).characters
    return character


def skills(character):
    return {skill.key: (skill.step, skill.characteristic) for skill in character.skills}


def test_doombc_characteristics_are_summed_and_not_taken_from_stale_totals(osip):
    assert (sheet(osip).value("ws"), sheet(osip).value("t"), sheet(osip).damaged["t"]) == (47, 59, 10)


def test_unnatural_comes_once_from_each_item_in_force(osip):
    assert {key: value for key, value in sheet(osip).unnatural.items() if value} == {"s": 2, "t": 2, "a": 3}


def effect(key, value, **how):
    return {"changes": [{"key": key, "value": value, **how}]}


def test_doombc_damage_lowers_a_characteristic_however_it_is_stored(osip):
    assert "system.charDamage.t (10)" in warnings(osip)
    osip["system"].update(charDamage={"t": -10}, charLoss={"t": 3}, charLossPortions=[{"key": "t", "amount": 2}])
    assert sheet(osip).value("t") == 54
    assert "charDamage" not in warnings(osip)


def test_a_disabled_effect_does_not_bring_the_old_fields_back(osip):
    osip["items"][1]["effects"][0]["disabled"] = True
    assert sheet(osip).unnatural["a"] == 0


def test_doombc_effects_may_subtract_and_may_be_the_actors_own(osip):
    osip["effects"] = [
        effect("system.characteristics.t.bonusFx", 1, type="subtract"),
        effect("system.characteristics.s.bonusFx", 2, type="multiply"),
    ]
    assert (sheet(osip).unnatural["t"], sheet(osip).unnatural["s"]) == (1, 2)
    assert "(S.b ×2)" in warnings(osip)


def test_doombc_armor_comes_from_implants_and_fitted_mods(osip):
    osip["items"][4]["_id"] = "worn"
    osip["items"] += [
        {"name": "Рёбра", "type": "implant", "system": {"effects": {"apBody": 2}}},
        {"name": "Накладка", "type": "armorMod", "system": {"installedOn": "worn", "effects": {"apAll": 1}}},
        {"name": "Запасная", "type": "armorMod", "system": {"installedOn": "", "effects": {"apAll": 4}}},
    ]
    assert sheet(osip).armor == 9


def test_doombc_drugs_and_an_agility_cap_are_named(osip):
    osip["items"][4]["system"]["maxAgility"] = 25
    osip["items"].append(
        {"name": "Настой", "type": "drug", "system": {"activeEffect": {"isActive": True}, "statMods": {"wp": 5}}}
    )
    assert "Кираса (A ≤25), Настой (W +5)" in warnings(osip)


def test_a_talent_keeps_its_rating_and_all_its_text(osip):
    osip["items"][0]["system"].update(rating=3, description="Как дуб")
    assert sheet(osip).talents[0] == Trait(name="Крепкий (3)", text="Не падает\nКак дуб")
    osip["items"][0]["name"] = "Крепкий (3)"
    assert sheet(osip).talents[0].name == "Крепкий (3)"


def test_doombc_wounds_are_what_remains(osip):
    character = sheet(osip)
    assert (character.wounds, character.max_wounds, character.fate, character.max_fate) == (9, 14, 1, 3)
    osip["system"]["wounds"].update(value=0, critical=3)
    assert sheet(osip).wounds == -3


def test_doombc_skills_and_specialities(osip):
    assert skills(sheet(osip)) == {"dodge": (0, "a"), "tech_use": (20, "i"), "trade:Кузнец": (10, "s")}


def test_doombc_belongings_and_conditions(osip):
    character = sheet(osip)
    assert character.weapons == (
        Arm(name="Молот", damage="1d10+2+S.b", penetration=3, tags="Concussive 1", weapon_class="melee"),
    )
    assert (character.armor, character.fatigue, character.notes) == (6, 2, "Должен\nкузнецу")
    assert character.talents[0] == Trait(name="Крепкий", text="Не падает")
    assert Item(name="Свечи", uses=4, max_uses=4) in character.items
    assert ([one.state for one in character.statuses], character.effects) == (["bleeding"], ())


@pytest.mark.parametrize("named", ["Гордыня", "Кираса (S +10)"])
def test_what_the_sheet_cannot_hold_is_named(osip, named):
    assert named in warnings(osip)


def test_dark_heresy_wounds_are_damage_taken(ilse):
    assert (sheet(ilse).wounds, sheet(ilse).max_wounds) == (7, 11)
    ilse["data"]["wounds"].update(value=11, critical=2)
    assert sheet(ilse).wounds == -2


def test_dark_heresy_numbers_may_be_text(ilse):
    character = sheet(ilse)
    assert (character.characteristics["t"], character.bonus("t"), character.characteristics["f"]) == (38, 5, 38)
    assert skills(character) == {
        "dodge": (10, "a"),
        "interrogate": (0, "w"),
        "intimidate": (20, "s"),
        "navigation:Surface": (0, "i"),
        "Gambling": (10, "f"),
    }


def test_dark_heresy_belongings(ilse):
    character = sheet(ilse)
    assert character.weapons == (
        Arm(
            name="Sabre", damage="1d10+S.b", penetration=2, tags="Balanced", weapon_class="melee", damage_type="rending"
        ),
    )
    assert (character.armor, character.concept, character.effects) == (4, "Hive, Seeker", (Trait(name="Limp"),))


def test_dark_heresy_qualities_may_be_a_list(ilse):
    ilse["items"][0]["data"]["specialQualities"] = [{"key": "razorSharp", "value": None}, {"key": "proven", "value": 3}]
    assert (sheet(ilse).weapons[0].tags, sheet(ilse).weapons[0].proven) == ("Balanced, Razor Sharp", 3)


@pytest.mark.parametrize("written", ["2d10+SB*2", "2d10+2*SB"])
def test_a_doubled_bonus_is_added_twice(ilse, written):
    ilse["items"][0]["data"]["damage"] = written
    assert sheet(ilse).weapons[0].damage == "2d10+S.b+S.b"


def test_dark_heresy_armor_that_is_only_carried_does_not_count(ilse):
    ilse["items"][1]["data"]["equipped"] = True
    assert sheet(ilse).armor == 3


@pytest.mark.parametrize("named", ["Keen (characteristics.agility.base +5)", "tempModifier (−10)", "Size 6"])
def test_what_dark_heresy_adds_on_top_is_named(ilse, named):
    ilse["items"][3]["effects"] = [effect("system.characteristics.agility.base", "5", mode=2)]
    ilse["data"]["characteristics"]["strength"]["tempModifier"] = -10
    ilse["data"]["size"] = 6
    assert named in warnings(ilse)


def test_an_npc_with_fate_points_is_an_important_one(ilse):
    ilse["type"] = "npc"
    assert sheet(ilse).role is Role.IMPORTANT_NPC
    ilse["data"]["fate"] = {"max": 0, "value": 0}
    assert sheet(ilse).role is Role.NPC


def test_yaml_gives_the_same_character(osip):
    assert sheet(yaml.safe_dump(osip, allow_unicode=True)) == sheet(osip)


def test_values_that_cannot_be_kept_are_changed_aloud(ilse):
    ilse["data"]["fate"]["value"] = 5
    ilse["items"][0]["data"]["damage"] = "special"
    assert (sheet(ilse).fate, sheet(ilse).weapons[0].damage) == (3, "1d10")
    assert "fate: 5" in warnings(ilse)
    assert "“special”" in warnings(ilse)


def test_an_unknown_rank_is_warned_of_with_its_place(osip):
    osip["system"]["skills"]["dodge"]["rank"] = "master"
    assert "system.skills.dodge.rank: “master”" in warnings(osip)


@pytest.mark.parametrize(
    "mark",
    [
        {"_stats": {"systemId": "dnd5e"}},
        {"flags": {"exportSource": {"system": "dnd5e"}}},
        {"img": "systems/dnd5e/a.png"},
    ],
)
def test_an_actor_of_another_game_is_refused_by_name(mark):
    assert "“Tarn” belongs to the game dnd5e" in refusal({"name": "Tarn", "system": {"abilities": {}}, **mark})


def test_a_ship_is_not_a_character(osip):
    assert "its type is ship" in refusal(osip | {"type": "ship"})


def test_a_zero_stored_as_text_is_not_named_as_left_out(osip):
    osip["system"]["size"] = "0"
    assert "Size" not in warnings(osip)


def test_a_characteristic_with_no_value_is_refused_and_not_taken_as_zero(osip):
    osip["system"]["characteristics"]["ws"]["base"] = None
    assert "system.characteristics.ws: The field “base” is missing" in refusal(osip)
