"""Leaving a campaign without losing anything that only the window holds."""

from PySide6.QtWidgets import QDialog, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.refusals import FileProblem
from wyrdbook.domain.storage.problems import Replaced
from wyrdbook.gui.drafts.keeper import DraftKeeper
from wyrdbook.gui.widgets.notice import Notice


class CampaignCloser:
    """Closes a campaign, keeping unfinished work as drafts and its changes as a backup.

    If something can't be kept, the first attempt to close is refused.
    """

    def __init__(self, window: QWidget, controller: CampaignController, keeper: DraftKeeper) -> None:
        self._window, self._controller, self._keeper = window, controller, keeper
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
        return self._drafts_are_kept(notice) and self._is_backed_up(notice)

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

    def _is_backed_up(self, notice: Notice) -> bool:
        if self._told_of_loss or self._told_of_backup or not (problem := self._back_up()):
            return True
        self._told_of_backup = True
        notice.tell(tr("{reason} Close again to leave without a backup.", reason=problem.reason))
        return False

    def _back_up(self) -> FileProblem | None:
        """Backs up the changes, unless a rescue holds them already. Returns the problem if that fails."""
        from wyrdbook.domain.storage.restoring import back_up_changes

        try:
            if not self._controller.rescue.backup:
                back_up_changes(self._controller.file)
        except FileProblem as problem:
            return problem
        return None

    def leave(self) -> None:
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
        self._back_up()

    def _dialogs(self) -> list[QDialog]:
        """Lists the open dialogs that belong to the campaign, innermost first."""
        dialogs = self._window.findChildren(QDialog)[::-1]
        return [each for each in dialogs if each.isVisible() and not getattr(each, "outlives_campaign", False)]
