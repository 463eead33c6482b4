"""Keeps Dungeon World's sheets sound when a step is taken back."""

from typing import Any

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.events import Told
from wyrdbook.domain.core.past import Paid, ReversalRules
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules
from wyrdbook.domain.dungeon_world.events import ConditionSet
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.sayings import BENDS, LIMIT
from wyrdbook.domain.dungeon_world.sheet.depth import most_depth
from wyrdbook.domain.dungeon_world.sheet.hit_points import wear_off
from wyrdbook.domain.dungeon_world.terms import LONERS_DEPTH, MAX_ARMOR, XP_PER_LEVEL, Mark


def _settle(campaign: Campaign, hero: Hero, now: Hero) -> Hero:
    """Ruling: XP that was marked later is kept, so a level that it still pays for stays, with its Advancement owed."""
    hero = replace(
        hero,
        level=max(hero.level, 1),
        base_hp=max(hero.base_hp, 1),
        armor=min(hero.armor, MAX_ARMOR),
        relationships=tuple(replace(tie, depth=min(tie.depth, LONERS_DEPTH)) for tie in _once(hero.relationships, now)),
        bonds=_once(hero.bonds, now),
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


def _still_paid(past: Any, reversed_state: Campaign) -> list[Paid]:
    """Finds the marks and locks of a step that taking it back leaves alone. A limit belongs to the mark before it."""
    costs: list[list[ConditionSet]] = []
    at_limit: int | None = None
    for event in past.step.events:
        if isinstance(event, Told) and event.saying in (LIMIT, BENDS):
            at_limit = event.who
            if not (costs and costs[-1] and (costs[-1][-1].who, costs[-1][-1].mark) == (event.who, Mark.MARKED)):
                costs.append([])
        elif isinstance(event, ConditionSet) and event.who == at_limit:
            costs[-1].append(event)
            at_limit = None if event.mark is Mark.LOCKED else at_limit
        elif isinstance(event, ConditionSet) and event.mark is not Mark.CLEAR:
            costs.append([event])

    def marks(state: Campaign, cost: list[ConditionSet]) -> list[Mark | None]:
        return [getattr(state.characters.get(one.who), "conditions", {}).get(one.condition) for one in cost]

    return [
        Paid(cost[0].who, (Mark.MARKED if cost[1:] else cost[0].mark).value, cost[0].condition.value)
        for cost in costs
        if marks(past.before, cost) != marks(past.after, cost) and marks(past.now, cost) == marks(reversed_state, cost)
    ]


REVERSAL = ReversalRules(
    wear_off=wear_off,
    settle=_settle,
    tidy=_tidy,
    missing_count=_missing_count,
    still_paid=_still_paid,
    most={"depth": most_depth},
    labels=("toward", "caster", "giver", "helper", "camped_in", "begun_in"),
    unasked=("may_reveal", "camped_in", "camp_pitched", "fighting"),
)
