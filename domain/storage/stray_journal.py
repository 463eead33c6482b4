"""Tells a crash's `-journal` from one that outlived its file.

SQLite rolls back whatever journal it finds beside a file. If a good copy has taken the place of the file that crashed,
that writes another file's pages into it. The journal's layout is in https://sqlite.org/fileformat.html.
"""

import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from wyrdbook.domain.storage import database, history, problems, revisions

_HEADER = struct.Struct(">8s5I")
_MAGIC = bytes.fromhex("d9d505f920a163d7")
_CHANGE_COUNTER = slice(24, 28)
"""The bytes of a database's header that count its transactions."""


def set_aside_if_stray(path: Path) -> None:
    """Rename the journal beside `path` if it belongs to another file. It may yet be wanted for that one."""
    journal = Path(f"{path}-journal")
    try:
        found = journal.stat()
        if _is_hot(path) and _is_stray(path, journal.read_bytes()) and journal.stat().st_mtime_ns == found.st_mtime_ns:
            journal.replace(f"{path}-stray")
    except FileNotFoundError:
        # Another program has just finished with it.
        return
    except OSError as error:
        raise problems.from_system(path, error) from error


def _is_hot(path: Path) -> bool:
    """Whether SQLite would roll the journal back, which it doesn't while a living program is writing."""
    try:
        with closing(database.connect(path, "mode=ro")) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _is_stray(path: Path, journal: bytes) -> bool:
    """Whether the file is sound without the journal, and the journal doesn't lead to the revision just before it."""
    try:
        with database.peeking(path) as db:
            _check(db)
            return not _takes_back_one_transaction(db, journal)
    except problems.CampaignProblem:
        # It is half written, so the journal is its only hope.
        return False


def _takes_back_one_transaction(db: Connection, journal: bytes) -> bool:
    unsound = sqlite3.Error, problems.CorruptData, UnicodeDecodeError
    with suppress(*unsound), closing(sqlite3.connect(":memory:")) as trial:
        trial.deserialize(rolled_back := _rolled_back(file := db.serialize(), journal))
        _check(trial)
        before, now = revisions.current(trial), revisions.current(db)
        last_step = trial.execute("SELECT id, time FROM steps ORDER BY id DESC LIMIT 1").fetchone()
        return (
            int.from_bytes(file[_CHANGE_COUNTER]) - int.from_bytes(rolled_back[_CHANGE_COUNTER]) in (0, 1)
            and before.identity == now.identity
            and revisions.has_passed(db, before)
            and (not last_step or revisions.has_step(db, *last_step))
        )
    return False


def _check(db: Connection) -> None:
    db.execute("PRAGMA writable_schema = OFF")
    database.check_pages(db)
    history.head_id(db)
    revisions.current(db)


def _rolled_back(file: bytes, journal: bytes) -> bytearray:
    """The file as SQLite would leave it. A journal is a run of segments, each a header and the old pages."""
    pages, start = bytearray(file), 0
    _, _, _, page_count, sector, page_size = _HEADER.unpack_from(journal.ljust(_HEADER.size, b"\0"))
    if not journal.startswith(_MAGIC) or not sector or page_count * page_size > len(file):
        # A transaction never shortens its file.
        raise problems.CorruptData
    del pages[page_count * page_size :]
    while journal[start : start + len(_MAGIC)] == _MAGIC and start + sector <= len(journal):
        _, count, nonce, *_ = _HEADER.unpack_from(journal, start)
        start += sector
        for _ in range(count):
            number, page = int.from_bytes(journal[start : start + 4]), journal[start + 4 : start + 4 + page_size]
            start += page_size + 8
            checksum = (nonce + sum(page[page_size - 200 : 0 : -200])) % 2**32
            if not number or journal[start - 4 : start] != checksum.to_bytes(4):
                return pages
            if number <= page_count:
                pages[(number - 1) * page_size : number * page_size] = page
        start += -start % sector
    return pages
