"""A character's Moves, as printed."""

from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.dungeon_world.class_moves.cards import Boxes, MoveCard
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES, MoveText
from wyrdbook.domain.dungeon_world.move_wording import move_paragraphs
from wyrdbook.domain.dungeon_world.reference.moves import CORE_MOVES, EXTRA_MOVES
from wyrdbook.gui.printing.blocks import Block, Cell, gap, kept, newspaper, rich, row, stack, text, together
from wyrdbook.gui.printing.figures import pips, track, uses_left
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.parts import heading
from wyrdbook.gui.printing.pages.rule_text import rule_text
from wyrdbook.gui.printing.pages.sheet import BLANK_LINE, SheetFill
from wyrdbook.gui.printing.styles import ASIDE, SMALL, SUBHEADING

MOVE_GAP = 6.0


def move_title(name: Text, about: Text) -> Block:
    return rich((name, SUBHEADING), (about, ASIDE), separator="  ")


def card_block(card: MoveCard, fill: SheetFill) -> Block:
    def boxes(one: Boxes) -> Cell:
        return (uses_left if one.limit else track)(fill.live(one.value), one.maximum)

    lines = (rich((name, ASIDE), (value or BLANK_LINE, SMALL), separator="  ") for name, value in card.lines)
    tracks = (row(text(dotted(one.name, one.limit), SMALL), boxes(one)) for one in card.boxes)
    return stack(
        gap(MOVE_GAP), together(kept(move_title(card.title, card.origin)), rule_text([card.text]), *lines, *tracks)
    )


def move_block(move: MoveText, used: bool) -> Block:
    box = pips([Fill.TICKED if used else Fill.EMPTY], Outline.SQUARE, line=SUBHEADING.leading)
    title = row(move_title(move.name, MOVE_KIND_NAMES[move.kind]), box if move.once_per_session else None)
    return stack(gap(MOVE_GAP), together(kept(title), rule_text(move_paragraphs(move))))


def shared_moves() -> Block:
    """Prints the Core and Extra Moves whole, for a player who has no book at the table."""
    pages = (
        stack(gap(MOVE_GAP), together(kept(move_title(topic.title, "")), rule_text(topic.paragraphs)))
        for topic in (*CORE_MOVES, *EXTRA_MOVES)
    )
    return stack(heading(msg("Core and Extra Moves")), newspaper(pages, 190, 2))
