"""Wyrdbook's own results for Phenomena and Perils."""

from functools import cache

import msgspec

from wyrdbook.domain.core.locations import RESOURCES
from wyrdbook.domain.core.roll_table import RollTable


@cache
def built_in_tables() -> dict[str, RollTable]:
    """Our own results, whose English texts are the sources of their translations."""
    return msgspec.json.decode((RESOURCES / "data/tables.json").read_bytes(), type=dict[str, RollTable])
