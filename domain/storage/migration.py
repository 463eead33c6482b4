"""Bringing a campaign file of an older format up to date."""

import os
from pathlib import Path
from sqlite3 import Connection

from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.storage import backups, checking, database, new_file, problems, revisions, schema
from wyrdbook.domain.storage.part_files import takes_files


def back_up_and_migrate(path: Path) -> None:
    """The backup is the old file, page for page. The rest is one transaction, so a kill leaves the old file whole."""
    with database.transaction(path) as db:
        database.check_length(db, path)
        database.check_pages(db)
        if not checking.checksums_hold(db):
            raise problems.CorruptData
        identity = revisions.identity(db)
    if not os.access(path, os.W_OK) or not takes_files(path.parent):
        raise problems.ReadOnly(path)
    folder = backups.folder_for(path, identity)
    # The lock is taken first, so that no step comes between the backup and the migration.
    with database.transaction(path, write=True) as db:
        if database.pragma(db, "user_version") < schema.format_version():
            backup = backups.store(path, folder, backups.Occasion.MIGRATION, lambda to, at: _copy(path, to, at))
            try:
                schema.migrate(db)
                checking.read_back(db)
            except problems.CorruptData:
                backup.path.unlink()
                raise


def copy_up_to_date(source: Path, target: Path, progress: Progress = ignore_progress) -> None:
    """Make a new campaign file from any other, in the current format. Its whole journal is read back first."""
    if database.recognise(source) > schema.format_version():
        raise problems.Newer(source)
    with new_file.building(target) as db:
        _copy(source, db, target, progress)
        with database.diagnosing(source):
            db.execute("BEGIN")
            if database.pragma(db, "user_version") < schema.format_version():
                schema.migrate(db)
            checking.read_back(db, progress)
            db.execute("UPDATE campaign SET identity = ?", (revisions.new_identity(),))
        db.execute("COMMIT")


def _copy(source: Path, db: Connection, target: Path, progress: Progress = ignore_progress) -> None:
    with database.transaction(source) as original:
        database.check_length(original, source)
        new_file.copy_pages(original, db, target, progress)
        database.check_pages(db)
        if not checking.checksums_hold(db):
            raise problems.CorruptData
