"""Which campaign a file holds and how far it has got, to tell new steps from a swapped file."""

import os
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from msgspec import Struct

from wyrdbook.domain.storage import page_tables
from wyrdbook.domain.storage.database import APPLICATION_ID, peek, pragma
from wyrdbook.domain.storage.problems import CampaignProblem, CorruptData, Diverged, Empty, Newer, Replaced
from wyrdbook.domain.storage.schema import format_version


class Revision(Struct, frozen=True):
    """Names a file's state after any change. Copies that were played apart differ in their tokens."""

    identity: str
    number: int
    token: int


def new_identity() -> str:
    return os.urandom(16).hex()


def identity(db: Connection) -> str:
    row = db.execute("SELECT identity FROM campaign").fetchone()
    # It names a folder of backups, so it may hold nothing but letters and digits.
    if not row or not isinstance(row[0], str) or not (row[0].isascii() and row[0].isalnum()):
        raise CorruptData
    return row[0]


def identity_at(path: Path) -> str | None:
    """The identity of the campaign at a path, or None if no campaign can be read there."""
    with suppress(CampaignProblem):
        return peek(path, identity)
    return None


def current(db: Connection) -> Revision:
    if not (row := db.execute("SELECT number, token FROM revisions ORDER BY number DESC LIMIT 1").fetchone()):
        raise CorruptData
    return Revision(identity(db), *row)


def advance(db: Connection) -> Revision:
    db.execute("INSERT INTO revisions (token) VALUES (?)", (int.from_bytes(os.urandom(6), signed=True),))
    return current(db)


def has_passed(db: Connection, revision: Revision) -> bool:
    """Whether the file is at that revision, or at a later one that follows from it."""
    row = db.execute("SELECT token FROM revisions WHERE number = ?", (revision.number,)).fetchone()
    return bool(row == (revision.token,))


def has_step(db: Connection, step_id: int, time: float) -> bool:
    """Whether the file holds that step, be it live, undone or dropped. Copies that parted share ids but not times."""
    return bool(db.execute("SELECT 1 FROM steps WHERE id = ? AND time = ?", (step_id, time)).fetchone())


def holds_all_of(db: Connection, other: Connection) -> bool:
    """Whether the file holds every step of the `other` one, and all that was written on its pages."""
    return holds_steps_of(db, other) and not page_tables.count_missing(db, other)


def holds_steps_of(db: Connection, other: Connection) -> bool:
    """Whether the file holds every step of the `other` one. Steps are only ever added, so the last one decides."""
    last = other.execute("SELECT id, time FROM steps ORDER BY id DESC LIMIT 1").fetchone()
    return has_passed(db, current(other)) or not last or has_step(db, *last)


def check_continues(db: Connection, path: Path, known: Revision) -> None:
    """Raise a CampaignProblem unless the file is at the known revision, or at a later one that follows from it."""
    if pragma(db, "application_id") != APPLICATION_ID:
        raise Replaced(path) if path.stat().st_size else Empty(path)
    if (version := pragma(db, "user_version")) != format_version():
        raise Newer(path) if version > format_version() else Diverged(path)
    if current(db).identity != known.identity:
        raise Replaced(path)
    if not has_passed(db, known):
        raise Diverged(path)
