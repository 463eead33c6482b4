"""How a stored record says which of its fields the players may see."""

from typing import NamedTuple


class FieldClasses(NamedTuple):
    """The names of a record's fields, separated by spaces. A test fails for a field that is in neither list."""

    public: str = ""
    gm: str = ""


WHOLLY_PUBLIC = FieldClasses(public="*")
"""Marks a record as public with all that is inside it. It is for rules, which the whole table plays by."""
