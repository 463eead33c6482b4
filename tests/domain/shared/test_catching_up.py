"""Catching up from paper leaves a sheet that play could have led to."""

from random import Random

import pytest

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, Table
from tests.gui.campaigns import ASH, BO, VERA, do, played
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.language import words
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import limit_key
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Period
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.open_moves.wizard_state import WizardState
from wyrdbook.domain.scripts.running import run_action

COMFORT = do("comfort_or_support", "Ash", ally="Bo")
SPEND = do("spend_fate", "Vera")


def after(campaign, line):
    return run_action(campaign, line, Random(0))[1].apply(campaign)


def sheet(name, *script):
    return played(*script)[0].named(name)


def test_a_hero_who_is_brought_to_0_hp_is_helpless():
    assert sheet("Ash", ASH, do("catch_up_hero", "Ash", hp=0)).status is Status.HELPLESS


def test_a_hero_who_was_already_up_again_at_0_hp_stays_up():
    script = ASH, do("damage", "Ash", amount=10), do("end_scene"), do("catch_up_hero", "Ash", xp=2)
    assert sheet("Ash", *script).status is Status.UP


def test_fatigue_that_reaches_the_threshold_leaves_a_character_unconscious():
    assert sheet("Vera", VERA, do("catch_up_adventurer", "Vera", fatigue=20)).status is Status.UNCONSCIOUS


def test_only_a_later_session_gives_back_what_is_once_a_session():
    assert sheet("Ash", ASH, BO, COMFORT, do("catch_up_hero", "Ash", xp=1)).used
    assert not sheet("Ash", ASH, BO, COMFORT, do("catch_up_hero", "Ash", session=2)).used


def test_a_later_session_refills_fate_unless_the_paper_says_otherwise():
    def fate(**fields):
        return sheet("Vera", VERA, SPEND, do("catch_up_adventurer", "Vera", **fields)).fate

    assert (fate(), fate(session=2), fate(session=2, fate=2), fate(session=2, fate=0)) == (2, 3, 2, 0)


def test_a_later_session_leaves_the_others_as_ending_this_one_would():
    script = (
        *(ASH, BO, VERA, COMFORT, SPEND),
        do("aid", "Bo", ally="Ash", choice="share"),
        do("test", "Vera", skill="dodge", dice=[90]),
        do("add_status", "Vera", status="prone"),
        do("add_fatigue", "Vera", amount=20),
        do("set_present", "Vera", present=False),
        do("roll_stat", "Bo", stat="str"),
    )
    campaign = played(*script)[0]
    on_paper = after(campaign, do("catch_up_hero", "Bo", session=2))
    assert on_paper == after(after(campaign, do("end_session")), do("start_session"))


def test_a_later_session_gives_back_a_class_moves_uses():
    limited = (
        (key, one, use)
        for key, one in LIBRARY.rules.items()
        if one.family in LIBRARY.paths
        for use in one.rule.uses
        if use.limit in (Period.SESSION, Period.SCENE, Period.FIGHT)
    )
    tried = 0
    for key, listed, use in limited:
        table = Table(key, spent={limit_key(listed, use): 1})
        assert table.do("catch_up_hero", session=2)["ok"]
        assert table.campaign.named("Ash").spent == {}, key
        tried += 1
    assert tried > 3


def test_a_typed_number_stays_with_its_item_when_another_is_removed():
    items = [do("edit_item", "Ash", name=name, max_uses=5) for name in ("Rope", "Oil", "Chalk")]
    wizard_state = WizardState(played(ASH, *items)[0], ACTIONS["catch_up_hero"](who=1), Random(0))
    wizard_state.values[next(q.slot for q in wizard_state.run.prompt.questions if q.prompt == "Oil")] = 1
    wizard_state.rebase(played(ASH, *items, do("remove_entry", "Ash", list="items", index=1))[0])
    wizard_state.advance()
    assert [(item.name, item.uses) for item in get_hero(wizard_state.run.draft, 1).items] == [("Oil", 1), ("Chalk", 5)]


