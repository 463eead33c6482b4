import gc
from threading import Thread, current_thread, main_thread

from PySide6.QtCore import QTimer

from wyrdbook.gui.widgets.collector import collect_on_this_thread


def test_cycles_are_freed_on_the_main_thread_however_much_a_worker_allocates(qapp):
    freed_on = []

    class Cycle:
        def __init__(self):
            self.itself = self

        def __del__(self):
            freed_on.append(current_thread())

    collect_on_this_thread()
    worker = Thread(target=lambda: [Cycle() and None for _ in range(gc.get_threshold()[0] * 5)])
    worker.start()
    worker.join()
    qapp.findChild(QTimer, "collector").timeout.emit()
    assert set(freed_on) == {main_thread()}
