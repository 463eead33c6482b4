"""The tables of a campaign file, and the migrations between its versions. See docs/file-format.md."""

from collections.abc import Callable
from sqlite3 import Connection

from wyrdbook.domain.storage import page_tables
from wyrdbook.domain.storage.database import APPLICATION_ID, pragma
from wyrdbook.domain.storage.encoding import decode_plain, encode
from wyrdbook.domain.storage.upgrade import step_upgrader, upgrade_record

_TABLES = """
CREATE TABLE campaign (
    identity TEXT NOT NULL, base TEXT NOT NULL, checksum INTEGER NOT NULL,
    head INTEGER NOT NULL, last_step INTEGER NOT NULL
);
CREATE TABLE revisions (number INTEGER PRIMARY KEY, token INTEGER NOT NULL);
CREATE TABLE steps (
    id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, depth INTEGER NOT NULL, standing TEXT NOT NULL,
    dropped_by INTEGER, aside INTEGER NOT NULL, time REAL NOT NULL, session INTEGER NOT NULL,
    action TEXT NOT NULL, who INTEGER NOT NULL, events TEXT NOT NULL, checksum INTEGER NOT NULL,
    joined INTEGER NOT NULL DEFAULT 0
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
CREATE TABLE {place}.search_entries (step INTEGER PRIMARY KEY, shape INTEGER, named INTEGER, words TEXT)
"""


def group_typing(db: Connection) -> None:
    """Add the column that joins typed text to the step before it. Version 1 deleted that step instead."""
    db.execute("ALTER TABLE steps ADD COLUMN joined INTEGER NOT NULL DEFAULT 0")


def add_pages(db: Connection) -> None:
    """Add the tables of the Notebook."""
    page_tables.create(db)


MIGRATIONS: list[Callable[[Connection], None]] = [group_typing, add_pages]
"""Changes to the tables: the first takes version 1 to version 2, and so on. The records are left to upgrade.py."""


def format_version() -> int:
    return len(MIGRATIONS) + 1


def create_tables(db: Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {format_version()}")
    for statement in _TABLES.split(";"):
        db.execute(statement)
    page_tables.create(db)
    create_search_tables(db, "main")


def create_search_tables(db: Connection, place: str) -> None:
    for statement in _SEARCH_TABLES.format(place=place).split(";"):
        db.execute(statement)


def migrate(db: Connection) -> None:
    """Upgrade the tables and records within the caller's transaction, and drop the caches."""
    version = pragma(db, "user_version")
    for migration in MIGRATIONS[version - 1 :]:
        migration(db)
    _upgrade_records(db, version)
    db.execute("DELETE FROM snapshots")
    for table in ("status", "phrases", "shapes", "casts", "entries"):
        db.execute(f"DROP TABLE search_{table}")
    create_search_tables(db, "main")
    db.execute(f"PRAGMA user_version = {format_version()}")


def _upgrade_records(db: Connection, version: int) -> None:
    upgrade_record(base := decode_plain(*db.execute("SELECT base, checksum FROM campaign").fetchone()), version)
    db.execute("UPDATE campaign SET base = ?, checksum = ?", encode(base))
    upgrade_step, changed = step_upgrader(base, version), []
    rows = db.execute("SELECT id, parent, aside, action, who, session, events, checksum FROM steps ORDER BY id")
    for row in rows:
        step = {column[0]: value for column, value in zip(rows.description, row, strict=True)}
        upgrade_step(step := step | {"events": decode_plain(step["events"], step["checksum"])})
        if (fresh := (step["who"], step["session"], *encode(step["events"]))) != row[4:]:
            changed.append((*fresh, step["id"]))
    db.executemany("UPDATE steps SET who = ?, session = ?, events = ?, checksum = ? WHERE id = ?", changed)
    db.executemany("INSERT OR IGNORE INTO appearances VALUES (?, ?)", [(row[0], row[-1]) for row in changed if row[0]])
