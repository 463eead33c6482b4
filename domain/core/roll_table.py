"""A roll table: a die, and a result for each range of it."""

from typing import Literal

from wyrdbook.domain.core.records import ListEntry, Record

PHENOMENA = "phenomena"
PERILS = "perils"


class LastingEffect(Record, frozen=True, kw_only=True):
    """A named effect that a row puts on a sheet."""

    name: str
    lethal: bool = False
    bonus: int = 0
    applies_to: tuple[str, ...] = ()
    """The Characteristics and Skills whose tests get the bonus. With none, every test does."""
    situation: str = ""
    """When the bonus counts, if it doesn't always."""


class RowReminder(Record, frozen=True, kw_only=True):
    """What a row leaves in force in the Scene."""

    name: str
    rounds: str = ""
    """How long it lasts, as a number or dice, if not until the Scene ends."""
    bonus: int = 0
    applies_to: tuple[str, ...] = ()
    """The Characteristics and Skills whose tests get the bonus, or PHENOMENA. With none, every test does."""
    next_test: bool = False
    """Whether it counts only in each person's next such test."""
    everyone: bool = False
    """Whether it affects everyone in the Scene, and not only whoever suffers the row."""


class RowEffects(Record, frozen=True, kw_only=True):
    """What a row does to someone in the d100 game. Each amount is a number or dice, and is empty for none."""

    wounds: str = ""
    """The Wounds that are lost, whatever the armor and Toughness."""
    fatigue: str = ""
    status: Literal["", "prone", "stunned", "blind", "pinned", "bleeding", "on_fire", "surprised"] = ""
    rounds: str = ""
    """How long the status lasts, if not until it is ended."""
    characteristics: tuple[Literal["ws", "bs", "s", "t", "a", "i", "p", "w", "f"], ...] = ()
    damage: str = ""
    """What each of the `characteristics` loses."""
    for_good: bool = False
    """Whether that comes off their values, and can't heal."""
    effect: LastingEffect | None = None
    for_scene: bool = False
    """Whether the status and the effect end with the Scene."""
    reminder: RowReminder | None = None
    passes_out: bool = False
    dies: bool = False
    asks_whom: bool = False
    """Whether the table picks who suffers it, as the row strikes an area or a test can avoid it."""

    @property
    def amounts(self) -> dict[str, str]:
        """The amounts that are given, by the names of their fields. That of the reminder is its rounds."""
        own = {name: dice for name in ("wounds", "fatigue", "rounds", "damage") if (dice := getattr(self, name))}
        return own | ({"reminder": self.reminder.rounds} if self.reminder and self.reminder.rounds else {})

    @property
    def strikes_nobody(self) -> bool:
        """Whether all that it does is to leave a reminder for the whole Scene."""
        return bool(self.reminder and self.reminder.everyone) and self == RowEffects(reminder=self.reminder)


class Row(Record, frozen=True, kw_only=True, rename={"low": "from", "high": "to"}):
    low: int
    high: int
    text: str
    effects: RowEffects | None = None

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class RollTable(ListEntry, frozen=True, kw_only=True):
    name: str
    formula: str = "1d100"
    rows: tuple[Row, ...] = ()
    serves_as: str = ""
    """PHENOMENA or PERILS, when the group uses it in place of the app's own."""
    perils_from: int = 75
    """While it serves as Phenomena, a row that starts here or later sends the caster on to Perils."""

    def row_for(self, total: int) -> Row | None:
        """Find the row for a total. One past either end takes the end row, and one in a gap takes none."""
        if not self.rows:
            return None
        total = min(max(total, min(row.low for row in self.rows)), max(row.high for row in self.rows))
        return next((row for row in self.rows if row.low <= total <= row.high), None)
