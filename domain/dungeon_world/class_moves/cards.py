"""What the sheet, on screen and on paper, shows of each of a character's Moves."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.messages import Text, dotted, join, msg
from wyrdbook.domain.core.rule_text import bullet
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import (
    HeroRules,
    KnownMove,
    held_rider,
    known_moves,
    library_of,
)
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Period, Pool
from wyrdbook.domain.dungeon_world.class_moves.wording import LIMIT_NAMES, cost_text, why_closed
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.move_text import PLAYING
from wyrdbook.domain.dungeon_world.sheet.gear import is_magic
from wyrdbook.domain.dungeon_world.terms import Condition, Mark


class Boxes(NamedTuple):
    """A pool, a stance, or what is left of a limited use."""

    id: str
    name: Text
    value: int
    maximum: int
    limit: Text = ""
    """For a limited use, how often it comes back."""
    least: int = 0


class UseButton(NamedTuple):
    id: str
    label: Text
    cost: Text
    closed: Text
    """Why it can't be used now."""


class MoveCard(NamedTuple):
    id: str
    title: Text
    origin: Text
    text: Text
    lines: tuple[tuple[Text, Text], ...]
    """Its blanks and lists, each with what is written or ticked."""
    boxes: tuple[Boxes, ...]
    uses: tuple[UseButton, ...]
    editable: bool


def _lines(hero_rules: HeroRules, move: KnownMove) -> Iterator[tuple[Text, Text]]:
    say = move.say
    for blank in move.rule.blanks:
        if (blank.id in hero_rules.hero.writings or blank.asked) and hero_rules.holds(blank.when, move):
            yield say(blank.name), hero_rules.hero.writings.get(blank.id, "")
    for tick_list in move.rule.lists:
        ticked = hero_rules.ticked(tick_list.id)
        if ticked or (tick_list.filled and hero_rules.entries(tick_list.id)):
            texts = [entry.text for entry in tick_list.entries if entry.id in ticked]
            lines = (join(["\n", bullet(say(text))], "") for text in texts)
            yield say(tick_list.name), join(lines, "") if any(":" in text for text in texts) else join(map(say, texts))


def _boxes(hero_rules: HeroRules, move: KnownMove) -> Iterator[Boxes]:
    rule, say = move.rule, move.say
    for part in rule.counters:
        if part.name and hero_rules.holds(part.when, move):
            least, most = hero_rules.bounds(part.id)
            if most or isinstance(part, Pool):
                yield Boxes(part.id, say(part.name), hero_rules.count(part.id), most, least=least)
    for limited in rule.limited_parts:
        if limited.limit and (times := hero_rules.number(limited.times, move)) > 0:
            left = max(hero_rules.uses_left(move, limited), 0)
            yield Boxes(limited.id, say(limited.text), left, times, LIMIT_NAMES[limited.limit])


def _uses(hero_rules: HeroRules, move: KnownMove) -> Iterator[UseButton]:
    for use in move.rule.uses:
        if use.at is Moment.SHEET and use.id != PLAYING and hero_rules.holds(use.when, move):
            cost = cost_text(hero_rules, move, use, with_limit=False)
            yield UseButton(use.id, move.say(use.text), cost, why_closed(hero_rules, move, use))


def move_cards(hero_rules: HeroRules) -> list[MoveCard]:
    """The cards of a character's Moves.

    An own Move, or an item that is mundane or is used by a click, has one only while it tracks something.
    """
    cards, library = [], library_of(hero_rules.campaign)
    for move in hero_rules.moves.values():
        library_move, rule = move.library_move, move.rule
        lines, boxes = tuple(_lines(hero_rules, move)), tuple(_boxes(hero_rules, move))
        own = not library_move.family and not rule.text
        struggle = hero_rules.hero.struggle and hero_rules.hero.struggle.kind == rule.id
        # A potion or the like is used by a click on its line of the gear.
        clicked = any(use.at is Moment.SHEET for use in rule.uses[:1])
        magic = not clicked and rule.id in library.items and is_magic(library, rule.id)
        if library_move.family or struggle or magic or lines or any(box.value or box.limit or own for box in boxes):
            parts = lines, boxes, tuple(_uses(hero_rules, move)), bool(rule.lists or rule.blanks)
            by_hand = magic and not (rule.uses or rule.riders or rule.attacks or rule.caster)
            origin = msg("applied by the table") if by_hand else library_move.origin
            cards.append(MoveCard(rule.id, move.title, origin, library_move.text, *parts))
    return cards


def facts_read(campaign: Campaign, hero: Hero) -> tuple[object, ...]:
    """All the state that a character's cards depend on, so that they are rebuilt only when it changes."""
    party = campaign.dw2
    return replace(hero, xp=0, notes=""), party.book, party.moves, party.fighting, party.rituals


def held_things(hero_rules: HeroRules) -> list[tuple[Text, bool]]:
    """What the character keeps for later: the name of each, and whether it helps."""
    things: list[tuple[Text, bool]] = []
    for held in hero_rules.hero.holds:
        move, rider = held_rider(hero_rules, held) or (None, None)
        name = dotted(move.say(rider.text or move.rule.name), held.about) if move and rider else None
        things.append((name or held.about or held.move, not rider or rider.advantage >= 0))
    return things


def is_raging(campaign: Campaign, hero: Hero) -> bool:
    return hero.conditions[Condition.ANGRY] is not Mark.CLEAR and "rage" in known_moves(campaign, hero)


def fights_matter(campaign: Campaign) -> bool:
    """Whether anyone has a Move that a fight's beginning or end would change."""
    rules = [move.rule for hero in campaign.everyone(Hero) for move in known_moves(campaign, hero).values()]
    begins = any(use.at is Moment.FIGHT_BEGINS for rule in rules for use in rule.uses)
    return begins or any(stance.ends is Period.FIGHT for rule in rules for stance in rule.stances)
