"""What a file brings, and how reading one can fail."""

from collections.abc import Sequence

from msgspec import Struct, field

from wyrdbook.domain.campaign import AnyCharacter, Campaign
from wyrdbook.domain.core.limits import MAX_TABLE_ROWS
from wyrdbook.domain.core.messages import Text, join, msg
from wyrdbook.domain.core.roll_table import RollTable
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.exchange.tables.grid import Grid
from wyrdbook.domain.notebook.pages import NotebookPage

MAX_FILE_BYTES = 50 * 2**20
MAX_NESTING = 64
MAX_TABLES = 200
MAX_COLUMNS = 100
MAX_LINES = 4 * MAX_TABLE_ROWS
"""The most filled lines that are read from a file. It leaves room for titles and wrapped rows."""
SPREADSHEET_ROWS = 2**20
LISTED = 12


class WholeCampaign(Struct, frozen=True):
    base: Campaign
    steps: tuple[Step, ...]
    latest: Campaign
    pages: tuple[NotebookPage, ...] = ()


class ImportResult(Struct):
    """Everything that one file holds, with the warnings about it. Readers fill it in as they go."""

    tables: list[RollTable] = field(default_factory=list)
    grids: dict[int, Grid] = field(default_factory=dict)
    """What the tables were read from, by their indexes, if their layout had to be guessed."""
    characters: list[AnyCharacter] = field(default_factory=list)
    """The characters. Their ties to others go by name, until the game's `link` turns the names into ids."""
    pictures: dict[str, bytes] = field(default_factory=dict)
    campaign: WholeCampaign | None = None
    warnings: list[Text] = field(default_factory=list)
    remarks: list[Text] = field(default_factory=list)
    """Headings and descriptions that were left out, and that change no roll."""


class Unreadable(Exception):
    """A file can't be imported. It gives the cause and its place, and the caller adds the file's name."""

    def __init__(self, cause: Text) -> None:
        super().__init__(cause)
        self.cause = cause


def too_large() -> Unreadable:
    return Unreadable(msg("It is larger than the limit of 50 MB, as it is or unpacked."))


def too_many_rows() -> Unreadable:
    return Unreadable(msg("It has more rows than the limit of 10,000."))


def check_column_count(number: int, cells: Sequence[str]) -> None:
    if any(map(str.strip, cells[MAX_COLUMNS:])):
        cause = msg("A table has at most {limit} columns.", limit=MAX_COLUMNS)
        raise Unreadable(at(msg("Line {number}", number=number), cause))


def too_many_tables() -> Unreadable:
    return Unreadable(msg("It has more tables than the limit of {limit}.", limit=MAX_TABLES))


def too_deep() -> Unreadable:
    return Unreadable(msg("It is nested deeper than the limit of {limit} levels.", limit=MAX_NESTING))


def check_row_count(count: int) -> None:
    if count > MAX_TABLE_ROWS:
        raise too_many_rows()


def at(place: Text, cause: Text) -> Text:
    return join([place, cause], ": ")


def listed(parts: Sequence[Text], most: int = LISTED) -> Text:
    more = msg("and {count} more", count=len(parts) - most) if len(parts) > most else None
    return join([join(parts[:most]), more], " ")
