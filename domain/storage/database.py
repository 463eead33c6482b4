"""SQLite's connections and transactions, and what their failures say about the file."""

import os
import sqlite3
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection, Cursor
from typing import Any, TypeVar
from urllib.parse import quote
from weakref import WeakSet, finalize

from wyrdbook.domain.storage import problems
from wyrdbook.domain.storage.held_files import comes_free
from wyrdbook.domain.storage.part_files import takes_files
from wyrdbook.domain.storage.problems import CampaignProblem, CorruptData

T = TypeVar("T")

APPLICATION_ID = int.from_bytes(b"Wyrd")
PATIENCE = 10.0
"""Seconds to wait for another program's lock."""
SQLITE_MAGIC = b"SQLite format 3\0"
_LONGEST_NAME_BYTES = 255 - len("-journal")
"""SQLite saves through a second file, whose name is the campaign's with this ending."""


class CursorClosingConnection(Connection):
    """A connection that also closes its cursors. One that a traceback holds would otherwise keep the file locked."""

    def __init__(self, uri: str) -> None:
        super().__init__(uri, uri=True, isolation_level=None, timeout=PATIENCE, check_same_thread=False)
        self._cursors: WeakSet[Cursor] = WeakSet()
        # The system's temporary folder may be full or read-only.
        super().execute("PRAGMA temp_store = MEMORY")

    def execute(self, statement: str, values: Any = (), /) -> Cursor:
        self._cursors.add(cursor := self.cursor())
        return cursor.execute(statement, values)

    def close_cursors(self) -> None:
        for cursor in list(self._cursors):
            cursor.close()

    def close(self) -> None:
        self.close_cursors()
        super().close()


def has_campaign_marks(header: bytes) -> bool:
    return header.startswith(SQLITE_MAGIC) or int.from_bytes(header[68:72]) == APPLICATION_ID


def name_is_too_long(path: Path) -> bool:
    return len(path.name if sys.platform in ("win32", "darwin") else os.fsencode(path.name)) > _LONGEST_NAME_BYTES


def connect(path: Path, options: str = "mode=rw") -> CursorClosingConnection:
    """Connect to an existing file. SQLite opens it for reading only if it may not write."""
    # Python 3.11 leaves C:a.wyrd as it is when asked to make it absolute.
    absolute = path if path.is_absolute() else path.resolve()
    # Not `as_uri`: newer Pythons load their HTTP client for it, and SQLite takes a share only behind an empty host.
    place = quote(os.fsencode(absolute.as_posix()), safe="/:")
    return CursorClosingConnection(f"file:///{place.removeprefix('/')}?{options}")


def _connect_once(path: Path) -> AbstractContextManager[Connection]:
    return closing(connect(path))


@contextmanager
def transaction(
    path: Path, *, write: bool = False, through: Callable[[Path], AbstractContextManager[Connection]] = _connect_once
) -> Iterator[Connection]:
    """One transaction, on the disk when the block ends. Whatever goes wrong with the file is a CampaignProblem."""
    if not comes_free(path, PATIENCE, write=write):
        raise problems.Busy(path)
    with diagnosing(path, write), through(path) as db:
        if write:
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield db
        db.execute("COMMIT")


class InMemory:
    """A database that needs no disk. Like a file, it gives each transaction a connection of its own."""

    def __init__(self, path: Path) -> None:
        """Create an empty database, whose problems are reported as those of the file at `path`."""
        self._path, self._uri = path, f"file:/{os.urandom(8).hex()}?vfs=memdb"
        # The database lasts for as long as any connection to it does.
        finalize(self, self.connect().close)

    def connect(self) -> Connection:
        return CursorClosingConnection(self._uri)

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        with diagnosing(self._path), closing(self.connect()) as db:
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield db
            db.execute("COMMIT")


def integer(db: Connection, query: str, *values: object) -> int:
    """Run a query that returns one integer in any sound file, or raise CorruptData."""
    row = db.execute(query, values).fetchone()
    if not row or not isinstance(row[0], int):
        raise CorruptData
    return row[0]


def pragma(db: Connection, name: str) -> int:
    return integer(db, f"PRAGMA {name}")


def recognise(path: Path) -> int:
    """The format version of a campaign."""
    return peek(path, lambda db: pragma(db, "user_version"))


def peek(path: Path, read: Callable[[Connection], T]) -> T:
    with peeking(path) as db:
        return read(db)


@contextmanager
def peeking(path: Path) -> Iterator[Connection]:
    """Read from a campaign with no lock and no recovery, so that a file that isn't one stays as it is."""
    if problem := _unreadable(path):
        raise problem
    if not comes_free(path, PATIENCE):
        raise problems.Busy(path)
    with diagnosing(path), closing(connect(path, "immutable=1")) as db:
        # Lets the header of a half-written file be read; an immutable connection writes nothing.
        db.execute("PRAGMA writable_schema = ON")
        if pragma(db, "application_id") != APPLICATION_ID:
            raise _from_header(path)
        yield db


def check_length(db: Connection, path: Path) -> int:
    """Return the database's size, or raise CutOff if the file is shorter. SQLite misses a cut in the last page."""
    size = pragma(db, "page_count") * pragma(db, "page_size")
    if path.stat().st_size < size:
        raise problems.CutOff(path)
    return size


def check_pages(db: Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise CorruptData


@contextmanager
def diagnosing(path: Path, write: bool = False) -> Iterator[None]:
    try:
        yield
    except (sqlite3.ProgrammingError, sqlite3.InterfaceError):
        raise
    except (CorruptData, UnicodeDecodeError) as error:
        raise problems.Damaged(path) from error
    except UnicodeEncodeError as error:
        raise _unreadable(path) or error from None
    except OSError as error:
        raise _unreadable(path) or problems.from_system(path, error) from error
    except sqlite3.Error as error:
        problem = _unreadable(path) or problems.from_sqlite(path, error)
        if type(problem) in (problems.Damaged, problems.Foreign):
            problem = _from_header(path)
        elif write and isinstance(problem, problems.Unusable) and name_is_too_long(path):
            problem = problems.NameTooLong(path)
        elif write and isinstance(problem, problems.Unusable) and not takes_files(path.parent):
            problem = problems.ReadOnly(path)
        raise problem from error


def _unreadable(path: Path) -> CampaignProblem | None:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return problems.Missing(path)
    except PermissionError:
        return problems.Forbidden(path)
    except UnicodeEncodeError:
        return problems.Unspellable(path)
    except (OSError, ValueError) as error:
        return problems.Unusable(path, getattr(error, "strerror", None) or str(error))
    if not stat.S_ISREG(status.st_mode):
        return problems.Foreign(path)
    if not os.access(path, os.R_OK):
        return problems.Forbidden(path)
    return None if status.st_size else problems.Empty(path)


def _from_header(path: Path) -> CampaignProblem:
    """Diagnose a file that SQLite refused. Call it only then: closing the file drops this process's locks on it."""
    try:
        with path.open("rb") as file:
            header, size = file.read(100), os.fstat(file.fileno()).st_size
    except OSError as error:
        return problems.Unusable(path, error.strerror or "")
    if len(header) < 100 and SQLITE_MAGIC.startswith(header[:16]):
        return problems.CutOff(path)
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        return problems.Foreign(path) if any(header) else problems.Damaged(path)
    promised = int.from_bytes(header[16:18]) * int.from_bytes(header[28:32])
    return problems.CutOff(path) if size < promised else problems.Damaged(path)
