"""A Move's data, worded as the paragraphs of a page."""

from collections.abc import Callable, Iterator
from functools import partial

from wyrdbook.domain.core.messages import Text, join, msg, spaced
from wyrdbook.domain.core.rule_text import bullet, entry
from wyrdbook.domain.dungeon_world.core_moves.texts import worded
from wyrdbook.domain.dungeon_world.move_text import Effect, EffectKind, MoveText, Outcome
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Tier


def roll_name(move: MoveText) -> Text:
    if not move.dice:
        return msg("No roll")
    return join([move.dice, join((STAT_NAMES[stat] for stat in move.stats), " / ")], " + ")


def move_paragraphs(move: MoveText) -> tuple[Text, ...]:
    return tuple(filter(None, _paragraphs(move, partial(worded, move))))


def whole_text(move: MoveText) -> Text:
    """Words the whole Move, as the sheet, the wizard, the reference and the printed sheet all show it."""
    return join(move_paragraphs(move), "\n")


def tier_texts(move: MoveText) -> dict[Tier, Text]:
    """Words what each tier does, with its options, just as the whole text does."""
    return {tier: join(_tier_paragraphs(move, tier, partial(worded, move)), "\n") for tier in Tier}


def _tier_paragraphs(move: MoveText, tier: Tier, say: Callable[[str], Text]) -> Iterator[Text]:
    miss = msg("Mark 1 XP, and the GM makes a Move.") if tier is Tier.MISS and move.xp_on_miss else ""
    outcome = move.tiers.get(tier, Outcome())
    yield _summary(outcome, say, miss)
    yield from _options(outcome, say, show_effects=not move.id)


def _paragraphs(move: MoveText, say: Callable[[str], Text]) -> Iterator[Text]:
    yield say(move.trigger)
    if move.once_per_session:
        yield msg("Once per session.")
    if move.dice:
        # A built-in Move's trigger names its roll and its bonuses itself.
        if not move.id:
            yield entry(msg("The roll"), roll_name(move))
            yield from (bullet(msg("+1 for a yes: {question}", question=say(q.text))) for q in move.questions)
        for tier in Tier:
            summary, *options = _tier_paragraphs(move, tier, say)
            if summary:
                yield entry(tier.span, summary)
            yield from options
    yield _summary(move.always, say)
    yield from _options(move.always, say, show_effects=not move.id)


def _summary(outcome: Outcome, say: Callable[[str], Text], aside: Text = "") -> Text:
    # A text that ends in a colon leads into its options itself, and may say who picks.
    introduced = outcome.picks == 1 and outcome.text.endswith(":")
    pick = msg("Pick {number}:", number=outcome.picks) if outcome.options and not introduced else ""
    return spaced(say(outcome.text), _effects(outcome.effects), aside, pick)


def _options(outcome: Outcome, say: Callable[[str], Text], *, show_effects: bool) -> Iterator[Text]:
    for option in outcome.options:
        # A built-in option that marks a Condition says so itself.
        effects = tuple(e for e in option.effects if show_effects or e.kind is not EffectKind.MARK_CONDITION)
        yield bullet(spaced(say(option.text), _effects(effects)))


def _effects(effects: tuple[Effect, ...]) -> Text:
    return join(["(", join((effect.name for effect in effects), "; "), ")"], "") if effects else ""
