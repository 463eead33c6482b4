"""Plays the Uses of Moves that are data: from the sheet, or by themselves when their moment comes.

Marks, damage and rolls set off Uses, and a Use may mark, deal damage or roll in turn. This file's two imports within
functions close that cycle, so every other module imports in the ordinary way.
"""

from collections.abc import Iterable, Sequence
from functools import partial

from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.messages import Text, dotted, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Option, Page, Pick, PickMany, ask, ask_one
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dungeon_world.class_moves.instructions import MAX_NESTING, MAX_REPEATS, instruction
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import NO_ROLL, RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, count_use, open_uses, tell_part, use_question
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Choice, Moment, Use
from wyrdbook.domain.dungeon_world.class_moves.wording import cost_text


def carry_out(context: EffectContext, instructions: Iterable[str]) -> Move:
    """Carries out costs or effects in order. Effects that set themselves off, as stored rules may, run only once."""
    from wyrdbook.domain.dungeon_world.class_moves.effects import follow_instruction

    running, call = context.draft.running, (context.who, context.move.rule.id, texts := tuple(instructions))
    if call not in running and len(running) < MAX_NESTING:
        running.append(call)
        for text in texts:
            yield from follow_instruction(context, instruction(text))
        running.pop()


def is_running(context: EffectContext, use: Use) -> bool:
    """Says whether a Use is being carried out now, in which case it is not offered or set off again."""
    return (context.who, context.move.rule.id, (*use.cost, *use.effects)) in context.draft.running


def play_use(context: EffectContext, use: Use) -> Move:
    """Plays a Use. Ruling: a Condition that is marked as a cost is resolved first, and the Move still goes ahead."""
    if use.text or use.at not in (Moment.SHEET, Moment.CALLED, Moment.GAINED):
        tell_part(context.draft, context.who, context.move.library_move, "" if use.ask else use.id)
    count_use(context.draft, context.who, context.move, use)
    context.most_allies = context.number(use.most_allies) if use.most_allies else None
    context.weapon_trait = use.weapon or context.weapon_trait
    yield from carry_out(context, (*use.cost, *use.effects))
    if context.hero_rules.hero.alive and use.roll:
        from wyrdbook.domain.dungeon_world.class_moves.rolled_uses import roll_for_use

        yield from roll_for_use(context, use, use.roll)
    elif context.hero_rules.hero.alive:
        yield from pick_options(context, use, use.options, context.number(use.picks))


def _options(context: EffectContext, choices: Sequence[Choice]) -> tuple[Option[str], ...]:
    hero_rules, move = context.hero_rules, context.move
    return tuple(
        Option(choice.id, move.say(choice.text), cost_text(hero_rules, move, choice))
        for choice in choices
        if hero_rules.hero.alive and context.holds(choice.when) and hero_rules.can_pay(move, choice.cost, context.roll)
    )


def pick_options(context: EffectContext, use: Use, choices: Sequence[Choice], count: int) -> Move:
    title, by_id = context.move.title, {choice.id: choice for choice in choices}
    if any(choice.repeats for choice in choices):
        left, served = list(choices), {choice.id: set[int]() for choice in choices}
        for number in range(1, min(count, MAX_REPEATS) + 1):
            if options := _options(context, left):
                prompt = msg("Pick {number} of {count}", number=number, count=count)
                choice = by_id[(yield from ask_one(title, Pick("pick", prompt, options=options, look=Look.CARDS)))]
                left = [other for other in left if other.repeats or other is not choice]
                context.chosen.clear()
                context.served = served[choice.id] if choice.each_once else set()
                yield from _take(context, use, choice)
                served[choice.id].update(*context.chosen.values())
    elif count > 0 and (options := _options(context, choices)):
        count = min(count, len(options))
        everything = [option.value for option in options] if count == len(options) and not use.fewer else ()
        for key in everything or (yield from ask_picks(title, "pick", options, count, use.fewer)):
            yield from _take(context, use, by_id[key])


def ask_picks(
    title: Text, key: str, options: tuple[Option[str], ...], count: int, fewer: bool = False
) -> Asking[tuple[str, ...]]:
    """Asks for this many options. Scripts answer one under `key`, and several under its plural."""
    if count <= 1:
        return ((yield from ask_one(title, Pick(key, msg("Pick one"), options=options, look=Look.CARDS))),)
    prompt = msg("Pick up to {number}", number=count) if fewer else msg("Pick {number}", number=count)
    several = PickMany(f"{key}s", prompt, options=options, least=1 if fewer else count, most=count, look=Look.CARDS)
    return (yield from ask(Page(title, (several,))))[several]


def _take(context: EffectContext, use: Use, choice: Choice) -> Move:
    if not context.hero_rules.can_pay(context.move, choice.cost, context.roll):
        if context.automatic:
            return
        name = context.move.say(choice.text)
        raise Refusal(msg("“{name}” can't be paid for.", name=name), Code.BAD_ANSWER)
    tell_part(context.draft, context.who, context.move.library_move, f"{use.id}.{choice.id}")
    yield from carry_out(context, (*choice.cost, *choice.effects))


def trigger_moment(draft: Draft, who: int, moment: Moment, roll: RollFacts = NO_ROLL) -> Move:
    """Plays all the Uses of this moment. Ruling: one with no choice in it fires the first time it can."""
    for context, use in list(open_uses(draft, who, moment, roll)):
        hero_rules = context.hero_rules
        takes_part = hero_rules.hero.alive != (moment is Moment.CAMP_WHILE_DEAD)
        if takes_part and hero_rules.is_open(context.move, use, context.roll):
            yield from set_off(context, use)


def trigger_afterwards(draft: Draft, who: int, moment: Moment) -> None:
    """Has the Uses of a moment played once the present Move is over."""
    draft.afterwards.append(partial(trigger_moment, draft, who, moment))


def set_off(context: EffectContext, use: Use) -> Move:
    """Plays a Use whose moment has come, after its question if it has one."""
    question, title = use_question(context, use, "confirm"), dotted(context.move.title, context.hero_rules.hero.name)
    context.automatic = True
    agreed = not use.ask or (yield from ask(Page(title, (question,))))[question]
    yield from play_use(context, use) if agreed else carry_out(context, use.otherwise)
