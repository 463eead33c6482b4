import pytest
from msgspec.structs import replace

from tests.gui.campaigns import ASH, BO, VERA, do, played
from wyrdbook.domain.core.recap import recap_of
from wyrdbook.domain.core.recap_text import read_recap
from wyrdbook.domain.core.records import Audience

MISS = do("sense_motive", "Ash", dice=[1, 1])
FORD = (
    ASH,
    BO,
    do("name_scene", name="The ford"),
    do("add_foes", kind="solitary", name="Odo", max_hp=3, armor=0),
    do("add_foes", kind="horde", name="Wight", count=2, max_hp=3, armor=0),
    do("add_foes", kind="solitary", name="Bishop", hidden=True),
    do("damage", "Wight 1", amount=5),
    do("foe_damage", foe="Wight 2", target="Bo", dice=[1]),
    do("foe_damage", foe="Bishop", target="Bo", dice=[1]),
    do("trade_blows", "Ash", weapon=0, foe="Odo", dice=[6, 5], choice="opening", damage_dice=[4, 2]),
    do("note_step", step=10, text="He drops the key."),
    do("note", text="The key is a fake.", secret=True),
    do("end_scene"),
    MISS,
    do("note_step", step=14, text="The ferryman seems honest."),
    do("end_session", feat=True),
)


def recap(*script, audience=Audience.EVERYONE):
    campaign, steps = played(*script)
    return recap_of(1, [replace(step, id=place) for place, step in enumerate(steps, 1)], campaign, audience)


def test_a_session_is_told_by_scenes():
    assert recap(*FORD).as_text().splitlines() == [
        "At the table: Ash and Bo.",
        "",
        "# The ford",
        "A fight breaks out. Against the party: Wight ×2 and Odo.",
        "Out of the fight: Wight ×1.",
        "Ash strikes the deciding blow. Odo is out of the fight. He drops the key.",
        "",
        "# Later",
        "Ash (Sense Motive, miss): The ferryman seems honest.",
        "",
        "# At the end of the session",
        "The party did something worth telling of. Ash and Bo: each marks 1 XP.",
        "Ash: 2 rolls, 1 successful · +2 XP",
        "Bo: +1 XP",
    ]


def test_the_gms_own_copy_has_the_secrets_marked():
    text = recap(*FORD, audience=Audience.GM).as_text()
    assert "Bishop" in text and "The key is a fake. · GM only" in text


def test_a_death_and_its_burn_are_told():
    story = recap(VERA, do("die", "Vera"), do("burn_fate", "Vera", how="The icon stops it.")).story
    assert story[0].paragraphs[-2:] == (
        "Vera dies.",
        "Vera burns a Fate Point and survives, unconscious. The icon stops it.",
    )


def test_xp_is_counted_across_a_level_up():
    told = recap(ASH, BO, do("mark_xp", "Ash", amount=4), MISS, MISS)
    assert told.awards.paragraphs == ("Ash: 2 rolls, 0 successful · +6 XP · 1 new level",)
    assert told.story[0].paragraphs[-1] == "Ash reaches level 2."


def test_an_award_does_not_offset_the_points_spent():
    told = recap(VERA, do("test", "Vera", skill="dodge", boost=2, dice=[5]), do("award_fate", "Vera"))
    assert told.awards.paragraphs == ("Vera: 1 roll, 1 successful · 2 Fate Points spent",)


def test_corrections_are_no_part_of_the_story():
    assert recap(ASH, do("set_xp", "Ash", xp=3), do("edit_hero", "Ash", level=4)) == recap(ASH)


def test_a_roll_that_was_thrown_away_does_not_count():
    campaign, steps = played(ASH, MISS)
    assert recap_of(1, [replace(steps[-1], aside=True)], campaign).sections == []


def test_the_gms_text_stands_until_it_is_cleared():
    written = do("write_recap", session=1, text="# The ford\nWe won.")
    assert recap(*FORD, written).as_text() == "# The ford\nWe won."
    assert recap(*FORD, written, written | {"text": "We lost."}).as_text() == "We lost."
    assert recap(*FORD, written, written | {"text": ""}) == recap(*FORD)


def test_a_recap_reads_back_from_its_text():
    assert read_recap(recap(*FORD).as_text()).sections == recap(*FORD).sections


@pytest.mark.parametrize(("most", "ending"), [(99, "One. Two. Three."), (12, "Two. Three."), (3, "Thr…")])
def test_previously_takes_the_last_paragraphs_that_fit(most, ending):
    assert read_recap("One.\n# Later\nTwo.\nThree.").ending(most) == ending
