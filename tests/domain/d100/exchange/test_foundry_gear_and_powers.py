"""A Foundry actor's weapons, armor, powers and advances, as the systems' own rules work them out."""

import json

import pytest
from msgspec.structs import replace

from tests.domain.exchange.bringing import FILES, document, read, warnings
from tests.domain.exchange.round_trip import Table
from wyrdbook.domain.core.character import Item
from wyrdbook.domain.core.language import using_language
from wyrdbook.domain.d100.adventurer import CarriedStatus, Power, Trait
from wyrdbook.domain.d100.fights.fighters import damage_formula


def actor(name):
    return json.loads((FILES.parent / "inputs" / f"actor-{name}.json").read_text(encoding="utf-8"))


def sheet(stored):
    (character,) = read(stored).characters
    return character


def with_item(stored, kind, **stats):
    items = [{"_id": "it", "name": "It", "type": kind, "system": stats}]
    return stored | {"items": items}


def doom(kind, **stats):
    return with_item(actor("psyker"), kind, **stats)


def heresy(kind, **stats):
    return with_item(document("dark_heresy.json"), kind, **stats)


def test_qualities_give_their_numbers_in_either_language(language):
    one = sheet(actor("qualities"))
    assert [(str(damage_formula(one, arm)), *arm.qualities[:3]) for arm in one.weapons] == [
        ("2d10kh1+6", True, 3, 0),
        ("1d10+5", False, 0, 1),
        ("1d10", False, 0, -1),
        ("2d10+8", False, 0, 0),
        ("1d10", False, 0, 0),
        ("1d10+4", False, 0, 0),
    ]
    assert (one.experience, one.infamy, one.corruption) == (200, 25, 14)


@pytest.mark.parametrize("stored", [actor("qualities"), document("doom_bc.json"), document("dark_heresy.json")])
def test_only_words_differ_between_the_languages(stored):
    def numbers(language):
        with using_language(language):
            one = sheet(stored)
        weapons = [(replace(arm, tags=""), arm.qualities[:3]) for arm in one.weapons]
        return replace(one, concept="", weapons=(), effects=()), weapons, [effect.lethal for effect in one.effects]

    assert numbers("en") == numbers("ru")


def test_a_psyker_arrives_whole_and_nothing_is_said_to_be_left_out():
    one = sheet(actor("psyker"))
    assert (one.infamy, one.corruption, one.psy_rating, one.nature) == (24, 14, 3, "unbound")
    assert one.powers == (Power(name="Ember Lash", dice="1d10+2×PR E", text="A whip of sparks."),)
    assert (one.talents, warnings(actor("psyker"))) == ((), "")


def test_a_blast_is_explosive_and_an_unknown_type_is_named():
    assert sheet(actor("blast")).weapons[0].damage_type == "explosive"
    assert "“warp” is not a damage type" in warnings(doom("weapon", damage="1d10", damageType="warp"))


@pytest.mark.parametrize(
    ("stats", "wanted"),
    [
        ({"weaponClass": "thrown", "weaponType": "grenade"}, {"damage": "2d10"}),
        ({"weaponClass": "basic", "weaponProps": [{"key": "mighty"}]}, {"damage": "2d10"}),
        ({"weaponClass": "melee", "damage": "1d10+SB", "weaponProps": [{"key": "mighty"}]}, {"damage": "1d10+S.b+S.b"}),
        ({"weaponClass": "melee", "quality": "best", "weaponProps": [{"key": "primitive"}]}, {"tags": ""}),
        ({"weaponClass": "melee", "quality": "best"}, {"damage": "2d10+1+S.b"}),
        ({"weaponClass": "melee", "quality": "best", "drukhari": True}, {"damage": "2d10+2+S.b", "penetration": 1}),
        ({"weaponClass": "pistol", "quality": "good", "weaponProps": [{"key": "unreliable"}]}, {"reliability": 0}),
        ({"weaponClass": "pistol", "weaponProps": [{"key": "veryUnreliable"}]}, {"reliability": -1}),
        ({"weaponClass": "pistol", "jammed": True, "damageSubtype": "laser"}, {"jammed": True, "subtype": "(Ls)"}),
        ({"damage": "1d10+Cor.b I(Cr)"}, {"damage": "1d10+Cor.b", "subtype": "(Cr)", "weapon_class": None}),
        ({"rof_single": 1, "rof_semi": 2}, {"weapon_class": "ranged", "rof": "S/2/-"}),
    ],
)
def test_a_doombc_weapon(stats, wanted):
    (arm,) = sheet(doom("weapon", **{"damage": "2d10", **stats})).weapons
    assert {field: getattr(arm, field) for field in wanted} == wanted


