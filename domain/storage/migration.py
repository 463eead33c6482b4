"""Bringing a campaign file of an older format up to date, in place, in a new file or in memory."""

import os
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.storage import backups, checking, database, new_file, problems, revisions, schema
from wyrdbook.domain.storage.backups import Backup, Occasion
from wyrdbook.domain.storage.part_files import takes_files


def back_up_and_migrate(path: Path) -> int:
    """Upgrade a file in place, and give the number of steps that were made the GM's because of damage.

    The backup is the old file, page for page. The rest is one transaction, so a kill leaves the old file whole.
    """
    if not os.access(path, os.W_OK) or not takes_files(path.parent):
        raise problems.ReadOnly(path)
    # The lock is taken first, so that no step comes between the backup and the migration.
    with database.transaction(path, write=True) as db:
        if database.pragma(db, "user_version") >= schema.format_version():
            return 0
        try:
            backup = _backed_up(db, path)
        except problems.BackupFailed as failure:
            raise problems.NotUpgraded(failure) from failure
        try:
            return _bring_up_to_date(db)
        except problems.CorruptData:
            backup.path.unlink()
            raise


def copy_up_to_date(source: Path, target: Path, progress: Progress = ignore_progress) -> None:
    """Make a new campaign file from any other, in the current format. Its whole journal is read back first."""
    with new_file.building(target) as db:
        _copy(source, db, target, progress)
        with database.diagnosing(source):
            db.execute("BEGIN")
            _bring_up_to_date(db, progress)
            db.execute("UPDATE campaign SET identity = ?", (revisions.new_identity(),))
        db.execute("COMMIT")


def copy_to_memory(path: Path) -> tuple[database.InMemory, int]:
    """An up-to-date copy that needs no disk, and the number of steps that were made the GM's because of damage."""
    copy = database.InMemory(path)
    with closing(copy.connect()) as db:
        _copy(path, db, path)
    with copy.transaction(write=True) as db:
        return copy, _bring_up_to_date(db)


def _bring_up_to_date(db: Connection, progress: Progress = ignore_progress) -> int:
    withheld = 0
    if database.pragma(db, "user_version") < schema.format_version():
        if not checking.checksums_hold(db):
            from wyrdbook.domain.storage.mending import mend

            withheld = mend(db)
        schema.migrate(db)
    checking.read_back(db, progress)
    return withheld


def _backed_up(db: Connection, path: Path) -> Backup:
    """Back up the old file, or return the same backup if an earlier attempt to upgrade it left one."""
    folder = backups.folder_for(path, revisions.identity(db))
    for backup in backups.backups_in(folder)[:1]:
        with suppress(problems.CampaignProblem), database.peeking(backup.path) as kept:
            if backup.occasion is Occasion.MIGRATION and _version_and_revision(kept) == _version_and_revision(db):
                return backup
    return backups.store(path, folder, Occasion.MIGRATION, lambda to, at: _copy(path, to, at))


def _version_and_revision(db: Connection) -> object:
    return database.pragma(db, "user_version"), revisions.current(db)


def _copy(source: Path, db: Connection, target: Path, progress: Progress = ignore_progress) -> None:
    if database.recognise(source) > schema.format_version():
        raise problems.Newer(source)
    with database.transaction(source) as original:
        database.check_length(original, source)
        new_file.copy_pages(original, db, target, progress)
        database.check_pages(db)
