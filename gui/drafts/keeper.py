"""Writes the work in every open wizard, editor and unsaved note to a draft, and removes it once that work is done."""

import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QObject, QTimer, Signal

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.drafts.work import PAGE, Work

if TYPE_CHECKING:
    from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
    from wyrdbook.gui.drafts.draft_file import DraftFile

SAVE_EVERY_MILLISECONDS = 500
ReadWork: TypeAlias = Callable[[], Work | None]
"""Gives what would be lost if a wizard or an editor closed now."""


class DraftKeeper(QObject):
    """Writes the open work to drafts. It does so on a timer, so that a key or a click costs nothing."""

    left = Signal()
    """A draft was left behind, and can be offered."""
    failed = Signal(str)
    """Drafts can't be written any more. It carries the system's reason."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._files: dict[Hashable, DraftFile] = {}
        self._editors: list[ReadWork] = []
        self.orphaned: list[Work] = []
        """Work whose wizard has closed, until it has been written."""
        self.unwritten: list[Work] = []
        """All the work that the latest attempt could not write."""
        self.problem = ""
        """Why the latest attempt to write failed."""
        self._closed = False
        self._timer = QTimer(self, singleShot=True, interval=SAVE_EVERY_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        for signal in (controller.wizard_changed, controller.journal_changed, controller.refused, controller.failed):
            signal.connect(self._review)
        controller.pages_changed.connect(self._review)
        controller.work_left.connect(self._leave_behind)

    def watch(self, editor: ReadWork) -> None:
        self._editors.append(editor)
        self._review()

    def forget(self, editor: ReadWork) -> None:
        """Remove the draft of an editor that was saved or discarded."""
        self._editors.remove(editor)
        self._review()

    def _open_work(self) -> dict[Hashable, ReadWork]:
        controller = self._controller
        return {
            **{wizard: partial(_work_in, wizard) for wizard in controller.wizard_states},
            **{editor: editor for editor in self._editors},
            **{who: partial(controller.notes.work, who, controller.campaign) for who in controller.notes.stuck},
            **{(PAGE, key): partial(controller.pages.work, key) for key in controller.pages.stuck},
        }

    def _review(self) -> None:
        """Remove the drafts of work that was saved or discarded, and keep the timer running while any is open."""
        if self._closed:
            return
        still_open = self._open_work()
        for source in self._files.keys() - still_open.keys():
            self._files.pop(source).remove()
        if (still_open or self.orphaned) and not self._timer.isActive():
            self._timer.start()

    def _leave_behind(self, work: Work) -> None:
        self.orphaned.append(work)
        self._write_orphaned()
        self.left.emit()

    def _write_orphaned(self) -> None:
        for work in list(self.orphaned):
            if self._write(file := _new_file(), work):
                self.orphaned.remove(work)
            file.release()

    def save(self) -> bool:
        """Write whatever has changed. False if some work is not on disk."""
        if self._closed:
            return True
        self._review()
        self._write_orphaned()
        self.unwritten = list(self.orphaned)
        for source, read in self._open_work().items():
            if (work := read()) is None:
                if source in self._files:
                    self._files.pop(source).remove()
                continue
            if source not in self._files:
                self._files[source] = _new_file()
            file = self._files[source]
            if file.written != (self._controller.file.identity, work) and not self._write(file, work):
                self.unwritten.append(work)
        if not self.unwritten:
            self.problem = ""
        return not self.unwritten

    def _write(self, file: "DraftFile", work: Work) -> bool:
        from wyrdbook.domain.drafts.store import SavedDraft, write_draft

        controller = self._controller
        draft = SavedDraft(
            campaign=controller.file.identity,
            campaign_title=controller.title,
            campaign_path=str(controller.file.path),
            mark=controller.mark(),
            time=time.time(),
            work=work,
        )
        try:
            file.path.parent.mkdir(parents=True, exist_ok=True)
            file.claim()
            write_draft(file.path, draft)
        except OSError as error:
            known, self.problem = self.problem, error.strerror or str(error)
            if not known:
                self.failed.emit(self.problem)
            return False
        file.written = draft.campaign, work
        return True

    def close(self) -> None:
        """Write the open work for the last time, and leave its drafts for the next window to offer."""
        self.save()
        self._closed = True
        self._timer.stop()
        for file in self._files.values():
            file.release()


def _new_file() -> "DraftFile":
    from wyrdbook.gui.drafts.draft_file import DraftFile

    return DraftFile()


def _work_in(wizard: "RecordedWizard") -> Work | None:
    return wizard.work() if wizard.holds_work else None
