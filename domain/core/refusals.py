"""Saying no, with a code for scripts and a reason for people."""

from enum import StrEnum

from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.offers import Offer


class Code(StrEnum):
    BAD_INPUT = "bad_input"
    UNKNOWN_CHARACTER = "unknown_character"
    NEEDS_ANSWER = "needs_answer"
    BAD_ANSWER = "bad_answer"
    BAD_DICE = "bad_dice"
    NO_FATE = "no_fate"
    ALREADY_REROLLED = "already_rerolled"
    NOT_ALLOWED = "not_allowed"


class Refusal(Exception):
    """The rules or the state forbid something. `way_out` is what the window may offer instead."""

    def __init__(self, reason: Text, code: Code = Code.NOT_ALLOWED, way_out: Offer | None = None) -> None:
        super().__init__(code, reason)
        self.reason = reason
        self.code = code
        self.way_out = way_out


class RefusedAnswer(Refusal):
    """A refusal that names the answer at fault, so that a wizard can put the focus there."""

    def __init__(self, reason: Text, code: Code, key: str, cell: tuple[int, int] | None = None) -> None:
        """`key` is the question's. If that is a table, `cell` is a row and a column, counted from 0."""
        super().__init__(reason, code)
        self.key, self.cell = key, cell


def bad_input(reason: Text) -> Refusal:
    return Refusal(reason, Code.BAD_INPUT)


class FileProblem(Exception):
    """A file can't be used. The reason names the file and the cause, and fits one line."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


def why_unread(error: OSError) -> Text:
    """Say why a file can't be read: the usual causes in the user's language, and the rest in the system's words."""
    if isinstance(error, FileNotFoundError):
        return msg("There is no such file.")
    if isinstance(error, IsADirectoryError):
        return msg("It is a folder.")
    if isinstance(error, PermissionError):
        return msg("You have no permission to read it.")
    return error.strerror or str(error)
