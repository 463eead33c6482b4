"""The rolled Core Moves. Their tiers are data, in resources/data/moves.json; here is what data can't say."""

from collections.abc import Callable

from wyrdbook.domain.core.actions import Action, action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import SAYINGS
from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.core.questions import Move, Option, Pick, YesNo
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import limit_key
from wyrdbook.domain.dungeon_world.class_moves.state import open_uses, tell_part, use_option
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment
from wyrdbook.domain.dungeon_world.core_moves.texts import CORE_MOVES
from wyrdbook.domain.dungeon_world.extra_moves.evidence import note_what_was_learned
from wyrdbook.domain.dungeon_world.move_wording import whole_text
from wyrdbook.domain.dungeon_world.rolls.roll_page import ROLL_FIELDS, RollPage
from wyrdbook.domain.dungeon_world.rolls.written_moves import play_move, resolve_tier
from wyrdbook.domain.dungeon_world.sayings import APPROACHES, ASKED_BACK
from wyrdbook.domain.dungeon_world.terms import Stat, Tier


def core_move(rule: Callable[[Draft, int], Move]) -> Action[[int]]:
    """Register a Core Move under the name that its data gives it."""
    return action(Message(CORE_MOVES[rule.__name__].name), asks=ROLL_FIELDS, in_session=True, review=True)(rule)


@core_move
def defy_danger(draft: Draft, who: Who) -> Move:
    yield from play_move(draft, who, CORE_MOVES["defy_danger"])


@core_move
def sneak_past(draft: Draft, who: Who) -> Move:
    yield from play_move(draft, who, CORE_MOVES["sneak_past"])


@core_move
def spout_lore(draft: Draft, who: Who) -> Move:
    yield from play_move(draft, who, CORE_MOVES["spout_lore"])
    note_what_was_learned(draft, who)


@core_move
def unearth_secrets(draft: Draft, who: Who) -> Move:
    yield from play_move(draft, who, CORE_MOVES["unearth_secrets"])
    note_what_was_learned(draft, who)


@core_move
def pull_strings(draft: Draft, who: Who) -> Move:
    move, page = CORE_MOVES["pull_strings"], RollPage(draft, who, move="pull_strings")
    own = {limit_key(context.move, use): (context, use) for context, use in open_uses(draft, who, Moment.APPROACH)}
    usual = (Option(key, SAYINGS[said]) for key, said in APPROACHES.items())
    options = (*usual, *(use_option(*pair) for pair in own.values()))
    approach = Pick("approach", msg("Approach"), options=options)
    answers = yield from page.ask(Message(move.name), approach, rule=whole_text(move))
    if answers[approach] in own:
        context, use = own[answers[approach]]
        tell_part(draft, who, context.move.library_move, use.id)
        page.riders.roll.own_approach = True
    else:
        draft.tell(APPROACHES[answers[approach]], who)
    yield from resolve_tier(draft, who, move, (yield from page.throw(Stat.CHA)), page.riders)


@core_move
def sense_motive(draft: Draft, who: Who) -> Move:
    move, page = CORE_MOVES["sense_motive"], RollPage(draft, who, move="sense_motive")
    on_pc = YesNo("on_pc", msg("On another player's character"), False)
    answers = yield from page.ask(Message(move.name), on_pc, rule=whole_text(move))
    tier = yield from page.throw(Stat.WIS)
    if answers[on_pc] and tier is Tier.MISS:
        draft.tell(ASKED_BACK, who)
        yield from page.riders.on_the_tier()
    else:
        yield from resolve_tier(draft, who, move, tier, page.riders)
