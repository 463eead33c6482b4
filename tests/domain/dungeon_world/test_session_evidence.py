"""What End the Session recalls of the evening."""

import pytest

from tests.gui.campaigns import ASH, do, played
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.move_run import MoveRun
from wyrdbook.domain.shared.sessions import end_session

ODO = do("add_foes", kind="solitary", name="Odo")
BEATEN = do("damage", "Odo", amount=50)


def journey(*dice, **fields):
    return do("journey", destination="Saltmere", leader="Ash", pace="slow", dice=list(dice), **fields)


def evidence(*script):
    page = MoveRun(played(ASH, *script)[0], end_session()).prompt
    return {question.key: words(question.help) for question in page.questions}


def test_it_names_the_foes_beaten_and_the_places_reached():
    assert "Beaten tonight: Odo. Reached tonight: Saltmere." in evidence(ODO, BEATEN, journey(6, 6))["feat"]


def test_a_miss_reaches_no_place_and_learns_nothing():
    told = evidence(journey(1, 1), do("spout_lore", "Ash", dice=[1, 1]))
    assert "Saltmere" not in told["feat"] and "Ash" not in told["lore"]


def test_it_names_who_learned_something():
    assert "Ash" in evidence(do("spout_lore", "Ash", dice=[6, 6]))["lore"]


def test_the_next_session_starts_with_no_evidence():
    assert "Odo" not in evidence(ODO, BEATEN, do("end_session"), do("start_session"))["feat"]


@pytest.mark.parametrize(
    "script",
    [
        [ODO | {"hidden": True}, BEATEN],
        [ODO | {"hidden": True}, BEATEN, do("set_audience", "Odo", audience="everyone")],
        [ODO, BEATEN, do("set_audience", "Odo", audience="gm")],
        [ODO, BEATEN | {"secret": True}],
        [journey(6, 6, secret=True)],
    ],
)
def test_it_tells_nothing_of_a_hidden_foe_or_a_secret_step(script):
    assert evidence(*script)["feat"] == evidence()["feat"]
