"""Plays a Move that is written as tiers and options: a Core Move, or a group's own."""

from itertools import takewhile

from msgspec.structs import replace

from wyrdbook.domain.core.character import NOBODY
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import dice_names
from wyrdbook.domain.core.messages import join, msg, spaced
from wyrdbook.domain.core.questions import Asking, Move, Option, Page, Pick, YesNo, ask
from wyrdbook.domain.core.rolls import Factor, roll_amount
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.changes import RollChanges
from wyrdbook.domain.dungeon_world.class_moves.effects import apply_verb
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import KnownMove
from wyrdbook.domain.dungeon_world.class_moves.instructions import Instruction, Target, Verb
from wyrdbook.domain.dungeon_world.class_moves.library import LibraryMove
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext
from wyrdbook.domain.dungeon_world.class_moves.uses import ask_picks
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import ClassMove
from wyrdbook.domain.dungeon_world.core_moves.texts import worded
from wyrdbook.domain.dungeon_world.extra_moves.level_up import miss
from wyrdbook.domain.dungeon_world.hero import Edge, EdgeKind, Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.move_text import MEASURED_EFFECTS, Effect, EffectKind, MoveText, Outcome, own_key
from wyrdbook.domain.dungeon_world.move_wording import tier_texts
from wyrdbook.domain.dungeon_world.rolls.roll_page import RollPage
from wyrdbook.domain.dungeon_world.sayings import EFFECT_SAYINGS
from wyrdbook.domain.dungeon_world.terms import STAT_NAMES, Stat, Tier

_VERBS = {
    EffectKind.MARK_CONDITION: Verb.MARK,
    EffectKind.LOCK_CONDITION: Verb.LOCK,
    EffectKind.CLEAR_CONDITION: Verb.CLEAR,
    EffectKind.CLEAR_LOCKED: Verb.CLEAR_LOCKED,
    EffectKind.XP: Verb.XP,
    EffectKind.HEAL: Verb.HEAL,
    EffectKind.DAMAGE: Verb.DAMAGE,
    EffectKind.TREASURE: Verb.TREASURE,
}


def _tell(draft: Draft, who: int, move: MoveText, part: str, text: str) -> None:
    if move.id and text:
        draft.tell(f"{move.id}.{part}", who)
    else:
        draft.quote(text, who)


def stat_question(hero: Hero, stats: tuple[Stat, ...], suggested: Stat | None = None) -> Pick[Stat]:
    asides = {stat: spaced(hero.stat_text(stat), "↓" if hero.conditions_on(stat) else "") for stat in stats}
    options = tuple(Option(stat, STAT_NAMES[stat], aside=aside) for stat, aside in asides.items())
    return Pick("stat", msg("Stat"), options=options, suggested=suggested, hidden=len(stats) == 1)


def play_move(draft: Draft, who: int, move: MoveText) -> Move:
    # What an own Move always does is its rule, which is read in the wizard and not copied into the journal.
    rule = "" if move.id else move.always.text
    title, trigger = worded(move, move.name), "" if move.id else join([move.trigger, rule], "\n")
    if move.dice:
        page = RollPage(draft, who, sneaking=move.id == "sneak_past", move=move.id or own_key(move.name))
        page.tiers = tier_texts(move)
        stat = stat_question(page.hero, move.stats) if move.stats else None
        bonuses = {
            YesNo(bonus.id or f"question_{number}", spaced(worded(move, bonus.text), "(+1)"), False): bonus
            for number, bonus in enumerate(move.questions, 1)
        }
        answers = yield from page.ask(title, *([stat] if stat else []), *bonuses, intro=trigger)
        factors = [
            Factor(saying=f"{move.id}.{bonus.id}", amount=1) if move.id else Factor(text=bonus.text, amount=1)
            for question, bonus in bonuses.items()
            if answers[question]
        ]
        page.riders.roll.book_at_hand = move.id == "spout_lore" and answers.fields["book"]
        base = parse(move.dice, dice_names(draft.campaign, who))
        tier = yield from page.throw(answers[stat] if stat else None, *factors, base=base)
        yield from resolve_tier(draft, who, move, tier, page.riders)
    else:
        yield from ask(Page(title, intro=trigger))
    yield from _resolve(draft, who, move, "always", replace(move.always, text="") if rule else move.always)


