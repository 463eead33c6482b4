"""Hidden files in which a new file is built before it takes its name."""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import time

_ABANDONED_SECONDS = 24 * 3600
"""A part file is known to be abandoned by its age alone. On an SMB share, a lock on it would bar SQLite from it."""


@contextmanager
def draft_beside(path: Path) -> Iterator[Path]:
    """Yield an empty file beside `path`, and remove it afterwards. Old ones that a killed process left go too."""
    for other in path.parent.glob(".wyrdbook-*.part"):
        with suppress(OSError):
            if time() - other.stat().st_mtime > _ABANDONED_SECONDS:
                other.unlink()
    draft = path.parent / f".wyrdbook-{os.urandom(6).hex()}.part"
    try:
        draft.open("xb").close()
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def flush_to_disk(descriptor: int) -> None:
    """Wait until a file or a folder would survive a power cut."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves the data in the drive's cache. Network shares don't have the stronger call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def replace_file(path: Path, content: bytes) -> None:
    """Write a file whole, or leave it as it was and raise an OSError."""
    with draft_beside(path) as draft:
        with draft.open("wb") as file:
            # Some file systems have no permissions, and a new file has none to inherit.
            with suppress(OSError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(content)
            file.flush()
            flush_to_disk(file.fileno())
        draft.replace(path)


def takes_files(folder: Path) -> bool:
    """Whether files can be created in a folder. It makes one, as `os.access` always says yes on Windows."""
    try:
        with draft_beside(folder / "probe"):
            return True
    except OSError as error:
        return error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOENT)
