"""Ends the effects of Moves: stances, pools, ticks, written blanks, held riders and summoned allies.

An effect ends with a period, such as a Scene, or as soon as its `until` holds. The latter is judged from the state
after every action, so it makes no difference by which route someone fell or a foe left.
"""

from collections.abc import Container

from msgspec.structs import replace

from wyrdbook.domain.campaign import Campaign
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.draft import Draft, of_kind
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, KnownMove, held_rider, library_of, limit_key
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import NO_ROLL, RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import put, set_count, set_ticks, tell_part
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Period
from wyrdbook.domain.dungeon_world.edges import aiding, helper_of
from wyrdbook.domain.dungeon_world.hero import EdgeKind, Held, Hero
from wyrdbook.domain.dungeon_world.sayings import STANCE_OFF


def run_out(draft: Draft, period: Period) -> None:
    """Ends all that lasts for a period, for everyone, and gives back the uses and pools that return then."""
    end_effects(draft, period)
    for hero in _heroes(draft):
        if hero.counts or hero.spent:
            _give_back(draft, HeroRules(draft.campaign, hero), period)


def end_what_lapsed(draft: Draft, before: Campaign) -> None:
    """Ends the effects whose `until` holds after an action. A drop to 0 HP counts as a fall, even by a correction."""
    had_hp = {one.id for one in before.characters.values() if isinstance(one, Hero) and one.hp}
    end_effects(draft, fallen=[hero.id for hero in _heroes(draft) if hero.id in had_hp and not hero.hp])


def end_effects(draft: Draft, period: Period | None = None, fallen: Container[int] = ()) -> None:
    """Ends every effect that lasts for this period, if one is given, and every effect whose `until` holds."""
    if period is Period.FIGHT:
        draft.change(NOBODY, "dw2.fighting", False, quiet=True)
    dead = {one.id for one in draft.campaign.characters.values() if not one.alive}
    for hero in _heroes(draft):
        _end_aid(draft, hero, dead, period)
        if period is Period.SCENE:
            draft.change(hero.id, "borrowed", (), quiet=True)
        # One end may bring about another, so this goes on until nothing more ends.
        before = None
        while before is not draft.campaign and _has_effects(hero):
            before = draft.campaign
            sheet = of_kind(draft.anyone(hero.id), Hero)
            sheet = replace(sheet, status=Status.HELPLESS) if hero.id in fallen else sheet
            _end_effects_of(draft, HeroRules(draft.campaign, sheet), period)


def _heroes(draft: Draft) -> list[Hero]:
    """Lists all of this game's characters, since an effect also ends for the absent, the dead and the retired."""
    return [one for one in draft.campaign.characters.values() if isinstance(one, Hero)]


def _has_effects(hero: Hero) -> bool:
    return bool(hero.counts or hero.ticks or hero.writings or hero.holds or hero.allies)


def _end_aid(draft: Draft, hero: Hero, dead: set[int], period: Period | None) -> None:
    """Ends Aid with the Scene. Ruling: it also ends when the helper dies."""
    for index, edge in reversed(list(enumerate(hero.edges))):
        if edge.kind is EdgeKind.AID and (period is Period.SCENE or helper_of(draft.campaign, edge) in dead):
            draft.remove_entry(hero.id, "edges", index)


def _end_effects_of(draft: Draft, hero_rules: HeroRules, period: Period | None) -> None:
    hero, who = hero_rules.hero, hero_rules.hero.id

    def is_over(ends: Period | None, until: str, move: KnownMove, facts: RollFacts = NO_ROLL) -> bool:
        return (period is not None and ends is period) or bool(hero_rules.number(until, move, facts))

    for move in _moves_with_state(hero_rules):
        for stance in move.rule.stances:
            if stance.id in hero.counts and is_over(stance.ends, stance.until, move):
                set_count(draft, who, stance.id, 0)
                put(draft, who, "counts", stance.id, None)
        for ticks in move.rule.lists:
            is_known = ticks.id in hero_rules.lists
            is_on = (ticks.ends or ticks.until) and (hero.ticks.get(ticks.id) or hero_rules.ticked(ticks.id))
            if is_on and is_over(ticks.ends, ticks.until, move):
                set_ticks(draft, who, ticks.id, ()) if is_known else put(draft, who, "ticks", ticks.id, None)
        for blank in move.rule.blanks:
            if blank.id in hero.writings and is_over(blank.ends, blank.until, move):
                put(draft, who, "writings", blank.id, None)
    for index, held in reversed(list(enumerate(hero.holds))):
        if found := held_rider(hero_rules, held):
            move, rider = found
            if is_over(rider.lasts or rider.ends, rider.until, move, _facts_of(held, hero, draft.campaign)):
                draft.remove_entry(who, "holds", index)
                if period is None:
                    tell_part(draft, who, move.library_move, rider.id, STANCE_OFF, tone=Tone.MUTED)
    for index, ally in reversed(list(enumerate(hero.allies))):
        if period is not None and ally.ends is period:
            draft.remove_entry(who, "allies", index, ally.name)


def _moves_with_state(hero_rules: HeroRules) -> list[KnownMove]:
    """Lists a character's Moves, and the Moves that they no longer have but whose state is still on the sheet."""
    hero, moves = hero_rules.hero, hero_rules.moves
    own_blanks = {blank.id for move in moves.values() for blank in move.rule.blanks}
    left = (hero.counts.keys() - hero_rules.counters.keys()) | (hero.ticks.keys() - hero_rules.lists.keys())
    left |= hero.writings.keys() - own_blanks
    owners = library_of(hero_rules.campaign).owners_of_parts
    lost = {owners[key].rule.id: owners[key] for key in sorted(left) if key in owners}
    return [*moves.values(), *(KnownMove(move) for key, move in lost.items() if key not in moves)]


def _facts_of(held: Held, hero: Hero, campaign: Campaign) -> RollFacts:
    """Works out whether the foe that something is held against is gone, and whether its giver's Aid goes on."""
    helpers = aiding(campaign, hero.edges)
    return RollFacts(
        target_lost=bool(held.foe) and all(foe.defeated for foe in campaign.foes if foe.id == held.foe),
        giver_aids=held.giver in helpers if held.giver else bool(helpers),
    )


def _give_back(draft: Draft, hero_rules: HeroRules, period: Period) -> None:
    hero = hero_rules.hero
    for move in _moves_with_state(hero_rules):
        for pool in (pool for pool in move.rule.pools if pool.id in hero.counts and pool.resets is period):
            set_count(draft, hero.id, pool.id, hero_rules.number(pool.start, move))
            put(draft, hero.id, "counts", pool.id, None)
        for limited in (part for part in move.rule.limited_parts if part.limit is period):
            put(draft, hero.id, "spent", limit_key(move, limited), None)
