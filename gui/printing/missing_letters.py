"""Warns of the letters that no font on this computer can print."""

from collections.abc import Iterable, Iterator

from wyrdbook.domain.core.messages import Text, join, msg
from wyrdbook.gui.printing.document import Page, one_line
from wyrdbook.gui.printing.marks import Run, placed
from wyrdbook.gui.printing.styles import UNUSUAL, printable

MOST_NAMED = 8


def font_warnings(pages: Iterable[Page]) -> Iterator[Text]:
    """Returns a warning for each sheet that has letters that can't be printed, naming the sheet and the letters."""
    lacking: dict[str, dict[str, None]] = {}
    for page in pages:
        written = "".join(mark.text for _, _, mark in placed(page.marks) if isinstance(mark, Run))
        for letter in UNUSUAL.findall(written):
            if not printable(letter):
                lacking.setdefault(page.name, {})[letter] = None
    for name, letters in lacking.items():
        named = [f"{letter} (U+{ord(letter):04X})" for letter in list(letters)[:MOST_NAMED]]
        yield msg(
            "{name}: no font on this computer has {letters}. Empty boxes are printed instead.",
            name=one_line(name, 60),
            letters=join([*named, "…" if len(letters) > MOST_NAMED else None]),
        )
