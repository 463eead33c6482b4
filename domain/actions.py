"""The register of everything that can become a step. The window and scripts start Moves through it alike."""

from collections.abc import Callable, Mapping
from typing import Any, Concatenate, Generic, ParamSpec

from msgspec import Struct

from wyrdbook.domain.character import NOBODY
from wyrdbook.domain.draft import Draft
from wyrdbook.domain.messages import Text, msg
from wyrdbook.domain.questions import Move
from wyrdbook.domain.refusals import Refusal

P = ParamSpec("P")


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
    ) -> None:
        self.id = rule.__name__
        self.rule = rule
        self.title = title
        self.asks = asks
        self.in_session = in_session
        self.review = review
        self.secret = secret
        self.scripted = scripted

    def __call__(self, *arguments: P.args, **named: P.kwargs) -> "Intent":
        names = self.rule.__code__.co_varnames[1:]
        return Intent(self, {**dict(zip(names, arguments, strict=False)), **named})


class Intent(Struct, frozen=True):
    """An action with its arguments, not yet begun."""

    action: Action[...]
    arguments: dict[str, Any]

    def play(self, draft: Draft) -> Move:
        if self.action.in_session and not draft.campaign.in_session:
            raise between_sessions()
        who = self.arguments.get("who", NOBODY)
        draft.actor = draft.actor or (who if who in draft.campaign.characters else NOBODY)
        yield from self.action.rule(draft, **self.arguments) or ()


class Offer(Struct, frozen=True):
    """Something that the window may put on a button."""

    label: Text
    intent: Intent


ACTIONS: dict[str, Action[...]] = {}


def action(
    title: Text,
    *,
    asks: Mapping[str, Any] | None = None,
    in_session: bool = False,
    review: bool = False,
    secret: bool = False,
    scripted: bool = True,
) -> Callable[[Callable[Concatenate[Draft, P], Move | None]], Action[P]]:
    """Register a Move. The function's name is its permanent id, in scripts and in campaign files.

    A script's fields are the function's parameters and the keys of its questions. `asks` gives the types of those
    that are read only if the Move comes to ask. A Move that rolls dice is `in_session`; with `review` its wizard
    stops after the last roll to show what will change; the journal keeps a `secret` one for the GM.
    """

    def register(rule: Callable[Concatenate[Draft, P], Move | None]) -> Action[P]:
        made = Action(rule, title, asks or {}, in_session=in_session, review=review, secret=secret, scripted=scripted)
        ACTIONS[made.id] = made
        return made

    return register


def between_sessions() -> Refusal:
    way_out = Offer(msg("Start the next session"), ACTIONS["start_session"]())
    return Refusal(msg("The session has ended. Start the next one first."), way_out=way_out)
