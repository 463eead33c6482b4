"""The register of everything that can become a step. The window and scripts start Moves through it alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Concatenate, Generic, ParamSpec, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.field_events import value_at
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.overruling import HealthLedger, Ruling
from wyrdbook.domain.core.past import Journal
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.unique_keys import UniqueKeys

P = ParamSpec("P")
ListFinder: TypeAlias = str | Callable[[Campaign, Mapping[str, Any]], Sequence[Any]]
"""Where to find a list: a field of the character `who`, a dotted path in the campaign, or a function."""


@dataclass(frozen=True, eq=False)
class action:
    """The decorator that makes a rule an action. The function's name is its permanent id, in scripts and in files.

    A script's fields are the function's parameters and the keys of its questions.
    """

    title: Text
    _: KW_ONLY
    asks: Mapping[str, Any] = field(default_factory=dict)
    """The types of the script fields that are read only if the Move comes to ask for them."""
    lists: Mapping[str, ListFinder] = field(default_factory=dict)
    """For each parameter that is an index, the list that it counts in."""
    scripted: bool = True
    """Scripts may use it."""
    in_session: bool = False
    """It rolls dice, so it is refused between sessions."""
    review: bool = False
    """Its wizard stops after the last roll, to show what will change."""
    passes_time: bool = False
    """After it, it is too late for a roll that is still waiting."""
    lapses: Text = ""
    """If set, its wizard closes with these words once it could no longer be begun, even though dice have fallen."""
    leaves_rolls_waiting: bool = False
    """It rolls without first applying the rolls that are waiting, as a reroll must."""
    backs_up: bool = False
    """A backup is made after it."""

    secret: bool = False
    """Its steps are always the GM's."""
    concealable: bool = False
    """Its wizard offers to keep the step secret, as that of any Move which rolls does."""
    looks_ahead: bool = False
    """Between sessions its step belongs to the next one, and starts as the GM's."""

    listed: bool = True
    """Its steps have entries of their own in the journal. One that only amends another has none."""
    clicked: bool = False
    """One click on a track makes it, so the journal runs repeats of it together."""
    retitled: Mapping[str, Text] = field(default_factory=dict)
    """By saying: a better title for a step in which that is said."""
    urgent: bool = False
    """When it is due, the latest entry of the journal offers it as well as the sheet."""
    memorable: bool = False
    """The recap lists its steps."""
    correction: bool = False
    """The recap doesn't count what it changes."""

    def __call__(self, rule: Callable[Concatenate[Draft, P], Move | None]) -> "Action[P]":
        ACTIONS[rule.__name__] = made = Action(rule, self)
        return made


class Action(Generic[P]):
    """A registered Move. Calling it makes an Intent, and another Move can delegate to its `rule`."""

    def __init__(self, rule: Callable[Concatenate[Draft, P], Move | None], traits: action) -> None:
        self.id, self.title, self.rule, self.traits = rule.__name__, traits.title, rule, traits

    def __call__(self, *arguments: P.args, **named: P.kwargs) -> "Intent":
        return Intent(self, {**dict(zip(self.rule.__code__.co_varnames[1:], arguments, strict=False)), **named})


class Intent(Struct, frozen=True):
    """An action with its arguments, not yet begun."""

    action: Action[...]
    arguments: dict[str, Any]
    secret: bool | None = None
    """Whether its step will be the GM's, if the table has said so. Otherwise secrets.py decides."""
    entry_ids: dict[str, int] = {}
    """For the arguments that are places in a list, the entries that they stand for, wherever those have moved."""
    rulings: tuple[Ruling, ...] = ()
    """The HP and Wounds that the table has overruled."""
    suggested: dict[str, Any] = {}
    """By a question's key, the answers with which the wizard's first page opens. The player can change them."""
    earlier: dict[str, Any] = {}
    """The answers and the dice with which the Move was played before it was taken back. See played.py."""
    journal: Journal | None = None
    """The campaign's journal, which whoever begins the Move supplies."""

    def suggesting(self, **answers: Any) -> "Intent":
        return replace(self, suggested=answers)

    def pinned(self, campaign: Campaign) -> "Intent":
        """Tie the intent's indexes to the entries that they point at in `campaign`, wherever those move later."""
        found = {}
        for name in self.action.traits.lists:
            entries, place = self._list(campaign, name), self.arguments.get(name)
            if isinstance(place, int) and 1 <= place <= len(entries):
                found[name] = getattr(entries[place - 1], "entry_id", 0)
        return replace(self, entry_ids={name: key for name, key in found.items() if key} | self.entry_ids)

    def same_move(self, other: "Intent") -> bool:
        return (self.action, self.arguments | self.entry_ids) == (other.action, other.arguments | other.entry_ids)

    def _list(self, campaign: Campaign, argument: str) -> Sequence[Any]:
        finder = self.action.traits.lists[argument]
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
        if self.action.traits.in_session and not draft.campaign.in_session:
            raise between_sessions()
        who = self.arguments.get("who", NOBODY)
        draft.actor = draft.actor or (who if who in draft.campaign.characters else NOBODY)
        draft.health, draft.journal = HealthLedger(self.rulings), self.journal
        places = {name: self._place(draft.campaign, name) for name in self.entry_ids}
        yield from self.action.rule(draft, **self.arguments | places) or ()


ACTIONS = UniqueKeys[Action[...]]()
DICE_FIELDS = ("dice", "damage_dice", "effect_dice", "defence_dice")
_NO_TRAITS = action("")


def traits_of(action_id: str) -> action:
    """The traits of a stored step's action. One that this release doesn't know has the defaults."""
    return ACTIONS[action_id].traits if action_id in ACTIONS else _NO_TRAITS


def between_sessions() -> Refusal:
    way_out = Offer(msg("Start the next session"), ACTIONS["start_session"](), resumes=True)
    return Refusal(msg("The session has ended. Start the next one first."), way_out=way_out)
