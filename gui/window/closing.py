"""Leaving a campaign without losing anything that only the window holds."""

import sys

from PySide6.QtWidgets import QDialog, QWidget

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import join
from wyrdbook.domain.storage.problems import Replaced
from wyrdbook.gui.widgets.notice import Notice


class Departure:
    """Each thing that would be lost stops the first attempt to leave, and is named. A second attempt goes ahead."""

    def __init__(self, window: QWidget, table: CampaignController) -> None:
        self._window, self._table = window, table
        self._warned: object = None
        table.about_to_act.connect(self._forget_warning)

    def _forget_warning(self) -> None:
        self._warned = None

    def allowed(self, notice: Notice) -> bool:
        table = self._table
        for dialog in self._dialogs():
            if getattr(dialog, "holds_work", False):
                # It asks whether to save.
                dialog.reject()
                return False
        table.save_notes()
        if not table.notes.texts and table.rescue.backup is None and isinstance(loss := table.loss(), Replaced):
            table.report(loss)
            return False
        at_stake = table.notes.texts.copy(), [(walk, dict(walk.values)) for walk in table.unfinished]
        if any(at_stake) and at_stake != self._warned:
            self._warned = at_stake
            moves = join(walk.intent.action.title for walk in table.unfinished)
            notice.tell(
                tr("Your latest notes could not be saved. If you close again, they are kept among the backups.")
                if table.notes.texts
                else tr("Not finished yet: {moves}. Close again to give it up.", moves=moves)
            )
            return False
        return True

    def leave(self) -> None:
        """Save what can be saved, keep the rest among the backups, and end all that belongs to the campaign."""
        table = self._table
        table.save_notes()
        table.abandon_walks()
        if table.notes.texts or table.loss():
            table.rescue.keep()
        table.notes.texts.clear()
        for dialog in self._dialogs():
            dialog.done(QDialog.DialogCode.Rejected)
        if background := sys.modules.get("wyrdbook.gui.widgets.background"):
            background.disown_jobs()

    def _dialogs(self) -> list[QDialog]:
        """Innermost first."""
        dialogs = self._window.findChildren(QDialog)[::-1]
        return [each for each in dialogs if each.isVisible() and not getattr(each, "outlives_campaign", False)]
