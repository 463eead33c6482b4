"""What the large part of the players' screen says: a Move in play, its result, a rule or a sheet."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Character
from wyrdbook.domain.core.events import Line
from wyrdbook.domain.core.language import as_user_text, words
from wyrdbook.domain.core.messages import Text, dotted, msg, number
from wyrdbook.domain.core.public_state import SOMEONE
from wyrdbook.domain.core.rule_text import BULLET, split_rule
from wyrdbook.domain.journal.entries import Entry
from wyrdbook.domain.journal.recap.text import Recap
from wyrdbook.domain.open_moves.live_move import LiveChoice, LiveMove
from wyrdbook.domain.reference.topic import Topic
from wyrdbook.gui.games import UIS
from wyrdbook.gui.players_screen.board import Block, Frame, block
from wyrdbook.gui.theme import Ink, Type
from wyrdbook.gui.widgets.prose import line_spans, small, span

_MOST_RECAP_LETTERS = 2400
"""So much of a recap can still be read from across a table."""


class Slide(NamedTuple):
    title: tuple[Block, ...] = ()
    blocks: tuple[Block, ...] = ()


def _caption(*parts: Text) -> Block:
    """Sets a Move's title and actor, without the "someone" that stands for a hidden person."""
    return block(span(dotted(*(part for part in parts if part != as_user_text(SOMEONE))), ink=Ink.MUTED))


def _lines(lines: Iterable[Line]) -> Iterator[Block]:
    """Sets the lines of a Move. Its first roll is large."""
    large = True
    for line in lines:
        yield block(*line_spans(line, large=large and bool(line.dice)))
        large = large and not line.dice


def _choice(choice: LiveChoice, prompt: Text) -> Iterator[Block]:
    if prompt:
        yield block(span(prompt, Type.STRONG), heads=True)
    for option in choice.options:
        label = span(option.label, Type.STRONG if option.detail else Type.BODY)
        detail = small("\n" + words(option.detail) if option.detail else "")
        yield Block(
            (span("✓" if option.picked else ""), label, detail), Frame.PICKED if option.picked else Frame.OPTION
        )


def live_slide(move: LiveMove) -> Slide:
    heading = "" if words(move.heading) == words(move.title) else move.heading
    title = (_caption(move.title, move.actor), *_lines(move.rolls))
    if not move.rolls:
        title, heading = (*title, block(span(heading or move.title, Type.TITLE))), ""
    prompts = (choice.prompt or (heading if place == 0 else "") for place, choice in enumerate(move.choices))
    return Slide(title, tuple(part for pair in zip(move.choices, prompts, strict=True) for part in _choice(*pair)))


def entry_slide(entry: Entry) -> Slide:
    """Sets a finished step as its first roll and its story. The arithmetic, with a foe's numbers, is left out."""
    story = tuple(block(span(one.worded)) for one in entry.story.sentences)
    if entry.story.result and (roll := next((line for line in entry.lines if line.dice and not line.struck), None)):
        if story and not roll.verdict:
            # The story has the words of a table's row, so only the total is added to the dice.
            total, faces = entry.story.result.total, [face.value for face in roll.dice]
            roll = replace(roll, text="" if total is None or faces == [total] else f"→ {number(total)}")
        return Slide((_caption(entry.title, entry.actor),), (*_lines([roll]), *story))
    if entry.story.minor and story:
        # Its title is only the name of a command.
        return Slide((block(span(entry.story.sentences[0].worded, Type.TITLE)),), story[1:])
    tests = (block(*line_spans(line)) for line in entry.lines if line.verdict and not line.struck)
    return Slide((_caption(entry.actor), block(span(entry.title, Type.TITLE))), (*tests, *story))


def recap_slide(recap: Recap, session: int) -> Slide:
    """Sets a session's story, or as much of its end as the screen holds."""
    blocks: list[Block] = []
    for section in recap.last_part(_MOST_RECAP_LETTERS):
        blocks += [block(span(section.title, Type.NAME), heads=True)] if section.title else []
        blocks += (block(span(paragraph)) for paragraph in section.paragraphs)
    return Slide((_caption(msg("Session {number}: recap", number=session)),), tuple(blocks))


def rule_slide(topic: Topic) -> Slide:
    paragraphs = (paragraph for text in topic.paragraphs for paragraph in split_rule(text))
    return Slide(
        (block(span(topic.title, Type.TITLE)),),
        tuple(block(span(one.tier, Type.STRONG), span(BULLET * one.is_option + one.rest)) for one in paragraphs),
    )


def sheet_slide(campaign: Campaign, character: Character) -> Slide:
    """Sets a character's sheet in brief. `campaign` is the players' view."""
    ui = UIS[character.game]
    summary = ui.summary(campaign, character)
    about = span(dotted(summary.rank, summary.health, summary.spoken, summary.remark), ink=Ink.MUTED)
    blocks: list[Block] = []
    for caption, entries in ui.outline(campaign, character):
        if entries:
            blocks.append(block(span(caption, Type.CAPS, Ink.MUTED), heads=True))
            blocks += (block(span(name, Type.STRONG), span(value)) for name, value in entries)
    return Slide((block(span(character.name, Type.TITLE)), block(about)), tuple(blocks))
