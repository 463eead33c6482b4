"""The rolled Core Moves. Their tiers are data, in resources/data/moves.json; here is what data can't say."""

from collections.abc import Callable

from wyrdbook.domain.core.actions import Action
from wyrdbook.domain.core.character import Who
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import SAYINGS
from wyrdbook.domain.core.messages import Message, msg
from wyrdbook.domain.core.offers import Offer
from wyrdbook.domain.core.questions import Move, Number, Option, Pick, Write, YesNo
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import Factor
from wyrdbook.domain.dungeon_world.built_in_moves import CORE_MOVES
from wyrdbook.domain.dungeon_world.catalog import MOVES
from wyrdbook.domain.dungeon_world.classes import CLASSES
from wyrdbook.domain.dungeon_world.moves.ritual import MAG_HELP, begin_ritual
from wyrdbook.domain.dungeon_world.moves.rolling import ROLL_FIELDS, RollPage
from wyrdbook.domain.dungeon_world.moves.written_moves import play_move, resolve_tier, stat_question
from wyrdbook.domain.dungeon_world.sayings import APPROACHES, ASKED_BACK, EQUAL_MAG
from wyrdbook.domain.dungeon_world.terms import Stat, Tier


def core_move(rule: Callable[[Draft, int], Move]) -> Action[[int]]:
    return MOVES.rule(asks=ROLL_FIELDS, in_session=True, review=True)(rule)


@core_move
def defy_danger(draft: Draft, who: Who) -> Move:
    yield from play_move(draft, who, CORE_MOVES["defy_danger"])


@core_move
def sneak_past(draft: Draft, who: Who) -> Move:
    yield from play_move(draft, who, CORE_MOVES["sneak_past"])


@core_move
def spout_lore(draft: Draft, who: Who) -> Move:
    yield from play_move(draft, who, CORE_MOVES["spout_lore"])


@core_move
def unearth_secrets(draft: Draft, who: Who) -> Move:
    yield from play_move(draft, who, CORE_MOVES["unearth_secrets"])


@core_move
def cast_a_spell(draft: Draft, who: Who) -> Move:
    move, page = CORE_MOVES["cast_a_spell"], RollPage(draft, who)
    hero, kind = page.hero, CLASSES.get(page.hero.hero_class)
    casts_with = (kind and kind.casts_with) or max((Stat.INT, Stat.WIS, Stat.CHA), key=hero.stats.__getitem__)
    stat = stat_question(hero, move.stats, casts_with)
    mag = Number("mag", msg("Mag"), low=0, suggested=0, help=MAG_HELP)
    spell = Write("spell", msg("The spell"), optional=True)
    answers = yield from page.ask(Message(move.name), spell, stat, mag, intro=Message(move.trigger))
    if answers[mag] > hero.stats[answers[stat]]:
        ritual = Offer(msg("Perform a Ritual"), begin_ritual(who, planned=answers[spell], planned_mag=answers[mag]))
        raise Refusal(msg("A mag above the casting stat can't be cast. It takes a ritual."), way_out=ritual)
    draft.quote(answers[spell], who)
    hinders = [Factor(saying=EQUAL_MAG)] if answers[mag] == hero.stats[answers[stat]] else []
    yield from resolve_tier(draft, who, move, (yield from page.throw(answers[stat], hinders=hinders)))


@core_move
def pull_strings(draft: Draft, who: Who) -> Move:
    move, page = CORE_MOVES["pull_strings"], RollPage(draft, who)
    approach = Pick("approach", msg("Approach"), options=tuple(Option(k, SAYINGS[s]) for k, s in APPROACHES.items()))
    answers = yield from page.ask(Message(move.name), approach, intro=Message(move.trigger))
    draft.tell(APPROACHES[answers[approach]], who)
    yield from resolve_tier(draft, who, move, (yield from page.throw(Stat.CHA)))


@core_move
def sense_motive(draft: Draft, who: Who) -> Move:
    move, page = CORE_MOVES["sense_motive"], RollPage(draft, who)
    on_pc = YesNo("on_pc", msg("On another player's character"), False)
    answers = yield from page.ask(Message(move.name), on_pc, intro=Message(move.trigger))
    tier = yield from page.throw(Stat.WIS)
    if answers[on_pc] and tier is Tier.MISS:
        draft.tell(ASKED_BACK, who)
    else:
        yield from resolve_tier(draft, who, move, tier)
