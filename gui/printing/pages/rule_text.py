"""A Move or a rule, set for reading at the table."""

import re
from collections.abc import Iterable

from wyrdbook.domain.core.messages import Text, join
from wyrdbook.domain.core.rule_text import Paragraph, as_bullet, as_entry, split_rule
from wyrdbook.gui.printing.blocks import Block, Cell, gap, rich, row, stack, text
from wyrdbook.gui.printing.styles import Style

TIER = re.compile(r"\d\d?[-+]|\d–\d")
TIER_WIDTH = 21.0
RULE_TEXT = Style(8.5, 11)
TERM = RULE_TEXT._replace(bold=True)


def rule_text(paragraphs: Iterable[Text], between: float = 0) -> Block:
    """Prints a rule. Its tiers hang in the margin with their options under them, and an opening term is bold."""
    blocks: list[Block] = []
    in_tier = False
    for paragraph in paragraphs:
        if option := as_bullet(paragraph):
            blocks.append(_option(option, indented=in_tier))
        elif found := as_entry(paragraph):
            term, meaning = found
            in_tier = isinstance(term, str) and bool(TIER.fullmatch(term))
            plain = rich((join([term, ":"], ""), TERM), (meaning, RULE_TEXT))
            blocks += [gap(between), _hanging(None, _label(term, TIER_WIDTH, TERM), meaning) if in_tier else plain]
        else:
            in_tier = False
            blocks.append(_whole_text(paragraph, between))
    return stack(*blocks)


def _whole_text(content: Text, between: float) -> Block:
    """Prints a text whose lines are its paragraphs and options. It is worded when it is set, as every block is."""

    def line(paragraph: Paragraph) -> Block:
        if paragraph.is_option:
            return _option(paragraph.rest, indented=False)
        return stack(gap(max(between, 1)), rich((paragraph.tier, TERM), (paragraph.rest, RULE_TEXT)))

    return lambda width: stack(*map(line, split_rule(content)))(width)


def _option(option: Text, *, indented: bool) -> Block:
    return _hanging(Cell(stack(), TIER_WIDTH) if indented else None, _label("•", 8, RULE_TEXT), option)


def _label(sign: Text, width: float, style: Style) -> Cell:
    return Cell(text(sign, style), width)


def _hanging(indent: Cell | None, label: Cell, content: Text) -> Block:
    return row(indent, label, text(content, RULE_TEXT), gutter=0, hold=0)
