"""A campaign for one character who is still being made. Its file waits out of sight until it can be named."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.locations import SUFFIX, campaigns_folder, drafts_folder, is_unnamed, unnamed_folder
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.drafts.store import SavedDraft, read_draft
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.gui.drafts.draft_file import DraftFile
from wyrdbook.gui.window.app_window import AppWindow
from wyrdbook.gui.window.campaigns import unused_path


def _is_free(path: Path) -> bool:
    """Whether no window has this file open."""
    lock = DraftFile(path)
    try:
        return lock.claim()
    finally:
        lock.release()


class UnnamedCampaign(QObject):
    """Looks after the open campaign while its file is in the folder of unnamed ones.

    Its first step moves it to the campaigns' folder, under its character's name. If it is left before that, its file is
    removed, unless a draft needs it. The next new character is then made in it, where that draft is offered.
    """

    def __init__(self, window: AppWindow, controller: CampaignController) -> None:
        super().__init__(controller)
        self._window, self._controller = window, controller
        self._file = DraftFile(controller.file.path)
        self._file.claim()
        self._wizard_state = controller.wizard_state
        controller.step_made.connect(self._name_soon)
        controller.wizard_changed.connect(self._wizard_changed)
        if controller.head:
            self._name_soon()

    @staticmethod
    def begin(window: AppWindow, creation: Intent) -> None:
        """Opens an unnamed campaign and begins a character in it. Raises a FileProblem if it can't be made."""
        if not (window.controller and is_unnamed(window.controller.file.path)):
            path = next(filter(_is_free, sorted(unnamed_folder().glob(f"*{SUFFIX}"))), None)
            path = (
                path
                or CampaignFile.create(unused_path(unnamed_folder(), tr("New character")), Campaign(solo=True)).path
            )
            window.open_campaign(path)
        if window.controller and is_unnamed(window.controller.file.path):
            window.controller.begin(creation)

    @property
    def _is_unnamed(self) -> bool:
        return self._controller.file.path == self._file.path

    def _name_soon(self) -> None:
        QTimer.singleShot(0, self, self._name)

    def _name(self) -> None:
        if not self._is_unnamed or self._window.controller is not self._controller:
            return
        name = next((one.name for one in self._controller.campaign.party), tr("My character"))
        try:
            self._controller.file.save_copy(path := unused_path(campaigns_folder(), name))
        except FileProblem as problem:
            if self._window.workspace:
                self._window.workspace.notice.tell(problem.reason)
            return
        self._window.play_on_in(path)
        if not self._is_unnamed:
            self._file.remove()

    def _wizard_changed(self) -> None:
        if wizard_state := self._controller.wizard_state:
            self._wizard_state = wizard_state
        elif self._is_unnamed and self._wizard_state and not self._wizard_state.holds_work:
            QTimer.singleShot(0, self, self._return_to_welcome)

    def _return_to_welcome(self) -> None:
        """Closes the campaign after a creation that was cancelled with nothing in it to go back to."""
        controller = self._controller
        if self._window.controller is controller and not (controller.wizard_state or controller.head):
            self._window.close_campaign()

    def leave(self) -> None:
        """Lets go of the file once the campaign has closed, and removes it if it holds nothing."""
        file = self._controller.file
        drafts = map(read_draft, drafts_folder().glob("*.json"))
        if self._is_unnamed and not (file.head or any(isinstance(d, SavedDraft) and d.fits(file) for d in drafts)):
            self._window.settings.reopen = ""
            self._file.remove()
        self._file.release()
