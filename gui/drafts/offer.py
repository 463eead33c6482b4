"""The strip under the header that tells of waiting drafts. It shows nothing of them, since players may be looking."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.actions import Intent
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.locations import drafts_folder
from wyrdbook.gui.drafts.keeper import DraftKeeper
from wyrdbook.gui.theme import Ink, gap
from wyrdbook.gui.widgets.buttons import Button, Style, button
from wyrdbook.gui.widgets.layouts import boxed, column, flow
from wyrdbook.gui.widgets.notice import announce
from wyrdbook.gui.widgets.prose import label
from wyrdbook.gui.widgets.surfaces import tint
from wyrdbook.gui.window.app_window import AppWindow

if TYPE_CHECKING:
    from wyrdbook.gui.drafts.waiting import Waiting, WaitingDrafts


class DraftOffer(QObject):
    """The strip that offers waiting drafts. It stays until it is dismissed or no draft is left."""

    def __init__(self, window: AppWindow, controller: CampaignController, keeper: DraftKeeper) -> None:
        super().__init__(controller)
        self._window, self._controller, self._keeper = window, controller, keeper
        self._found: list[Waiting] = []
        self._dismissed = False
        controller.take_up_roll = self._take_up_roll
        keeper.left.connect(self.look)
        keeper.failed.connect(self._tell_of_failure)

    @cached_property
    def _drafts(self) -> "WaitingDrafts":
        from wyrdbook.gui.drafts.waiting import WaitingDrafts

        return WaitingDrafts(self._controller, self._keeper)

    def look(self) -> None:
        """Count the drafts, and offer them if there are any."""
        if any(drafts_folder().glob("*.json")) or self._found or self._keeper.orphaned:
            self._found, self._dismissed = self._drafts.find(), False
            self.show()
            while self._drafts.set_aside:
                file = str(self._drafts.set_aside.pop())
                self._tell(tr("A draft was damaged. What is left of it is kept as {file}", file=file))

    def show(self) -> None:
        """Build the strip anew, in the window's present workspace."""
        if self._window.controller is not self._controller or not (workspace := self._window.workspace):
            return
        if self._dismissed or not self._found:
            workspace.show_strip(None, "drafts")
        else:
            text = tr("%n draft(s) with unfinished work.", n=len(self._found))
            dismiss = Button(tr("Not now"), Style.FLAT, "x", bare=True)
            dismiss.clicked.connect(self._dismiss)
            layout = column(flow(label(text), button(tr("Drafts…"), self.open_list, primary=True), dismiss))
            layout.setContentsMargins(gap(0.8), gap(0.3), gap(0.8), gap(0.3))
            strip = tint(boxed(layout), Ink.HOVER)
            workspace.show_strip(strip, "drafts")
            announce(strip, text)

    def _dismiss(self) -> None:
        self._dismissed = True
        self.show()

    def _take_up_roll(self, intent: Intent) -> bool:
        covered = not self._controller.secrets_shown
        draft = next((one for one in self._found if self._drafts.holds_roll(one, intent, covered=covered)), None)
        if draft is None:
            return False
        try:
            self._drafts.take_up(draft, self._window)
        finally:
            self.look()
        return True

    def open_list(self) -> None:
        from wyrdbook.gui.drafts.dialog import DraftsDialog

        self._keeper.save()
        dialog = DraftsDialog(self._window, self._controller, self._drafts, covered=not self._controller.secrets_shown)
        dialog.changed.connect(self.look)
        self.look()
        dialog.open()

    def _tell_of_failure(self, reason: str) -> None:
        self._tell(tr("What you type can't be kept as a draft: {reason}.", reason=reason))

    def _tell(self, text: str) -> None:
        if self._window.workspace:
            self._window.workspace.notice.tell(text)
