"""Making a backup of an open campaign, and getting one back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.progress import Progress, ignore_progress
from wyrdbook.domain.storage import backups, problems
from wyrdbook.domain.storage.backups import Backup, Occasion
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.migration import copy_up_to_date
from wyrdbook.domain.storage.problems import CampaignProblem


class Contents(Struct, frozen=True):
    campaign: Campaign
    step_count: int


def back_up(file: CampaignFile, progress: Progress = ignore_progress) -> Backup:
    """Back up as a session starts or ends. It counts only once its whole journal has been read back."""
    occasion = Occasion.SESSION_START if file.campaign.in_session else Occasion.SESSION_END
    folder = backups.folder_for(file.path, file.identity)
    return backups.store(file.path, folder, occasion, lambda db, path: file.copy_into(db, path, progress))


def contents_of(backup: Backup) -> Contents:
    """Raises a FileProblem unless the whole backup is sound. It is read through a copy, and so never changes."""
    with opened(backup) as file:
        return Contents(file.campaign, file.step_count())


@contextmanager
def opened(backup: Backup, progress: Progress = ignore_progress) -> Iterator[CampaignFile]:
    """A checked and migrated copy, which lasts as long as the block."""
    try:
        scratch = TemporaryDirectory(prefix="wyrdbook-", ignore_cleanup_errors=True)
    except OSError as error:
        raise problems.from_system(backup.path, error) from error
    with scratch as folder:
        yield restore(backup, Path(folder, backup.path.name), progress)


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
