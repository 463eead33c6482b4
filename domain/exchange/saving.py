"""Writes an exported file whole, or says why not and leaves what was there as it was."""

import errno
import os
from pathlib import Path

from wyrdbook.domain.core.locations import SUFFIX
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.storage.database import has_campaign_marks
from wyrdbook.domain.storage.part_files import replace_file

NO_ROOM = msg("there is no room for it on the disk.")
FORBIDDEN = msg("it or its folder is read-only, or another program has it open.")
NO_FOLDER = msg("its folder does not exist.")
CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), NO_ROOM),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), FORBIDDEN),
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR), NO_FOLDER),
}


class Unwritable(FileProblem):
    def __init__(self, path: Path, cause: Text) -> None:
        super().__init__(msg("Could not write “{path}”: {cause}", path=str(path), cause=cause))
        self.cause = cause


def save(path: Path, content: bytes) -> None:
    """Write a file, or raise Unwritable with the cause. QSaveFile loses the cause when the disk fills up."""
    try:
        target = Path(os.path.realpath(path))
        if not (cause := _obstacle(target)):
            replace_file(target, content)
    except OSError as error:
        cause = CAUSES.get(error.errno or 0) or error.strerror or str(error)
    except UnicodeEncodeError:
        cause = msg("the system's language settings don't allow these letters in a file name.")
    if cause:
        raise Unwritable(path, cause)


def _obstacle(target: Path) -> Text | None:
    if not target.exists():
        return None
    if not target.is_file():
        return msg("a folder or a device has that name.")
    with target.open("rb") as existing:
        # A damaged campaign may have lost any one of its marks, and is all the more worth keeping.
        if has_campaign_marks(existing.read(100)) or target.suffix.lower() == SUFFIX:
            return msg("that would overwrite a campaign.")
    return None if os.access(target, os.W_OK) else FORBIDDEN
