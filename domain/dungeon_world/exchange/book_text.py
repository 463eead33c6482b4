"""Undoes what a book's layout does to copied text: hard line breaks, hyphens, ligatures, bullets, bold marks."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

_TYPOGRAPHY = str.maketrans(
    {
        "ﬀ": "ff",
        "ﬁ": "fi",
        "ﬂ": "fl",
        "ﬃ": "ffi",
        "ﬄ": "ffl",
        "‐": "-",
        "‑": "-",
        "\ufe0f": None,
        "\u200b": None,
        "\ufeff": None,
    }
)
# The private-use letters are bullets from dingbat fonts.
_DOTS = "•●○◦▪■□☐◆◇♦►▸➢✴✳✷★✦∙\uf000-\uf8ff"
_BULLET = re.compile(rf"[{_DOTS}·]++ *+|[-–—*] ++|-(?=[^\W\d])(?![dкд]\d)|(?:…|\.{{3}}) *+|\d[.)] ++")
_INNER_BULLET = re.compile(rf"(?<=\S) *+(?=[{_DOTS}])")
_EMPHASIS = re.compile(r"\*{2,3}|__|(?<![\w*])[*_](?=\w)|(?<=[\w.,:+!-])[*_](?![\w*])|^ *+(?:#{1,6}|>) ", re.MULTILINE)
_COMPOUND = re.compile(
    r"\b(?:self|well|half|two|non|кое)-\n|(?:\b(?:кто|что|где|как|когда|куда|кого|кому|кем|ком|чего|чему|чем|како\w+|каки\w+|какая|какую|чей|чь\w+)"
    r"-\n(?:то|либо|нибудь)|\bиз-\n(?:за|под))\b",
    re.IGNORECASE,
)
_HYPHENATED = re.compile(r"(?<=[^\W\d])(?:-|\xad) ?\n(?=[a-zа-яё])")
_BROKEN_RANGE = re.compile(r"(?<=\d[-–—])\n(?=9\b)")
_FINISHED = tuple(".!?:;…»”)")


class Block(NamedTuple):
    text: str
    bullet: bool = False


def clean_lines(text: str) -> list[str]:
    text = "\n".join(" ".join(line.split()) for line in text.translate(_TYPOGRAPHY).splitlines())
    text = "".join(letter for letter in text if letter == "\n" or unicodedata.category(letter) not in ("Cc", "Cs"))
    text = _EMPHASIS.sub("", unicodedata.normalize("NFC", text))
    text = _COMPOUND.sub(lambda compound: compound[0].replace("\n", ""), text)
    text = _BROKEN_RANGE.sub("", _HYPHENATED.sub("", text)).replace("\xad", "")
    return [line.strip() for line in _INNER_BULLET.sub("\n", text).strip().split("\n")]


def without_bullet(line: str) -> str:
    mark = _BULLET.match(line)
    return line[mark.end() :] if mark else line


def blocks(lines: list[str], opens_paragraph: Callable[[str], object]) -> list[Block]:
    """Joins lines into paragraphs and list items. `opens_paragraph` finds lines that are prose despite a bullet."""
    found: list[Block] = []
    gap = lone_bullet = False
    for index, line in enumerate(lines):
        text = without_bullet(line)
        if not text:
            gap, lone_bullet = True, lone_bullet or bool(line)
            continue
        last = found[-1] if found else None
        listing = last is not None and (last.bullet or last.text.endswith(":"))
        # A dash that wrapped onto a new line is not a bullet.
        if line[0] in "–—" and not listing and not gap and last and not last.text.endswith(_FINISHED):
            text = line
        if text != line or lone_bullet:
            found.append(Block(text, bullet=not opens_paragraph(text)))
        elif last and _continues(last, lines[index - 1], text, gap, bool(opens_paragraph(text))):
            found[-1] = Block(f"{last.text} {text}", last.bullet)
        else:
            found.append(Block(text))
        gap = lone_bullet = False
    return found


def _continues(last: Block, above: str, line: str, gap: bool, opens: bool) -> bool:
    fresh = line[0].isupper() or line[0] == "+"
    if gap:
        return not fresh and not opens and not last.text.endswith(_FINISHED)
    if last.bullet:
        # A capital inside a list item is a game term, such as “the GM”, only if the item was left hanging.
        hanging = above.endswith(",") or len(above.rpartition(" ")[2]) <= 3 or line.split()[0].isupper()
        return not opens and (not fresh or (hanging and not last.text.endswith(_FINISHED)) or len(line.split()) == 1)
    return True
