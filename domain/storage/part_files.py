"""Hidden files in which a new file is built before it takes its name."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import time

_JUST_MADE_SECONDS = 60


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """Yield an empty file beside `path`, and remove it afterwards. Any that a killed process left are removed too."""
    for other in path.parent.glob(".wyrdbook-*.part"):
        with suppress(OSError):
            _remove_if_abandoned(other)
    draft = path.parent / f".wyrdbook-{os.urandom(6).hex()}.part"
    try:
        with draft.open("xb") as claim:
            if sys.platform == "win32":
                # There an open file can't be renamed. Nor can it be removed, which protects it while it is written.
                claim.close()
            else:
                # Some file systems have no locks. On those nothing is swept, either.
                with suppress(OSError):
                    _lock(claim.fileno())
            yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def replace_file(path: Path, content: bytes) -> None:
    """Write a file whole, or leave it as it was and raise an OSError."""
    with draft_beside(path) as draft:
        with draft.open("wb") as file:
            # Some file systems have no permissions, and a new file has none to inherit.
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def takes_files(folder: Path) -> bool:
    """Whether files can be created in a folder. It makes one, as `os.access` always says yes on Windows."""
    try:
        with draft_beside(folder / "probe"):
            return True
    except OSError as error:
        return error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOENT)


def _lock(descriptor: int) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove_if_abandoned(draft: Path) -> None:
    status = draft.stat()
    unprotected = sys.platform == "win32" or not status.st_size
    if not (unprotected and abs(time() - status.st_mtime) < _JUST_MADE_SECONDS):
        with draft.open("rb") as file:
            _lock(file.fileno())
        draft.unlink()