def test_only_an_installed_modification_changes_its_weapon():
    stored = doom(
        "weapon", weaponClass="basic", damage="1d10", rof_semi=2, magazineMax=10, weaponProps=[{"key": "unreliable"}]
    )
    effects = {"damageMod": 2, "penMod": 1, "clipMult": 2, "rofSemiMod": 1, "rofFullMod": 1}
    effects |= {"addProps": [{"key": "tearing"}], "removeProps": ["unreliable"]}
    stored["items"] += [
        {"name": "Mod", "type": "weaponMod", "system": {"installedOn": place, "effects": effects}}
        for place in ("it", "")
    ]
    (arm,) = sheet(stored).weapons
    assert (arm.damage, arm.penetration, arm.magazine, arm.rof) == ("1d10+2", 1, 20, "-/3/-")
    assert (arm.tearing, arm.reliability) == (True, 0)


@pytest.mark.parametrize(
    ("stats", "named"),
    [
        ({"weaponClass": "melee", "quality": "good", "attackBonus": 5}, "It (+10 to hit)"),
        ({"weaponClass": "basic", "quality": "best"}, "It: Reliability: 2 can't be used, and became 1"),
        ({"profiles": [{"label": "Hook"}]}, "It (its other profiles)"),
        ({"shieldAP": 3}, "It (Armor 3)"),
        ({"weaponProps": [{"key": "proven", "rating": "PR"}]}, "It (Proven PR)"),
    ],
)
def test_what_a_weapon_cannot_keep_is_named(stats, named):
    assert named in warnings(doom("weapon", damage="1d10", **stats))


def test_a_stack_of_grenades_is_counted_in_the_gear():
    assert sheet(doom("weapon", damage="2d10", quantity=3)).items == (Item(name="It", uses=3, max_uses=3),)


@pytest.mark.parametrize(
    ("stats", "armor"), [({}, 5), ({"quality": "best"}, 6), ({"quality": "best", "drukhari": 1}, 7)]
)
def test_armor_gains_from_its_make(stats, armor):
    assert sheet(doom("armor", equipped=True, body=5, **stats)).armor == armor


def test_a_dark_heresy_force_weapon_adds_the_psy_rating():
    stored = heresy("weapon", damage="1d10", penetration="2", special="Force, Proven (3)", **{"class": "melee"})
    stored["data"]["psy"] = {"rating": 3, "class": "daemonic"}
    (arm,) = sheet(stored).weapons
    assert (arm.damage, arm.penetration, arm.proven, sheet(stored).nature) == ("1d10+S.b+PR", 5, 3, "daemonic")


def test_a_dark_heresy_power():
    damage = {"formula": "PRd10+WPB", "type": "rending", "penetration": "2", "special": "Flame"}
    stored = heresy(
        "psychicPower", focusPower={"test": "Perception", "difficulty": -10}, damage=damage, sustained="Half"
    )
    assert sheet(stored).powers == (
        Power(name="It", characteristic="p", modifier=-10, dice="PRd10+W.b R", penetration=2, text="Flame"),
    )


def test_a_power_that_tests_a_skill_includes_the_training():
    stored = doom("psychicPower", discipline="divination", testChar="per", testMod=-20, isSustained=True)
    stored["system"]["skills"] = {"psyniscience": {"rank": "trained"}}
    assert sheet(stored).powers == (Power(name="It", characteristic="p", modifier=-10, sustained=True),)
    assert "It tests Psyniscience" in warnings(stored)


def test_what_a_psyker_cannot_keep_is_named():
    stored = doom("psychicPower", testChar="cor", damage="1d10 per success")
    stored["system"]["race"] = "exodite"
    assert sheet(stored).powers == (Power(name="It", text="1d10 per success"),)
    for named in ("It tests Corruption", "“1d10 per success", "Aeldari can't be used, and became bound"):
        assert named in warnings(stored)