def resolve_tier(draft: Draft, who: int, move: MoveText, tier: Tier, riders: Riders) -> Asking[tuple[str, ...]]:
    """Tell a tier's result, apply it and ask for its options. Returns the ids of those taken."""
    taken = yield from _resolve(draft, who, move, tier.value, move.tiers.get(tier, Outcome()), riders)
    if tier is Tier.MISS and move.xp_on_miss:
        yield from miss(draft, [who] if draft.anyone(who).alive else [])
    return taken


def _resolve(
    draft: Draft, who: int, move: MoveText, part: str, outcome: Outcome, riders: Riders | None = None
) -> Asking[tuple[str, ...]]:
    _tell(draft, who, move, part, outcome.text)
    yield from _apply(draft, who, move, outcome.effects)
    yield from riders.on_the_tier() if riders else ()
    by_id = {option.id or str(number): option for number, option in enumerate(outcome.options, 1)}
    if not by_id:
        return ()
    cards = tuple(
        Option(key, worded(move, option.text), "" if move.id else join(effect.name for effect in option.effects))
        for key, option in by_id.items()
    )
    extra = riders.extra_options() if riders and draft.anyone(who).alive else {}
    if riders:
        extra = {key: offer for key, offer in extra.items() if key in by_id or key not in riders.replaced}
        own = tuple(replace(riders.option(offer), value=key) for key, offer in extra.items())
        first = tuple(option for option in own if option.value in by_id)
        cards = (*first, *(card for card in cards if card.value not in riders.replaced), *own[len(first) :])
    count = min(outcome.picks + (RollChanges(riders).picks if riders else 0), len(cards))
    taken = yield from ask_picks(msg("Result"), "choice", cards, count)
    for key in taken:
        if riders and key in extra:
            yield from riders.take_option(extra[key])
        else:
            _tell(draft, who, move, key, by_id[key].text)
            yield from _apply(draft, who, move, by_id[key].effects)
    return taken


def _apply(draft: Draft, who: int, move: MoveText, effects: tuple[Effect, ...]) -> Move:
    """Hands each effect to the interpreter of class Moves, apart from the edges, for which it has no verb."""
    rule = ClassMove(id=move.id or own_key(move.name), name=move.name)
    known_move = KnownMove(LibraryMove(rule, built_in=False, core_name=worded(move, move.name)))
    context = EffectContext(draft=draft, who=who, move=known_move, is_result=True)
    for effect in takewhile(lambda _: draft.anyone(who).alive, effects):
        amount = 1
        if effect.kind in MEASURED_EFFECTS:
            formula = parse(effect.amount, dice_names(draft.campaign, who))
            purpose = Factor(saying=EFFECT_SAYINGS[effect.kind])
            amount = yield from roll_amount(draft, purpose.label, formula, purpose, who, key="effect_dice")
        if effect.kind in _VERBS:
            yield from apply_verb(context, Instruction(Target.SELF, _VERBS[effect.kind]), who, amount)
        else:
            _promise(draft, who, move, effect.kind)


def _promise(draft: Draft, who: int, move: MoveText, kind: EffectKind) -> None:
    hero = get_hero(draft, who)
    draft.tell(EFFECT_SAYINGS[kind], who, tone=Tone.MUTED)
    if kind is EffectKind.INSIGHT:
        lore = Edge(kind=EdgeKind.INSIGHT, source=hero.name, helper=who, unseen=hero.hidden)
        draft.add_entry(NOBODY, "dw2.insights", lore)
        return
    edge = Edge(kind=EdgeKind(kind.value), source="" if move.id else move.name)
    if not (edge.lasts and edge in hero.edges):
        draft.add_entry(who, "edges", edge)
