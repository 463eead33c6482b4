"""Backs up the campaigns that the window leaves. That takes longer as a journal grows, so only quitting waits."""

from pathlib import Path
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.progress import Progress
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.storage.campaign_file import CampaignFile

DELAY_MILLISECONDS = 3000
"""A backup waits so long, since even on a thread it would slow the building of the next campaign's window."""


def _back_up(file: CampaignFile) -> FileProblem | None:
    from wyrdbook.domain.storage.restoring import back_up_changes

    try:
        back_up_changes(file)
    except FileProblem as problem:
        return problem
    return None


class PartingBackups(QObject):
    """Makes one backup at a time, in the order in which they were asked for."""

    _ended = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: dict[tuple[Path, str], CampaignFile] = {}
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._delay.timeout.connect(self.start)
        self._untold: list[FileProblem] = []
        self._all_made = Event()
        self._all_made.set()
        self._ended.connect(self._tell)

    def make_now(self, file: CampaignFile) -> FileProblem | None:
        """Backs up a campaign's changes, and returns the problem if that fails."""
        self._all_made.wait()
        return _back_up(file)

    def make_soon(self, file: CampaignFile) -> None:
        """Backs up a campaign's changes in a moment. A failure is shown, whatever campaign is open by then."""
        self._waiting[file.path, file.identity] = file
        if not self._delay.isActive():
            self._delay.start()

    def start(self) -> None:
        """Makes the backups that are waiting, on a thread."""
        from wyrdbook.gui.widgets.background import in_background

        files, self._waiting = self._waiting.values(), {}
        earlier_made, made = self._all_made, Event()

        def work(_: Progress) -> None:
            try:
                earlier_made.wait()
                self._untold.extend(filter(None, map(_back_up, files)))
                self._ended.emit()
            finally:
                made.set()

        if files:
            in_background(self._window, tr("Backing up"), work, lambda _: None, quiet=True)
            self._all_made = made

    def finish(self) -> bool:
        """Makes all the backups that were asked for. If one of them fails, it says so and returns False."""
        self.start()
        self._all_made.wait()
        went_well = not self._untold
        self._tell()
        return went_well

    def _tell(self) -> None:
        while self._untold:
            from wyrdbook.gui.widgets.dialog import show_message

            show_message(self._window, tr("Backing up"), self._untold.pop(0).reason).outlives_campaign = True
