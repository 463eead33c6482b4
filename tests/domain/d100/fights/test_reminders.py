"""What rows leave in force in the Scene."""

import re

import pytest

from tests.domain.d100.fights.test_turns import VERA, Fight
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.public_state import campaign_for_players
from wyrdbook.domain.d100.magic.built_in_tables import built_in_tables
from wyrdbook.domain.d100.table_rows.keeping import effects_in_text
from wyrdbook.domain.journal.entries import entry_of


@pytest.fixture
def fight():
    fight = Fight()
    fight.do("roll_initiative", dice=[10, 1])
    return fight


def befall(fight, roll, **applied):
    fight.do("roll_table", who="Vera", table="phenomena", dice=[roll], secret=applied.pop("secret", False))
    fight.do("apply_row", who="Vera", **applied)


def target(fight, characteristic):
    return fight.do("test", who="Vera", characteristic=characteristic, dice=[50])["target"]


def test_every_row_of_ours_that_lasts_can_be_kept():
    for row in (row for table in built_in_tables().values() for row in table.rows):
        if re.search(r"\brounds?\b|next test|\buntil\b|Scene", row.text, re.IGNORECASE):
            assert row.effects and (row.effects.reminder or row.effects.effect or row.effects.status), row.text


def test_ash_hinders_everyones_shots_until_its_rounds_run_out(fight):
    shooting, agility = target(fight, "bs"), target(fight, "a")
    foes = fight.do("foe_test", foe="Ork", skill="awareness", dice=[50])["target"]
    befall(fight, 47, dice=[2])
    assert "“Falling ash” is in force for 2 rounds." in fight.said
    assert fight.do("foe_test", foe="Ork", skill="awareness", dice=[50])["target"] == foes - 20
    for _ in range(4):
        fight.do("next_turn")
    assert (target(fight, "bs"), target(fight, "a")) == (shooting - 20, agility)
    fight.do("next_turn")
    assert "no longer in force" in fight.said and target(fight, "bs") == shooting


def test_a_new_initiative_keeps_the_rounds_left_and_the_fights_end_takes_them(fight):
    befall(fight, 47, dice=[3])
    befall(fight, 16)
    fight.do("next_turn"), fight.do("next_turn")
    fight.do("roll_initiative", dice=[10, 1])
    assert [one.last_round for one in fight.campaign.d100.reminders] == [3, 0]
    fight.do("end_fight")
    assert [one.name for one in fight.campaign.d100.reminders] == ["Footprints a step ahead"]
    fight.do("end_scene")
    assert not fight.campaign.d100.reminders


def test_a_modifier_on_the_next_test_counts_once_for_each(fight):
    befall(fight, 43, targets=["Vera", "Ork"])
    assert [target(fight, "i"), target(fight, "i")] == [30, 40]
    assert fight.do("foe_test", foe="Ork", skill="dodge", dice=[50])["target"] == 20
    assert not fight.campaign.d100.reminders


def test_the_red_seam_raises_phenomena_and_no_test(fight):
    befall(fight, 73)
    assert target(fight, "i") == 40
    assert fight.do("roll_table", who="Vera", table="phenomena", dice=[5])["total"] == 15
    assert fight.do("tame_magic", who="Vera", dice=[7])["total"] == 17
    assert fight.do("roll_table", who="Vera", table="perils", dice=[5])["total"] == 5


def test_someone_out_of_reach_is_left_out_and_it_can_be_ended(fight):
    shooting = target(fight, "bs")
    befall(fight, 47, dice=[2])
    fight.do("edit_reminder", targets=["Ork"])
    assert target(fight, "bs") == shooting and not fight.campaign.d100.reminders[0].affects(VERA)
    fight.do("end_reminder")
    assert not fight.campaign.d100.reminders


def test_a_secret_row_counts_but_is_never_named_to_the_players(fight):
    shooting = target(fight, "bs")
    befall(fight, 47, dice=[1], secret=True)
    assert not campaign_for_players(fight.campaign).d100.reminders
    assert target(fight, "bs") == shooting - 20 and "ash" not in fight.said
    for _ in range(3):
        fight.do("next_turn")
    assert "ash" in fight.said
    assert not any("ash" in words(line.text) for line in entry_of(fight.step, fight.campaign, secrets=False).lines)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Fog rolls in for 1d5 rounds.", ("1d5", False)),
        ("Туман стоит 1к10 раундов.", ("1d10", False)),
        ("−10 на следующий тест.", ("", True)),
        ("It rains until the Scene ends.", ("", False)),
        ("The ground shakes all around.", None),
    ],
)
def test_a_groups_row_is_kept_if_its_words_say_that_it_lasts(text, found):
    effects = effects_in_text(text)
    assert (effects and (effects.reminder.rounds, effects.reminder.next_test)) == found


def test_a_groups_row_is_kept_with_no_effects_written_down(fight):
    rows = [{"from": 1, "to": 6, "text": "Fog for 1d5 rounds"}]
    fight.do("save_table", table={"name": "Weather", "formula": "1d6", "rows": rows})
    fight.do("roll_table", table="Weather", dice=[1])
    fight.do("apply_row", dice=[4])
    assert [(one.name, one.last_round) for one in fight.campaign.d100.reminders] == [("Fog for 1d5 rounds", 5)]


@pytest.mark.parametrize(("die", "outcome"), [(6, "it gets no worse"), (5, "blood loss 1")])
def test_a_bleeding_roll_says_what_it_is_for_and_what_came_of_it(fight, die, outcome):
    fight.do("add_status", who="Vera", status="bleeding")
    fight.do("next_turn", dice=[die])
    assert "Bleeding" in fight.said and outcome in fight.said
