"""Everything that can be wrong with a campaign file, each with its one line for the user."""

import errno
import sqlite3
from pathlib import Path

from wyrdbook.domain.core.locations import backups_folder
from wyrdbook.domain.core.messages import Message, from_system_text, msg
from wyrdbook.domain.core.refusals import FileProblem


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in from_system_text(text))


class CampaignProblem(FileProblem):
    """A problem with a campaign file. Its `wording` may name the {file}, its {folder} and the system's {cause}."""

    wording: Message

    def __init__(self, path: Path, cause: str = "") -> None:
        arguments = {"file": path.name or str(path), "cause": " ".join(cause.split()), "folder": str(path.parent)}
        super().__init__(Message(self.wording.source, tuple((key, printable(text)) for key, text in arguments.items())))
        self.path = path


class Missing(CampaignProblem):
    wording = msg("{file} can't be found.")


class NoFolder(CampaignProblem):
    wording = msg("{file} can't be created: the folder {folder} doesn't exist.")


class NameTooLong(CampaignProblem):
    wording = msg("{file} can't be saved: its name is too long. Give it a shorter one.")


class Unspellable(CampaignProblem):
    wording = msg("{file} can't be used: the system's language settings don't allow these letters in a file name.")


class AlreadyExists(CampaignProblem):
    wording = msg("{file} already exists, and a campaign is never saved over another file.")


class Forbidden(CampaignProblem):
    wording = msg("{file} can't be opened: you have no permission to read it.")


class Foreign(CampaignProblem):
    wording = msg("{file} is not a Wyrdbook campaign. It was left untouched.")


class Newer(CampaignProblem):
    wording = msg("{file} was saved by a newer version of Wyrdbook. It was left untouched; update the app to open it.")


class Damaged(CampaignProblem):
    wording = msg("{file} is damaged. It was left untouched.")


class DamagedJournal(Damaged):
    wording = msg("{file} is damaged: part of its journal can't be read. Save a copy, and play on in that.")


class CutOff(Damaged):
    wording = msg("{file} is damaged: its end is cut off. It was left untouched.")


class Empty(Damaged):
    wording = msg("{file} is empty: it holds no campaign. It was left untouched.")


class ReadOnly(CampaignProblem):
    wording = msg("{file} can't be saved: the file or its folder, {folder}, is read-only.")


class DiskFull(CampaignProblem):
    wording = msg("{file} can't be saved: the disk is full.")


class WriteFailed(CampaignProblem):
    wording = msg("{file} can't be saved: the disk is full, failing or unplugged.")


class Busy(CampaignProblem):
    wording = msg("{file} is locked by another program. Try again in a moment.")


class Unusable(CampaignProblem):
    wording = msg("{file} in {folder} can't be used: {cause}.")


class ChangedElsewhere(CampaignProblem):
    """Another program has added steps to the file. Reloading it is enough."""

    wording = msg("{file} was changed by another window or a script.")


class Lost(CampaignProblem):
    """The file that was opened is no longer at its path. A copy of what is known can still be saved."""


class Removed(Lost):
    wording = msg("{file} is gone: it was moved or deleted, or its drive was unplugged.")


class Replaced(Lost):
    wording = msg("{file} was replaced by a different campaign while it was open.")


class Diverged(Replaced):
    wording = msg("{file} was replaced while it was open, by a copy that lacks the latest steps.")


class BackupFailed(CampaignProblem):
    wording = msg("{file} couldn't be backed up. {cause}")

    def __init__(self, path: Path, problem: FileProblem) -> None:
        super().__init__(path)
        assert isinstance(self.reason, Message)
        self.reason = Message(self.wording.source, (self.reason.arguments[0], ("cause", problem.reason)))


class NotUpgraded(CampaignProblem):
    """A file of an older format is only read for now, as the backup that precedes its upgrade failed."""

    wording = msg("{file} is in an older format, and can only be read until it is backed up in {folder}. {cause}")

    def __init__(self, failure: BackupFailed) -> None:
        super().__init__(failure.path)
        assert isinstance(failure.reason, Message)
        self.reason = Message(
            self.wording.source, (*failure.reason.arguments, ("folder", printable(str(backups_folder()))))
        )


class CorruptData(Exception):
    """What SQLite gave back is not what was stored. It reaches the user as Damaged."""


_BY_SQLITE_CODE: dict[int, type[CampaignProblem]] = {
    sqlite3.SQLITE_BUSY: Busy,
    sqlite3.SQLITE_LOCKED: Busy,
    sqlite3.SQLITE_READONLY: ReadOnly,
    sqlite3.SQLITE_PERM: ReadOnly,
    sqlite3.SQLITE_FULL: DiskFull,
    sqlite3.SQLITE_IOERR_WRITE: WriteFailed,
    sqlite3.SQLITE_IOERR_FSYNC: WriteFailed,
    sqlite3.SQLITE_READONLY_DBMOVED: Removed,
    sqlite3.SQLITE_NOTADB: Foreign,
    sqlite3.SQLITE_CORRUPT: Damaged,
    # The statements are fixed, so a missing table or a clash of keys is the file's fault.
    sqlite3.SQLITE_ERROR: Damaged,
    sqlite3.SQLITE_CONSTRAINT: Damaged,
}
_BY_ERRNO: dict[int | None, type[CampaignProblem]] = {
    errno.ENOENT: NoFolder,
    errno.ENOTDIR: NoFolder,
    errno.ENAMETOOLONG: NameTooLong,
    errno.EACCES: ReadOnly,
    errno.EPERM: ReadOnly,
    errno.EROFS: ReadOnly,
    errno.ENOSPC: DiskFull,
    errno.EDQUOT: DiskFull,
    errno.EFBIG: WriteFailed,
}


def mended(withheld: int) -> Message:
    """What the user is told when an upgrade has got past a damaged step."""
    return msg(
        "An old step of this campaign was damaged, and the sheets have been recovered. It may have hidden someone, "
        "so %n step(s) and any notes written during them are now for the GM only.",
        n=withheld,
    )


def from_sqlite(path: Path, error: sqlite3.Error) -> CampaignProblem:
    # Python raises its own error, with no code, for stored text that is not UTF-8.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    kind = _BY_SQLITE_CODE.get(code) or _BY_SQLITE_CODE.get(code & 0xFF, Unusable)
    return kind(path, str(error))


def from_system(path: Path, error: OSError) -> CampaignProblem:
    """Why a file could not be written."""
    return _BY_ERRNO.get(error.errno, Unusable)(path, error.strerror or str(error))
