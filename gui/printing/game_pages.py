"""What a game gives the printer."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.messages import Text
from wyrdbook.gui.printing.blocks import Block
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.pages.sheet import SheetFill
from wyrdbook.gui.printing.request import PrintRequest, PrintSource

C = TypeVar("C", bound=Character)


class GamePages(Struct, Generic[C], frozen=True, kw_only=True):
    sheet: Callable[[PrintSource, C, SheetFill], Chapter]
    blank: C
    """The character whom a blank sheet shows."""
    back: Callable[[Campaign], Sequence[Block]] = lambda campaign: ()
    """Gives the drafts of the page of rules that is printed behind each sheet."""
    checklist: Callable[[Campaign, PrintRequest], Chapter] | None = None
    """Prints the checklist whose index among the game's `checklists` is the request's `ritual`."""
    overview_rows: Callable[[Campaign, Sequence[C], SheetFill, bool], Block] | None = None
    """Prints the game's characters on the party overview. The last argument says whether there is room for detail."""
    overview_sections: Callable[[Campaign, SheetFill], Sequence[Block | None]] = lambda campaign, fill: ()
    reference_title: Text = ""
    footer: Text = "Wyrdbook"
