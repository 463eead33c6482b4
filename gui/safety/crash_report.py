"""Telling the user of an unexpected exception."""

from pathlib import Path
from time import monotonic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from wyrdbook.domain.core.language import tr
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.refusals import FileProblem, Refusal
from wyrdbook.gui.safety import crash_log
from wyrdbook.gui.theme import Ink, Type, em
from wyrdbook.gui.widgets.dialog import Dialog
from wyrdbook.gui.widgets.prose import label

QUIET_SECONDS = 2.0
"""How long the same fault is not shown again, since a fault in painting would recur at once."""
_quiet_until: dict[str, float] = {}
_shown: "CrashDialog | None" = None


class CrashDialog(Dialog):
    def __init__(self, details: str, log: Path | None, reason: Text = "") -> None:
        parent = QApplication.activeModalWidget() or QApplication.activeWindow()
        super().__init__(parent, msg("Something went wrong"), width=44)
        self.body.addWidget(label(reason or msg("Wyrdbook ran into an error that it didn't expect.")))
        self.body.addWidget(label(msg("Your campaign is safe, up to the last step in the journal.")))
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(tr("Details"))
        self.details.setFixedHeight(em(10))
        self.body.addWidget(self.details)
        if log:
            self.body.addWidget(label(msg("This is also in the log: {path}", path=str(log)), Type.SMALL, Ink.MUTED))
        self.add_button(msg("Copy the details"), lambda: QApplication.clipboard().setText(details))
        self.add_button(msg("Close"), self.accept, primary=True).setFocus()


def report(error: BaseException, *, fatal: bool) -> None:
    """Logs and shows an exception. It can be called from any thread, and from within any event handler."""
    application = QApplication.instance()
    if isinstance(error, KeyboardInterrupt):
        QApplication.exit(1)
        return
    details = crash_log.describe(error)
    log = crash_log.write(details)
    if not isinstance(application, QApplication):
        return
    reason = error.reason if isinstance(error, FileProblem | Refusal) else ""
    if fatal:
        CrashDialog(details, log, reason).exec()
    else:
        QTimer.singleShot(0, application, lambda: _show(details, log, reason))


def _show(details: str, log: Path | None, reason: Text) -> None:
    global _shown
    if _shown or monotonic() < _quiet_until.get(details, 0):
        return

    def gone() -> None:
        global _shown
        _shown = None
        _quiet_until[details] = monotonic() + QUIET_SECONDS

    # Should the dialog itself fail, its own exception is logged and ends the matter.
    _quiet_until[details] = float("inf")
    _shown = CrashDialog(details, log, reason)
    _shown.destroyed.connect(gone)
    _shown.open()
