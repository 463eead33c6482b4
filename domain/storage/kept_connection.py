"""Keeps a connection between two transactions, for as long as nothing else has touched the file.

Opening one takes a millisecond, as SQLite reads the schema anew, and a click makes several transactions.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from wyrdbook.domain.storage import database


class _Status(NamedTuple):
    file: tuple[int, int]
    """The device and the inode."""
    change: tuple[int, int, int]
    """The size and the times."""


def _status_of(path: Path) -> _Status | None:
    with suppress(OSError):
        found = path.stat()
        return _Status((found.st_dev, found.st_ino), (found.st_size, found.st_mtime_ns, found.st_ctime_ns))
    return None


class KeptConnection:
    """Lends a connection to one transaction at a time. Any other that runs meanwhile gets a new one."""

    def __init__(self) -> None:
        self._wanted = False
        self._idle: list[tuple[database.CursorClosingConnection, _Status]] = []
        self._releases = 0

    def keep(self, wanted: bool) -> None:
        """Begins or ceases to keep it. Whoever begins must cease too, as an open file's drive can't be ejected."""
        self._wanted = wanted
        self.release()

    @contextmanager
    def lend(self, path: Path) -> Iterator[Connection]:
        releases, before = self._releases, _status_of(path)
        db = self._take(before) or database.connect(path)
        try:
            yield db
            db.close_cursors()
            # SQLite would trust its cached pages in another copy that has had as many transactions.
            db.execute("PRAGMA shrink_memory")
        except BaseException:
            db.close()
            raise
        after = _status_of(path)
        # On Windows a file that is open can't be replaced, so a sync client could not do its work.
        may_keep = self._wanted and sys.platform != "win32" and releases == self._releases and not self._idle
        if may_keep and before and after and before.file == after.file:
            self._idle.append((db, after))
        else:
            db.close()

    def release(self) -> None:
        """Closes the connection, or has it closed as its transaction ends. The next transaction opens another."""
        self._releases += 1
        self._take(None)

    def _take(self, status: _Status | None) -> "database.CursorClosingConnection | None":
        """Takes the idle connection if it left the file with this status, and otherwise closes it."""
        with suppress(IndexError):
            while True:
                db, left = self._idle.pop()
                if left == status:
                    return db
                db.close()
        return None
