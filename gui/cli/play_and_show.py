"""`wyrdbook play` and `wyrdbook show`."""

import codecs
import io
import sys
from argparse import Namespace
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from random import SystemRandom
from typing import IO

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import FileProblem, why_unread
from wyrdbook.domain.scripts.reading import script_lines
from wyrdbook.domain.scripts.running import file_state, run_line
from wyrdbook.domain.storage import problems
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.scripted_backups import ScriptedBackups
from wyrdbook.gui.cli.console import print_error, print_json
from wyrdbook.gui.cli.opening import with_warnings_printed


def _open_script(path: Path | None) -> AbstractContextManager[IO[bytes]]:
    piped = path is None or str(path) == "-"
    try:
        script = path.open("rb") if path and not piped else sys.stdin.buffer if sys.stdin else io.BytesIO()
        if isinstance(script, io.BufferedReader) and script.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            # What PowerShell's redirection and Notepad's "Unicode" write.
            with script:
                return io.BytesIO(script.read().decode("utf-16", "replace").encode())
        return nullcontext(script) if piped else script
    except OSError as error:
        raise FileProblem(msg("{file} can't be read: {cause}", file=str(path), cause=why_unread(error))) from None


def play(arguments: Namespace) -> int:
    with _open_script(arguments.script) as script:
        file = with_warnings_printed(CampaignFile.open_or_create(arguments.campaign))
        backups = ScriptedBackups(file, print_error)
        try:
            return _play(script, file, backups)
        except problems.Lost:
            backups.rescue()
            raise
        finally:
            backups.close()


def _play(script: IO[bytes], file: CampaignFile, backups: ScriptedBackups) -> int:
    all_done, generator = True, SystemRandom()
    for line in script_lines(script):
        reply, step = run_line(file, line, generator)
        if not reply["ok"]:
            all_done, reply["message"] = False, words(reply["message"])
        print_json(reply)
        backups.after(step)
    return 0 if all_done else 1


def show(arguments: Namespace) -> int:
    print_json(file_state(with_warnings_printed(CampaignFile.open(arguments.campaign))), indent=1)
    return 0
