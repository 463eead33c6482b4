"""A roll table: a die, and a result for each range of it."""

from wyrdbook.domain.core.records import ListEntry, Record

PHENOMENA = "phenomena"
PERILS = "perils"


class Row(Record, frozen=True, kw_only=True, rename={"low": "from", "high": "to"}):
    low: int
    high: int
    text: str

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
