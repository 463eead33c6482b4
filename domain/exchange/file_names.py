"""Names for the files that the app suggests."""

import re

FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*·]')
DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
LONGEST_STEM = 60
"""Even at four bytes a letter, it fits the 255 of a file name."""


def file_stem(title: str) -> str:
    """A title as a file name that every system takes."""
    stem = " ".join(FORBIDDEN.sub(" ", title).split())[:LONGEST_STEM].strip(". ")
    return f"Wyrdbook {stem}".strip() if not stem or DEVICES.fullmatch(stem) else stem
