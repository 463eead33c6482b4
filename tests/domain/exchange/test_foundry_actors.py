import pytest
import yaml

from tests.domain.exchange.bringing import document, read, refusal, warnings
from wyrdbook.domain.character import Item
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
    assert (sheet(osip).characteristics["ws"], sheet(osip).characteristics["t"]) == (47, 59)


def test_unnatural_comes_once_from_each_item_in_force(osip):
    assert {key: value for key, value in sheet(osip).unnatural.items() if value} == {"s": 2, "t": 2, "a": 3}


def test_doombc_wounds_are_what_remains(osip):
    character = sheet(osip)
    assert (character.wounds, character.max_wounds, character.fate, character.max_fate) == (9, 14, 1, 3)
    osip["system"]["wounds"].update(value=0, critical=3)
    assert sheet(osip).wounds == -3


def test_doombc_skills_and_specialities(osip):
    assert skills(sheet(osip)) == {"dodge": (0, "a"), "tech_use": (20, "i"), "trade:Кузнец": (10, "s")}


def test_doombc_belongings_and_conditions(osip):
    character = sheet(osip)
    assert character.weapons == (Arm(name="Молот", damage="1d10+2+S.b", penetration=3, tags="concussive 1"),)
    assert (character.armor, character.fatigue, character.notes) == (6, 2, "Должен\nкузнецу")
    assert character.talents[0] == Trait(name="Крепкий", text="Не падает")
    assert Item(name="Свечи", uses=4, max_uses=4) in character.items
    assert character.effects == (Trait(name="Bleeding", lethal=True),)


@pytest.mark.parametrize("named", ["Corruption 15", "Infamy 20", "Гордыня", "Кираса (S +10)", "hit location"])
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
    assert character.weapons == (Arm(name="Sabre", damage="1d10+S.b", penetration=2, tags="Balanced"),)
    assert (character.armor, character.concept, character.effects) == (4, "Hive, Seeker", (Trait(name="Limp"),))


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


def test_an_unknown_rank_is_refused_with_its_place(osip):
    osip["system"]["skills"]["dodge"]["rank"] = "master"
    assert "system.skills.dodge.rank: “master”" in refusal(osip)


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
