"""A game's list of its actions, which is known without loading their rules."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, Concatenate, ParamSpec

from wyrdbook.domain.core.actions import ACTIONS, Action, ListFinder
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.questions import Move

_P = ParamSpec("_P")


class _Announced(Action[...]):
    """It holds what the journal needs. Asking for anything else imports the rule, which fills in the rest."""

    def __init__(self, action_id: str, title: Text, module: str, secret: bool) -> None:
        self.id, self.title, self.secret, self.listed, self._module = action_id, title, secret, True, module

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_"):
            import_module(self._module)
        return object.__getattribute__(self, name)


class Catalog:
    """`catalog.make_camp` is the action of that id. Calling it with named arguments loads nothing."""

    def __init__(self, package: str) -> None:
        self._package = package

    def announce(self, module: str, *, secret: bool = False, **titles: Text) -> None:
        """Name the actions whose rules are in one module of the package."""
        for action_id, title in titles.items():
            ACTIONS[action_id] = _Announced(action_id, title, f"{self._package}.{module}", secret)

    def rule(
        self,
        *,
        asks: Mapping[str, Any] | None = None,
        in_session: bool = False,
        review: bool = False,
        scripted: bool = True,
        lists: Mapping[str, ListFinder] | None = None,
        concealable: bool = False,
    ) -> Callable[[Callable[Concatenate[Draft, _P], Move | None]], Action[_P]]:
        """Give an announced action its rule. The options are those of `action`."""

        def complete(rule: Callable[Concatenate[Draft, _P], Move | None]) -> Action[_P]:
            made: Action[Any] = ACTIONS[rule.__name__]
            if "rule" in vars(made):
                raise ValueError(f"the id {made.id!r} is taken")
            Action.__init__(
                made,
                rule,
                made.title,
                asks or {},
                in_session=in_session,
                review=review,
                secret=made.secret,
                scripted=scripted,
                lists=lists,
                concealable=concealable,
            )
            return made

        return complete

    def __getattr__(self, action_id: str) -> Action[...]:
        if action_id not in ACTIONS:
            raise AttributeError(action_id)
        return ACTIONS[action_id]
