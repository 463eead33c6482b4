"""A character's Moves, as printed."""

from collections.abc import Sequence

from wyrdbook.domain.core.language import LANGUAGES, template, words
from wyrdbook.domain.core.messages import Text, fold, join, msg
from wyrdbook.domain.dungeon_world.class_moves.cards import Boxes, MoveCard
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, library_of
from wyrdbook.domain.dungeon_world.hero import ClassMoves
from wyrdbook.domain.dungeon_world.move_text import MOVE_KIND_NAMES, MoveText, own_key
from wyrdbook.domain.dungeon_world.move_wording import move_paragraphs
from wyrdbook.domain.dungeon_world.own_moves.owners import moves_of
from wyrdbook.domain.dungeon_world.sheet.changing_lists import ChangingList, changing_lists
from wyrdbook.gui.printing.blocks import (
    Block,
    Cell,
    gap,
    kept,
    lowest,
    newspaper,
    rich,
    row,
    ruled,
    stack,
    together,
    wrapping,
)
from wyrdbook.gui.printing.figures import figure, pips, tick_boxes, track, uses_left
from wyrdbook.gui.printing.marks import Fill, Outline
from wyrdbook.gui.printing.pages.parts import heading
from wyrdbook.gui.printing.pages.rule_text import RuleStyle, rule_text
from wyrdbook.gui.printing.pages.sheet import BLANK_LINE, SheetFill, Spacing, reminder
from wyrdbook.gui.printing.styles import ASIDE, SUBHEADING

MOVE_GAP = 6.0
LONGEST_WHOLE = 300.0
"""A Move that is higher than this may be divided."""
ROLL_RULES = msg(
    "With advantage roll 3d6 and keep the best two; with disadvantage, the worst two. They cancel in pairs, and "
    "add one die at most. A Scene is one episode, such as a fight."
)


def moves_section(hero_rules: HeroRules, cards: Sequence[MoveCard], fill: SheetFill, spacing: Spacing) -> Block:
    hero, (spare, style) = hero_rules.hero, spacing
    used, lists = fill.live(hero.used) or (), changing_lists(hero_rules)
    kind = library_of(hero_rules.campaign).classes.get(hero.hero_class)
    origins = {kind.move.id: msg("Starting Move")} if kind else {}
    moves = [
        *(
            _card(
                card, origins.get(card.id, card.origin), [each for each in lists if each.move == card.id], fill, style
            )
            for card in cards
        ),
        *(_own_move(move, own_key(move.name) in used, style) for move in moves_of(hero_rules.campaign, hero)),
    ]
    if starting := _unwritten_starting_move(hero_rules):
        moves.insert(0, together(_title(starting, msg("Starting Move")), ruled(spare)))
    if not spare and len(moves) == 2:
        moves = [stack(moves[0], gap(MOVE_GAP), moves[1])]
    tiers = msg("2d6 + stat · 10+ full success · 7–9 partial success · 6- miss")
    return stack(heading(msg("Moves"), tiers), kept(reminder(ROLL_RULES)), _in_columns(moves) or ruled(spare + 1))


def _in_columns(moves: Sequence[Block]) -> Block | None:
    """Sets Moves so that none is divided between pages. The first is the longest as a rule, and spans both columns."""

    def whole(block: Block) -> Block:
        return stack(gap(MOVE_GAP), row(block, hold=LONGEST_WHOLE))

    spanning = len(moves) if len(moves) <= 2 else 1
    bands = [whole(lowest(newspaper([move], 190, 2), move)) for move in moves[:spanning]]
    return stack(*bands, gap(MOVE_GAP), newspaper(map(whole, moves[spanning:]), 190, 2)) if moves else None


def _unwritten_starting_move(hero_rules: HeroRules) -> Text:
    """Names the class's Starting Move if the sheet has no text for it, so that there is room to write one."""
    hero, library = hero_rules.hero, library_of(hero_rules.campaign)
    if hero.hero_class not in library.classes or hero.class_moves is ClassMoves.ON:
        return ""
    starting = library.classes[hero.hero_class].move
    spellings = {fold(template(language, starting.name, starting.id)) for language in LANGUAGES}
    return "" if any(fold(move.name) in spellings for move in hero.moves) else library.rules[starting.id].title


def _title(name: Text, about: Text) -> Block:
    return rich((name, SUBHEADING), (about, ASIDE), separator="  ")


def _card(card: MoveCard, origin: Text, lists: Sequence[ChangingList], fill: SheetFill, style: RuleStyle) -> Block:
    def line(name: Text, value: Text) -> Block:
        return stack(gap(2), rich((_label(name), style.bold), (value or BLANK_LINE * 5, style.type)))

    def boxes(one: Boxes) -> Block:
        name = rich((one.name, style.bold), (one.limit, style.type), separator=" · ")
        return stack(gap(1), row(name, (uses_left if one.limit else track)(fill.live(one.value), one.maximum)))

    with_boxes = [each.name for each in lists]
    return stack(
        kept(_title(card.title, origin)),
        rule_text([card.text], style),
        *(line(name, value) for name, value in card.lines if name not in with_boxes),
        *(_ticks(each, style) for each in lists),
        *map(boxes, card.boxes),
    )


def _label(name: Text) -> Text:
    return join([name, ":"], "")


def _ticks(changing: ChangingList, style: RuleStyle) -> Block:
    """Prints a box for each entry. It is named by what stands before its colon, as the Move's text has the rest."""

    def box(key: str, entry: Text) -> Cell:
        fill = Fill.TICKED if key in changing.ticked else Fill.EMPTY
        return tick_boxes([fill], words(entry).partition(": ")[0], style.type)

    name = figure(words(_label(changing.name)), style.bold, most=180)
    return stack(gap(2), together(wrapping([name, *(box(*pair) for pair in changing.entries.items())], gutter=6)))


def _own_move(move: MoveText, used: bool, style: RuleStyle) -> Block:
    box = pips([Fill.TICKED if used else Fill.EMPTY], Outline.SQUARE, line=SUBHEADING.leading)
    title = row(_title(move.name, MOVE_KIND_NAMES[move.kind]), box if move.once_per_session else None)
    return stack(kept(title), rule_text(move_paragraphs(move), style))
