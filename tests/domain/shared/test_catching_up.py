"""Catching up from paper leaves a sheet that play could have led to."""

from random import Random

from tests.domain.dungeon_world.class_moves.playing import LIBRARY, Table
from tests.gui.campaigns import ASH, BO, VERA, do, played
from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.wizard_state import WizardState
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import limit_key
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Period
from wyrdbook.domain.dungeon_world.heroes import get_hero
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
