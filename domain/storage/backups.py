"""Where backups are kept, and which of them stay. Each is a whole campaign file, and each copy has its own folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from time import time

from msgspec import Struct

from wyrdbook import keep_released_names
from wyrdbook.domain.core.locations import SUFFIX, backups_folder
from wyrdbook.domain.storage import database, new_file, problems, revisions
from wyrdbook.domain.storage.problems import CampaignProblem

NEWEST_KEPT = 10
MONTHS_KEPT = 12
"""Beyond the newest, the last backup of each of this many months is kept."""
_STAMP = "%Y%m%dT%H%M%SZ"
_ORIGIN = "origin.txt"


class Occasion(StrEnum):
    SESSION_START = "session-start"
    SESSION_END = "session-end"
    MIGRATION = "migration"
    RESCUE = "rescue"
    """What a window held when its file was lost or replaced."""


class Backup(Struct, frozen=True):
    path: Path
    number: int
    """Orders a campaign's backups, even if the clock was put back."""
    time: float
    occasion: Occasion


def backups_of(identity: str) -> list[Backup]:
    """Those of a campaign and of all its copies, each copy's newest first."""
    return [backup for folder in _folders_of(identity) for backup in _backups_in(folder)]


def backups_for(path: Path) -> list[Backup]:
    """Those of the campaign at `path`, then those of any that was there before: it may be unreadable or gone."""
    own = None
    with suppress(CampaignProblem):
        own = folder_for(path.absolute(), database.peek(path.absolute(), revisions.identity))
    former = [_backups_in(folder) for folder in _folders_once_for(path) if folder != own]
    former.sort(key=lambda backups: backups[0].time if backups else 0, reverse=True)
    return [backup for backups in (_backups_in(own) if own else [], *former) for backup in backups]


def waiting_rescue(path: Path, last_played: float) -> Backup | None:
    """Steps that were rescued when the file at `path` was lost, if it has not been played since."""
    rescues = (backup for folder in _folders_once_for(path) for backup in _backups_in(folder)[:1])
    return next((b for b in rescues if b.occasion is Occasion.RESCUE and b.time + 1 >= last_played), None)


def expired(backups: list[Backup]) -> list[Backup]:
    """Of a list that is newest first. Those of a migration or a rescue never expire."""
    rotating = [b for b in backups if b.occasion in (Occasion.SESSION_START, Occasion.SESSION_END)][NEWEST_KEPT:]
    monthly: dict[str, Backup] = {}
    for backup in rotating:
        monthly.setdefault(datetime.fromtimestamp(backup.time, UTC).strftime("%Y%m"), backup)
    kept = list(monthly.values())[:MONTHS_KEPT]
    return [backup for backup in rotating if backup not in kept]


def folder_for(path: Path, identity: str) -> Path:
    """The folder of this very file: the one made for its path, or for where it was moved from, or else a new one."""
    folders = _folders_of(identity)
    found = next((folder for folder in folders if _origin_in(folder) == _place(path)), None)
    found = found or next((folder for folder in folders if _has_moved(folder, identity, path)), None)
    return found or backups_folder().absolute() / (f"{identity}-{os.urandom(4).hex()}" if folders else identity)


def store(source: Path, folder: Path, occasion: Occasion, fill: Callable[[Connection, Path], object]) -> Backup:
    """`fill` is given an empty database and its path. A failure is a BackupFailed, and costs no older backup."""
    earlier, now = _backups_in(folder), int(time())
    number = earlier[0].number + 1 if earlier else 1
    path = folder / f"{number:04}_{datetime.fromtimestamp(now, UTC).strftime(_STAMP)}_{occasion}{SUFFIX}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Another process may have made this very backup.
        with suppress(problems.AlreadyExists), new_file.building(path) as db:
            fill(db, path)
        if _origin_in(folder) != _place(source):
            (folder / _ORIGIN).write_bytes(_place(source))
    except OSError as error:
        raise problems.BackupFailed(source, problems.from_system(path, error)) from error
    except CampaignProblem as problem:
        raise problems.BackupFailed(source, problem) from problem
    for backup in expired(_backups_in(folder)):
        with suppress(OSError):
            backup.path.unlink()
    return Backup(path, number, now, occasion)


def _backups_in(folder: Path) -> list[Backup]:
    found = []
    with suppress(OSError):
        for path in folder.glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                number, stamp, occasion = path.stem.split("_")
                made = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).timestamp()
                found.append(Backup(path, int(number), made, Occasion(occasion)))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def _all_folders() -> list[Path]:
    try:
        return sorted(backups_folder().absolute().iterdir())
    except OSError:
        return []


def _folders_of(identity: str) -> list[Path]:
    return [folder for folder in _all_folders() if folder.name.partition("-")[0] == identity]


def _folders_once_for(path: Path) -> list[Path]:
    return [folder for folder in _all_folders() if _origin_in(folder) == _place(path)]


def _has_moved(folder: Path, identity: str, path: Path) -> bool:
    """The campaign is no longer where the folder was made for, and the file at `path` goes on from its last backup."""
    with suppress(CampaignProblem):
        if database.peek(Path(os.fsdecode(_origin_in(folder))), revisions.identity) == identity:
            return False
    for backup in (backup for backup in _backups_in(folder) if backup.occasion is not Occasion.RESCUE):
        with suppress(CampaignProblem), database.transaction(path) as db:
            return revisions.has_passed(db, database.peek(backup.path, revisions.current))
    return True


def _place(path: Path) -> bytes:
    try:
        return os.fsencode(os.path.normcase(os.path.realpath(path)))
    except UnicodeEncodeError:
        # No file can be there, so no folder was made for it.
        return b"?"


def _origin_in(folder: Path) -> bytes:
    try:
        return (folder / _ORIGIN).read_bytes()
    except OSError:
        return b""


keep_released_names(__name__)
