"""Turning a query into phrases, names and notes through both languages, and scanning the index for them."""

import re
from collections.abc import Iterable
from functools import cache
from sqlite3 import Connection

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.character import NOBODY
from wyrdbook.domain.language import LANGUAGES, template
from wyrdbook.domain.steps import Step
from wyrdbook.domain.storage import history
from wyrdbook.domain.storage.search_index import GM, PLAYERS, plain_words

_PLACEHOLDER = re.compile(r"\{\w*\}|%n")
_WORDS_IN_SQL = 16
"""SQLite limits the size of a statement, so a pasted paragraph is narrowed down in rounds."""


def find(
    db: Connection, campaign: Campaign, words: list[str], who: int, before: int | None, limit: int, secrets: bool
) -> list[Step]:
    phrases = {str(key): _said(source, hint) for key, source, hint in db.execute("SELECT * FROM search_phrases")}
    names = {str(key): _plain(campaign.name_of(key)) for key in (*campaign.characters, *(f.id for f in campaign.foes))}
    notes = {key: _plain(note) for key, note in campaign.step_notes.items()}
    shapes, casts = _Sets(db, "search_shapes"), _Sets(db, "search_casts")

    def condition(word: str) -> str:
        holders = {
            "shape": shapes.holding({key for key, text in phrases.items() if word in text}),
            "named": casts.holding({key for key, name in names.items() if word in name}),
            "+step": [key for key, note in notes.items() if word in note],
        }
        tests = [f"{column} IN ({_listed(keys)})" for column, keys in holders.items() if keys]
        return f"({' OR '.join([*tests, 'instr(words, ?)'])})"

    scope = f"audience & {GM if secrets else PLAYERS}"
    if who != NOBODY:
        scope += f" AND EXISTS (SELECT 1 FROM appearances a WHERE a.who = {who:d} AND a.step = e.step)"
    # A longer word is likelier to rule a step out.
    words = sorted(set(words), key=len, reverse=True)
    found: list[int] = []
    for start in range(0, len(words), _WORDS_IN_SQL):
        some, last_round = words[start : start + _WORDS_IN_SQL], start + _WORDS_IN_SQL >= len(words)
        among = f"step IN ({_listed(found)})" if start else f"step < {history.BEYOND if before is None else before:d}"
        query = f"""SELECT step FROM search_entries e WHERE {among} AND {" AND ".join(map(condition, some))}
            AND {scope} ORDER BY step DESC LIMIT ?"""
        found = [step for (step,) in db.execute(query, (*some, limit if last_round else -1))]
        if not found:
            break
    return [step for key in found if (step := history.by_id(db, key))]


class _Sets:
    """The shapes or the casts, read only if some word needs them."""

    def __init__(self, db: Connection, table: str) -> None:
        self._unread = db.execute(f"SELECT id, members FROM {table}")
        self._sets: list[tuple[int, str]] = []

    def holding(self, wanted: set[str]) -> list[int]:
        if not wanted:
            return []
        self._sets += self._unread
        return [key for key, members in self._sets if not wanted.isdisjoint(members.split())]


def _listed(keys: Iterable[int]) -> str:
    return ",".join(map(str, map(int, keys)))


def _plain(text: str) -> str:
    return " ".join(plain_words(text))


@cache
def _said(source: str, hint: str) -> str:
    """A phrase in every language and plural form, without its placeholders."""
    counts = (1, 2, 5) if "%n" in source else (-1,)
    forms = {template(language, source, hint, count) for language in LANGUAGES for count in counts}
    return _plain(_PLACEHOLDER.sub(" ", " ".join(forms)))
