"""Builds a rule's text from paragraphs and options, and splits it in the same way for the screen and for paper."""

import re
from typing import NamedTuple

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Joined, Text

BULLET = "• "
_COLON = ": "
_TIER = re.compile(r"(?:(?:On an?|На) )?(?:1[02]\+|7\+|7–9|6-)[,:]?(?= )")


class Paragraph(NamedTuple):
    tier: str
    """Its opening words if they name a tier, such as “On a 10+,”. They are set in bold."""
    rest: str
    is_option: bool


def split_rule(text: Text) -> list[Paragraph]:
    """Puts a rule into the current language. Each line is a paragraph, or an option if it begins with a bullet."""
    paragraphs = []
    for line in filter(str.strip, words(text).split("\n")):
        tier = found[0] if (found := _TIER.match(line)) else ""
        rest = line.removeprefix(f"{tier} " if tier else BULLET)
        paragraphs.append(Paragraph(tier, rest, line.startswith(BULLET)))
    return paragraphs


def entry(term: Text, meaning: Text) -> Text:
    """A paragraph that opens on a term, which a page may set in bold."""
    return Joined((term, meaning), _COLON)


def bullet(text: Text) -> Text:
    return Joined((BULLET, text), "")


def as_entry(paragraph: Text) -> tuple[Text, Text] | None:
    if isinstance(paragraph, Joined) and paragraph.separator == _COLON and len(paragraph.parts) == 2:
        return paragraph.parts[0], paragraph.parts[1]
    return None


def as_bullet(paragraph: Text) -> Text | None:
    return paragraph.parts[1] if isinstance(paragraph, Joined) and paragraph.parts[0] == BULLET else None
