"""What a game gives the window and the printer. Each game's ui.py holds one of these, as `UI`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Action
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.on_demand import OnDemand
from wyrdbook.gui.sheets.summary import CharacterSummary, Gauge


class SideTab(Struct, frozen=True, kw_only=True):
    key: str
    title: Text
    place: int
    """Tabs stand in this order. The journal's is 0, and the foes' 20."""
    panel: Callable[..., Any]
    """Makes a CardPanel from the controller."""
    wanted: Callable[[Campaign], object] = lambda campaign: True
    count: Callable[[Campaign], int] = lambda campaign: 0
    """Shown beside the title."""
    for_every_game: bool = False
    """The View menu offers it even when its own game is not being played."""


class Tool(Struct, frozen=True):
    """An entry of the Edit menu."""

    title: Text
    open: Callable[..., object]
    """Takes the window and the controller."""
    for_every_game: bool = False


class Checklist(Struct, frozen=True):
    """Something that the party works through, such as a ritual."""

    id: int
    title: str
    steps: Sequence[tuple[Text, bool]]
    under_way: bool
    secret: bool = False


class GameUi(Struct, frozen=True, kw_only=True):
    """It loads with the window, so widgets and pages are given on demand. What has a default can be left out."""

    sheet: OnDemand
    """A subclass of Sheet."""
    summary: Callable[[Campaign, Any], CharacterSummary]
    printed_sheet: Callable[..., Any]
    """Makes a Chapter from a PrintSource, a character and a SheetFill."""
    blank: Callable[[], Any]
    """The character whom a blank sheet shows."""
    gauges: Callable[[Any], Sequence[Gauge]] = lambda character: ()
    import_line: Callable[[Any], Text] = lambda character: ""
    """What the preview of an import says of a character."""
    import_roles: Callable[[Any], Sequence[tuple[Text, Any]]] = lambda character: ()
    """The character in each role that the preview offers. One of them is the character as they were read."""
    tabs: tuple[SideTab, ...] = ()
    tab_after: Mapping[str, str] = {}
    """The tab that opens after an action."""
    play_menu: tuple[Action[...], ...] = ()
    tools: Mapping[str, Tool] = {}
    editors: Mapping[str, Callable[..., Any]] = {}
    """By a draft's kind: what takes the controller and the form, and gives a function to open it over a window."""
    fight_moves: tuple[Action[...], ...] = ()
    """Offered under the foes."""
    turn: Callable[[Campaign], tuple[int, int]] = lambda campaign: (0, NOBODY)
    """The round of a fight, and whose turn it is."""
    next_turn: Action[...] | None = None
    set_status: Action[...] | None = None
    """What a click on someone in the order of initiative begins. It takes `who`."""
    checklists: Callable[[Campaign], Sequence[Checklist]] = lambda campaign: ()
    printed_checklist: Callable[..., Any] | None = None
    """Makes a Chapter from a campaign and a PrintRequest, whose `ritual` is an index among `checklists`."""
    overview_rows: Callable[..., Any] | None = None
    """Makes a Block from a campaign, its characters of this game, a SheetFill, and whether there is room for detail."""
    overview_sections: Callable[..., Sequence[Any]] = lambda campaign, fill: ()
    reference_title: Text = ""
    footer: Text = "Wyrdbook"
