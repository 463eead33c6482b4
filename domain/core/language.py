"""Translates messages into words, through the compiled .ts files."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from wyrdbook.domain.core.locations import TRANSLATIONS
from wyrdbook.domain.core.messages import Joined, Message, Text, number, without_reordering

if TYPE_CHECKING:
    from PySide6.QtCore import QTranslator

LANGUAGES = {"en": "English", "ru": "Русский"}
CONTEXT = "Wyrdbook"

_chosen = "en"
_borrowed: ContextVar[str | None] = ContextVar("language", default=None)


def system_language() -> str:
    if sys.platform == "linux":
        # What QLocale would read, without the time that PySide takes to list its 800 languages and lands.
        locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
        tags = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    else:
        from PySide6.QtCore import QLocale

        tags = QLocale.system().uiLanguages()
    return next((code for tag in tags if (code := re.split(r"[-_.@]", tag)[0]) in LANGUAGES), "en")


def current_language() -> str:
    return _borrowed.get() or _chosen


def set_language(language: str) -> None:
    global _chosen
    _chosen = language


@contextmanager
def using_language(language: str) -> Iterator[None]:
    """Use another language for a while, in this thread alone."""
    token = _borrowed.set(language)
    try:
        yield
    finally:
        _borrowed.reset(token)


@cache
def translator(language: str) -> "QTranslator":
    # The rules need no Qt until someone has to read them.
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    translator.load(str(TRANSLATIONS / f"wyrdbook_{language}.qm"))
    return translator


@lru_cache(maxsize=4096)
def template(language: str, source: str, hint: str = "", count: int = -1) -> str:
    """A source text in a language, with its placeholders still open."""
    return translator(language).translate(CONTEXT, source, hint or None, count) or source


def words(text: Text) -> str:
    if isinstance(text, str):
        return without_reordering(text)
    if isinstance(text, Joined):
        return text.separator.join(map(words, text.parts))
    arguments = dict(text.arguments)
    count = arguments.get("n")
    plural = abs(count) if isinstance(count, int) and "%n" in text.source else -1
    pattern = template(current_language(), text.source, text.hint, plural).replace("%n", "{n}")
    return pattern.format_map({key: number(v) if isinstance(v, int) else words(v) for key, v in arguments.items()})


def tr(source: str, /, *, hint: str = "", **arguments: Text | int) -> str:
    """Translate a literal at once, for a text that is shown straight away."""
    return words(Message(source, tuple(arguments.items()), hint))


def as_user_text(message: Text) -> str:
    """Put a message into words that become the user's own text, such as the name of a ready-made sword."""

    return words(message)
