"""Leaving a campaign without losing anything that only the window holds."""

from PySide6.QtWidgets import QDialog, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.storage.problems import Replaced
from wyrdbook.gui.drafts.keeper import DraftKeeper
from wyrdbook.gui.widgets.notice import Notice
from wyrdbook.gui.window.parting_backups import PartingBackups


class CampaignCloser:
    """Closes a campaign, keeping unfinished work as drafts and its changes as a backup.

    If something can't be kept, the first attempt to close is refused.
    """

    def __init__(
        self, window: QWidget, controller: CampaignController, keeper: DraftKeeper, backups: PartingBackups
    ) -> None:
        self._window, self._controller, self._keeper, self._backups = window, controller, keeper, backups
        self._warned: object = None
        self._told_of_loss = self._told_of_backup = False

    def allowed(self, notice: Notice) -> bool:
        controller = self._controller
        controller.save_notes()
        if controller.rescue.backup is None and not self._told_of_loss and (loss := controller.loss()):
            controller.rescue.keep()
            if isinstance(loss, Replaced) or controller.rescue.backup is None:
                self._told_of_loss = True
                controller.report(loss)
                return False
        return self._drafts_are_kept(notice)

    def _drafts_are_kept(self, notice: Notice) -> bool:
        if self._keeper.save() or (at_stake := self._keeper.unwritten) == self._warned:
            return True
        self._warned = at_stake
        told = tr(
            "Your unfinished work can't be kept as a draft: {reason}. Finish or copy it, or close again to give it up.",
            reason=self._keeper.problem,
        )
        notice.tell(told)
        return False

    def is_backed_up(self, notice: Notice) -> bool:
        """Makes the backup before the app quits, while a failure can still be shown."""
        if self._told_of_loss or self._told_of_backup or self._controller.rescue.backup:
            return True
        if problem := self._backups.make_now(self._controller.file):
            self._told_of_backup = True
            notice.tell(tr("{reason} Close again to leave without a backup.", reason=problem.reason))
        return not problem

    def leave(self, *, quitting: bool) -> None:
        """Save what can be saved, keep the rest as drafts and backups, and end all that belongs to the campaign."""
        from wyrdbook.gui.widgets.background import disown_jobs

        controller = self._controller
        # Drafts come first, as a file that another program holds can keep the rest waiting for long.
        self._keeper.save()
        controller.save_notes()
        controller.apply_waiting_rolls()
        self._keeper.close()
        controller.close()
        for dialog in self._dialogs():
            dialog.done(QDialog.DialogCode.Rejected)
        disown_jobs()
        # A rescue holds the changes already.
        if not controller.rescue.backup:
            (self._backups.make_now if quitting else self._backups.make_soon)(controller.file)

    def _dialogs(self) -> list[QDialog]:
        """Lists the open dialogs that belong to the campaign, innermost first."""
        dialogs = self._window.findChildren(QDialog)[::-1]
        return [each for each in dialogs if each.isVisible() and not getattr(each, "outlives_campaign", False)]
