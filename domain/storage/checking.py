"""Checks that a whole journal can be read."""

import zlib
from sqlite3 import Connection

from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.storage import history, snapshots
from wyrdbook.domain.storage.database import integer
from wyrdbook.domain.storage.encoding import decode_state
from wyrdbook.domain.storage.problems import CorruptData


def checksums_hold(db: Connection) -> bool:
    """Whether every step matches its checksum. This is quick, and works on any format version."""
    rows = db.execute("SELECT CAST(events AS BLOB), checksum FROM steps")
    return all(events is not None and zlib.crc32(events) == checksum for events, checksum in rows)


def read_back(db: Connection, progress: Progress = ignore_progress) -> None:
    """Decode every step and play the live ones from the base state, without snapshots, or raise CorruptData."""
    state = decode_state(*db.execute("SELECT base, checksum FROM campaign").fetchone())
    total, parent, depth = integer(db, "SELECT count(*) FROM steps"), 0, 0
    rows = db.execute(f"SELECT standing, parent, depth, {history.COLUMNS} FROM steps ORDER BY id")
    for done, (standing, *row) in enumerate(rows):
        progress(done, total)
        step = history.step_from(row[2:])
        if standing not in ("live", "undone", "dropped"):
            raise CorruptData
        if standing == "live" and not step.aside:
            if row[:2] != [parent, depth + 1]:
                raise CorruptData
            state, parent, depth = snapshots.applied(step, state), step.id, depth + 1
    if parent != history.head_id(db):
        raise CorruptData
