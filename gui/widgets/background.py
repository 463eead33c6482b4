"""Long work on a thread, with progress and Cancel."""

from collections.abc import Callable
from threading import Event
from time import monotonic
from typing import Any, TypeVar

from PySide6.QtCore import QThread, QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from wyrdbook.domain.core.language import current_language, tr, using_language
from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.core.progress import Cancelled, Progress
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.gui.widgets.collector import collect_on_this_thread
from wyrdbook.gui.widgets.dialog import Dialog, show_message

T = TypeVar("T")
QUIET_MILLISECONDS = 400
_BAR_STEPS = 1000
_jobs: set["Job"] = set()


class Job(QThread):
    """Work on a thread. It has no parent widget, as Qt aborts if a running thread is destroyed with one."""

    progressed = Signal(int)
    measured = Signal(int)
    """Sent with the maximum of a progress bar, once the work knows how much there is to do."""

    def __init__(
        self,
        parent: QWidget,
        title: Text,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        failed: Callable[[Any], object] | None,
        quiet: bool = False,
    ) -> None:
        super().__init__()
        collect_on_this_thread()
        self._widget: QWidget | None = parent
        self._title, self._work, self._done, self._failed = title, work, done, failed
        self._language, self._quiet = current_language(), quiet
        self._cancelled = Event()
        self._reported = 0.0
        self._result: Any = None
        self._error: BaseException | None = None
        self._dialog: Dialog | None = None
        self.finished.connect(self._deliver)
        parent.destroyed.connect(self._orphan)
        if not quiet:
            QTimer.singleShot(QUIET_MILLISECONDS, self, self._show_progress)

    def cancel(self) -> None:
        self._cancelled.set()

    def works_for(self, widget: QWidget) -> bool:
        return widget is self._widget and self.isRunning() and not self._cancelled.is_set()

    def disown(self) -> None:
        """Drops the job's callbacks. It still finishes, and a failure is still shown."""
        self._done, self._failed = lambda _: None, None

    def _orphan(self) -> None:
        self._widget = self._dialog = None
        self.cancel()

    def _progress(self, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        if total > 0 and monotonic() - self._reported > 0.05:
            self._reported = monotonic()
            self.measured.emit(_BAR_STEPS)
            self.progressed.emit(_BAR_STEPS * min(done, total) // total)

    def run(self) -> None:
        try:
            with using_language(self._language):
                self._result = self._work(self._progress)
        except BaseException as error:
            self._error = error

    def _show_progress(self) -> None:
        if self._widget is None or self not in _jobs or self._cancelled.is_set():
            return
        self._dialog = dialog = Dialog(self._widget.window(), self._title, width=28)
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(dialog.windowTitle())
        self.show_progress_on(bar)
        dialog.body.addWidget(bar)
        dialog.add_button(tr("Cancel"), dialog.reject)
        dialog.rejected.connect(self._dismissed)
        dialog.outlives_campaign = True
        dialog.open()

    def show_progress_on(self, bar: QProgressBar) -> None:
        self.measured.connect(bar.setMaximum)
        self.progressed.connect(bar.setValue)

    def _dismissed(self) -> None:
        self._dialog = None
        self.cancel()

    def _deliver(self) -> None:
        self.wait()
        _jobs.discard(self)
        self.deleteLater()
        if self._dialog:
            self._dialog.accept()
        error = self._error
        if self._widget is None or isinstance(error, Cancelled) or (self._quiet and self._cancelled.is_set()):
            return
        if isinstance(error, FileProblem | Refusal):
            self._failed(error) if self._failed else show_message(self._widget, self._title, error.reason)
        elif error:
            raise error
        elif not self._cancelled.is_set():
            self._done(self._result)


def in_background(
    parent: QWidget,
    title: Text,
    work: Callable[[Progress], T],
    done: Callable[[T], object],
    failed: Callable[[Any], object] | None = None,
    *,
    quiet: bool = False,
) -> Job:
    """Runs `work` on a thread, and then calls `done` or `failed` in the window's thread.

    By default a FileProblem or Refusal is shown as it is.

    A `quiet` job shows no progress, however long it takes, and tells of no failure once it is cancelled.
    """
    job = Job(parent, title, work, done, failed, quiet)
    _jobs.add(job)
    job.start()
    return job


def is_working(widget: QWidget) -> bool:
    return any(job.works_for(widget) for job in _jobs)


def disown_jobs() -> None:
    """Drops the callbacks of all running jobs, which were meant for the campaign that is closing."""
    for job in _jobs:
        job.disown()


def finish_jobs() -> None:
    """Wait for the threads, as the app must before it quits."""
    for job in list(_jobs):
        job.wait()
