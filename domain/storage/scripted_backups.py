"""The backups and warnings of a campaign that a command or a Python program has open, with no window to show them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from time import monotonic

from wyrdbook.domain.core.actions import traits_of
from wyrdbook.domain.core.messages import Text, msg, spaced
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.core.steps import Step
from wyrdbook.domain.storage import missing_steps, problems
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.restoring import BACKUP_INTERVAL_SECONDS, back_up, back_up_changes


def opening_warnings(file: CampaignFile) -> Iterator[Text]:
    """What the user must know on opening the campaign: its damage, and any backup that holds steps which it lacks."""
    if file.damage:
        yield file.damage.reason
    if file.withheld:
        yield problems.mended(file.withheld)
    for missing in missing_steps.to_offer(file):
        way_out = msg(
            "That backup is {path}. To restore it, or to dismiss this notice, open the campaign in the window.",
            path=problems.printable(str(missing.backup.path)),
        )
        yield spaced(missing.explained(f"{datetime.fromtimestamp(missing.backup.time):%Y-%m-%d %H:%M}"), way_out)


class ScriptedBackups:
    """Backs up a campaign while it is played. A backup that fails is told to `warn`, and play goes on."""

    def __init__(self, file: CampaignFile, warn: Callable[[Text], object]) -> None:
        self._file, self._warn = file, warn
        self._opened_at = file.revision
        self._next_check = monotonic()
        self._rescue: tuple[object, Path] | None = None

    @property
    def played(self) -> bool:
        return self._file.revision != self._opened_at

    def after(self, step: Step | None) -> None:
        """Back up the campaign if that is due. Call it after each action, with the step that it made, if any."""
        try:
            if step and traits_of(step.action).backs_up:
                back_up(self._file)
            elif self.played and monotonic() >= self._next_check:
                self._next_check = monotonic() + BACKUP_INTERVAL_SECONDS
                back_up_changes(self._file, unless_within=BACKUP_INTERVAL_SECONDS)
        except FileProblem as problem:
            self._warn(problem.reason)

    def close(self) -> None:
        """Back up what has changed since the last backup, from memory if another file has taken this one's place."""
        try:
            if self.check_file():
                back_up_changes(self._file)
        except FileProblem as problem:
            self._warn(problem.reason)

    def check_file(self) -> bool:
        """Whether the file is still there. If another has taken its place, what only memory holds is rescued."""
        try:
            self._file.reload()
        except problems.Replaced:
            if not self._rescue or self._rescue[0] != self._file.revision:
                self.rescue()
            return False
        except FileProblem:
            return False
        return True

    def rescue(self) -> None:
        """Keep what only memory holds now that the file is lost, and say where."""
        with suppress(FileProblem):
            if not self._rescue or self._rescue[0] != self._file.revision:
                self._rescue = self._file.revision, self._file.back_up_from_memory().path
            self._warn(msg("The steps made so far are kept in {path}", path=str(self._rescue[1])))
