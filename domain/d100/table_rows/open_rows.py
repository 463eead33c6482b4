"""Keeps the rows that have come up in this Scene until each is applied, so that none is applied twice."""

from collections.abc import Callable

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import Edit, ListEdited
from wyrdbook.domain.core.roll_table import RowEffects
from wyrdbook.domain.d100.adventurer import Adventurer
from wyrdbook.domain.d100.events import RowOpened
from wyrdbook.domain.d100.party import OpenRow

OPEN_ROWS = "d100.open_rows"


def rows_of(campaign: Campaign, who: int) -> list[OpenRow]:
    return [row for row in campaign.d100.open_rows if row.who == who]


def on_a_foe(effects: RowEffects) -> RowEffects:
    """The part of a row's effects that a stat block can take."""
    return replace(effects, fatigue="", characteristics=(), damage="", effect=None, passes_out=False)


def open_row(
    draft: Draft, who: int, table: str, number: int, effects: RowEffects | None, *, ours: bool = False, magic: int = 0
) -> None:
    serial = draft.campaign.next_entry_id
    row = OpenRow(serial=serial, who=who, table=table, number=number, effects=effects, ours=ours, magic=magic)
    draft.add_entry(NOBODY, OPEN_ROWS, row)
    draft.record(RowOpened(target=who, serial=serial))


def close_row(draft: Draft, fits: Callable[[OpenRow], bool]) -> OpenRow | None:
    """Close the oldest open row that fits, and return it."""
    for index, row in enumerate(draft.campaign.d100.open_rows):
        if fits(row):
            draft.remove_entry(NOBODY, OPEN_ROWS, index)
            return row
    return None


def end_taming(draft: Draft, row: OpenRow) -> None:
    """Put a row that has taken effect beyond Tame Magic."""
    one = draft.campaign.characters.get(row.who)
    if isinstance(one, Adventurer) and one.last_magic and one.last_magic.serial == row.magic:
        draft.change(row.who, "last_magic", replace(one.last_magic, applied=True), quiet=True)


def settle_deadly_rows(draft: Draft, who: int) -> None:
    """Close the rows that would kill someone who has just died, so that one death costs one Fate Point.

    Ruling: if none is known to kill and none has just been applied, the cause is taken to be the highest row that is
    only in the group's book.
    """
    rows = rows_of(draft.campaign, who)
    unread = sorted((row for row in rows if not row.effects), key=lambda row: row.number)
    causes = [row for row in rows if row.effects and row.effects.dies]
    if not any(
        isinstance(one, ListEdited) and (one.path, one.edit) == (OPEN_ROWS, Edit.REMOVED) for one in draft.events
    ):
        causes = causes or unread[-1:]
    while row := close_row(draft, causes.__contains__):
        end_taming(draft, row)
