"""A cache of what each live step's entry says, in no language: its phrases, whom it names, and the players' words.

Steps that use the same phrases share a shape, and those that name the same characters share a cast, so a query is
matched against a few thousand of these and each step costs it only two numbers and a short text. It holds
what the GM reads, as it was first written; search.py judges who may read it now.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from functools import cache
from sqlite3 import Connection

from msgspec.structs import asdict

from wyrdbook import __version__
from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.locations import TRANSLATIONS
from wyrdbook.domain.core.messages import Joined, Text, fold
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.journal.entries import Entry, word_step
from wyrdbook.domain.storage import history
from wyrdbook.domain.storage.database import integer

_ID_MARK = re.compile(r"\x00(\d{1,9})\x00", re.ASCII)
BATCH = 500


def plain_words(text: str) -> list[str]:
    return fold(unicodedata.normalize("NFC", text)).replace("−", "-").replace("\0", " ").split()


@cache
def wording() -> str:
    """Return a fingerprint of the app's texts. The index is rebuilt when it changes."""
    catalogs = sorted(TRANSLATIONS.glob("*.qm"))
    return f"{__version__} {zlib.crc32(b''.join(catalog.read_bytes() for catalog in catalogs))}"


def is_current(db: Connection) -> bool:
    return bool(db.execute("SELECT wording FROM search_status").fetchone() == (wording(),))


def is_complete(db: Connection) -> bool:
    return bool(db.execute("SELECT wording, floor FROM search_status").fetchone() == (wording(), 0))


def discard(db: Connection) -> None:
    db.execute("UPDATE search_status SET wording = ''")


def restart(db: Connection, floor: int = history.BEYOND) -> None:
    """Empty the index. Steps below `floor` are yet to be added."""
    for table in ("entries", "shapes", "casts", "phrases"):
        db.execute(f"DELETE FROM search_{table}")
    db.execute("UPDATE search_status SET wording = ?, floor = ?", (wording(), floor))


def extend(db: Connection, campaign: Campaign) -> bool:
    """Index one more batch of steps, newest first, so that saving never waits for long. True when none is left."""
    if not is_current(db):
        restart(db)
    steps = history.newest(db, integer(db, "SELECT floor FROM search_status"), BATCH)
    add(db, steps, campaign)
    db.execute("UPDATE search_status SET floor = ?", (steps[-1].id if len(steps) == BATCH else 0,))
    return len(steps) < BATCH


def remove(db: Connection, step: Step) -> None:
    db.execute("DELETE FROM search_entries WHERE step = ?", (step.id,))


def add(db: Connection, steps: Iterable[Step], campaign: Campaign) -> None:
    if not is_current(db):
        discard(db)
        return

    @cache
    def interned(table: str, columns: str, *values: str) -> int:
        marks = ", ".join("?" * len(values))
        db.execute(f"INSERT OR IGNORE INTO {table} ({columns}) VALUES ({marks})", values)
        return integer(db, f"SELECT id FROM {table} WHERE ({columns}) = ({marks})", *values)

    def set_id(table: str, members: Iterable[int]) -> int:
        return interned(table, "members", " ".join(map(str, sorted(members))))

    nameless = _Nameless(**asdict(campaign))
    for step in (step for step in steps if not step.joined):
        phrases, text = phrases_and_words(word_step(step, nameless))
        shape = set_id("search_shapes", (interned("search_phrases", "source, hint", *each) for each in phrases))
        cast = set_id("search_casts", set(map(int, _ID_MARK.findall(text))))
        words = " ".join(dict.fromkeys(plain_words(_ID_MARK.sub(" ", text))))
        db.execute("REPLACE INTO search_entries VALUES (?, ?, ?, ?)", (step.id, shape, cast, words))


class _Nameless(Campaign, frozen=True, kw_only=True):
    """A campaign that gives ids in place of names, so that the index stays right when someone is renamed."""

    def name_of(self, who: int) -> str:
        return Campaign.name_of(self, who) and f"\0{who}\0"


def phrases_and_words(entry: Entry) -> tuple[set[tuple[str, str]], str]:
    """Split an entry into its translated phrases, as sources and hints, and its other words. Its note is left out."""
    phrases: set[tuple[str, str]] = set()
    written = [str(face.value) for line in entry.lines for face in line.dice]
    waiting: list[Text | int] = [entry.title, entry.actor, *(t for line in entry.lines for t in (line.lead, line.text))]
    waiting += (sentence.text for sentence in entry.story.sentences)
    while waiting:
        text = waiting.pop()
        if isinstance(text, str | int):
            written.append(str(text))
        elif isinstance(text, Joined):
            waiting += text.parts
        else:
            phrases.add((text.source, text.hint))
            waiting += (value for _, value in text.arguments)
    return phrases, " ".join(written)
