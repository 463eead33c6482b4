"""A dictionary for things that register themselves under a permanent id."""

from typing import Any, TypeVar

T = TypeVar("T")


class UniqueKeys(dict[str, T]):
    """A dictionary that refuses a key which is taken, since reusing one would change what old files mean."""

    def __setitem__(self, key: str, value: T) -> None:
        if self.get(key, value) is not value:
            raise ValueError(f"the id {key!r} is taken")
        super().__setitem__(key, value)

    def update(self, *mappings: Any, **named: T) -> None:
        for key, value in dict(*mappings, **named).items():
            self[key] = value
