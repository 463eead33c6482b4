"""The pieces from which each game makes its part of the party overview."""

from collections.abc import Sequence

from wyrdbook.domain.campaign import AnyCharacter
from wyrdbook.domain.core.messages import Text, join, number
from wyrdbook.gui.printing.blocks import Block, Cell, fitted, gap, kept, rich, row, stack, text
from wyrdbook.gui.printing.figures import pips
from wyrdbook.gui.printing.lines import Align
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.parts import heading
from wyrdbook.gui.printing.pages.sheet import SheetFill, standing
from wyrdbook.gui.printing.styles import ASIDE, LABEL, SMALL, STRONG, SUBHEADING

VALUE = STRONG.sized(11)
_MOST_PIPS = 5


def overview_section(title: Text, blocks: Sequence[Block], aside: Text = "") -> Block | None:
    return stack(heading(title, aside), *blocks) if blocks else None


def overview_across(shares: Sequence[float], blocks: Sequence[Block]) -> Block:
    return row(*(Cell(block, share=share) for block, share in zip(blocks, shares, strict=True)), gutter=1)


def overview_captions(shares: Sequence[float], *captions: Text) -> Block:
    return stack(
        gap(3), kept(overview_across(shares, [stack(), *(text(each, ASIDE, Align.CENTRE) for each in captions)]))
    )


def overview_value(content: str) -> Block:
    return fitted(content, VALUE, Align.CENTRE)


def overview_out_of(value: int | None, most: int) -> Block:
    return overview_value(f"{'__' if value is None else number(value)}/{number(most)}")


def overview_tally(filled: int | None, total: int, outline: Outline, size: float) -> Block:
    if total > _MOST_PIPS:
        return overview_out_of(filled, total)
    fills = [Fill.SHADED if at < (filled or 0) else Fill.EMPTY for at in range(total)]
    return pips(fills, outline, size, Align.CENTRE, VALUE.leading).block


def overview_who(character: AnyCharacter, about: Text, fill: SheetFill) -> Block:
    return stack(text(character.name, SUBHEADING), rich((about, ASIDE), (standing(character, fill), LABEL)))


def overview_detail(caption: Text, content: Text | None) -> Block | None:
    return rich((join([caption, ":"], ""), ASIDE), (content, SMALL)) if content else None
