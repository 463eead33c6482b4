"""Checks that an imported hero or party makes sense."""

from collections.abc import Iterable

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.limits import MAX_NUMBER, MAX_TALLY
from wyrdbook.domain.dungeon_world.class_moves.checking import check_book
from wyrdbook.domain.dungeon_world.class_moves.library import library_with
from wyrdbook.domain.dungeon_world.classes import BOXES
from wyrdbook.domain.dungeon_world.hero import ClassMoves, Hero
from wyrdbook.domain.dungeon_world.move_text import MoveText
from wyrdbook.domain.dungeon_world.own_moves.keeping_and_playing import checked
from wyrdbook.domain.dungeon_world.terms import CONDITIONS, LONERS_DEPTH, MAX_ARMOR, XP_PER_LEVEL, Condition, Stat
from wyrdbook.domain.exchange.checks import (
    Faults,
    changed_characters,
    check_complete,
    check_known,
    check_passes,
    check_sizes,
    check_weapons,
    check_within,
    fresh_entries,
    fresh_parts,
)
from wyrdbook.domain.exchange.game_exchange import FreshEntries


def check_hero(hero: Hero, fresh: FreshEntries) -> Faults:
    yield from check_complete("stats", hero.stats, Stat)
    yield from check_complete("conditions", hero.conditions, [*CONDITIONS, *([Condition.SIXTH] if hero.sixth else [])])
    if hero.class_moves is ClassMoves.OFFERED:
        # Only a sheet from before class Moves must have a built-in class. Others may have one of the group's own.
        yield from check_known("hero_class", hero.hero_class, ("", *library_with(None).classes))
    yield from check_within("armor_bonus", hero.armor_bonus, 0)
    yield from check_within("armor_needs", hero.suit_needs, -MAX_NUMBER)
    for field in ("counts", "spent"):
        for key, value in getattr(hero, field).items():
            yield from check_within(f"{field}.{key}", value, -MAX_TALLY, MAX_TALLY)
    for index, ally in enumerate(hero.allies):
        yield from check_within(f"allies[{index}].max_hp", ally.max_hp, 0)
        yield from check_within(f"allies[{index}].hp", ally.hp, 0, ally.max_hp)
    for stat, value in hero.stats.items():
        yield from check_within(f"stats.{stat}", value, -MAX_NUMBER)
    yield from check_within("level", hero.level, 1, MAX_TALLY)
    yield from check_within("base_hp", hero.base_hp, 1)
    yield from check_within("hp", hero.hp, 0, hero.max_hp)
    yield from check_within("armor", hero.armor, 0, MAX_ARMOR)
    yield from check_within("xp", hero.xp, 0, XP_PER_LEVEL - 1)
    for field in ("advancements_owed", "treasure"):
        yield from check_within(field, getattr(hero, field), 0, MAX_TALLY)
    for index, taken in enumerate(hero.advancements):
        yield from check_known(f"advancements[{index}].box", taken.box, BOXES)

    for index, tie in enumerate(hero.relationships):
        yield from check_within(f"relationships[{index}].depth", tie.depth, 0, LONERS_DEPTH)
    for index, counter in enumerate(hero.counters):
        yield from check_within(f"counters[{index}].maximum", counter.maximum, 0)
        yield from check_within(f"counters[{index}].value", counter.value, 0, counter.maximum)
    if hero.rules:
        yield from check_passes("rules", check_book, hero.rules)
    for index, ritual in fresh("rituals"):
        yield from check_within(f"rituals[{index}].mag", ritual.mag, 0)
    yield from check_weapons(hero, fresh("weapons"))
    yield from _moves("moves", fresh("moves"))


def _moves(field: str, moves: Iterable[tuple[int, MoveText]]) -> Faults:
    for index, move in moves:
        yield from check_passes(f"{field}[{index}]", checked, move)


def check_party(campaign: Campaign, earlier: Campaign) -> Faults:
    for who, hero in changed_characters(campaign, earlier):
        if isinstance(hero, Hero):
            for toward in [tie.toward for tie in hero.relationships] + [tie.toward for tie in hero.bonds]:
                yield from check_known(
                    f"characters.{who}.toward", toward, (NOBODY, *campaign.characters, *campaign.companions)
                )
    if campaign.dw2 is earlier.dw2:
        return
    party = campaign.dw2
    yield from check_sizes("dw2", list(fresh_parts(party, earlier.dw2)))
    yield from check_within("dw2.fate_pool", party.fate_pool, 0)
    if party.book and party.book is not earlier.dw2.book:
        yield from check_passes("dw2.book", check_book, party.book)
    yield from _moves("dw2.moves", fresh_entries(party.moves, earlier.dw2.moves))
    for who in party.gained_depth:
        yield from check_known("dw2.gained_depth", who, campaign.characters)
    for index, ritual in enumerate(party.rituals):
        yield from check_known(f"dw2.rituals[{index}].caster", ritual.caster, campaign.characters)
    for index, threat in fresh_entries(party.threats, earlier.dw2.threats):
        yield from check_within(f"dw2.threats[{index}].reached", threat.reached, 0, len(threat.developments))
