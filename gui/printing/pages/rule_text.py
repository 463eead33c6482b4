"""A Move or a rule, set for reading at the table."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Joined, Text
from wyrdbook.domain.core.rule_text import as_entry, split_rule
from wyrdbook.gui.printing.blocks import Block, Cell, gap, kept, rich, row, stack, text, together
from wyrdbook.gui.printing.flow import Piece
from wyrdbook.gui.printing.styles import Style, advance

TIER = re.compile(r"\d\d?[-+]|\d–\d")
BULLET = "•"
MOST_KEPT = 6
"""A list of more options than this is a catalogue, which may go on in the next column."""


class RuleStyle(NamedTuple):
    """How rules are set."""

    type: Style
    between: float = 1
    """The space between paragraphs."""
    run_in: bool = False
    """Whether options follow one another in a paragraph, which saves the room of a list."""

    @property
    def bold(self) -> Style:
        return self.type._replace(bold=True)


class _Paragraph(NamedTuple):
    term: str
    """Its opening words, if they are set in bold."""
    rest: str
    options: list[str]


def rule_text(paragraphs: Iterable[Text], style: RuleStyle) -> Block:
    """Prints a rule. Its tiers hang in the margin with their options under them, and an opening term is bold."""
    whole = Joined(tuple(paragraphs), "\n")

    def block(width: float) -> list[Piece]:
        found, pieces = _paragraphs(whole), list[Piece]()
        for at, each in enumerate(found, 1):
            # A result or an entry would be lost at the top of another column, and so would a short last paragraph.
            if pieces and (each.term or at == len(found)):
                pieces[-1:] = kept(_measured(pieces[-1]))(width)
            pieces += stack(gap(style.between), _set(each, style))(width)
        return pieces

    return block


def _measured(piece: Piece) -> Block:
    return lambda _: [piece]


def _lines(rule: Text) -> Iterator[Text]:
    if isinstance(rule, Joined) and rule.separator == "\n":
        for part in rule.parts:
            yield from _lines(part)
    else:
        yield rule


def _paragraphs(rule: Text) -> list[_Paragraph]:
    """Words a rule, and gives each paragraph the options that follow it."""
    found: list[_Paragraph] = []
    for line in _lines(rule):
        if entry := as_entry(line):
            term, meaning = map(words, entry)
            found.append(_Paragraph(term if TIER.fullmatch(term) else f"{term}:", meaning, []))
            continue
        for tier, rest, is_option in split_rule(line):
            if not is_option:
                found.append(_Paragraph(tier, rest, []))
            elif found:
                found[-1].options.append(rest)
            else:
                found.append(_Paragraph("", "", [rest]))
    return found


def _set(paragraph: _Paragraph, style: RuleStyle) -> Block:
    term, rest, options = paragraph
    hangs = bool(TIER.fullmatch(term))
    parts = [("" if hangs else term, style.bold), (rest, style.type)]
    if style.run_in:
        body = rich(*parts, *((f"{BULLET}\u00a0{option}", style.type) for option in options))
    else:
        body = stack(rich(*parts), *(_hanging(BULLET, BULLET, style.type, text(one, style.type)) for one in options))
    if hangs:
        return _hanging(term, "7–9", style.bold, body)
    return together(body) if term or 0 < len(options) <= MOST_KEPT else body


def _hanging(sign: str, widest: str, style: Style, body: Block) -> Block:
    margin = max(advance(sign, style), advance(widest, style)) + style.size * 0.4
    return row(Cell(text(sign, style), margin), body, gutter=0)
