"""Keeps Dungeon World's sheets sound when a step is taken back."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict, replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.limits import MAX_TALLY
from wyrdbook.domain.core.past import ReversalRules
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, limit_key
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.rituals import Requirement, numbered_requirements, stored_requirements
from wyrdbook.domain.dungeon_world.sheet.condition_changes import set_condition
from wyrdbook.domain.dungeon_world.sheet.conditions import take_mark
from wyrdbook.domain.dungeon_world.sheet.depth import most_depth
from wyrdbook.domain.dungeon_world.sheet.hit_points import wear_off
from wyrdbook.domain.dungeon_world.terms import LONERS_DEPTH, MAX_ARMOR, XP_PER_LEVEL, Condition, Mark


def _settle(campaign: Campaign, hero: Hero, now: Hero) -> Hero:
    """Ruling: XP that was marked later is kept, so a level that it still pays for stays, with its Advancement owed."""
    hero = replace(
        hero,
        level=max(hero.level, 1),
        base_hp=max(hero.base_hp, 1),
        armor=min(hero.armor, MAX_ARMOR),
        relationships=tuple(replace(tie, depth=min(tie.depth, LONERS_DEPTH)) for tie in _once(hero.relationships, now)),
        bonds=_once(hero.bonds, now),
        spent={key: times for key, times in hero.spent.items() if times},
    )
    levels, xp = divmod(hero.xp, XP_PER_LEVEL)
    grown = replace(hero, xp=xp, level=hero.level + levels)
    owed = hero.advancements_owed + levels
    if (grown.level, grown.advancements) == (now.level, now.advancements) and levels:
        owed = now.advancements_owed
    hero = replace(grown, advancements_owed=owed, hp=min(hero.hp + grown.max_hp - hero.max_hp, grown.max_hp))
    if not hero.hp and hero.status in (Status.UP, Status.UNCONSCIOUS) and (now.hp or now.status is not hero.status):
        hero = replace(hero, status=Status.HELPLESS)
    rules = HeroRules(replace(campaign, characters=campaign.characters | {hero.id: hero}), hero)
    bounds = {key: rules.bounds(key) for key in hero.counts if key in rules.counters}
    return replace(
        hero, counts=hero.counts | {key: min(max(hero.counts[key], low), high) for key, (low, high) in bounds.items()}
    )


def _once(ties: tuple[Any, ...], now: Hero) -> tuple[Any, ...]:
    """Leave out a tie that comes back if the character has made a new one with the same person since."""
    standing = {tie.entry_id for tie in (*now.relationships, *now.bonds)}
    taken = {tie.toward for tie in ties if tie.entry_id in standing and tie.toward}
    return tuple(tie for tie in ties if tie.entry_id in standing or tie.toward not in taken)


def _missing_count(campaign: Campaign, who: int, field: str, key: Any) -> int | None:
    hero = campaign.characters[who]
    if field == "counts" and isinstance(hero, Hero):
        return HeroRules(campaign, hero).count(key)
    return 0 if field == "spent" else None


def _tidy(campaign: Campaign) -> Campaign:
    party = campaign.dw2
    threats = tuple(replace(one, reached=min(one.reached, len(one.developments))) for one in party.threats)
    return campaign if threats == party.threats else replace(campaign, dw2=replace(party, threats=threats))


def _requirements(*lists: tuple[Requirement, ...]) -> tuple[Requirement, ...] | None:
    """Reverse a change to a ritual's requirements. Each is found by its id, and its tick is apart from its words."""
    before, after, now = (
        {number: replace(one, number=0) for number, one in numbered_requirements(each).items()} for each in lists
    )
    for number in before | after:
        old, new, present = before.get(number), after.get(number), now.get(number)
        if old and new and present:
            changed = {field: value for field, value in asdict(old).items() if value != getattr(new, field)}
            if any(getattr(present, field) not in (changed[field], getattr(new, field)) for field in changed):
                return None
            now[number] = replace(present, **changed)
        elif not old:
            now.pop(number, None)
        elif not new and now.setdefault(number, old) != old:
            return None
    return stored_requirements(sorted(now.items())) or None


def _pools(campaign: Campaign, hero: Hero) -> Iterator[tuple[str, str, int, int, int]]:
    rules = HeroRules(campaign, hero)
    for key in rules.counters:
        yield "counts", key, rules.count(key), *rules.bounds(key)
    for key in (limit_key(move, part) for move in rules.moves.values() for part in move.rule.limited_parts):
        yield "spent", key, hero.spent.get(key, 0), 0, MAX_TALLY


def _mark_again(draft: Draft, who: int, key: str, value: str) -> Move:
    """Ruling: a new lock holds, and a new mark goes elsewhere if a later step has taken that Condition."""
    if value == Mark.LOCKED:
        set_condition(draft, who, Condition(key), Mark.LOCKED, quiet=True)
    elif value == Mark.MARKED and get_hero(draft, who).conditions[Condition(key)] is not Mark.CLEAR:
        yield from take_mark(draft, who)


REVERSAL = ReversalRules(
    wear_off=wear_off,
    settle=_settle,
    tidy=_tidy,
    missing_count=_missing_count,
    pools=_pools,
    marks=("conditions",),
    mark_again=_mark_again,
    lists={"requirements": _requirements},
    most={"depth": most_depth},
    labels=("toward", "caster", "giver", "helper", "camped_in", "begun_in"),
    unasked=("may_reveal", "camped_in", "camp_pitched", "fighting"),
)
