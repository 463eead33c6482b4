"""A dictionary for things that register themselves under a permanent id."""

from typing import Any, TypeVar

T = TypeVar("T")


class UniqueKeys(dict[str, T]):
    """Taking a key twice is a programming error, and fails at once rather than change what old files mean."""

    def __setitem__(self, key: str, value: T) -> None:
        if self.get(key, value) is not value:
            raise ValueError(f"the id {key!r} is taken")
        super().__setitem__(key, value)

    def update(self, *mappings: Any, **named: T) -> None:
        for key, value in dict(*mappings, **named).items():
            self[key] = value
