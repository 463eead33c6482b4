"""Plays a Use that has a roll of its own."""

from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.dungeon_world.class_moves.changes import RollChanges
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, factor_of, tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import carry_out, pick_options
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import OwnRoll, Use
from wyrdbook.domain.dungeon_world.extra_moves.level_up import miss
from wyrdbook.domain.dungeon_world.rolls.roll_page import RollPage
from wyrdbook.domain.dungeon_world.terms import Stat, Tier


def roll_for_use(context: EffectContext, use: Use, roll: OwnRoll) -> Move:
    library_move, page = context.move.library_move, RollPage(context.draft, context.who, move=context.move.rule.id)
    yield from page.ask(library_move.title, rule=library_move.text)
    stat = Stat[roll.adds] if roll.adds in Stat.__members__ else None
    tier = yield from page.throw(stat, *([] if stat else [factor_of(library_move, context.number(roll.adds))]))
    result = {Tier.FULL: roll.full, Tier.PARTIAL: roll.partial, Tier.MISS: roll.miss}[tier]
    context.roll |= page.riders.roll
    context.is_result = True
    if result.text:
        tell_part(context.draft, context.who, library_move, f"{use.id}.{tier.name.lower()}")
    yield from carry_out(context, result.effects)
    yield from page.riders.on_the_tier()
    more = RollChanges(page.riders).picks
    yield from pick_options(context, use, result.options or use.options, context.number(result.picks) + more)
    if result.miss:
        yield from miss(context.draft, [context.who] if context.hero_rules.hero.alive else [])
