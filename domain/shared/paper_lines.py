"""Reads the lines that a player wrote into a list on a paper sheet."""

import re

_WITH_NUMBER = re.compile(r"(?P<rest>.*\S)\s*\((?P<number>[0-9]{1,3})\)")


def written_lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def split_number(line: str) -> tuple[str, int | None]:
    """Takes the number in brackets off the end of a line, as in "Torches (3)"."""
    found = _WITH_NUMBER.fullmatch(line)
    return (found["rest"], int(found["number"])) if found else (line, None)


def split_name(line: str) -> tuple[str, str]:
    """Parts the name before the first colon from the words after it."""
    name, _, said = line.partition(":")
    return name.strip(), said.strip()
