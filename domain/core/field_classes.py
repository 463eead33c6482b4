"""How a stored record says which of its fields the players may see."""

from typing import NamedTuple


class FieldClasses(NamedTuple):
    """The names of a record's fields, separated by spaces. A test fails for a field that is in neither list."""

    public: str = ""
    gm: str = ""


WHOLLY_PUBLIC = FieldClasses(public="*")
"""For the text of rules, which the whole table plays by. It covers all the records inside it too."""
