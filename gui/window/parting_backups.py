"""Backs up the campaigns that the window leaves. That takes longer as a journal grows, so only quitting waits."""

from threading import Event

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.storage.campaign_file import CampaignFile


def _back_up(file: CampaignFile) -> FileProblem | None:
    from wyrdbook.domain.storage.restoring import back_up_changes

    try:
        back_up_changes(file)
    except FileProblem as problem:
        return problem
    return None


class PartingBackups(QObject):
    """Makes one backup at a time, in the order in which they were asked for."""

    _failed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._untold: list[FileProblem] = []
        self._all_made = Event()
        self._all_made.set()
        self._failed.connect(self._tell)

    def make_now(self, file: CampaignFile) -> FileProblem | None:
        """Backs up a campaign's changes, and returns the problem if that fails."""
        self._all_made.wait()
        return _back_up(file)

    def make_meanwhile(self, file: CampaignFile) -> None:
        """Backs up a campaign's changes on a thread. A failure is shown, whatever campaign is open by then."""
        from wyrdbook.gui.widgets.background import in_background

        earlier_made, made = self._all_made, Event()

        def work(_: Progress) -> None:
            try:
                earlier_made.wait()
                if problem := _back_up(file):
                    self._untold.append(problem)
                    self._failed.emit()
            finally:
                made.set()

        in_background(self._window, tr("Backing up"), work, lambda _: None, quiet=True)
        self._all_made = made

    def finish(self) -> bool:
        """Waits for the backups that are under way. If one of them fails, it says so and returns False."""
        self._all_made.wait()
        went_well = not self._untold
        self._tell()
        return went_well

    def _tell(self) -> None:
        while self._untold:
            from wyrdbook.gui.widgets.dialog import show_message

            show_message(self._window, tr("Backing up"), self._untold.pop(0).reason).outlives_campaign = True
