"""A character's own Move, as printed."""

from wyrdbook.domain.core.messages import Text
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES, MoveText
from wyrdbook.domain.dungeon_world.reference.move_wording import move_paragraphs
from wyrdbook.gui.printing.blocks import Block, gap, kept, rich, row, stack, together
from wyrdbook.gui.printing.figures import pips
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.rule_text import rule_text
from wyrdbook.gui.printing.styles import ASIDE, SUBHEADING

MOVE_GAP = 6.0


def move_title(name: Text, about: Text) -> Block:
    return rich((name, SUBHEADING), (about, ASIDE), separator="  ")


def move_block(move: MoveText, used: bool) -> Block:
    box = pips([Fill.TICKED if used else Fill.EMPTY], Outline.SQUARE, line=SUBHEADING.leading)
    title = row(move_title(move.name, MOVE_KIND_NAMES[move.kind]), box if move.once_per_session else None)
    return stack(gap(MOVE_GAP), together(kept(title), rule_text(move_paragraphs(move))))
