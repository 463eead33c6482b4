"""How a d100 roll compares with its target."""

from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from wyrdbook.domain.core.rolls import sign_of
from wyrdbook.domain.d100.adventurer import Attempt, Rival
from wyrdbook.domain.d100.terms import Degrees, Reroll
from wyrdbook.domain.dice.formula import Formula, dice
from wyrdbook.domain.dice.odds import distribution

CRITICAL_SUCCESS = range(1, 6)
CRITICAL_FAILURE = range(96, 101)


def succeeds(target: int, roll: int) -> bool:
    """Whether a roll passes a test. Ruling: a target of 0 or less fails even on 1–5."""
    return target > 0 and roll not in CRITICAL_FAILURE and (roll <= target or roll in CRITICAL_SUCCESS)


def judge(attempt: Attempt, roll: int, counting: Degrees) -> Attempt:
    target, success = attempt.target, succeeds(attempt.target, roll)
    if success != (roll <= target):
        # Ruling: a critical that goes against the target has the least degrees there are.
        gap = 0
    elif counting is Degrees.TENS:
        gap = abs(target // 10 - roll // 10)
    else:
        gap = abs(target - roll) // 10
    degrees = (
        gap + (counting is not Degrees.FROM_ZERO) + (attempt.unnatural // 2 + attempt.assistants if success else 0)
    )
    critical = roll in (CRITICAL_SUCCESS if success else CRITICAL_FAILURE)
    return replace(attempt, roll=roll, success=success, degrees=degrees, critical=critical)


def percentile(edge: int) -> Formula:
    """The dice of a test. Advantage rolls twice and keeps the lower; disadvantage keeps the higher."""
    return dice(2, 100, keep=-edge) if edge else dice(1, 100)


def chance_of(attempt: Attempt) -> Fraction:
    return _chance(attempt.target, attempt.edge)


@lru_cache(maxsize=256)
def _chance(target: int, edge: int) -> Fraction:
    """It is cached because the journal asks again, after every step, for each reroll that it offers."""
    return distribution(percentile(edge)).chance(lambda roll: succeeds(target, roll))


def chance_to_stand(attempt: Attempt) -> Fraction:
    """The chance of a success that stands. Under a forced reroll, the first roll and the second must both pass."""
    return chance_of(attempt) ** (2 if attempt.reroll is Reroll.FORCED and not attempt.rerolled else 1)


def chance_with_reroll(attempt: Attempt) -> Fraction:
    """The chance of success if a failure is rolled again."""
    return 1 - (1 - chance_of(attempt)) ** 2


def lead_over(attempt: Attempt, rival: Rival) -> int:
    """By how much an opposed test is won, or lost if negative.

    Ruling: a success of no degrees beats a failure of none, by 1; equal figures and targets are a draw.
    """
    ours, theirs = (attempt.success, attempt.target), (rival.success, rival.target)
    lead = attempt.figure - rival.figure
    if lead and bool(attempt.unnatural) != rival.unnatural and bool(attempt.unnatural) == (lead < 0):
        # Only the loser is Unnatural, which makes it a tie.
        return sign_of(attempt.target - rival.target)
    return lead or (ours > theirs) - (ours < theirs)


def chance_to_win(attempt: Attempt, rival: Rival, counting: Degrees) -> Fraction:
    """The chance to win an opposed test by rolling again, against a rival's roll that stands."""
    odds = distribution(percentile(attempt.edge))
    return odds.chance(lambda roll: lead_over(judge(attempt, roll, counting), rival) > 0)


def reroll_price(attempt: Attempt) -> int:
    return 1 if attempt.success else {Reroll.NONE: 1, Reroll.FREE: 0, Reroll.FORCED: 2}[attempt.reroll]
