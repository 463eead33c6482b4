"""The back of a sheet: the rules that every character of a game plays by."""

from collections.abc import Sequence
from functools import cache
from itertools import starmap

from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.reference.topic import Topic
from wyrdbook.gui.printing.blocks import Block, gap, kept, newspaper, stack, text, together
from wyrdbook.gui.printing.pages.parts import heading, notes
from wyrdbook.gui.printing.pages.rule_text import RuleStyle, rule_text
from wyrdbook.gui.printing.styles import SUBHEADING

COLUMN = 120
GUTTER = 9


def back(sections: Sequence[tuple[Text, Sequence[Topic]]], styles: Sequence[RuleStyle]) -> list[Block]:
    """Makes a draft of the same words in each style. It is measured once, however many sheets share it."""

    def draft(style: RuleStyle) -> Block:
        def topic_block(topic: Topic) -> Block:
            title = text(topic.title, SUBHEADING.sized(style.type.size + 1))
            return stack(gap(3 + style.between), together(kept(title), rule_text(topic.paragraphs, style)))

        def section(title: Text, topics: Sequence[Topic]) -> Block:
            return stack(heading(title, above=6), *map(topic_block, topics))

        return stack(newspaper(starmap(section, sections), COLUMN, gutter=GUTTER), notes())

    return [cache(draft(style)) for style in styles]
