"""The tables of a campaign file, and the migrations between its versions. See docs/file-format.md."""

from collections.abc import Callable
from sqlite3 import Connection

from wyrdbook.domain.storage.database import APPLICATION_ID, pragma

MIGRATIONS: list[Callable[[Connection], None]] = []
"""The first takes version 1 to version 2, and so on. They all run in one transaction, after a backup."""

_TABLES = """
CREATE TABLE campaign (
    identity TEXT NOT NULL, base TEXT NOT NULL, checksum INTEGER NOT NULL,
    head INTEGER NOT NULL, last_step INTEGER NOT NULL
);
CREATE TABLE revisions (number INTEGER PRIMARY KEY, token INTEGER NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, depth INTEGER NOT NULL, standing TEXT NOT NULL,
    dropped_by INTEGER, aside INTEGER NOT NULL, time REAL NOT NULL, session INTEGER NOT NULL,
    action TEXT NOT NULL, who INTEGER NOT NULL, events TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX steps_by_standing ON steps (standing);
CREATE INDEX steps_by_session ON steps (session, standing);
CREATE TABLE appearances (who INTEGER NOT NULL, step INTEGER NOT NULL, PRIMARY KEY (who, step)) WITHOUT ROWID;
CREATE TABLE pictures (key TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE snapshots (step INTEGER PRIMARY KEY, depth INTEGER NOT NULL, version TEXT NOT NULL, state BLOB NOT NULL)
"""

_SEARCH_TABLES = """
CREATE TABLE {place}.search_status (wording TEXT NOT NULL, floor INTEGER NOT NULL);
INSERT INTO {place}.search_status VALUES ('', 0);
CREATE TABLE {place}.search_phrases (id INTEGER PRIMARY KEY, source TEXT, hint TEXT, UNIQUE (source, hint));
CREATE TABLE {place}.search_shapes (id INTEGER PRIMARY KEY, members TEXT UNIQUE);
CREATE TABLE {place}.search_casts (id INTEGER PRIMARY KEY, members TEXT UNIQUE);
CREATE TABLE {place}.search_entries (
    step INTEGER, audience INTEGER, shape INTEGER, named INTEGER, words TEXT, PRIMARY KEY (step, audience)
) WITHOUT ROWID
"""


def format_version() -> int:
    return len(MIGRATIONS) + 1


def create_tables(db: Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {format_version()}")
    for statement in _TABLES.split(";"):
        db.execute(statement)
    create_search_tables(db, "main")


def create_search_tables(db: Connection, place: str) -> None:
    for statement in _SEARCH_TABLES.format(place=place).split(";"):
        db.execute(statement)


def migrate(db: Connection) -> None:
    for migration in MIGRATIONS[pragma(db, "user_version") - 1 :]:
        migration(db)
    db.execute("DELETE FROM snapshots")
    db.execute("UPDATE search_status SET wording = ''")
    db.execute(f"PRAGMA user_version = {format_version()}")
