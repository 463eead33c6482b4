"""Rotating backups: whole campaign files, in a folder named by the campaign's identity."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from sqlite3 import Connection
from tempfile import TemporaryDirectory
from time import time

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.locations import SUFFIX, backups_folder
from wyrdbook.domain.progress import Progress, unwatched
from wyrdbook.domain.storage import database, lineage, new_file, problems, schema
from wyrdbook.domain.storage.campaign_file import CampaignFile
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


class Backup(Struct, frozen=True):
    path: Path
    number: int
    """Orders a campaign's backups, even if the clock was put back."""
    time: float
    occasion: Occasion


class Contents(Struct, frozen=True):
    campaign: Campaign
    step_count: int


def back_up(file: CampaignFile, progress: Progress = unwatched) -> Backup:
    """Back up as a session starts or ends. A failure is a BackupFailed, and costs no older backup."""
    occasion = Occasion.SESSION_START if file.campaign.in_session else Occasion.SESSION_END
    return _store(file.path, file.identity, occasion, lambda db, path: file.copy_into(db, path, progress))


def back_up_and_migrate(path: Path) -> None:
    with database.transaction(path) as source:
        database.check_length(source, path)
        database.check_pages(source)
        identity = lineage.identity(source)
    if not os.access(path, os.W_OK):
        raise problems.ReadOnly(path)
    _store(path, identity, Occasion.MIGRATION, lambda db, target: _copy(path, db, target, unwatched))
    with database.transaction(path, write=True) as db:
        schema.migrate(db)


def backups_of(identity: str) -> list[Backup]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in (backups_folder() / identity).glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                number, stamp, occasion = path.stem.split("_")
                made = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC).timestamp()
                found.append(Backup(path, int(number), made, Occasion(occasion)))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def backups_for(path: Path) -> list[Backup]:
    """Those of the campaign at `path`, then those of any that was there before: it may be unreadable or gone."""
    own = None
    with suppress(CampaignProblem):
        own = database.peek(path.absolute(), lineage.identity)
    former = [backups_of(identity) for identity in _once_at(path) if identity != own]
    former.sort(key=lambda backups: backups[0].time if backups else 0, reverse=True)
    return [backup for backups in (backups_of(own) if own else [], *former) for backup in backups]


def contents_of(backup: Backup) -> Contents:
    """Raises a FileProblem unless the whole backup is sound. It is read through a copy, and so never changes."""
    with opened(backup) as file:
        return Contents(file.campaign, file.step_count())


@contextmanager
def opened(backup: Backup, progress: Progress = unwatched) -> Iterator[CampaignFile]:
    """A checked and migrated copy, which lasts as long as the block."""
    try:
        scratch = TemporaryDirectory(prefix="wyrdbook-", ignore_cleanup_errors=True)
    except OSError as error:
        raise problems.from_system(backup.path, error) from error
    with scratch as folder:
        yield restore(backup, Path(folder, backup.path.name), progress)


def newest_good(path: Path, progress: Progress = unwatched) -> tuple[Backup, Contents] | None:
    backups = backups_for(path)
    for done, backup in enumerate(backups):
        progress(done, len(backups))
        with suppress(CampaignProblem):
            return backup, contents_of(backup)
    return None


def restore(backup: Backup, path: Path, progress: Progress = unwatched) -> CampaignFile:
    """Make a new campaign file from a backup."""
    path = path.absolute()
    if database.recognise(backup.path) > schema.format_version():
        raise problems.Newer(backup.path)
    with new_file.building(path) as db:
        _copy(backup.path, db, path, progress)
        with database.diagnosing(backup.path):
            database.check_pages(db)
        if database.pragma(db, "user_version") < schema.format_version():
            schema.migrate(db)
        db.execute("UPDATE campaign SET identity = ?", (lineage.new_identity(),))
    try:
        return CampaignFile.open(path)
    except problems.Damaged as problem:
        path.unlink()
        raise problems.Damaged(backup.path) from problem


def expired(backups: list[Backup]) -> list[Backup]:
    """Of a list that is newest first. Those made before a migration never expire."""
    rotating = [backup for backup in backups if backup.occasion is not Occasion.MIGRATION][NEWEST_KEPT:]
    monthly: dict[str, Backup] = {}
    for backup in rotating:
        monthly.setdefault(datetime.fromtimestamp(backup.time, UTC).strftime("%Y%m"), backup)
    kept = list(monthly.values())[:MONTHS_KEPT]
    return [backup for backup in rotating if backup not in kept]


def _store(source: Path, identity: str, occasion: Occasion, fill: Callable[[Connection, Path], None]) -> Backup:
    folder, earlier, now = backups_folder().absolute() / identity, backups_of(identity), int(time())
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
        raise problems.BackupFailed(source, problems.from_system(folder, error)) from error
    except CampaignProblem as problem:
        raise problems.BackupFailed(source, problem) from problem
    for backup in expired(backups_of(identity)):
        with suppress(OSError):
            backup.path.unlink()
    return Backup(path, number, now, occasion)


def _copy(source: Path, db: Connection, target: Path, progress: Progress) -> None:
    with database.transaction(source) as original:
        database.check_length(original, source)
        new_file.copy_pages(original, db, target, progress)


def _place(path: Path) -> bytes:
    return os.fsencode(os.path.normcase(os.path.realpath(path)))


def _origin_in(folder: Path) -> bytes:
    try:
        return (folder / _ORIGIN).read_bytes()
    except OSError:
        return b""


def _once_at(path: Path) -> Iterator[str]:
    with suppress(OSError):
        yield from (folder.name for folder in backups_folder().iterdir() if _origin_in(folder) == _place(path))
