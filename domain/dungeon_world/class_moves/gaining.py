"""What happens when a character gains or loses Moves."""

from collections.abc import Collection, Iterator

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.dungeon_world.class_moves.choices import ask_about
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import HeroRules, KnownMove, library_of
from wyrdbook.domain.dungeon_world.class_moves.instructions import Special, Verb, instruction
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, hero_rules_of, put, set_ticks, tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import play_use
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.sayings import GAINS_MOVE
from wyrdbook.domain.dungeon_world.sheet.condition_changes import drop_sixth_condition


def welcome_moves(draft: Draft, who: int, before: Collection[str]) -> Move:
    """Ask what a character's new Moves leave to them, and do what gaining them does."""
    _forget_lost_moves(draft, who, before)
    hero_rules = hero_rules_of(draft, who)
    fresh = [move for key, move in hero_rules.moves.items() if key not in before]
    old = HeroRules(draft.campaign, hero_rules.hero)
    old.moves = {key: move for key, move in old.moves.items() if key in before}
    for move in fresh:
        if move.library_move.family:
            tell_part(draft, who, move.library_move, "", GAINS_MOVE, tone=Tone.GOOD)
    for key in old.lists.keys() & hero_rules.hero.ticks.keys():
        added = [entry.id for entry in hero_rules.entries(key) if entry not in old.entries(key)]
        if added and hero_rules.lists[key][1].filled and hero_rules.room(key) >= len(hero_rules.entries(key)):
            set_ticks(draft, who, key, (*hero_rules.ticked(key), *added))
    if unsettled := dict(_unsettled(old, hero_rules)):
        owners = [move for move in fresh if move in unsettled.values()] or fresh or list(unsettled.values())
        yield from ask_about(draft, owners[0].library_move.title, {who: list(unsettled)}, top_up=True)
    for move in fresh if hero_rules.hero.status is not Status.DEAD else ():
        for use in move.rule.uses:
            if use.at is Moment.GAINED and hero_rules_of(draft, who).is_open(move, use):
                yield from play_use(EffectContext(draft=draft, who=who, move=move), use)


def _forget_lost_moves(draft: Draft, who: int, before: Collection[str]) -> None:
    """Removes the pools of Moves that the character has lost, and a sixth Condition that one of them gave."""
    hero_rules, rules = hero_rules_of(draft, who), library_of(draft.campaign).rules
    for rule in (rules[key].rule for key in before if key not in hero_rules.moves and key in rules):
        for pool in (pool for pool in rule.pools if pool.id not in hero_rules.counters):
            put(draft, who, "counts", pool.id, None)
        effects = (instruction(text) for use in rule.uses for text in use.effects)
        specials = {effect.key for effect in effects if effect.verb is Verb.SPECIAL}
        if hero_rules.hero.sixth and Special.UNSATISFIED in specials:
            drop_sixth_condition(draft, hero_rules_of(draft, who).hero)


def _unsettled(old: HeroRules, new: HeroRules) -> Iterator[tuple[str, KnownMove]]:
    """The blanks that are new, and the lists that are new or have grown, each with its Move."""
    for key, move in new.moves.items():
        for blank in move.rule.blanks:
            agreed = blank.shared and blank.id in new.hero.writings
            if blank.asked and not agreed and (key not in old.moves or not old.holds(blank.when, move)):
                yield blank.id, move
    for key, (move, tick_list) in new.lists.items():
        entries = len(new.entries(key))
        grown = key not in old.lists or (new.room(key), entries) != (old.room(key), len(old.entries(key)))
        if tick_list.filled and grown and new.room(key) < entries:
            yield key, move
