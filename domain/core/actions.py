"""The register of everything that can become a step. The window and scripts start Moves through it alike."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Concatenate, Generic, ParamSpec, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import value_at
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.unique_keys import UniqueKeys

P = ParamSpec("P")
ListFinder: TypeAlias = str | Callable[[Campaign, Mapping[str, Any]], Sequence[Any]]
"""A list of the character `who`, a dotted path to one of the campaign, or a function of the state and the arguments."""


class Action(Generic[P]):
    """Calling it makes an Intent; `rule` is the Move itself, for other Moves to delegate to."""

    def __init__(
        self,
        rule: Callable[Concatenate[Draft, P], Move | None],
        title: Text,
        asks: Mapping[str, Any],
        *,
        in_session: bool,
        review: bool,
        secret: bool,
        scripted: bool,
        lists: Mapping[str, ListFinder] | None = None,
        listed: bool = True,
        concealable: bool = False,
        looks_ahead: bool = False,
    ) -> None:
        self.id = rule.__name__
        self.rule = rule
        self.title = title
        self.asks = asks
        self.in_session = in_session
        self.review = review
        self.secret = secret
        self.scripted = scripted
        self.lists = lists or {}
        self.listed = listed
        self.concealable = concealable or in_session or review
        self.looks_ahead = looks_ahead

    def __call__(self, *arguments: P.args, **named: P.kwargs) -> "Intent":
        names = self.rule.__code__.co_varnames[1:] if arguments else ()
        return Intent(self, {**dict(zip(names, arguments, strict=False)), **named})


class Intent(Struct, frozen=True):
    """An action with its arguments, not yet begun."""

    action: Action[...]
    arguments: dict[str, Any]
    secret: bool | None = None
    """Whether its step will be the GM's, if the table has said so. Otherwise secrets.py decides."""
    entry_ids: dict[str, int] = {}
    """For the arguments that are places in a list, the entries that they stand for, wherever those have moved."""

    def pinned(self, campaign: Campaign) -> "Intent":
        """The intent, following from now on the entries that its indexes point at in `campaign`."""
        found = {}
        for name in self.action.lists:
            entries, place = self._list(campaign, name), self.arguments.get(name)
            if isinstance(place, int) and 1 <= place <= len(entries):
                found[name] = getattr(entries[place - 1], "entry_id", 0)
        return replace(self, entry_ids={name: key for name, key in found.items() if key} | self.entry_ids)

    def same_move(self, other: "Intent") -> bool:
        return (self.action, self.arguments | self.entry_ids) == (other.action, other.arguments | other.entry_ids)

    def _list(self, campaign: Campaign, argument: str) -> Sequence[Any]:
        finder = self.action.lists[argument]
        if callable(finder):
            return finder(campaign, self.arguments)
        if "." in finder:
            entries: Sequence[Any] = value_at(campaign, finder)
            return entries
        return getattr(campaign.characters.get(self.arguments.get("who", NOBODY)), finder, ())

    def _place(self, campaign: Campaign, argument: str) -> int:
        for place, entry in enumerate(self._list(campaign, argument), 1):
            if entry.entry_id == self.entry_ids[argument]:
                return place
        raise Refusal(msg("That entry has been removed."))

    def play(self, draft: Draft) -> Move:
        if self.action.in_session and not draft.campaign.in_session:
            raise between_sessions()
        who = self.arguments.get("who", NOBODY)
        draft.actor = draft.actor or (who if who in draft.campaign.characters else NOBODY)
        places = {name: self._place(draft.campaign, name) for name in self.entry_ids}
        yield from self.action.rule(draft, **self.arguments | places) or ()


ACTIONS = UniqueKeys[Action[...]]()
DICE_FIELDS = ("dice", "damage_dice", "effect_dice", "defence_dice")
COMMON_FIELDS: dict[str, Any] = {
    **dict.fromkeys(DICE_FIELDS, list[int]),
    "choice": str,
    "preview": bool,
    "secret": bool,
}
"""The types of the answers that any script action may carry. A game adds those that many of its Moves lead to."""


def action(
    title: Text,
    *,
    asks: Mapping[str, Any] | None = None,
    in_session: bool = False,
    review: bool = False,
    secret: bool = False,
    scripted: bool = True,
    lists: Mapping[str, ListFinder] | None = None,
    listed: bool = True,
    concealable: bool = False,
    looks_ahead: bool = False,
) -> Callable[[Callable[Concatenate[Draft, P], Move | None]], Action[P]]:
    """Register a Move. The function's name is its permanent id, in scripts and in campaign files.

    A script's fields are the function's parameters and the keys of its questions. `asks` gives the types of those
    that are read only if the Move comes to ask. A Move that rolls dice is `in_session`; with `review` its wizard
    stops after the last roll to show what will change; the journal keeps a `secret` one for the GM.

    `lists` says which list each parameter that is an index counts in. A step that only amends another is not `listed`
    in the journal. The wizard of a `concealable` Move, as of any that rolls, offers to keep the step secret. Between
    sessions, the step of one that `looks_ahead` belongs to the next session, and starts as the GM's.
    """

    def register(rule: Callable[Concatenate[Draft, P], Move | None]) -> Action[P]:
        made = Action(
            rule,
            title,
            asks or {},
            in_session=in_session,
            review=review,
            secret=secret,
            scripted=scripted,
            lists=lists,
            listed=listed,
            concealable=concealable,
            looks_ahead=looks_ahead,
        )
        ACTIONS[made.id] = made
        return made

    return register


def between_sessions() -> Refusal:
    way_out = Offer(msg("Start the next session"), ACTIONS["start_session"](), resumes=True)
    return Refusal(msg("The session has ended. Start the next one first."), way_out=way_out)
