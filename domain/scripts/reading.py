"""Reads a script: its lines, and the JSON object on each."""

import codecs
from collections.abc import Iterator
from typing import IO, Any

import msgspec

from wyrdbook.domain.core.limits import MAX_TEXT_BYTES
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.refusals import bad_input
from wyrdbook.domain.exchange.json_and_yaml import nests_deeper

MAX_NESTING = 16
_EXAMPLE = '{"do": "end_scene"}'


def script_lines(script: IO[bytes]) -> Iterator[bytes]:
    """Yield the lines that aren't blank. An overlong one is cut just past the limit, and never held whole."""
    size = MAX_TEXT_BYTES + 8
    while line := script.readline(size):
        rest = line
        while len(rest) == size and not rest.endswith(b"\n"):
            rest = script.readline(size)
        if (line := line.removeprefix(codecs.BOM_UTF8)).strip() or len(line) > MAX_TEXT_BYTES:
            yield line


def fields_of(line: bytes) -> dict[str, Any]:
    if len(line.rstrip(b"\r\n")) > MAX_TEXT_BYTES:
        raise bad_input(msg("A script line can be at most 1 MB long."))
    try:
        fields = msgspec.json.decode(line.decode(), type=dict[str, Any])
        if not nests_deeper(fields, MAX_NESTING):
            return fields
    except UnicodeDecodeError:
        raise bad_input(msg("The line is not in UTF-8. Save the script in that encoding.")) from None
    except msgspec.MsgspecError:
        cause = msg(
            "The line is not one JSON object. Write each action on its own line, as {example}", example=_EXAMPLE
        )
        raise bad_input(cause) from None
    except RecursionError:
        pass
    raise bad_input(msg("Lists and objects in a script line nest at most {limit} deep.", limit=MAX_NESTING))
