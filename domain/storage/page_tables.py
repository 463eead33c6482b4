"""The tables that hold the Notebook's pages. A file that lacks them has no pages."""

import zlib
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import Any, NamedTuple

import msgspec

from wyrdbook.domain.notebook.pages import Notebook, NotebookPage

_TABLES = """
CREATE TABLE IF NOT EXISTS pages (
    id INTEGER PRIMARY KEY, writer INTEGER NOT NULL, save INTEGER NOT NULL, deleted INTEGER NOT NULL,
    checksum INTEGER NOT NULL, title TEXT NOT NULL, details TEXT NOT NULL, text TEXT NOT NULL, gm_text TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS page_writers (writer INTEGER PRIMARY KEY, saves INTEGER NOT NULL)
"""
_TEXTS = ", ".join(f"CAST({column} AS BLOB)" for column in ("title", "details", "text", "gm_text"))
_DETAILS = ("kind", "audience", "pinned", "former_titles", "person", "person_since", "shown_after")


class Stamp(NamedTuple):
    """Names one save of a page: the random id of the opening that made it, and its number among that one's saves."""

    writer: int
    save: int


class StoredPages(NamedTuple):
    notebook: Notebook
    stamps: Mapping[int, Stamp]
    """The latest save of each page, by the page's id."""
    writers: Mapping[int, int]
    """How many saves of each writer have gone into these pages."""
    damaged: frozenset[int] = frozenset()
    """The ids of the pages that don't match their checksums, and are given as far as they can be read."""

    def plus(self, page: NotebookPage, stamp: Stamp) -> "StoredPages":
        writers = {**self.writers, stamp.writer: max(stamp.save, self.writers.get(stamp.writer, 0))}
        return StoredPages(self.notebook.plus(page), {**self.stamps, page.id: stamp}, writers, self.damaged - {page.id})

    def minus(self, page_id: int) -> "StoredPages":
        kept = Notebook(page for page in self.notebook.by_id.values() if page.id != page_id)
        return self._replace(notebook=kept, damaged=self.damaged - {page_id})


NO_PAGES = StoredPages(Notebook(), {}, {})


def as_first_saved(pages: Iterable[NotebookPage]) -> StoredPages:
    """The pages of a new file, such as an imported campaign."""
    notebook = Notebook(pages)
    return StoredPages(notebook, dict.fromkeys(notebook.by_id, Stamp(0, 1)), {0: 1}) if notebook.by_id else NO_PAGES


def create(db: Connection) -> None:
    for statement in _TABLES.split(";"):
        db.execute(statement)


def _exist(db: Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = 'pages'").fetchone())


def writers(db: Connection) -> dict[int, int]:
    return dict(db.execute("SELECT writer, saves FROM page_writers")) if _exist(db) else {}


def read(db: Connection) -> StoredPages:
    if not _exist(db):
        return NO_PAGES
    pages, stamps, damaged = [], {}, set()
    for key, writer, save, deleted, checksum, *stored in db.execute(
        f"SELECT id, writer, save, deleted, checksum, {_TEXTS} FROM pages"
    ):
        parts = [part or b"" for part in stored]
        title, details, text, gm_text = (part.decode(errors="replace") for part in parts)
        fields: dict[str, Any] = {"id": key, "title": title, "text": text, "gm_text": gm_text, "deleted": bool(deleted)}
        if _checksum(parts) == checksum:
            fields |= msgspec.json.decode(details)
        else:
            # Its audience can't be trusted, so it has the default one, which is the GM.
            damaged.add(key)
        pages.append(msgspec.convert(fields, NotebookPage))
        stamps[key] = Stamp(writer, save)
    return StoredPages(Notebook(pages), stamps, writers(db), frozenset(damaged))


def checksums_hold(db: Connection) -> bool:
    rows = db.execute(f"SELECT checksum, {_TEXTS} FROM pages") if _exist(db) else ()
    return all(_checksum(part or b"" for part in parts) == checksum for checksum, *parts in rows)


def _checksum(parts: Iterable[bytes]) -> int:
    return zlib.crc32(b"\0".join(parts))


def write(db: Connection, page: NotebookPage, stamp: Stamp) -> None:
    details = msgspec.json.encode({name: getattr(page, name) for name in _DETAILS}).decode()
    texts = page.title, details, page.text, page.gm_text
    row = page.id, *stamp, page.deleted, _checksum(text.encode() for text in texts), *texts
    db.execute("INSERT OR REPLACE INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    _count(db, stamp)


def _count(db: Connection, stamp: Stamp) -> None:
    db.execute(
        "INSERT INTO page_writers VALUES (?, ?) ON CONFLICT (writer) DO UPDATE SET saves = max(saves, ?2)", stamp
    )


def erase(db: Connection, page_id: int, stamp: Stamp) -> None:
    _count(db, stamp)
    db.execute("DELETE FROM pages WHERE id = ?", (page_id,))


def fill(db: Connection, stored: StoredPages) -> None:
    db.executemany("INSERT INTO page_writers VALUES (?, ?)", stored.writers.items())
    for page in stored.notebook.by_id.values():
        write(db, page, stored.stamps[page.id])


def count_missing(db: Connection, other: Connection) -> int:
    """How many pages of the `other` file hold writing that never reached this one. Deleted pages don't count."""
    known = writers(db)
    if includes(known, writers(other)):
        return 0
    stamps = other.execute("SELECT writer, save FROM pages WHERE NOT deleted")
    return sum(save > known.get(writer, 0) for writer, save in stamps)


def includes(saves: Mapping[int, int], others: Mapping[int, int]) -> bool:
    """Whether one count of saves by writer takes in every save of another."""
    return all(saves.get(writer, 0) >= count for writer, count in others.items())
