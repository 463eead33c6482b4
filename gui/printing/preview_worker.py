"""Keeps a preview's document up to date without holding up the window."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from wyrdbook.domain.core.progress import Cancelled
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.document import Document
from wyrdbook.gui.printing.request import PrintRequest, PrintSource
from wyrdbook.gui.widgets.collector import collect_on_this_thread

LOOK_EVERY_MS = 15
QUIET_SECONDS = 0.4


class _Job:
    """The work of composing one document. It holds no QObject, so it can safely outlive the dialog."""

    def __init__(self, source: PrintSource, request: PrintRequest) -> None:
        self.unwanted = Event()
        self.began = monotonic()
        self.reached = 0, 0
        collect_on_this_thread()
        worker = ThreadPoolExecutor(1)
        self.result = worker.submit(self._compose, source, request)
        worker.shutdown(wait=False)

    def _compose(self, source: PrintSource, request: PrintRequest) -> Document | None:
        # A kept exception would keep the unfinished pages in memory.
        with suppress(Cancelled):
            return compose(source, request, self._report)
        return None

    def _report(self, done: int, total: int) -> None:
        if self.unwanted.is_set():
            raise Cancelled
        if total:
            self.reached = done, total


class PreviewWorker(QObject):
    """Composes the document for the latest request on a thread, and drops earlier requests."""

    advanced = Signal(int, int)
    """Reports progress, but only for work that is slow enough to notice."""
    composed = Signal(object)
    refused = Signal(object)

    def __init__(self, source: PrintSource, parent: QObject) -> None:
        super().__init__(parent)
        self._source = source
        self._job: _Job | None = None
        self._timer = QTimer(self, interval=LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)

    def begin(self, request: PrintRequest) -> None:
        self.cancel()
        self._job = _Job(self._source, request)
        unwanted = self._job.unwanted
        self.destroyed.connect(lambda: unwanted.set())
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        if self._job:
            self._job.unwanted.set()
        self._job = None

    def _look(self) -> None:
        if not (job := self._job):
            return
        if not job.result.done():
            if monotonic() - job.began > QUIET_SECONDS:
                self.advanced.emit(*job.reached)
            return
        self.cancel()
        try:
            document = job.result.result()
        except (Refusal, FileProblem) as problem:
            self.refused.emit(problem.reason)
        else:
            self.composed.emit(document)
