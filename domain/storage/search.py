"""Searches the journal, in every language at once, with the help of the index."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from sqlite3 import Connection

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.language import LANGUAGES, template
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import Narrator
from wyrdbook.domain.storage import history
from wyrdbook.domain.storage.search_index import phrases_and_words, plain_words

_PLACEHOLDER = re.compile(r"\{\w*\}|%n")
_WORDS_IN_SQL = 16
"""SQLite limits the size of a statement, so only so many of a pasted paragraph's words narrow the search."""


def find(
    db: Connection, campaign: Campaign, words: list[str], who: int, before: int | None, limit: int, secrets: bool
) -> list[Step]:
    """Find the steps that hold all the words. The index gives candidates, and each is checked as it reads now."""
    narrator = Narrator(campaign, Audience.GM if secrets else Audience.EVERYONE)

    def matches(step: Step) -> bool:
        if (entry := narrator.entry(step)) is None:
            return False
        phrases, text = phrases_and_words(entry)
        searchable = " ".join([_plain(text), _plain(entry.note), *(_phrase_words(*phrase) for phrase in phrases)])
        return all(word in searchable for word in words)

    # A longer word is likelier to rule a step out.
    candidates = _candidates(db, campaign, sorted(set(words), key=len, reverse=True)[:_WORDS_IN_SQL], who, before)
    return list(islice((step for key in candidates if (step := history.by_id(db, key)) and matches(step)), limit))


def _candidates(db: Connection, campaign: Campaign, words: list[str], who: int, before: int | None) -> Iterator[int]:
    phrases = {
        str(key): _phrase_words(source, hint) for key, source, hint in db.execute("SELECT * FROM search_phrases")
    }
    people = (*campaign.characters, *campaign.offstage, *(foe.id for foe in campaign.foes))
    names = {str(key): _plain(campaign.name_of(key)) for key in people}
    later = [*campaign.step_notes.items(), *((key, change.text) for key, change in campaign.amendments.items())]
    notes = [(key, _plain(text)) for key, text in later if text]

    @cache
    def sets_in(table: str) -> list[tuple[int, str]]:
        return db.execute(f"SELECT id, members FROM {table}").fetchall()

    def holding(table: str, wanted: set[str]) -> list[int]:
        return [key for key, members in sets_in(table) if not wanted.isdisjoint(members.split())] if wanted else []

    def condition(word: str) -> str:
        holders = {
            "shape": holding("search_shapes", {key for key, text in phrases.items() if word in text}),
            "named": holding("search_casts", {key for key, name in names.items() if word in name}),
            "+step": [key for key, note in notes if word in note],
        }
        tests = [f"{column} IN ({','.join(str(int(key)) for key in keys)})" for column, keys in holders.items() if keys]
        return f"({' OR '.join([*tests, 'instr(words, ?)'])})"

    tests = [f"step < {history.BEYOND if before is None else before:d}", *map(condition, words)]
    if who != NOBODY:
        tests.append(f"EXISTS (SELECT 1 FROM appearances a WHERE a.who = {who:d} AND a.step = e.step)")
    query = f"SELECT step FROM search_entries e WHERE {' AND '.join(tests)} ORDER BY step DESC"
    return (step for (step,) in db.execute(query, words))


def _plain(text: str) -> str:
    return " ".join(plain_words(text))


@cache
def _phrase_words(source: str, hint: str) -> str:
    """A phrase in every language and plural form, without its placeholders."""
    counts = (1, 2, 5) if "%n" in source else (-1,)
    forms = {template(language, source, hint, count) for language in LANGUAGES for count in counts}
    return _plain(_PLACEHOLDER.sub(" ", " ".join(forms)))
