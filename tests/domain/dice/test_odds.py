"""icepool counts the same rolls independently."""

from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.domain.random_player import mixed_party
from wyrdbook.domain.dice.formula import Dice, Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dice.odds import distribution, percent
from wyrdbook.domain.scripts.running import run_action

PARTY = mixed_party()


def pool_of(formula):
    total = icepool.Die([formula.constant])
    for group in formula.dice:
        pool = icepool.d(group.sides).pool(group.count)
        kept = pool.lowest(-group.keep) if group.keep < 0 else pool.highest(group.kept_count)
        total += kept.sum() * group.sign
    return total


def chance(die, wanted):
    return Fraction(sum(ways for outcome, ways in die.items() if wanted(outcome)), die.denominator())


def assert_agrees(formula):
    ours, theirs = distribution(formula), pool_of(formula)
    assert ours.exact
    assert (formula.minimum, formula.maximum, ours.mean) == (theirs.min_outcome(), theirs.max_outcome(), theirs.mean())
    assert {total: Fraction(ways, sum(ours.ways)) for total, ways in enumerate(ours.ways, ours.lowest)} == {
        total: Fraction(ways, theirs.denominator()) for total, ways in theirs.items()
    }


def preview(**fields):
    reply, _ = run_action(PARTY, {**fields, "preview": True}, Random(0))
    return {key: Fraction(text) for key, text in reply["odds"].items()}


@st.composite
def groups(draw):
    count = draw(st.integers(1, 5))
    return Dice(count, draw(st.integers(1, 12)), draw(st.integers(-count, count)), draw(st.sampled_from((1, -1))))


@pytest.mark.parametrize("text", ["2d6", "3d6kh2", "3d6kl2", "2d100kl1", "d12+d10", "10d10kh3-2d4", "20d6", "5"])
def test_the_odds_of_usual_rolls_are_exact(text):
    assert_agrees(parse(text))


@given(st.builds(Formula, st.lists(groups(), max_size=3).map(tuple), st.integers(-9, 9)))
def test_the_odds_of_any_small_formula_are_exact(formula):
    assert_agrees(formula)


@pytest.mark.parametrize("edge", [-2, -1, 0, 1, 2])
def test_a_moves_tiers_have_exact_odds(edge):
    d6 = icepool.d6
    roll = d6.highest(3, 2) if edge > 0 else d6.lowest(3, 2) if edge else 2 @ d6
    for modifier in range(-9, 9):
        total = roll + modifier + 1
        odds = preview(do="defy_danger", who="Ash", stat="str", modifier=modifier, advantage=2 + edge, disadvantage=2)
        assert odds == {
            "10+": chance(total, lambda n: n >= 10),
            "7-9": chance(total, lambda n: 7 <= n <= 9),
            "6-": chance(total, lambda n: n <= 6),
        }


@pytest.mark.parametrize("edge", [-1, 0, 1])
@pytest.mark.parametrize("target", [-10, 0, 1, 5, 6, 42, 95, 96, 130])
def test_a_test_has_exact_odds(edge, target):
    d100 = icepool.d100
    roll = d100.lowest(2) if edge > 0 else d100.highest(2) if edge else d100
    highest = min(max(target, 5), 95) if target > 0 else 0
    odds = preview(do="test", who="Вера", characteristic="a", modifier=target - 30, advantage=1 + edge, disadvantage=1)
    assert odds == {"success": chance(roll, lambda n: n <= highest)}


def test_the_risk_of_perils_is_exact():
    odds = preview(do="roll_table", who="Вера", table="phenomena", modifier=10)
    assert odds["perils"] == chance(icepool.d100 + 10, lambda n: n >= 75)


@pytest.mark.parametrize(("text", "mean"), [("100d1000", 50_050), ("100d1000kh50", 37_400), ("-100d1000kl50", -12_650)])
def test_a_roll_too_large_to_count_is_sampled_and_says_so(text, mean):
    spread = distribution(parse(text))
    assert not spread.exact
    assert float(spread.mean) == pytest.approx(mean, rel=0.05)


@pytest.mark.parametrize(
    ("odds", "text"), [("0", "0"), ("1/400", "<1"), ("1/8", "13"), ("399/400", ">99"), ("1", "100")]
)
def test_a_percentage_never_rounds_a_chance_away(odds, text):
    assert percent(Fraction(odds)) == text
