"""The rotating log of unexpected exceptions."""

import logging
import platform
import traceback
from contextlib import closing
from logging.handlers import RotatingFileHandler
from pathlib import Path

import PySide6

from wyrdbook import __version__
from wyrdbook.domain.core.locations import logs_folder

LOG_BYTES = 2**20
OLDER_LOGS = 3
LONGEST_REPORT = 20_000


def describe(error: BaseException) -> str:
    versions = f"Wyrdbook {__version__}, Python {platform.python_version()}, PySide6 {PySide6.__version__}"
    trace = "".join(traceback.format_exception(error))
    if len(trace) > LONGEST_REPORT:
        trace = f"{trace[: LONGEST_REPORT // 2]}\n…\n{trace[-LONGEST_REPORT // 2 :]}"
    return f"{versions}, {platform.platform()}\n{trace}"


def write(report: str) -> Path | None:
    """Logs an exception and returns the log's path, unless the log can't be written either."""
    path = logs_folder() / "wyrdbook.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(path, "a", LOG_BYTES, OLDER_LOGS, "utf-8", errors="backslashreplace")
        with closing(log):
            log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            log.emit(logging.makeLogRecord({"msg": report}))
    except OSError:
        return None
    return path
