"""Functions and classes that are imported when they are first called, which keeps start-up short."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from operator import attrgetter
from typing import Any


class OnDemand:
    def __init__(self, module: str, name: str) -> None:
        self.module, self._name = module, name

    @cached_property
    def target(self) -> Any:
        return attrgetter(self._name)(import_module(self.module))

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.target(*arguments, **named)


def on_demand_from(package: str) -> Callable[[str], OnDemand]:
    """Gives a function that takes `module:name`, with the module named from `package`."""

    def later(place: str) -> OnDemand:
        module, _, name = place.partition(":")
        return OnDemand(f"{package}.{module}", name)

    return later
