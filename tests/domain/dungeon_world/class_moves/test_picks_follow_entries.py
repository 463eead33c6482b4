"""A class Move's pick stays with its entry when an earlier one leaves the list."""

from random import Random

from msgspec.structs import replace

from tests.domain.dungeon_world.class_moves.playing import Table
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.dungeon_world.hero import Ally
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.scripts.running import run_action


def pick(wizard_state, label):
    for question in wizard_state.run.prompt.questions:
        for option in getattr(question, "options", ()):
            if label in (option.label, option.detail):
                wizard_state.values[question.slot] = option.value
                return
    raise AssertionError(label)


def using(table, move, part=""):
    return WizardState(table.campaign, ACTIONS["use_move"](who=1, move=move, part=part), Random(0))


def remove_first(table, wizard_state, path):
    assert table.do("remove_entry", list=path, index=1)["ok"]
    wizard_state.rebase(table.campaign)


def test_a_strike_rolls_the_weapon_that_was_picked():
    table = Table(gear="")
    for die in ("d4", "d12", "d8"):
        table.do("edit_weapon", name=die, damage=die)
    mechanics = {"uses": [{"id": "go", "effects": ["strike 1"]}]}
    assert table.do("save_move", move={"name": "Lunge", "dice": "", "mechanics": mechanics})["ok"], table.reply
    wizard_state = using(table, "own:Lunge", "go")
    pick(wizard_state, "d12")
    remove_first(table, wizard_state, "weapons")
    wizard_state.advance()
    assert wizard_state.lookahead().throw.sides == (12,)


def test_the_item_that_was_picked_regains_the_use():
    table = Table(gear="")
    for number, name in enumerate(("Rope", "Oil", "Chalk"), 1):
        table.do("edit_item", name=name, max_uses=3)
        table.do("set_uses", index=number, uses=1)
    table.do("add_ready_item", kind="staff_blossoms")
    wizard_state = using(table, "staff_blossoms")
    pick(wizard_state, "Oil")
    remove_first(table, wizard_state, "items")
    wizard_state.advance()
    assert [(item.name, item.uses) for item in get_hero(wizard_state.run.draft, 1).items[:2]] == [
        ("Oil", 2),
        ("Chalk", 1),
    ]


def without_first(table, path):
    ash = table.campaign.characters[1]
    ash = replace(ash, **{path: getattr(ash, path)[1:]})
    return replace(table.campaign, characters=table.campaign.characters | {1: ash})


def test_the_debt_that_was_picked_is_called_in():
    table = Table("the_oldest_game")
    for name in ("Jo", "Kim", "Lee"):
        table.do("use_move", move="the_oldest_game", part="earn", about=name)
    wizard_state = using(table, "the_oldest_game", "call")
    pick(wizard_state, "Kim")
    wizard_state.rebase(without_first(table, "holds"))
    wizard_state.advance()
    assert [held.about for held in get_hero(wizard_state.run.draft, 1).holds] == ["Lee"]


def test_hp_is_taken_from_the_undead_for_whom_it_was_typed():
    allies = tuple(Ally(name=name, move="necromantic_magic", hp=4, max_hp=4) for name in ("Jo", "Kim", "Lee"))
    table = Table("lifeforce_is_a_resource", hp=5, allies=allies)
    wizard_state = using(table, "lifeforce_is_a_resource")
    wizard_state.values["marks", 1] = "angry"
    wizard_state.advance()
    wizard_state.values[
        next(question.slot for question in wizard_state.run.prompt.questions if question.prompt == "Kim")
    ] = 1
    wizard_state.rebase(without_first(table, "allies"))
    wizard_state.advance()
    assert [(ally.name, ally.hp) for ally in get_hero(wizard_state.run.draft, 1).allies] == [("Kim", 1), ("Lee", 4)]


def test_the_requirement_that_was_picked_is_met():
    table = Table("sanctum_to_unlife")
    requirements = [{"kind": "first", "text": "a"}, {"kind": "risk", "text": "b"}]
    for effect in ("Rain", "Fog", "Snow"):
        table.do("begin_ritual", effect=effect, font="y", font_kind="place", mag=2, requirements=requirements)
    wizard_state = using(table, "sanctum_to_unlife")
    pick(wizard_state, "Fog")
    party = table.campaign.dw2
    wizard_state.rebase(replace(table.campaign, dw2=replace(party, rituals=party.rituals[1:])))
    wizard_state.advance()
    met = {one.effect: bool(one.requirements[0].met_in) for one in wizard_state.run.draft.campaign.dw2.rituals}
    assert met == {"Fog": True, "Snow": False}


def test_the_requirement_that_was_picked_is_met_when_an_earlier_one_is_dropped():
    table = Table("sanctum_to_unlife")
    requirements = [{"kind": "first", "text": text} for text in "abc"]
    table.do("begin_ritual", effect="Rain", font="y", font_kind="place", mag=3, requirements=requirements)
    wizard_state = using(table, "sanctum_to_unlife")
    pick(wizard_state, table.campaign.dw2.rituals[0].requirements[1].wording)
    edit = {"do": "edit_ritual", "ritual": 1, "remove": [1], "add": [{"kind": "risk", "text": "d"}]}
    wizard_state.rebase(run_action(table.campaign, edit, Random(0))[1].apply(table.campaign))
    wizard_state.advance()
    (ritual,) = wizard_state.run.draft.campaign.dw2.rituals
    assert {one.text: bool(one.met_in) for one in ritual.requirements} == {"b": True, "c": False, "d": False}


def test_a_weapon_that_a_move_gives_stays_picked_when_one_of_the_sheets_own_is_added():
    table = Table(gear="")
    mechanics = {"attacks": [{"id": "horns", "name": "Horns", "damage": "d10"}]}
    assert table.do("save_move", move={"name": "Horns", "dice": "", "mechanics": mechanics})["ok"], table.reply
    wizard_state = WizardState(table.campaign, ACTIONS["trade_blows"](who=1, weapon=1), Random(0))
    table.do("edit_weapon", name="Club", damage="d4")
    wizard_state.rebase(table.campaign)
    weapon = wizard_state.run.prompt.questions[0]
    assert weapon.option(wizard_state.values[weapon.slot]).label == "Horns"
