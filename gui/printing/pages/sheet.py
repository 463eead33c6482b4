"""What the sheets of both games have in common."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from wyrdbook.domain.core.character import STATUS_NAMES, Character, Item, Status
from wyrdbook.domain.core.game import GAMES
from wyrdbook.domain.core.language import words
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.gui.printing.blocks import (
    Block,
    Cell,
    gap,
    headed,
    rich,
    row,
    ruled,
    ruled_to_the_end,
    space,
    stack,
    text,
    underlined,
)
from wyrdbook.gui.printing.document import Chapter
from wyrdbook.gui.printing.figures import PORTRAIT_RATIO, portrait, uses_left
from wyrdbook.gui.printing.pages.parts import SECTION_GAP, heading, masthead, notes, session_line
from wyrdbook.gui.printing.pages.rule_text import RuleStyle, rule_text
from wyrdbook.gui.printing.request import PrintSource
from wyrdbook.gui.printing.styles import ASIDE, BODY, GREY, REMINDER, STRONG, SUBHEADING, WHITE, Style, narrow

T = TypeVar("T")
PORTRAIT_PIXELS = 480
"""A portrait's greatest width, which is about 400 pixels to an inch."""
BLANK_LINE = "____"


class Spacing(NamedTuple):
    """How much room a sheet gives to what it holds."""

    spare: int
    """The lines to write on at the end of each list."""
    rules: RuleStyle


SPACINGS = (
    Spacing(2, RuleStyle(narrow(10), 1.5)),
    Spacing(1, RuleStyle(narrow(10))),
    Spacing(1, RuleStyle(narrow(9.5))),
    Spacing(1, RuleStyle(narrow(8.8), 0.5)),
    Spacing(0, RuleStyle(narrow(8.5), 0.5)),
    Spacing(0, RuleStyle(narrow(8), 0, run_in=True)),
)


class SheetFill(Enum):
    INK = auto()
    PENCIL = auto()
    """What changes in play is left blank."""
    BLANK = auto()

    def live(self, value: T) -> T | None:
        return value if self is SheetFill.INK else None

    def fixed(self, value: T) -> T | None:
        return None if self is SheetFill.BLANK else value


def sheet(character: Character, body: Callable[[Spacing], Block], last: Block | None = None) -> Chapter:
    """Makes a sheet's chapter. `body` is set with less and less spacing, until the sheet fits its front page.

    `last` and the notes follow it, and are given no page of their own.
    """

    def draft(spacing: Spacing) -> Block:
        # A draft is only made if the one before it did not fit.
        return lambda width: stack(body(spacing), ending)(width)

    ending = cache(stack(last, notes(character.notes)))
    return Chapter(character.name or GAMES[character.game].name, list(map(draft, SPACINGS)), ending=ending)


def standing(character: Character, fill: SheetFill) -> Text:
    """Words the character's status, and whether they are absent or retired."""
    state = dotted(
        None if character.status is Status.UP else STATUS_NAMES[character.status],
        None if character.present else msg("absent"),
    )
    return dotted(fill.live(state), msg("retired") if character.retired else None)


def letterhead(source: PrintSource, character: Character, fill: SheetFill, under: Block, frame: float) -> Block:
    """The name with `under` below it, beside a portrait that is `frame` wide."""
    campaign = source.campaign
    aside = session_line(campaign.title, campaign.session) if fill is SheetFill.INK else fill.fixed(campaign.title)
    kicker = dotted(GAMES[character.game].name, standing(character, fill))
    title = stack(masthead(kicker, character.name, aside or "", msg("Name")), under)
    image = _cropped_portrait(source.picture(character.portrait)) if character.portrait else None
    return row(portrait(image, frame), title, gutter=14) if image or fill is SheetFill.BLANK else title


def _cropped_portrait(stored: bytes | None) -> QImage | None:
    """A portrait cropped to its frame, nearer the top where faces are, and on white."""
    image = QImage.fromData(stored or b"")
    if image.isNull():
        return None
    width = max(1, min(image.width(), round(image.height() / PORTRAIT_RATIO)))
    height = min(image.height(), round(width * PORTRAIT_RATIO))
    image = image.copy(QRect((image.width() - width) // 2, (image.height() - height) // 4, width, height))
    if width > PORTRAIT_PIXELS:
        image = image.scaledToWidth(PORTRAIT_PIXELS, Qt.TransformationMode.SmoothTransformation)
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(QColor(WHITE))
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    return flat


def vital(sign: Cell, name: Text, *details: Block | None) -> Block:
    """An emblem, with its name and details beside it."""
    return row(sign, stack(space(8), text(name, SUBHEADING), *details), gutter=7)


def listing(title: Text, rows: Sequence[Block], spare: int, aside: Text = "", spare_row: Block | None = None) -> Block:
    """A section of rows and then spare lines. With neither, it is left out."""
    if not rows and not spare:
        return stack()
    more = stack(*[spare_row] * spare) if spare_row else ruled(spare)
    return stack(gap(SECTION_GAP), headed(heading(title, aside), *rows, more), ruled_to_the_end)


def reminder(rule: Text) -> Block:
    """A rule, under the part of the sheet that it is about."""
    return stack(gap(2), text(rule, REMINDER))


def named(name: Text, detail: Text | None) -> Block:
    return rich((name, STRONG), (detail, BODY), separator="  ")


def explained(
    label: Sequence[tuple[Text | None, Style]], rule: Text, style: RuleStyle, end: Cell | None = None
) -> Block:
    """A row of a list, with the rule of its thing under it. In the tightest style, a rule of one paragraph runs in."""
    small = style._replace(type=narrow(min(style.type.size, 9)))
    if style.run_in and "\n" not in words(rule):
        label, rule = (*label, (rule, small.type)), ""
    head = rich(*label, separator="  ")
    whole = stack(row(head, end) if end else head, rule_text([rule], small) if rule else None)
    return underlined(whole, padding=1.5) if style.run_in else underlined(whole)


def weapon_row(name: str, tags: Text, damage: Cell, style: RuleStyle, rule: Text = "") -> Block:
    return explained(((name, STRONG), (tags, style.type._replace(ink=GREY))), rule, style, damage)


def item_row(owner: Character, item: Item, fill: SheetFill, style: RuleStyle, rule: Text = "") -> Block:
    magic = None if item.mundane else msg("not mundane")
    label = (shown_name(owner, item.name), BODY), (magic, ASIDE)
    uses = uses_left(fill.live(item.uses), item.max_uses) if item.max_uses or item.uses else None
    return explained(label, join([item.description, rule], "\n"), style, uses)
