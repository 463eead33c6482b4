"""The d100 game's share of a campaign."""

from wyrdbook.domain.core.records import Record
from wyrdbook.domain.core.roll_table import RollTable
from wyrdbook.domain.d100.terms import Degrees


class D100Settings(Record, frozen=True, kw_only=True):
    degrees: Degrees = Degrees.MARGIN
    tables: tuple[RollTable, ...] = ()
