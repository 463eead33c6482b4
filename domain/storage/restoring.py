"""Making a backup of an open campaign, and getting one back."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from time import time

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.storage import backups, database, page_tables, revisions
from wyrdbook.domain.storage.backups import Backup, Occasion
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.migration import copy_to_memory, copy_up_to_date
from wyrdbook.domain.storage.problems import CampaignProblem

BACKUP_INTERVAL_SECONDS = 3600
"""How often a campaign that stays open is backed up, if it has changed."""


class Contents(Struct, frozen=True):
    campaign: Campaign
    step_count: int
    page_count: int = 0


def back_up(file: CampaignFile, progress: Progress = ignore_progress) -> Backup:
    """Back up as a session starts or ends. It counts only once its whole journal has been read back."""
    occasion = Occasion.SESSION_START if file.campaign.in_session else Occasion.SESSION_END
    folder = backups.folder_for(file.path, file.identity)
    return backups.store(file.path, folder, occasion, lambda db, path: file.copy_into(db, path, progress))


def back_up_changes(file: CampaignFile, *, unless_within: float = 0) -> Backup | None:
    """Back up a campaign that has changed since its last backup, unless that is only so many seconds old."""
    if not file.is_upgraded or not (file.campaign.characters or file.last_played or file.page_saves):
        return None
    folder = backups.folder_for(file.path, file.identity)
    if file.damage:
        return None if unless_within else _rescue_changes(file, folder)
    if last := next((each for each in backups.backups_in(folder) if each.occasion is not Occasion.RESCUE), None):
        with suppress(CampaignProblem):
            if 0 <= time() - last.time < unless_within or database.peek(last.path, revisions.current) == file.revision:
                return None
    fill = partial(file.copy_into, progress=ignore_progress, replay=False)
    return backups.store(file.path, folder, Occasion.CHANGES, fill)


def _rescue_changes(file: CampaignFile, folder: Path) -> Backup | None:
    """Back up a damaged campaign from memory, and remove the previous rescue if the new one includes it."""
    earlier = backups.backups_in(folder)[:1]
    held = _first_and_last_step(earlier[0]) if earlier else []
    if held and held[-1][1] == file.last_played:
        with suppress(CampaignProblem):
            if database.peek(earlier[0].path, page_tables.writers) == file.page_saves:
                return None
    rescue = file.back_up_from_memory()
    with suppress(OSError, CampaignProblem):
        if held and earlier[0].occasion is Occasion.RESCUE:
            with database.peeking(rescue.path) as db, database.peeking(earlier[0].path) as old:
                included = all(revisions.has_step(db, *step) for step in held) and not page_tables.count_missing(
                    db, old
                )
            if included:
                earlier[0].path.unlink()
    return rescue


def _first_and_last_step(backup: Backup) -> list[tuple[int, float]]:
    """Read the ids and times of a backup's first and last steps."""
    ends = "SELECT id, time FROM steps WHERE id IN ((SELECT min(id) FROM steps), (SELECT max(id) FROM steps))"
    with suppress(CampaignProblem), database.peeking(backup.path) as db:
        return db.execute(f"{ends} ORDER BY id").fetchall()
    return []


def contents_of(backup: Backup) -> Contents:
    """Check and read a copy of the backup in memory. Raises a FileProblem unless all of it is sound."""
    file = CampaignFile(backup.path, *copy_to_memory(backup.path))
    return Contents(file.campaign, file.step_count(), len(file.notebook.pages))


def newest_good(path: Path, progress: Progress = ignore_progress) -> tuple[Backup, Contents] | None:
    listed = backups.backups_for(path)
    for done, backup in enumerate(listed):
        progress(done, len(listed))
        with suppress(CampaignProblem):
            return backup, contents_of(backup)
    return None


def restore(backup: Backup, path: Path, progress: Progress = ignore_progress) -> CampaignFile:
    """Make a new campaign file from a backup."""
    copy_up_to_date(backup.path, path.absolute(), progress)
    return CampaignFile.open(path)
