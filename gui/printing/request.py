"""What is to be printed, and how. It needs no QtGui, so the command line can check a request before starting Qt."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec import Struct, field
from PySide6.QtCore import QLocale

import wyrdbook.domain.games  # noqa: F401
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.views import Archive, CampaignView

if TYPE_CHECKING:
    from wyrdbook.domain.exchange.merging.history import SheetHistory

# The regions that the Unicode locale data gives US Letter.
LETTER_REGIONS = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"),
)


class Kind(StrEnum):
    SHEETS = "sheets"
    BLANK = "blank"
    OVERVIEW = "overview"
    RITUAL = "ritual"
    REFERENCE = "reference"
    RECAP = "recap"
    CHRONICLE = "chronicle"


STORIES = (Kind.RECAP, Kind.CHRONICLE)
KIND_NAMES = {
    Kind.SHEETS: msg("Character sheets"),
    Kind.BLANK: msg("Blank sheets"),
    Kind.OVERVIEW: msg("Party overview"),
    Kind.RITUAL: msg("Ritual checklist"),
    Kind.REFERENCE: msg("Rules reference"),
    Kind.RECAP: msg("Session recap"),
    Kind.CHRONICLE: msg("Chronicle"),
}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def points(self) -> tuple[int, int]:
        return (595, 842) if self is Paper.A4 else (612, 792)


def local_paper(locale: QLocale | None = None) -> Paper:
    region = QLocale.territoryToCode((locale or QLocale.system()).territory())
    return Paper.LETTER if region in LETTER_REGIONS else Paper.A4


class PrintRequest(Struct, frozen=True, kw_only=True):
    kind: Kind = Kind.SHEETS
    paper: Paper = Paper.A4
    language: str = "en"
    characters: tuple[int, ...] = ()
    games: tuple[str, ...] = field(default_factory=lambda: tuple(GAMES))
    ritual: int | None = None
    """An index among the campaign's rituals; none gives a checklist to fill in."""
    session: int | None = None
    """The session of a recap, or None for the current one."""
    large_type: bool = False
    pencil: bool = False
    back: bool = True
    """Whether each sheet has its page of rules."""
    attach: bool = True
    secrets: bool = False
    rulings: bool = False

    @property
    def audience(self) -> Audience:
        return Audience.GM if self.secrets else Audience.EVERYONE


class PrintSource(Struct, frozen=True):
    """A campaign's state, with the pictures and steps that its file keeps apart from it."""

    campaign: Campaign
    picture: Callable[[str], bytes | None]
    steps: Callable[[int | None], Iterable[Step]]
    history: "SheetHistory | None" = None
    """Names the versions of the sheets that are attached, so that they can be merged when they come back."""
    archive: Archive | None = None

    def view(self, request: PrintRequest) -> CampaignView:
        """Returns the view of the campaign that the request's readers may see."""
        return CampaignView(request.audience, self.campaign, self.steps, archive=self.archive)