@pytest.mark.parametrize(("made", "action"), [(ASH, "catch_up_hero"), (VERA, "catch_up_adventurer")])
def test_gear_is_written_in_and_crossed_out_and_notes_are_added(made, action):
    name = made["name"]
    items = [do("edit_item", name, name=item, max_uses=3) for item in ("Rope", "Oil", "Chalk")]
    paper = do(action, name, lost=[1, 2], uses_3=1, gear=" Candles (4)\n\nA map (torn)", notes="We owe the ferryman.")
    one = sheet(name, made, *items, do("write_notes", name, text="Old words."), paper)
    gear = [(item.name, item.uses, item.max_uses) for item in one.items]
    assert gear == [("Chalk", 1, 3), ("Candles", 4, 4), ("A map (torn)", 0, 0)]
    assert one.notes == "Old words.\n\nWe owe the ferryman."


def test_new_relationships_are_written_in_and_linked_to_the_party():
    paper = do("catch_up_hero", "Ash", relationships="bo: saved me: twice (2)\n\nThe ferryman")
    ties = [(tie.toward, tie.outsider, tie.text, tie.depth) for tie in sheet("Ash", ASH, BO, paper).relationships]
    assert ties == [(2, "", "saved me: twice", 2), (0, "The ferryman", "", 0)]


@pytest.mark.parametrize(
    ("lines", "cause"), [("Bo\nBo: again", "already has"), ("Bo (4)", "3 at most"), (": a", "name")]
)
def test_a_relationship_that_cannot_be_is_refused(lines, cause):
    said, step = run_action(played(ASH, BO)[0], do("catch_up_hero", "Ash", relationships=lines), Random(0))
    assert step is None
    assert cause in words(said["message"])


def test_new_talents_and_effects_are_written_in():
    paper = do("catch_up_adventurer", "Vera", talents="Herbalist: finds a cure\nTough", effects="Broken arm")
    one = sheet("Vera", VERA, paper)
    assert [(each.name, each.text) for each in one.talents] == [("Herbalist", "finds a cure"), ("Tough", "")]
    assert [each.name for each in one.effects] == ["Broken arm"]


def test_ready_made_gear_is_known_by_its_name_in_either_language():
    one = sheet("Ash", ASH, do("catch_up_hero", "Ash", gear="зелье лечения\nProvisions (1)\nlongbow"))
    gear = [(item.kind, item.uses, item.max_uses) for item in one.items]
    assert gear == [("potion_of_healing", 1, 1), ("provisions", 1, 3)]
    assert [weapon.kind for weapon in one.weapons] == ["longbow"]


def ritual(who, **fields):
    needs = [{"kind": "needs", "text": "salt"}, {"kind": "help", "text": "the ferryman"}]
    return do(
        "begin_ritual",
        who,
        effect="Seal the rift",
        font="a bell",
        font_kind="object",
        mag=2,
        requirements=needs,
        **fields,
    )


def test_a_rituals_ticks_are_copied_and_only_all_of_them_set_it_off():
    def ticks(*met):
        script = ASH, ritual("Ash"), do("meet_requirement", ritual=1, requirement=2)
        (one,) = played(*script, do("catch_up_hero", "Ash", session=3, met=list(met)))[0].dw2.rituals
        return [each.met_in for each in one.requirements], one.complete

    assert (ticks("1.1"), ticks("1.1", "1.2")) == (([3, 0], False), ([3, 1], True))


def test_a_ritual_that_the_sheet_does_not_print_is_not_asked_about():
    campaign = played(ASH, BO, ritual("Bo"), ritual("Ash", secret=True))[0]
    page = WizardState(campaign, ACTIONS["catch_up_hero"](who=1), Random(0)).run.prompt
    assert [question.options for question in page.questions if question.key == "met"] == [()]


def test_prepared_schools_and_counters_are_copied():
    wizard = do("create_hero", name="Mira", **{"class": "wizard"})
    arrows = do("edit_counter", "Mira", name="Arrows", maximum=9)
    one = sheet("Mira", wizard, arrows, do("catch_up_hero", "Mira", ticks_schools=["necromancy"], counter_1=4))
    assert (one.ticks["schools"], one.counters[0].value) == (("necromancy",), 4)


def test_a_use_that_was_crossed_off_is_spent_even_in_a_later_session():
    key, listed, use = next(
        (key, one, use)
        for key, one in LIBRARY.rules.items()
        if one.family in LIBRARY.paths
        for use in one.rule.uses
        if use.limit is Period.SESSION and use.times == "1"
    )
    table = Table(key)
    assert table.do("catch_up_hero", session=2, **{f"left_{key}_{use.id}": 0})["ok"]
    assert table.campaign.named("Ash").spent == {limit_key(listed, use): 1}