def heresy_with_steps(points, cost=0):
    stored = document("dark_heresy.json")
    stored["data"]["characteristics"]["weaponSkill"].update(advance=points, cost=str(cost))
    return stored


@pytest.mark.parametrize("stored", [actor("advance-price"), heresy_with_steps(15)])
def test_the_next_advance_is_priced_after_those_that_were_bought(stored, tmp_path):
    table, name = Table(tmp_path / "a.wyrd"), stored["name"]
    table.take(json.dumps(stored).encode())
    table.do("edit_adventurer", who=name, experience=1000)
    table.do("buy_advance", who=name, characteristic="ws", aptitude="allied")
    assert table[name].experience == 250
    before = table[name]
    table.take(json.dumps(stored).encode())
    assert table[name] == before


@pytest.mark.parametrize(
    ("stats", "costs"),
    [
        ({"cost": 850}, [100, 250, 500]),
        ({"cost": 1250, "grantedImp": "simple"}, [0, 500, 750]),
        ({"cost": 1000}, [333, 333, 334]),
        ({"grantedImp": "expert"}, [0, 0, 0]),
    ],
)
def test_a_characteristics_price_is_split_among_its_steps(stats, costs):
    stored = actor("advance-price")
    stored["system"]["characteristics"]["ws"].update(stats)
    assert [one.cost for one in sheet(stored).advances] == costs


def test_experience_that_doombc_never_stored_is_the_total_less_the_prices():
    stored = doom("talent", cost=400)
    stored["system"].update(
        experience={"total": 1500, "current": 0}, skills={"dodge": {"rank": "trained", "cost": 300}}
    )
    assert sheet(stored).experience == 800
    assert [(one.subject, one.cost) for one in sheet(stored).advances] == [("dodge", 100), ("dodge", 200), ("It", 400)]


def test_dark_heresy_experience_is_what_was_earned_less_the_prices():
    for cost, unspent in ((850, 1150), (0, 2000)):
        stored = heresy_with_steps(15, cost)
        stored["data"]["experience"] = {"value": 2000}
        assert (sheet(stored).experience, "check the unspent" in warnings(stored)) == (unspent, not cost)


def test_doombc_conditions_become_statuses():
    stored = actor("psyker") | {"effects": [{"name": "Оглушение", "statuses": ["stunned"]}]}
    conditions = dict.fromkeys(("bleeding", "haemorrhaging", "stunned", "burning", "poisoned", "unconscious"), True)
    stored["system"]["conditions"] = conditions | {"haemorrhagingLevel": 2, "stunnedRounds": 3, "burningLevel": 1}
    stored["system"]["wounds"]["firstAidUsed"] = True
    one = sheet(stored)
    assert one.statuses == (
        CarriedStatus(state="bleeding", level=2),
        CarriedStatus(state="stunned", rounds=3),
        CarriedStatus(state="on_fire"),
    )
    assert (one.effects, one.status, one.treated) == ((Trait(name="Poisoned", lethal=True),), "unconscious", True)


def test_dark_heresy_conditions_are_read_by_their_keys():
    effects = [
        {"name": "Горит", "statuses": ["fire"]},
        {"label": "Мёртв", "flags": {"core": {"statusId": "dead"}}},
        {"name": "Лежит", "statuses": ["prone"], "disabled": True},
    ]
    one = sheet(heresy("gear") | {"effects": effects})
    assert (one.statuses, one.status, one.effects) == ((CarriedStatus(state="on_fire"),), "dead", ())


def test_an_update_brings_the_new_fields_and_leaves_alone_those_that_the_file_lacks(tmp_path):
    table, stored = Table(tmp_path / "a.wyrd"), actor("psyker")
    stored["system"]["charLoss"] = {"t": 0}
    table.take(json.dumps(stored).encode())
    table.do("edit_adventurer", who="Ione", experience=300)
    stored["system"].update(corruption={"value": 0}, charLoss={"t": 4})
    del stored["system"]["psyker"]
    table.take(json.dumps(stored).encode())
    one = table["Ione"]
    assert (one.corruption, one.value("t"), one.psy_rating, one.nature, one.experience) == (0, 31, 3, "unbound", 300)
