"""Rolls as the journal keeps them."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Event, Face, Line, Tone, said, saying
from wyrdbook.domain.core.messages import Text, dotted, join, msg, number, signed
from wyrdbook.domain.core.questions import Asking, Number, Roll, YesNo, throw
from wyrdbook.domain.core.records import Record
from wyrdbook.domain.dice.formula import Formula, Total, faces_of

RARE_MODIFIERS = msg("Advantage, bonuses and more")
"""The label of the fold that holds them on a roll's page."""


class Factor(Record, frozen=True, kw_only=True):
    """One labelled part of a roll. Its label is a saying, or else the players' own `text`."""

    saying: str = ""
    text: str = ""
    amount: int | None = None

    @property
    def label(self) -> Text:
        name = said(self.saying) if self.saying else self.text
        return name if self.amount is None else join([name, signed(self.amount)], "\u00a0")


MODIFIER = saying("factor.modifier", msg("modifier"))
BOOST = saying("factor.boost", msg("Boost"))
CIRCUMSTANCES = saying("factor.circumstances", msg("circumstances"))
ANNOUNCED = saying("factor.announced", msg("announced at the table"))
CORRECTED = saying("roll.corrected", msg("Corrected with Back, after the dice had fallen."))

ADVANTAGE = Number("advantage", msg("Advantage"), 0, low=0, help=msg("How many sources, beyond those listed"))
DISADVANTAGE = Number("disadvantage", msg("Disadvantage"), 0, low=0, help=ADVANTAGE.help)


class Boost(Number, frozen=True):
    """How many Fate Points are spent on a roll before it is thrown. The window shows a diamond for each."""

    worth: int = 10
    """What one point adds."""
    closed_by: tuple[str, object] | None = None
    """The key of another question of the page, and its answer with which there is no roll to boost."""


class Difficulty(Number, frozen=True):
    """A test's modifier. The window offers the usual ones as chips."""


class RerollOffer(YesNo, frozen=True):
    """Whether to roll again. Its prompt names the price and the chance."""


def sign_of(value: int) -> int:
    return (value > 0) - (value < 0)


def total_of(factors: Iterable[Factor]) -> int:
    return sum(factor.amount or 0 for factor in factors)


def labels(factors: Iterable[Factor]) -> Text:
    return join(factor.label for factor in factors)


class RollEvent(Event, frozen=True, kw_only=True):
    faces: tuple[int, ...]
    weights: tuple[int, ...]
    """For each face: 1 if it was added, −1 if subtracted, 0 if dropped."""
    sides: tuple[int, ...] = ()
    """The number of sides of each die. Rolls of format version 1 have none."""

    @property
    def dice(self) -> tuple[Face, ...]:
        dice = zip(self.faces, self.weights, chain(self.sides, repeat(0)), strict=False)
        return tuple(Face(face * (weight or 1), bool(weight), sides) for face, weight, sides in dice)

    @property
    def is_reroll(self) -> bool:
        """Whether it stands in place of the same roller's roll before it."""
        return False

    def sum_to(self, total: int) -> str:
        """Word the arithmetic that follows the dice, such as `+ 1 = 8`."""
        counted = [face.value for face in self.dice if face.kept]
        rest = total - sum(counted)
        if not counted:
            return number(total)
        if rest:
            return f"{'+' if rest > 0 else '−'} {abs(rest)} = {number(total)}"
        return f"= {number(total)}" if len(counted) > 1 else ""


def replaced_rolls(events: Sequence[Event]) -> set[int]:
    """Find the places of the rolls that a reroll in the same step has replaced."""
    replaced, latest = set[int](), dict[tuple[type, tuple[int, ...]], int]()
    for place, event in enumerate(events):
        if isinstance(event, RollEvent):
            roller = type(event), event.people
            if event.is_reroll and roller in latest:
                replaced.add(latest[roller])
            latest[roller] = place
    return replaced


def struck_out(line: Line) -> Line:
    dice = tuple(Face(face.value, False, face.sides) for face in line.dice)
    return replace(line, dice=dice, tone=Tone.PLAIN, verdict=None, struck=True)


class DiceRolled(RollEvent, frozen=True, kw_only=True, tag="dice_rolled"):
    total: int
    purpose: Factor = Factor()
    other: int = NOBODY
    """The character or foe for whom it was rolled, whose name stands before the purpose."""

    @property
    def people(self) -> tuple[int, ...]:
        return self.who, self.other

    def describe(self, campaign: Campaign) -> Iterable[Line]:
        name, told = campaign.name_of(self.other), None if self.faces else said(ANNOUNCED)
        yield Line(dotted(self.sum_to(self.total), name, self.purpose.label, told), self.who, self.dice)


def record_roll(
    draft: Draft, who: int, formula: Formula, faces: Sequence[int] | Total, purpose: Factor, other: int = NOBODY
) -> int:
    total = formula.total(faces)
    if faces:
        weights = tuple(formula.weights(faces))
        rolled = DiceRolled(who=who, faces=faces_of(faces), weights=weights, total=total, purpose=purpose, other=other)
        draft.record(replace(rolled, sides=formula.sides if weights else ()))
    return total


def roll_amount(
    draft: Draft,
    title: Text,
    formula: Formula,
    purpose: Factor,
    who: int = NOBODY,
    *,
    key: str = "dice",
    why: Text = "",
) -> Asking[int]:
    """Roll for a plain number, such as damage. A formula without dice asks nothing."""
    name = f"{purpose.saying or purpose.text} {sum(isinstance(event, DiceRolled) for event in draft.events)}"
    (faces,) = yield from throw(title, Roll(formula, purpose.label, why), name=name, key=key)
    return record_roll(draft, who, formula, faces, purpose)
