"""Keeps the steps that only the window still holds among the backups, once the campaign file is lost."""

from contextlib import suppress
from typing import TYPE_CHECKING

from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.storage import problems
from wyrdbook.domain.storage.campaign_file import CampaignFile

if TYPE_CHECKING:
    from wyrdbook.domain.storage.backups import Backup


def is_loss(problem: FileProblem) -> bool:
    """Whether the problem means that the file no longer holds what the window does."""
    return isinstance(problem, problems.Lost | problems.Damaged | problems.Foreign | problems.Newer)


class FileRescue:
    def __init__(self, file: CampaignFile) -> None:
        self._file = file
        self.backup: Backup | None = None
        """The backup that holds the rescued work, if one was made."""
        self._held: object = None

    def keep(self) -> None:
        """Back up the campaign as the window knows it, in place of an earlier rescue, which stays if that fails."""
        file = self._file
        held = file.head, file.last_played, file.page_saves
        if self.backup and held == self._held:
            return
        with suppress(FileProblem):
            backup = file.back_up_from_memory()
            self.drop()
            self.backup, self._held = backup, held

    def drop(self) -> None:
        """Remove the backup, as all that it holds is safe elsewhere."""
        if self.backup:
            with suppress(OSError):
                self.backup.path.unlink()
        self.backup = None
