import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.domain.wording import check_wording
from wyrdbook.domain.dice.formula import Dice, Formula, dice
from wyrdbook.domain.dice.notation import MAX_DICE, MAX_SIDES, NotationError, parse

NAMES = {"str": 2, "dex": -1, "сил": 2, "t.b": 4, "a.b": 3}
PIECES = st.sampled_from([*"0123456789dкдDК%+-− .\t", "kh", "kl", "k", "100", "1000", "str", "T.b", "٣", "²", "\0"])


@st.composite
def groups(draw):
    count = draw(st.integers(1, 25))
    return Dice(
        count, draw(st.integers(1, MAX_SIDES)), draw(st.integers(-count, count)), draw(st.sampled_from((1, -1)))
    )


FORMULAS = st.builds(Formula, st.lists(groups(), max_size=4).map(tuple), st.integers(-1000, 1000))


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("2d6+1", dice(2, 6, 1)),
        ("2к6 + 1", dice(2, 6, 1)),
        (" 2D6 − 1 ", dice(2, 6, -1)),
        ("1д5", dice(1, 5)),
        ("К20", dice(1, 20)),
        ("d%", dice(1, 100)),
        ("3d6kh2", dice(3, 6, keep=2)),
        ("2d100KL", dice(2, 100, keep=-1)),
        ("d12+d6", Formula((Dice(1, 12), Dice(1, 6)))),
        ("d8-d4", Formula((Dice(1, 8), Dice(1, 4, sign=-1)))),
        ("1d5+T.b", dice(1, 5, 4)),
        ("1д10+А.б", dice(1, 10, 3)),
        ("2d6+STR", dice(2, 6, 2)),
        ("2d6-dex", dice(2, 6, 1)),
        ("2к6+СИЛ", dice(2, 6, 2)),
        ("100d1000", dice(100, 1000)),
        ("7", Formula(constant=7)),
    ],
)
def test_an_expression_is_read_as_players_type_it(text, formula):
    assert parse(text, NAMES) == formula


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("", 0),
        ("2d", 2),
        ("2d6+", 4),
        ("2d6 3", 4),
        ("2d6^2", 3),
        ("2d6++1", 4),
        ("0d6", 0),
        ("2d0", 2),
        ("101d6", 0),
        ("60d6+41d6", 5),
        ("d1001", 1),
        ("2d6kh3", 3),
        ("2d6+1001", 4),
        ("2d6+luck", 4),
        ("1+" * 300, 500),
    ],
)
def test_a_wrong_expression_is_refused_at_the_place_where_it_goes_wrong(text, position):
    with pytest.raises(NotationError) as refused:
        parse(text, NAMES)
    assert refused.value.position == position
    check_wording(refused.value.reason)


@given(FORMULAS)
def test_a_formula_reads_back_from_its_own_text(formula):
    assert parse(str(formula)) == formula


@settings(max_examples=500)
@given(st.text(max_size=30) | st.lists(PIECES, max_size=12).map("".join))
def test_any_text_is_a_formula_within_the_limits_or_is_refused_at_a_place_in_it(text):
    try:
        sides = parse(text, NAMES).sides
    except NotationError as error:
        assert 0 <= error.position <= len(text)
    else:
        assert len(sides) <= MAX_DICE and all(1 <= side <= MAX_SIDES for side in sides)


@given(FORMULAS, st.integers(0, 999))
def test_a_total_lies_between_the_least_and_the_greatest(formula, turn):
    faces = [1 + (turn + 7 * index) % sides for index, sides in enumerate(formula.sides)]
    assert formula.minimum <= formula.total(faces) <= formula.maximum
    assert sum(map(abs, formula.weights(faces))) == sum(group.kept_count for group in formula.dice)
