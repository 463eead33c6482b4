"""The stated limits, and the field types that scripts are checked against."""

import unicodedata
from collections.abc import Container, Sequence
from itertools import count
from typing import Annotated, TypeVar

from msgspec import Meta

from wyrdbook.domain.core.messages import msg, without_reordering
from wyrdbook.domain.core.refusals import bad_input

T = TypeVar("T")
MAX_CHARACTERS = 500
MAX_NAME = 200
MAX_TEXT_BYTES = 2**20
MAX_NUMBER = 1000
MAX_TALLY = 100_000
"""What a running total, such as Wounds or a level, can reach over many steps."""
MAX_PORTRAIT_BYTES = 20 * 2**20
MAX_PORTRAIT_PIXELS = 50_000_000
MAX_TABLE_ROWS = 10_000
MAX_STEP_ID = 2**53

Whole = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Count = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Amount = Annotated[int, Meta(ge=1, le=MAX_NUMBER)]
Filled = Annotated[str, Meta(pattern=r"\S")]


_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
"""The characters that show nothing, though Unicode calls them letters or symbols."""


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", without_reordering(name)).split())


def is_invisible(text: str) -> bool:
    """Whether a text holds nothing but spaces, accents and marks for the typesetter."""
    return all(letter in _BLANK_LETTERS or unicodedata.category(letter) in ("Cf", "Mn", "Zs") for letter in text)


def clean_name(name: str) -> str:
    """Tidy a name, and refuse it unless it is one line of up to 200 letters."""
    name = tidy_name(name)
    if is_invisible(name):
        raise bad_input(msg("A name can't be empty."))
    if len(name) > MAX_NAME:
        raise bad_input(
            msg("A name has at most {limit} letters; this one has {count}.", limit=MAX_NAME, count=len(name))
        )
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise bad_input(msg("A name can't hold control characters."))
    return name


def by_own_names(named: Sequence[tuple[str, T]]) -> dict[str, T]:
    """Key values by their names. A second one of some name is "Name 2"."""
    names, keyed = {name for name, _ in named}, dict[str, T]()
    for name, value in named:
        keyed[unused_name(name, names | keyed.keys()) if name in keyed else name] = value
    return keyed


def unused_name(name: str, taken: Container[str], *, numbered: bool = False) -> str:
    """Give a name that is not taken, adding the first free number if it is taken or must be `numbered`."""
    if name not in taken and not numbered:
        return name
    spares = (f"{name[: MAX_NAME - 6].rstrip()} {number}" for number in count(1 if numbered else 2))
    return next(spare for spare in spares if spare not in taken)


def check_text(text: str) -> str:
    try:
        size = len(text.encode())
    except UnicodeEncodeError:
        raise bad_input(msg("The text holds a broken character.")) from None
    if size > MAX_TEXT_BYTES:
        raise bad_input(msg("A text can be at most 1 MB long."))
    return text


def check_values(value: object) -> None:
    """Refuse plain data that holds an overlong text or a runaway number."""
    if isinstance(value, str):
        check_text(value)
    elif isinstance(value, int) and abs(value) > MAX_TALLY:
        raise bad_input(msg("A number can't pass {limit}.", limit=MAX_TALLY))
    elif isinstance(value, dict):
        check_values([part for key, part in value.items() if key != "entry_id"])
    elif isinstance(value, list | tuple):
        for part in value:
            check_values(part)
