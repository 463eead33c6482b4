"""What a game gives the window and the printer. Each game's ui.py holds one of these, as `UI`."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.actions import Action, Intent
from wyrdbook.domain.core.character import NOBODY, Character
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.gui.sheets.summary import CharacterSummary, Gauge

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from wyrdbook.domain.controller import CampaignController
    from wyrdbook.domain.notebook.contents import Topic
    from wyrdbook.gui.panels.card_panel import CardPanel
    from wyrdbook.gui.printing.game_pages import GamePages
    from wyrdbook.gui.scene.game_scene import GameScene
    from wyrdbook.gui.sheets.sheet import Sheet

C = TypeVar("C", bound=Character)
ReopenEditor: TypeAlias = "Callable[[CampaignController, dict[str, Any]], Callable[[QWidget], object]]"
"""Checks a draft's form, and returns a function that opens its editor over a window."""
Outline: TypeAlias = Sequence[tuple[Text, Sequence[tuple[Text, Text]]]]
"""A sheet in brief: each section's caption, and its entries as names and values."""


def gear_outline(character: Character) -> list[tuple[Text, Text]]:
    return [
        (shown_name(character, item.name), f"{item.uses}/{item.max_uses}" if item.max_uses else "")
        for item in character.items
    ]


class SideTab(Struct, frozen=True, kw_only=True):
    key: str
    title: Text
    place: int
    """Tabs stand in this order. The journal's is 0."""
    panel: "Callable[[CampaignController], CardPanel] | None"
    """Builds the tab's content when it is opened. The journal, which is always built, has None."""
    opens_after: tuple[Action[...], ...] = ()
    wanted: Callable[[Campaign], object] = lambda campaign: True
    count: Callable[[Campaign], int] = lambda campaign: 0
    """The number that is shown beside the title."""
    for_every_game: bool = False
    """The View menu offers it even when its own game is not being played."""


class Topics(Struct, frozen=True, kw_only=True):
    """A game's own section of the Notebook, such as Threats. Only the GM sees it."""

    name: Text
    """What one of them is called."""
    listed: "Callable[[Campaign], Sequence[Topic]]"
    page: "Callable[[CampaignController, int], QWidget]"
    """Builds the page of the topic with this id."""
    new: Intent


class Tool(Struct, frozen=True):
    """An entry of the Edit menu, which opens a dialog over the window."""

    title: Text
    open: "Callable[[QWidget, CampaignController], object]"
    for_every_game: bool = False


class Checklist(Struct, frozen=True):
    """Something that the party works through, such as a ritual."""

    id: int
    title: str
    steps: Sequence[tuple[Text, bool]]
    under_way: bool
    secret: bool = False


class GameUi(Struct, Generic[C], frozen=True, kw_only=True):
    """A game's part of the window, for its type of character. A field that has a default can be left out.

    It loads at start-up, so `sheet_class`, `pages`, `scene` and `editors` are functions that import what they return.
    """

    sheet_class: "Callable[[], type[Sheet[C]]]"
    pages: "Callable[[], GamePages[C]]"
    editors: "Callable[[], Mapping[str, ReopenEditor]]" = dict
    """How to reopen each of the game's editors, by its `draft_kind`."""
    summary: Callable[[Campaign, C], CharacterSummary]
    outline: Callable[[Campaign, C], Outline] = lambda campaign, character: ()
    """What the players' screen shows of a sheet."""
    gauges: Callable[[C], Sequence[Gauge]] = lambda character: ()
    import_line: Callable[[C], Text] = lambda character: ""
    """What the preview of an import says of a character."""
    tabs: tuple[SideTab, ...] = ()
    topics: Topics | None = None
    play_menu: tuple[Action[...], ...] = ()
    tools: tuple[Tool, ...] = ()
    fight_moves: tuple[Action[...], ...] = ()
    """The Moves, besides `next_turn`, that give someone the turn."""
    turn: Callable[[Campaign], tuple[int, int]] = lambda campaign: (0, NOBODY)
    """The round of a fight, and whose turn it is."""
    next_turn: Action[...] | None = None
    scene: "Callable[[], GameScene] | None" = None
    checklists: Callable[[Campaign], Sequence[Checklist]] = lambda campaign: ()
