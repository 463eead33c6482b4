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
def part_file_beside(path: Path) -> Iterator[Path]:
    """Yield an empty file beside `path`, and remove it afterwards. Old ones that a killed process left go too."""
    for other in path.parent.glob(".wyrdbook-*.part"):
        with suppress(OSError):
            if time() - other.stat().st_mtime > _ABANDONED_SECONDS:
                other.unlink()
    part = path.parent / f".wyrdbook-{os.urandom(6).hex()}.part"
    try:
        part.open("xb").close()
        yield part
    finally:
        with suppress(OSError):
            part.unlink()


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
    with part_file_beside(path) as part:
        with part.open("wb") as file:
            # Some file systems have no permissions, and a new file has none to inherit.
            with suppress(OSError):
                part.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(content)
            file.flush()
            flush_to_disk(file.fileno())
        part.replace(path)


def takes_files(folder: Path) -> bool:
    """Whether files can be created in a folder. It makes one, as `os.access` always says yes on Windows."""
    try:
        with part_file_beside(folder / "probe"):
            return True
    except OSError as error:
        return error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOENT)
