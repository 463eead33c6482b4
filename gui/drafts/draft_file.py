"""A draft's file, with the lock that keeps two windows from working on it at once."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from wyrdbook.domain.core.locations import drafts_folder
from wyrdbook.domain.drafts.work import Work


class DraftFile:
    """A draft's file. Only the window that has claimed it may offer, change or remove it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or drafts_folder() / f"{os.urandom(8).hex()}.json"
        self.written: tuple[str, Work] | None = None
        """The campaign's identity and the work that the file holds."""
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        # Qt breaks an old lock only if the system says that nobody holds it. That is surer than a process's number.
        self._lock.setStaleLockTime(1)

    def claim(self) -> bool:
        """Locks the file, and returns False if another window has it.

        Where no lock can be made, no other window can be writing either.
        """
        if self._lock.isLocked() or self._lock.tryLock(0):
            return True
        return self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()
