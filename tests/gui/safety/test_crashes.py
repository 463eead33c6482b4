import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel

from tests.gui.waiting import HUNG_SECONDS, settle, wait_for
from wyrdbook.domain.core.language import words
from wyrdbook.domain.storage.problems import Removed
from wyrdbook.gui.safety import crash_log, crash_report, crashes
from wyrdbook.gui.safety.crash_report import CrashDialog

pytestmark = pytest.mark.qt_no_exception_capture


def dialogs():
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, CrashDialog)]


def close_all():
    for dialog in dialogs():
        dialog.accept()
    wait_for(lambda: not dialogs())


@pytest.fixture
def installed(qapp, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(crash_report, "_quiet_until", {})
    crashes.install()
    yield
    close_all()


def fail():
    raise ValueError("<b>Ёж</b> 100%s \ud800")


def shown():
    wait_for(lambda: bool(dialogs()))
    (dialog,) = dialogs()
    return dialog


@pytest.mark.parametrize(
    "start", [lambda: QTimer.singleShot(0, fail), lambda: threading.Thread(target=fail).start()], ids=["slot", "thread"]
)
def test_an_exception_is_logged_and_shown(installed, home, language, start):
    start()
    assert "ValueError: <b>Ёж</b> 100%s" in shown().details.toPlainText()
    assert "ValueError: <b>Ёж</b> 100%s" in (home / "logs" / "wyrdbook.log").read_text("utf-8")


def test_a_recurring_exception_does_not_hold_the_user_captive(installed, monkeypatch):
    monkeypatch.setattr(crash_report, "QUIET_SECONDS", float("inf"))
    for _ in range(3):
        QTimer.singleShot(0, fail)
    shown()
    close_all()
    QTimer.singleShot(0, fail)
    settle()
    assert dialogs() == []


def test_a_stray_file_problem_is_told_in_words_even_with_no_log(installed, home, tmp_path):
    home.write_text("a file in the way")
    problem = Removed(tmp_path / "a.wyrd")
    sys.excepthook(Removed, problem, None)
    assert words(problem.reason) in [each.text() for each in shown().findChildren(QLabel)]


def test_the_log_rotates(home, monkeypatch):
    monkeypatch.setattr(crash_log, "LOG_BYTES", 100)
    for number in range(10):
        path = crash_log.write(f"{number}" * 70)
    assert len(list(path.parent.iterdir())) == crash_log.OLDER_LOGS + 1
    assert "9" * 70 in path.read_text()


def test_installing_is_light_and_an_exception_at_start_up_is_still_shown(home):
    program = """
import sys
from wyrdbook.gui.safety import crashes
crashes.install()
print(sorted({"logging", "PySide6"} & set(sys.modules)))
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
application = QApplication()
QTimer.singleShot(0, lambda: (print(type(shown := application.activeModalWidget()).__name__), shown.accept()))
1 / 0
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=HUNG_SECONDS)
    assert (run.returncode, run.stdout.split()) == (1, ["[]", "CrashDialog"])
    assert "ZeroDivisionError" in (home / "logs" / "wyrdbook.log").read_text()
