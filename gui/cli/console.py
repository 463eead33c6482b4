"""What the commands print."""

import errno
import json
import os
import sys

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, from_system_text, msg
from wyrdbook.domain.core.refusals import FileProblem

# Readers that split on every Unicode line break must still see one line.
_ESCAPED_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def print_json(value: object, indent: int | None = None) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=indent, separators=None if indent else (",", ":"))
    try:
        print(text.translate(_ESCAPED_BREAKS), flush=True)
    except OSError as error:
        # Python would complain again as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise BrokenPipeError from None
        raise FileProblem(msg("The output can't be written: {cause}", cause=error.strerror or "")) from None


def print_error(text: Text) -> None:
    """Prints a message as one line on standard error."""
    print("wyrdbook:", *from_system_text(words(text)).splitlines(), file=sys.stderr)
