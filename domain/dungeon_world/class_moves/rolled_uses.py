"""Plays a Use that has a roll of its own."""

from wyrdbook.domain.core.messages import Text, join, msg, spaced
from wyrdbook.domain.core.questions import Move
from wyrdbook.domain.core.rule_text import bullet
from wyrdbook.domain.dungeon_world.class_moves.changes import RollChanges
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, factor_of, tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import carry_out, pick_options
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import OwnRoll, Result, Use
from wyrdbook.domain.dungeon_world.extra_moves.level_up import miss
from wyrdbook.domain.dungeon_world.rolls.roll_page import RollPage
from wyrdbook.domain.dungeon_world.terms import Stat, Tier


def _what_it_does(context: EffectContext, use: Use, result: Result) -> Text:
    say, picks = context.move.library_move.say, context.number(result.picks)
    options = (result.options or use.options) if picks else ()
    summary = spaced(
        say(result.text),
        msg("Mark 1 XP, and the GM makes a Move.") if result.miss else None,
        msg("Pick {number}:", number=picks) if options else None,
    )
    return join([summary, *(bullet(say(option.text)) for option in options)], "\n")


def roll_for_use(context: EffectContext, use: Use, roll: OwnRoll) -> Move:
    library_move, page = context.move.library_move, RollPage(context.draft, context.who, move=context.move.rule.id)
    results = {Tier.FULL: roll.full, Tier.PARTIAL: roll.partial, Tier.MISS: roll.miss}
    page.tiers = {tier: _what_it_does(context, use, result) for tier, result in results.items()}
    has_own_paragraph = use.text and f"{use.text}: " in library_move.rule.text
    title = library_move.say(use.text) if has_own_paragraph else library_move.title
    yield from page.ask(title, intro=msg("A high result is bad.") if roll.reversed else "", rule=library_move.text)
    stat = Stat[roll.adds] if roll.adds in Stat.__members__ else None
    added = [] if stat else [factor_of(library_move, context.number(roll.adds))]
    tier = yield from page.throw(stat, *added, is_reversed=roll.reversed)
    result = results[tier]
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
