"""Where backups are kept, and which of them stay. Each is a whole campaign file, and each copy has its own folder."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from time import time

from msgspec import Struct

from wyrdbook.domain.core.locations import SUFFIX, backups_folder
from wyrdbook.domain.storage import database, new_file, page_tables, problems, revisions
from wyrdbook.domain.storage.problems import CampaignProblem

NEWEST_KEPT = 10
"""How many of the backups that are made as sessions start and end are kept."""
DAYS_KEPT = 5
"""For how many days the day's last backup of changes is kept."""
MONTHS_KEPT = 12
"""Beyond the newest, the last backup of each of this many months is kept."""
_STAMP = "%Y%m%dT%H%M%SZ"
_ORIGIN = "origin.txt"


class Occasion(StrEnum):
    SESSION_START = "session-start"
    SESSION_END = "session-end"
    CHANGES = "changes"
    """The campaign was closed, or has been open for long, with changes that no backup held."""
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
    """List the backups of a campaign and of all its copies, each copy's newest first."""
    return [backup for folder in _folders_of(identity) for backup in backups_in(folder)]


def backups_for(path: Path) -> list[Backup]:
    """The backups that the campaign at `path` can be restored from, though it may be unreadable or gone.

    Its own come first. Then come those of any campaign that was at this path before, and of its copies that can't be
    found: it may be one of them, moved.
    """
    own, others = None, folders_made_for(path)
    if identity := revisions.identity_at(path.absolute()):
        own, others = folder_for(path, identity), others + folders_of_absent_copies(identity)
    former = [backups_in(folder) for folder in others if folder != own]
    former.sort(key=lambda backups: backups[0].time if backups else 0, reverse=True)
    return [backup for backups in (backups_in(own) if own else [], *former) for backup in backups]


def expired(backups: list[Backup]) -> list[Backup]:
    """Pick the backups that are too old, from a list that is newest first. A migration's or a rescue's is kept."""
    routine = [backup for backup in backups if backup.occasion not in (Occasion.MIGRATION, Occasion.RESCUE)]
    kept = [backup for backup in routine if backup.occasion is not Occasion.CHANGES][:NEWEST_KEPT]
    daily = _last_of_each([backup for backup in routine if backup.occasion is Occasion.CHANGES], "%Y%m%d")
    kept += daily[:DAYS_KEPT]
    older = [b for b in routine if b not in kept and (b.occasion is not Occasion.CHANGES or b in daily)]
    kept += _last_of_each(older, "%Y%m")[:MONTHS_KEPT]
    return [backup for backup in routine if backup not in kept]


def _last_of_each(backups: list[Backup], period: str) -> list[Backup]:
    last: dict[str, Backup] = {}
    for backup in backups:
        last.setdefault(datetime.fromtimestamp(backup.time, UTC).strftime(period), backup)
    return list(last.values())


def folder_for(path: Path, identity: str) -> Path:
    """The folder for the backups of the campaign at this very path. It may not exist yet.

    No file takes over the folder of another path, since a file that was moved can't be told from a copy whose
    original is on an unplugged drive.
    """
    folders, place = _folders_of(identity), _place(path)
    found = next((folder for folder in folders if _origin_in(folder) == place), None)
    return found or backups_folder().absolute() / (f"{identity}-{zlib.crc32(place):08x}" if folders else identity)


def claim(folder: Path, path: Path) -> None:
    """Record that the folder holds the backups of the file at `path`."""
    if _origin_in(folder) != _place(path):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _ORIGIN).write_bytes(_place(path))


def store(source: Path, folder: Path, occasion: Occasion, fill: Callable[[Connection, Path], object]) -> Backup:
    """Make a backup by calling `fill` with an empty database and its path. A failure raises BackupFailed."""
    earlier, now = backups_in(folder), int(time())
    number = earlier[0].number + 1 if earlier else 1
    path = folder / f"{number:04}_{datetime.fromtimestamp(now, UTC).strftime(_STAMP)}_{occasion}{SUFFIX}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Another process may have made this very backup.
        with suppress(problems.AlreadyExists), new_file.building(path) as db:
            fill(db, path)
        claim(folder, source)
    except OSError as error:
        raise problems.BackupFailed(source, problems.from_system(path, error)) from error
    except CampaignProblem as problem:
        raise problems.BackupFailed(source, problem) from problem
    if occasion is not Occasion.RESCUE:
        _rotate(folder, path)
    return Backup(path, number, now, occasion)


def _rotate(folder: Path, newest: Path) -> None:
    """Remove expired backups, but only those whose every step and page is known to be in the newest."""
    for backup in expired(backups_in(folder)):
        with suppress(OSError, CampaignProblem):
            with database.peeking(newest) as db, database.peeking(backup.path) as old:
                superseded = revisions.holds_all_of(db, old) and page_tables.checksums_hold(db)
            if superseded:
                backup.path.unlink()


def backups_in(folder: Path) -> list[Backup]:
    """List the backups in a folder, newest first."""
    found = []
    with suppress(OSError):
        for path in folder.glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                number, stamp, occasion = path.stem.split("_")
                # `strptime` would load two more modules at every start.
                if (made := datetime.fromisoformat(stamp)).strftime(_STAMP) == stamp:
                    found.append(Backup(path, int(number), made.timestamp(), Occasion(occasion)))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def _all_folders() -> list[Path]:
    with suppress(OSError):
        return sorted(backups_folder().absolute().iterdir())
    return []


def _folders_of(identity: str) -> list[Path]:
    return [folder for folder in _all_folders() if folder.name.partition("-")[0] == identity]


def folders_made_for(path: Path) -> list[Path]:
    """The folders of every campaign that has been backed up from this path."""
    place = _place(path)
    return [folder for folder in _all_folders() if _origin_in(folder) == place]


def folders_of_absent_copies(identity: str) -> list[Path]:
    """The folders of this campaign whose file has been moved or deleted, or is on a drive that is unplugged."""
    origins = {folder: Path(os.fsdecode(_origin_in(folder))) for folder in _folders_of(identity)}
    return [folder for folder, origin in origins.items() if revisions.identity_at(origin) != identity]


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
