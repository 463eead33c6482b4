"""Writes the work in every open wizard, editor and unsaved note to a draft, and removes it once that work is done."""

import os
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from wyrdbook.domain.controller import CampaignController
from wyrdbook.domain.core.locations import drafts_folder
from wyrdbook.domain.drafts.recorded_wizard import RecordedWizard
from wyrdbook.domain.drafts.work import Work

SAVE_EVERY_MILLISECONDS = 500


class OpenEditor(Protocol):
    def work(self) -> Work | None:
        """What would be lost if it closed now."""


class DraftFile:
    """A draft's file. Only the window that has claimed it may offer, change or remove it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or drafts_folder() / f"{os.urandom(8).hex()}.json"
        self.written: tuple[str, Work] | None = None
        """The campaign's identity and the work that the file holds."""
        self._lock = QLockFile(str(self.path.with_suffix(".lock")))
        # Qt breaks an old lock only if the system says that nobody holds it. That is surer than a process's number.
        self._lock.setStaleLockTime(1)

    def claim(self) -> bool:
        """False if another window has it. Where no lock can be made, no other window can be writing either."""
        if self._lock.isLocked() or self._lock.tryLock(0):
            return True
        return self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


class DraftKeeper(QObject):
    """It reads the open work on a timer, so that a key or a click costs nothing."""

    left = Signal()
    """A draft was left behind, and can be offered."""
    failed = Signal(str)
    """Drafts can't be written any more. It carries the system's reason."""

    def __init__(self, controller: CampaignController) -> None:
        super().__init__(controller)
        self._controller = controller
        self._files: dict[Hashable, DraftFile] = {}
        self._editors: list[OpenEditor] = []
        self.homeless: list[Work] = []
        """Work whose wizard has closed, until it has been written."""
        self.unwritten: list[Work] = []
        """All the work that the latest attempt could not write."""
        self.problem = ""
        """Why the latest attempt to write failed."""
        self._closed = False
        self._timer = QTimer(self, singleShot=True, interval=SAVE_EVERY_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        for signal in (controller.walk_changed, controller.journal_changed, controller.refused, controller.failed):
            signal.connect(self._review)
        controller.work_left.connect(self._leave_behind)

    def watch(self, editor: OpenEditor) -> None:
        self._editors.append(editor)
        self._review()

    def forget(self, editor: OpenEditor) -> None:
        """Remove the draft of an editor that was saved or discarded."""
        self._editors.remove(editor)
        self._review()

    def _open_work(self) -> dict[Hashable, Callable[[], Work | None]]:
        controller = self._controller
        return {
            **{wizard: partial(_work_in, wizard) for wizard in controller.walks},
            **{editor: editor.work for editor in self._editors},
            **{who: partial(controller.notes.work, who, controller.campaign) for who in controller.notes.stuck},
        }

    def _review(self) -> None:
        """Remove the drafts of work that was saved or discarded, and keep the timer running while any is open."""
        if self._closed:
            return
        still_open = self._open_work()
        for source in self._files.keys() - still_open.keys():
            self._files.pop(source).remove()
        if (still_open or self.homeless) and not self._timer.isActive():
            self._timer.start()

    def _leave_behind(self, work: Work) -> None:
        self.homeless.append(work)
        self._write_homeless()
        self.left.emit()

    def _write_homeless(self) -> None:
        for work in list(self.homeless):
            if self._write(file := DraftFile(), work):
                self.homeless.remove(work)
            file.release()

    def save(self) -> bool:
        """Write whatever has changed. False if some work is not on disk."""
        if self._closed:
            return True
        self._review()
        self._write_homeless()
        self.unwritten = list(self.homeless)
        for source, read in self._open_work().items():
            if (work := read()) is None:
                if source in self._files:
                    self._files.pop(source).remove()
                continue
            if source not in self._files:
                self._files[source] = DraftFile()
            file = self._files[source]
            if file.written != (self._controller.file.identity, work) and not self._write(file, work):
                self.unwritten.append(work)
        if not self.unwritten:
            self.problem = ""
        return not self.unwritten

    def _write(self, file: DraftFile, work: Work) -> bool:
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


def _work_in(wizard: RecordedWizard) -> Work | None:
    return wizard.work() if wizard.holds_work else None
