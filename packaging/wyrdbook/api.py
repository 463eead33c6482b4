"""The supported Python API: a campaign file, played with the actions of scripts. It needs no display."""

import atexit
import json
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, NamedTuple, Self

import msgspec

from wyrdbook.domain import campaign as state
from wyrdbook.domain.core.language import LANGUAGES, using_language, words
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Text, msg, spaced
from wyrdbook.domain.core.records import Audience
from wyrdbook.domain.core.refusals import Code, FileProblem, Refusal, bad_input
from wyrdbook.domain.journal.views import CampaignView
from wyrdbook.domain.scripts.fields import checked
from wyrdbook.domain.scripts.running import run_line
from wyrdbook.domain.storage import problems
from wyrdbook.domain.storage.campaign_file import CampaignFile
from wyrdbook.domain.storage.scripted_backups import ScriptedBackups, opening_warnings

_MOST_REMEMBERED = 16
_played: dict[Path, ScriptedBackups] = {}
"""The campaigns that this program has changed most recently, oldest first."""


class Refused(Exception):
    """The rules or the input don't allow it, and nothing has changed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class FileError(OSError):
    """A file can't be read or written."""


class JournalEntry(NamedTuple):
    step: int
    session: int
    action: str
    title: str
    actor: str
    lines: tuple[str, ...]
    note: str


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refused(refusal.code.value, words(refusal.reason)) from None
    except FileProblem as problem:
        raise FileError(words(problem.reason)) from problem


def _warn(text: Text) -> None:
    warnings.warn(words(text), stacklevel=3)


@atexit.register
def _back_up_played(remember: int = 0) -> None:
    """A campaign is never closed, so its last changes are backed up as the program ends or moves on to many others."""
    while len(_played) > remember:
        _played.pop(next(iter(_played))).close()


class Campaign:
    """An open campaign file. Every action is saved as it is made, so there is nothing to close."""

    def __init__(self, file: CampaignFile, dice: Random | None = None) -> None:
        self._file, self._dice = file, dice or SystemRandom()
        self._backups = ScriptedBackups(file, _warn)

    @classmethod
    def create(cls, path: str | PathLike[str], title: str = "", *, dice: Random | None = None) -> Self:
        """Make a new file. One that is there already is never replaced."""
        with _plain_errors():
            blank = state.Campaign(title=clean_name(title) if title else "")
            return cls(CampaignFile.create(Path(path), blank), dice)

    @classmethod
    def open(cls, path: str | PathLike[str], *, dice: Random | None = None) -> Self:
        """Open a file. It warns of damage, and of a backup that holds steps which the file lacks."""
        with _plain_errors():
            file = CampaignFile.open(Path(path))
        for warning in opening_warnings(file):
            _warn(warning)
        return cls(file, dice)

    @property
    def path(self) -> Path:
        return self._file.path

    def run(self, action: str, /, **fields: Any) -> dict[str, Any]:
        """Play a script action and save it. Gives the reply that a script would get, without its `ok`."""
        try:
            line = json.dumps({**fields, "do": action}, ensure_ascii=False).encode()
        except (TypeError, ValueError) as error:
            raise Refused(Code.BAD_INPUT.value, str(error)) from None
        with _plain_errors():
            try:
                reply, step = run_line(self._file, line, self._dice)
            except problems.Lost:
                self._backups.rescue()
                raise
        if not reply.pop("ok"):
            raise Refused(reply["error"], words(reply["message"]))
        self._backups.after(step)
        if self._backups.played:
            if (earlier := _played.pop(self.path, self._backups)) is not self._backups:
                earlier.check_file()
            _played[self.path] = self._backups
            _back_up_played(_MOST_REMEMBERED)
        return msgspec.json.decode(msgspec.json.encode(reply), type=dict[str, Any])

    def undo(self) -> None:
        self.run("undo")

    def redo(self) -> None:
        self.run("redo")

    @property
    def state(self) -> dict[str, Any]:
        """What `wyrdbook show` prints. It is a copy, as the file is now."""
        shown: dict[str, Any] = self.run("show")["state"]
        return shown

    def journal(self, session: int | None = None, *, secrets: bool = False, language: str = "en") -> list[JournalEntry]:
        """Oldest first. Without `secrets`, it is what the players may read."""
        with _plain_errors(), using_language(_known(language)):
            self._file.reload()
            view = CampaignView(Audience.GM if secrets else Audience.EVERYONE, self._file.campaign, self._file.steps)
            return [
                JournalEntry(
                    step,
                    number,
                    action,
                    words(entry.title),
                    words(entry.actor),
                    tuple(words(spaced(line.lead, line.text)) for line in entry.lines),
                    entry.note,
                )
                for step, action, number, _, entry in view.entries(session)
            ]

    def export_json(self, path: str | PathLike[str]) -> None:
        """Write the whole campaign, with its history, its pages and the GM's secrets."""
        from wyrdbook.domain.exchange.native.writing import dump_campaign, save_export

        with _plain_errors():
            self._file.reload()
            file = self._file
            pages = file.notebook.by_id.values()
            save_export(Path(path), dump_campaign(file.base, list(file.steps()), file.picture, pages=pages))

    def export_pdf(
        self,
        path: str | PathLike[str],
        characters: Sequence[str] = (),
        *,
        paper: str = "a4",
        language: str = "en",
        secrets: bool = False,
        back: bool = True,
    ) -> list[str]:
        """Print the sheets of those named, or of the whole party. Gives warnings, such as of missing letters."""
        from wyrdbook.gui.cli.export import chosen_characters, write_pdf
        from wyrdbook.gui.printing.request import Paper, PrintRequest

        with _plain_errors(), using_language(_known(language)):
            self._file.reload()
            names: list[str | None] = [characters] if isinstance(characters, str) else list(characters)
            chosen = [who for name in names or [None] for who in chosen_characters(self._file.campaign, name)]
            request = PrintRequest(
                characters=tuple(chosen),
                paper=checked("paper", paper, Paper),
                language=language,
                secrets=secrets,
                back=back,
            )
            return [words(warning) for warning in write_pdf(self._file, request, Path(path))]


def _known(language: str) -> str:
    if language not in LANGUAGES:
        raise bad_input(msg("There is no language “{name}”.", name=language))
    return language
