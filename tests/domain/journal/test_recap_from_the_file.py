"""What a recap reads from the file besides the steps: who was present, and the pages that were shown."""

import json
from random import Random

import pytest

from tests.gui.campaigns import ASH, BO, VERA, do, hero
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage.campaign_file import CampaignFile

SNEAK = do("sneak_past", "Ash", dice=[6, 6])
NEXT = do("end_session"), do("start_session")
MAP = do("save_page", title="The map", audience="everyone")


@pytest.fixture
def recap(tmp_path):
    """Plays on, and gives a session's recap from the file as it is opened again."""
    file = CampaignFile.create(tmp_path / "table.wyrd")

    def after(*script, session=1):
        for fields in script:
            assert (reply := run_line(file, json.dumps(fields).encode(), Random(0))[0])["ok"], reply
        opened = CampaignFile.open(file.path)
        return CampaignView(Audience.EVERYONE, opened.campaign, opened.steps, archive=opened).recap(session)

    return after


def test_an_old_session_has_those_who_were_present_then(recap):
    first = ASH, BO, hero("Cy"), do("set_present", "Cy", present=False), do("end_session")
    second = do("start_session", absent=["Cy"]), SNEAK, do("end_session")
    third = do("start_session"), hero("Di"), do("set_present", "Bo", present=False), SNEAK
    assert recap(*first, *second, *third, session=2).attendance == "Ash and Bo are at the table."
    assert recap(session=3).attendance == "Ash, Cy and Di are at the table. Di is new to the party."


def test_a_page_is_told_where_it_was_shown(recap):
    shown = MAP, MAP | {"title": "The letter"}, do("save_page", title="The plot")
    told = recap(ASH, do("note", text="A chest."), *shown, do("note", text="Night falls."), *NEXT)
    assert told.story[0].paragraphs == ("A chest. The party learns of “The letter” and “The map”. Night falls.",)
    assert recap(session=2).story == ()


def test_a_page_that_is_shown_between_sessions_is_in_no_recap(recap):
    assert recap(ASH, NEXT[0], MAP, NEXT[1], SNEAK).story == recap(session=2).story == ()


@pytest.mark.parametrize("hiding", [MAP | {"audience": "gm"}, do("delete_page", title="The map")])
def test_a_page_that_is_hidden_again_leaves_the_recap_and_withholds_a_text_that_names_it(recap, hiding):
    assert recap(ASH, MAP, do("write_recap", session=1, text="They saw The map.")).edited
    assert recap(hiding).withheld and "map" not in recap().as_text()
    assert recap(do("write_recap", session=1, text="They saw nothing.")).edited


def test_tamed_magic_is_told_in_place_of_the_first_row(recap):
    told = recap(VERA, do("roll_table", "Vera", table="phenomena", dice=[39]), do("tame_magic", "Vera", dice=[45]))
    assert told.story[0].paragraphs == (
        "Vera tries to rein in the stray magic with a Fate Point. Warm ash falls as thick as snow.",
    )


def test_a_fall_is_not_told_once_an_earlier_wound_is_taken_back(recap):
    assert "Ash falls Helpless" in recap(ASH, do("damage", "Ash", amount=6), do("damage", "Ash", amount=6)).as_text()
    assert "Helpless" not in recap(do("take_back", step=2)).as_text()


def test_a_fall_is_still_told_if_a_later_one_is_taken_back(recap):
    fall = do("damage", "Ash", amount=20)
    told = recap(ASH, fall, do("end_scene"), do("damage", "Ash", amount=1), do("take_back", step=4))
    assert "Ash falls Helpless" in told.as_text()


def test_the_last_foe_of_a_kind_is_counted(recap):
    rats = do("add_foes", kind="horde", name="Rat", count=2, max_hp=3, armor=0), do("damage", "Rat 1", amount=5)
    cliffhanger = do("end_session", scene_continues=True), do("start_session")
    told = recap(ASH, *rats, *cliffhanger, do("damage", "Rat 2", amount=5), session=2)
    assert told.story[0].paragraphs == ("The fight goes on: the party against one rat. One rat falls.",)


@pytest.mark.parametrize(("secret", "deed"), [(False, "unleashes “Lightning”"), (True, "calls on “Lightning” in vain")])
def test_a_power_is_told_by_its_late_reroll_unless_that_is_secret(recap, secret, deed):
    psyker = do("edit_adventurer", "Vera", psy_rating=2), do("edit_power", "Vera", name="Lightning")
    failed = do("cast", "Vera", index=1, rating=1, mode="normal", dice=[98])
    told = recap(VERA, *psyker, failed, do("reroll", "Vera", dice=[2]) | ({"secret": True} if secret else {}))
    assert told.story[0].paragraphs == (f"Vera {deed}.",)
