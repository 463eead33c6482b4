"""Keeps a preview's document up to date without holding up the window."""

from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal

from wyrdbook.domain.progress import Cancelled
from wyrdbook.domain.refusals import FileProblem, Refusal
from wyrdbook.gui.printing.compose import compose
from wyrdbook.gui.printing.document import Document
from wyrdbook.gui.printing.order import Order, Source

LOOK_EVERY_MS = 15


class _Job:
    """It holds no QObject, so it can safely outlive the dialog."""

    def __init__(self, workers: ThreadPoolExecutor, source: Source, order: Order) -> None:
        self.unwanted = Event()
        self.reached = 0, 0
        self.result: Future[Document] = workers.submit(compose, source, order, self._report)

    def _report(self, done: int, total: int) -> None:
        if self.unwanted.is_set():
            raise Cancelled
        if total:
            self.reached = done, total


class Typesetter(QObject):
    """Works on the latest order only."""

    advanced = Signal(int, int)
    composed = Signal(object)
    refused = Signal(object)

    def __init__(self, source: Source, parent: QObject) -> None:
        super().__init__(parent)
        self._source = source
        self._job: _Job | None = None
        self._timer = QTimer(self, interval=LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)

    def begin(self, order: Order) -> None:
        self.cancel()
        workers = ThreadPoolExecutor(1)
        self._job = _Job(workers, self._source, order)
        workers.shutdown(wait=False)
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
            self.advanced.emit(*job.reached)
            return
        self.cancel()
        try:
            document = job.result.result()
        except (Refusal, FileProblem) as problem:
            self.refused.emit(problem.reason)
        else:
            self.composed.emit(document)
