"""What the rules say, kept untranslated until it reaches a reader."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from msgspec import Struct

_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")

_QUOTED = 60


class Message(Struct, frozen=True):
    """An English source text with {placeholders}; `%n` in it picks a plural form by the argument `n`."""

    source: str
    arguments: tuple[tuple[str, "Text | int"], ...] = ()
    hint: str = ""


class Joined(Struct, frozen=True):
    parts: tuple["Text", ...]
    separator: str


Text: TypeAlias = str | Message | Joined
"""A plain `str` is the user's own text, and is never translated."""


def msg(source: str, /, *, hint: str = "", **arguments: Text | int) -> Message:
    """Mark a literal for translation. A `hint` tells apart texts that only English spells alike."""
    return Message(source, tuple(arguments.items()), hint)


def join(parts: Iterable[Text | None], separator: str = ", ") -> Text:
    kept = tuple(part for part in parts if part)
    return Joined(kept, separator) if kept else ""


def dotted(*parts: Text | None) -> Text:
    return join(parts, " · ")


def spaced(*parts: Text | None) -> Text:
    return join(parts, " ")


def abridged(text: str, most: int) -> str:
    """The first `most` letters of a text, with an ellipsis if there were more."""
    return text if len(text) <= most else text[:most] + "…"


def excerpt(value: object) -> str:
    """Quote the start of a value for a message, without unprintable characters."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: _QUOTED + 1])
    return abridged(text, _QUOTED)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def fold(text: str) -> str:
    """The form in which texts are compared for search: no case, no accents or stress marks, and ё is е."""
    folded = text.casefold()
    return folded if folded.isascii() else folded.translate(_unaccented())


@cache
def _unaccented() -> dict[int, str | None]:
    latin = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x250)}
    return {**latin, ord("ё"): "е", 0x300: None, 0x301: None}


def without_reordering(text: str) -> str:
    """Drops the invisible marks that would reverse whatever follows the text, the app's own words included."""
    return text if text.isascii() else _REORDERING.sub("", text)


def from_system_text(text: str) -> str:
    """Reads as UTF-8 whatever bytes of a file name or an argument the locale could not decode."""
    try:
        return text.encode(errors="surrogateescape").decode(errors="replace")
    except UnicodeEncodeError:
        return text.encode(errors="replace").decode()
