"""Lets the table overrule the HP or Wounds that a Move takes or gives. Every loss and every healing passes here."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.core.events import Event, Told, Tone, saying
from wyrdbook.domain.core.messages import Text, join, msg, number

RULED = {
    False: saying("ruling.loses", msg("The table's ruling: {other} loses {number}."), msg("The table's ruling.")),
    True: saying("ruling.regains", msg("The table's ruling: {other} regains {number}."), msg("The table's ruling.")),
}


class Ruling(Struct, frozen=True):
    """The HP or Wounds that someone loses or regains over a whole Move, whatever the rules say."""

    who: int
    amount: int
    heals: bool | None = None
    """Whether it is about healing. A script doesn't say, so its number is a loss if the Move harms them at all."""


class HealthChange(Struct, frozen=True):
    """All that one person loses in a Move, or all that they regain."""

    who: int
    heals: bool
    by_rules: int = 0
    amount: int = 0
    """What it comes to in the end."""
    how: Text = ""
    """How the rules' number came about, as in "10, less 1 armor"."""


class Dealt(Struct, frozen=True):
    """The damage that a character deals, before any armor. It is the number that their player tells the GM."""

    who: int
    amount: int
    how: Text = ""
    """Its sources, as in "8 + 2 (Rage!)"."""
    piercing: bool = False
    targets: tuple[int, ...] = ()
    """Whom it is for, if others get a different amount from the same roll."""
    in_result: bool = False
    """Whether the result of its roll shows it anyway, once the dice are thrown."""
    sums_up: tuple[str, ...] = ()
    """The sayings that tell the same, which a page leaves out beside it."""


class HealthLedger:
    """The losses and the healing of one Move so far, and the table's rulings on them."""

    def __init__(self, rulings: Iterable[Ruling] = ()) -> None:
        self._rulings = {(ruling.who, ruling.heals): ruling.amount for ruling in rulings}
        self.changes: dict[tuple[int, bool], HealthChange] = {}
        self.dealt: list[Dealt] = []
        self._told: set[tuple[int, bool]] = set()

    def ruling(self, who: int, *, heals: bool) -> int | None:
        return self._rulings.get((who, heals), self._rulings.get((who, None)))

    def ruled(self, who: int, by_rules: int, *, heals: bool = False, more_follow: bool = False) -> int:
        """Work out what the next change comes to, without entering it.

        A ruling is a total. While `more_follow`, as in a burst, each hit takes its own share, and the last the rest.
        """
        lost, regained = (self._so_far(who, heals=each).amount for each in (False, True))
        if (who, heals) in self._rulings:
            left = self._rulings[who, heals] - (regained if heals else lost)
        elif (who, None) not in self._rulings:
            return by_rules
        elif heals:
            left = 0 if (who, False) in self.changes else self._rulings[who, None] - regained
        else:
            left = self._rulings[who, None] - lost + regained
        return min(by_rules, left) if more_follow else left

    def enter(self, change: HealthChange) -> Event | None:
        """Add a change. The first one that departs from the rules gives the journal's line about the ruling."""
        who, heals = key = change.who, change.heals
        old = self._so_far(who, heals=heals)
        how = join([old.how, change.how], "; ")
        self.changes[key] = replace(
            old, by_rules=old.by_rules + change.by_rules, amount=old.amount + change.amount, how=how
        )
        if change.amount == change.by_rules or key in self._told:
            return None
        self._told.add(key)
        total = self.ruling(who, heals=heals) or 0
        return Told(saying=RULED[heals], other=who, number=total if change.amount or old.amount else 0, tone=Tone.MIXED)

    def _so_far(self, who: int, *, heals: bool) -> HealthChange:
        return self.changes.get((who, heals)) or HealthChange(who, heals)


def less_armor(amount: int, taken: int) -> Text:
    """Say how a hit came to what was taken, when only armor stood in its way."""
    return join([number(amount), msg("less {number} armor", number=amount - taken)]) if taken < amount else ""
