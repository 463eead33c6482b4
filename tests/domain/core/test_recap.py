from msgspec.structs import replace

from tests.gui.campaigns import ASH, BO, VERA, do, played
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.recap import recap_of

MISS = do("sense_motive", "Ash", dice=[1, 1])


def recap(*script):
    campaign, steps = played(*script)
    summary = recap_of(steps, campaign)
    fortunes = {campaign.name_of(who): words(text) for who, text in summary.fortunes.items()}
    return fortunes, [step.action for step in summary.highlights]


def test_xp_is_counted_across_a_level_up():
    fortunes, highlights = recap(ASH, BO, do("mark_xp", "Ash", amount=4), MISS, MISS)
    assert fortunes == {"Ash": "2 rolls, 0 successful · +6 XP · 1 new level"}
    assert highlights == ["sense_motive"]


def test_an_award_does_not_offset_the_points_spent():
    fortunes, _ = recap(VERA, do("test", "Vera", skill="dodge", boost=2, dice=[5]), do("award_fate", "Vera"))
    assert fortunes == {"Vera": "1 roll, 1 successful · 2 Fate Points spent"}


def test_corrections_are_no_part_of_the_story():
    assert recap(ASH, do("set_xp", "Ash", xp=3), do("edit_hero", "Ash", level=4)) == ({}, [])


def test_a_roll_that_was_thrown_away_does_not_count():
    campaign, steps = played(ASH, MISS)
    assert recap_of([replace(steps[-1], aside=True)], campaign).fortunes == {}
