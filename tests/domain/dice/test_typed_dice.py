import pytest
from hypothesis import given
from hypothesis import strategies as st

from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dice.typed_dice import read_faces


@pytest.mark.parametrize(
    ("text", "sides", "faces"),
    [
        ("3 4", (6, 6), [3, 4]),
        (" 3, 4; ", (6, 6), [3, 4]),
        ("3+4", (6, 6), [3, 4]),
        ("3\u00a04", (6, 6), [3, 4]),
        ("34", (6, 6), [3, 4]),
        ("156", (6, 6, 6), [1, 5, 6]),
        ("12 6", (12, 6), [12, 6]),
        ("0", (10,), [10]),
        ("07", (100,), [7]),
        ("00", (100,), [100]),
        ("100", (100,), [100]),
        ("40 7", (100,), [47]),
        ("40 0", (100,), [40]),
        ("00 7", (100,), [7]),
        ("00 0", (100,), [100]),
        ("40 7", (100, 100), [40, 7]),
        ("40 7 00 0", (100, 100), [47, 100]),
    ],
)
def test_faces_are_read_as_players_type_them(text, sides, faces):
    assert read_faces(text, sides) == faces


def test_a_d10_is_halved_upward_for_a_d5():
    assert [read_faces(face, (5,), d10_for_d5=True)[0] for face in "1234567890"] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.parametrize("total", range(2, 13))
def test_a_total_is_never_taken_for_faces(total):
    with pytest.raises(Refusal):
        read_faces(str(total), (6, 6))


@pytest.mark.parametrize(
    ("text", "sides", "code"),
    [
        ("", (6,), Code.NEEDS_ANSWER),
        ("3", (6, 6), Code.NEEDS_ANSWER),
        ("3 7", (6, 6), Code.BAD_DICE),
        ("0", (6,), Code.BAD_DICE),
        ("-1", (6,), Code.BAD_DICE),
        ("²", (6,), Code.BAD_DICE),
        ("101", (100,), Code.BAD_DICE),
        ("45 7", (100,), Code.BAD_DICE),
        pytest.param("9" * 5000, (6,), Code.BAD_DICE, id="endless"),
    ],
)
def test_what_is_no_roll_is_refused(text, sides, code):
    with pytest.raises(Refusal) as refused:
        read_faces(text, sides)
    assert refused.value.code is code


@given(st.text("0123456789 ,+x", max_size=9), st.lists(st.sampled_from([5, 6, 10, 100]), min_size=1, max_size=3))
def test_whatever_is_accepted_is_a_face_of_each_die(text, sides):
    try:
        faces = read_faces(text, sides)
    except Refusal:
        return
    assert all(1 <= face <= die for face, die in zip(faces, sides, strict=True))
