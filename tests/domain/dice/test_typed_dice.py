import pytest
from hypothesis import given
from hypothesis import strategies as st

from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dice.typed_dice import read_face, read_total, split_face


@pytest.mark.parametrize(
    ("text", "sides", "face"),
    [
        (" 3, ", 6, 3),
        ("12", 12, 12),
        ("0", 10, 10),
        ("07", 100, 7),
        ("00", 100, 100),
        ("100", 100, 100),
        ("40 7", 100, 47),
        ("40\u00a00", 100, 40),
        ("00 7", 100, 7),
        ("00 0", 100, 100),
    ],
)
def test_a_face_is_read_as_players_type_it(text, sides, face):
    assert read_face(text, sides) == face


def test_a_d10_is_halved_upward_for_a_d5():
    assert [read_face(face, 5, d10_for_d5=True) for face in "1234567890"] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


@pytest.mark.parametrize(
    ("text", "sides", "parts"),
    [
        ("5", 6, ("5", "")),
        ("53", 6, ("5", "3")),
        ("5 + 3", 6, ("5", "3")),
        ("7", 6, ("7", None)),
        ("1", 10, ("1", None)),
        ("1 ", 10, ("1", "")),
        ("0", 10, ("0", "")),
        ("104", 10, ("10", "4")),
        ("13", 12, ("13", None)),
        ("3", 20, ("3", "")),
        ("47", 100, ("47", "")),
        ("10", 100, ("10", None)),
        ("0", 100, ("0", None)),
        ("05", 100, ("05", "")),
        ("00", 100, ("00", "")),
    ],
)
def test_a_face_ends_once_it_cannot_grow(text, sides, parts):
    assert split_face(text, sides) == parts


@pytest.mark.parametrize(
    ("text", "sides"),
    [("7", 6), ("0", 6), ("-1", 6), ("²", 6), ("3 4", 6), ("101", 100), ("45 7", 100), ("9" * 5000, 6)],
    ids=lambda value: str(value)[:8],
)
def test_what_is_no_face_is_refused(text, sides):
    with pytest.raises(Refusal) as refused:
        read_face(text, sides)
    assert refused.value.code is Code.BAD_DICE


def test_a_total_is_one_number():
    assert [read_total(text).value for text in (" 12 ", "−1", "+3")] == [12, -1, 3]
    for text in ("1 2", "7-9", "9" * 5000):
        with pytest.raises(Refusal):
            read_total(text)


@given(st.text("0123456789 ,+x", max_size=9), st.sampled_from([5, 6, 10, 100]))
def test_whatever_is_accepted_is_a_face_of_the_die(text, sides):
    try:
        face = read_face(text, sides)
    except Refusal:
        return
    assert 1 <= face <= sides
