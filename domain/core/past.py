"""What a Move can read of the journal, and what a game adds to the rules for taking back a step."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.steps import Step


class Journal(Protocol):
    """The steps that led to a campaign's present state. A campaign file is one."""

    def step(self, step_id: int) -> Step | None:
        """Find a step, even one that was undone."""

    def steps(self, *, after: int = 0) -> Iterator[Step]:
        """List the steps that stand, oldest first, from the one after that id."""

    def state_before(self, step_id: int) -> Campaign:
        """Rebuild the state on which a step was made."""


class ReversalRules(Struct, frozen=True, kw_only=True):
    """What taking back a step has to know of a game's fields. A field goes by its own name, without its holder's."""

    wear_off: Callable[[Any], None] = lambda draft: None
    """Ends all that lasts for a Scene, without asking anything."""
    settle: Callable[[Campaign, Any, Any], Any] = lambda campaign, sheet, now: sheet
    """Makes the values of a reversed sheet fit each other. It is also given the sheet as it is now."""
    tidy: Callable[[Campaign], Campaign] = lambda campaign: campaign
    """Makes the game's share of a reversed campaign sound, and closes the rolls that were taken back."""
    missing_count: Callable[[Campaign, int, str, Any], int | None] = lambda campaign, who, field, key: None
    """Gives the number that a key stands for while it is missing from one of a sheet's dictionaries."""
    pools: Callable[[Campaign, Any], Iterable[tuple[str, str, int, int, int]]] = lambda campaign, sheet: ()
    """Lists the numbers that a sheet keeps in dictionaries: the field, the key, the value and its two limits."""
    marks: tuple[str, ...] = ()
    """A sheet's dictionaries of marks, such as its Conditions. A redo is played on these as they were."""
    mark_again: Callable[[Any, int, str, str], Any] = lambda draft, who, key, value: None
    """A Move that settles a mark which a redo makes and its old step did not, where a later step has changed it too."""
    most: dict[str, Callable[[Campaign, Any, Any], int]] = {}
    """By field: gives the limit of an entry's number, from the sheet and the entry, if the entry doesn't hold it."""
    lists: dict[str, Callable[[Any, Any, Any], Any]] = {}
    """By field: reverses a list with ids of its own, given as before the step, after it and now. None is a clash."""
    labels: tuple[str, ...] = ()
    """The fields whose numbers name something, so that they can't be moved back by an amount."""
    unasked: tuple[str, ...] = ()
    """The fields that only the app keeps. If one has changed since, it stays without a question."""
    turn: tuple[str, ...] = ()
    """The campaign's dotted paths that say whose turn it is."""
    with_turn: tuple[str, ...] = ()
    """The paths that change with the turn, and stay as they are once the turn has moved on."""
