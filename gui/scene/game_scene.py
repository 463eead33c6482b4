"""What a game tells the Scene about its people, its fights and the GM's prep."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign, Foe
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.events import Event
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.shared.foes import is_beaten
from wyrdbook.gui.pips import Pip
from wyrdbook.gui.theme import Ink


class Tag(NamedTuple):
    """A status or a Condition in someone's row. A click on it begins its `intent`, if it has one."""

    text: Text
    ink: Ink = Ink.ACCENT
    intent: Intent | None = None
    hint: Text = ""
    pip: Pip | None = None
    secret: bool = False
    due: bool = False
    """It waits for the GM, so it is shown even for one of several alike who has fallen."""


class Standing(Struct, frozen=True, kw_only=True):
    """How someone stands in a fight, beside their name and health."""

    about: Text = ""
    """Their defences, in a few words."""
    tags: Sequence[Tag] = ()
    attacks: Sequence[Offer] = ()
    """A character's buttons. A foe's come from its stat block."""
    fallen: bool = False


class PrepCard(NamedTuple):
    """Something of the GM's that is shown under the rows, such as a Threat's next Development."""

    title: str
    lines: tuple[tuple[Text, Text], ...]
    """Each line has a caption and a text."""
    offers: tuple[Offer, ...]


class InForce(NamedTuple):
    """Something that holds in the Scene for a time, and is shown above the rows."""

    name: str
    lasts: Text
    about: Text
    offers: tuple[Offer, Offer]
    """What changes it, and what ends it."""
    secret: bool = False


class GameScene(Struct, frozen=True, kw_only=True):
    """A game's part of the Scene. Every field can be left out."""

    character: Callable[[Campaign, Any], Standing] = lambda campaign, character: Standing()
    foe: Callable[[Campaign, Foe], Standing] = lambda campaign, foe: Standing(fallen=is_beaten(foe))
    reads: Callable[[Campaign, int], object] = lambda campaign, who: None
    """What those two read of the campaign, besides the person. A row is worked out again only if that changes."""
    moves: Callable[[Campaign, Any], Iterable[Offer]] = lambda campaign, character: ()
    """The Moves that a character's row offers first."""
    moves_title: Text = msg("Moves")
    changes: Callable[[Campaign, int], Iterable[Offer]] = lambda campaign, who: ()
    """What else the menu of a character or a foe offers, such as giving a status."""
    fight_offers: Callable[[Campaign], Iterable[Offer]] = lambda campaign: ()
    """What begins a fight, while none is under way."""
    set_initiative: Callable[[int, bool], Intent] | None = None
    """Given someone, and whether their kind moves with them, makes the intent that edits their initiative."""
    in_force: Callable[[Campaign], Iterable[InForce]] = lambda campaign: ()
    prep: Callable[[Campaign], Iterable[PrepCard]] = lambda campaign: ()
    gm_moves: Mapping[Text, Sequence[Text]] = {}
    """The GM's Moves, by their purpose."""
    is_miss: Callable[[Event], bool | None] = lambda event: None
    """Whether an event is a roll after which the GM makes a Move. It gives None for what is no such roll."""
