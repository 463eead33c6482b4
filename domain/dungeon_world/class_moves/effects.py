"""Carries out the costs and effects of Moves that are data."""

from collections.abc import Callable, Sequence
from copy import copy

from msgspec.structs import replace

from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Message, Text, msg
from wyrdbook.domain.core.questions import Asking, Look, Move, Number, Option, Pick, Write, ask_one, places
from wyrdbook.domain.core.ready_names import shown_name
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.class_moves.attacks import ask_weapon
from wyrdbook.domain.dungeon_world.class_moves.choices import ask_about
from wyrdbook.domain.dungeon_world.class_moves.expressions import is_dice, names_in
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import DEITY_DEPTH
from wyrdbook.domain.dungeon_world.class_moves.instructions import (
    FOE_VERBS,
    MAX_REPEATS,
    SIGNED_VERBS,
    Instruction,
    Special,
    Target,
    Verb,
)
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import NO_ROLL, RollFacts
from wyrdbook.domain.dungeon_world.class_moves.specials import SPECIALS
from wyrdbook.domain.dungeon_world.class_moves.state import (
    EffectContext,
    factor_of,
    hero_rules_of,
    put,
    set_count,
    set_ticks,
    tell_part,
)
from wyrdbook.domain.dungeon_world.class_moves.targets import ask_target, targets_of
from wyrdbook.domain.dungeon_world.class_moves.uses import play_use
from wyrdbook.domain.dungeon_world.damage.dealing import Damage, deal_damage
from wyrdbook.domain.dungeon_world.damage.taking import Cause
from wyrdbook.domain.dungeon_world.extra_moves.level_up import gain_xp, level_up
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import meet_one_requirement
from wyrdbook.domain.dungeon_world.gm.threats import advance_some_threat
from wyrdbook.domain.dungeon_world.hero import Ally, Held, Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import FORGOTTEN, HOLDS, NOTES_IT, ON_PAPER
from wyrdbook.domain.dungeon_world.sheet.condition_changes import set_condition
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_one, lock_one, take_mark
from wyrdbook.domain.dungeon_world.sheet.depth import gain_depth, shift_depth
from wyrdbook.domain.dungeon_world.sheet.gear import ready_item
from wyrdbook.domain.dungeon_world.sheet.hit_points import lose_hp, regain_hp, top_up_hp
from wyrdbook.domain.dungeon_world.sheet.treasure import gain_treasure, pay
from wyrdbook.domain.dungeon_world.terms import Condition, Mark
from wyrdbook.domain.shared.foes import find_foe, is_foe
from wyrdbook.domain.shared.harm import kill
from wyrdbook.domain.shared.party import USES_LEFT

_Verb = Callable[[EffectContext, Instruction, int, int], Move | None]
"""Takes the instruction, its target, and its amount."""
_DAMAGE_VERBS = (Verb.DAMAGE, Verb.PIERCE, Verb.HARM)
_SHARED_VERBS = (Verb.MARK, Verb.LOCK)
"""What a helper who shares the consequences suffers too. `deal_damage` passes damage on to them."""


def follow_instruction(context: EffectContext, effect: Instruction) -> Move:
    """Carries out one instruction on each of its targets. Ruling: one roll of its dice serves for all of them."""
    draft = context.draft
    # No dice fall between sessions, so a pool that is rolled waits for the next one.
    if not context.holds(effect.when) or (effect.verb is Verb.ROLL and not draft.campaign.in_session):
        return
    targets = yield from targets_of(context, effect.target)
    if "ally_depth" in names_in(effect.amount):
        (ally,) = yield from targets_of(context, Target.ALLY)
        context.roll.ally_depth = context.hero_rules.hero.depth_toward(ally) if ally else 0
    if effect.verb is Verb.STRIKE or (effect.verb in _DAMAGE_VERBS and is_dice(effect.amount)):
        dice = context.hero_rules.dice(effect.amount, context.move, context.roll)
        yield from _deal(context, effect, targets, dice)
        return
    rolled = (yield from _rolled(context, effect)) if is_dice(effect.amount) else None
    for who in targets:
        person = draft.campaign.characters.get(who)
        # An amount is the target's own where it speaks of HP, so that "half" is each one's half.
        roll = context.roll | (RollFacts(hp=person.hp, max_hp=person.max_hp) if isinstance(person, Hero) else NO_ROLL)
        amount = context.hero_rules.number(effect.amount, context.move, roll) if rolled is None else rolled
        reached = isinstance(person, Hero) and (person.alive or effect.verb is Verb.RISE) and not person.retired
        if who in draft.campaign.companions and effect.verb is not Verb.DEPTH:
            draft.tell(ON_PAPER.get(effect.verb, NOTES_IT), other=who, number=amount, tone=Tone.MUTED)
        elif reached or who in draft.campaign.companions or (effect.verb in FOE_VERBS and not person):
            yield from apply_verb(context, effect, who, amount)


def apply_verb(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    """Does what a verb says to one target. Class Moves, Core Moves and a group's own Moves all come through here."""
    amount = amount if effect.verb in SIGNED_VERBS else max(amount, 0)
    yield from _VERBS[effect.verb](context, effect, who, amount) or ()
    if context.is_result and effect.target is Target.SELF and effect.verb in _SHARED_VERBS:
        for helper in dict.fromkeys(context.draft.sharing.get(who, ())):
            if context.draft.anyone(helper).alive:
                yield from _VERBS[effect.verb](context, effect, helper, amount) or ()


def _rolled(context: EffectContext, effect: Instruction) -> Asking[int]:
    return context.roll_amount(parse(context.hero_rules.dice(effect.amount, context.move, context.roll)))


def _mark(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    for _ in range(min(amount, MAX_REPEATS)):
        if context.draft.anyone(who).alive:
            named = Condition(effect.key) if effect.key in get_hero(context.draft, who).conditions else None
            own = who == context.who and bool(context.move.library_move.family)
            yield from take_mark(context.draft, who, named, own_move=own, cause=context.move.title)


def _ask_x(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    """Asks for the number `x`, and may mark as many Conditions. Ruling: it stands if Reach Your Limit clears them."""
    marks = effect.verb is Verb.MARK_X
    prompt = msg("How many Conditions do you mark?") if marks else msg("How many")
    question = Number("x", prompt, 1, low=1, high=3 if marks else max(amount, 1))
    context.roll.x = x = yield from ask_one(context.move.title, question)
    yield from _mark(context, effect, who, x if marks else 0)


def _clear(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    if effect.key:
        allowed = (Mark.MARKED, Mark.LOCKED) if amount > 1 else (Mark.MARKED,)
        if get_hero(context.draft, who).conditions.get(Condition(effect.key)) in allowed:
            set_condition(context.draft, who, Condition(effect.key), Mark.CLEAR)
        return
    for _ in range(min(amount, len(Condition))):
        yield from clear_one(context.draft, who, Mark.LOCKED if effect.verb is Verb.CLEAR_LOCKED else Mark.MARKED)


def _lock(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    named = Condition(effect.key) if effect.key in get_hero(context.draft, who).conditions else None
    yield from lock_one(context.draft, who, named)


def _heal(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    if amount > 0 and get_hero(context.draft, who).status is not Status.DOOMED:
        yield from regain_hp(context.draft, who, amount)


def _lose(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    yield from lose_hp(context.draft, who, amount, context.move.title)


def _rise(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    """Gets a character up again with at least this many HP, and locks no Condition."""
    hero = hero_rules_of(context.draft, who).hero
    context.draft.change(who, "status", Status.UP)
    top_up_hp(context.draft, who, max(amount - hero.hp, 0))


def _damage(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    yield from _deal(context, effect, [who], str(amount)) if amount > 0 else ()


def _deal(context: EffectContext, effect: Instruction, targets: Sequence[int], dice: str) -> Move:
    """Deals a Move's damage. It is the character's own, unless the verb is `harm` or they take over an ally's hit."""
    roll, source = context.roll, NOBODY if effect.verb is Verb.HARM else context.who
    cause = Cause.ATTACK if roll.damage is None else Cause.ANSWER
    if roll.lethal is not None and roll.ally not in (None, context.who) and effect.target is Target.SELF:
        source, cause = roll.foe or NOBODY, Cause.TAKEN_OVER
    damage = Damage(
        source=source,
        from_foe=cause is Cause.TAKEN_OVER and bool(roll.from_foe),
        targets=tuple(targets),
        weapons=((yield from ask_weapon(context.hero_rules, context.move.title, context.weapon_trait)),)
        if effect.verb is Verb.STRIKE
        else (),
        dice=(dice,),
        piercing=effect.verb is Verb.PIERCE,
        cause=cause,
        purpose=factor_of(context.move.library_move),
    )
    yield from deal_damage(context.draft, damage, title=context.move.title, key="effect_dice")


def _ask_entry(title: Text, prompt: Text, options: tuple[Option[int], ...]) -> Asking[int]:
    return (yield from ask_one(title, Pick("entry", prompt, options[0].value, options=options)))


def _weaken(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    if is_foe(context.draft, who):
        index, foe = find_foe(context.draft, who)
        context.draft.put_entry(NOBODY, "foes", index, replace(foe, armor=max(foe.armor - amount, 0)), foe.name)


def _count(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    if effect.key == DEITY_DEPTH:
        SPECIALS[Special.DEITY](context, who)
    hero_rules = hero_rules_of(context.draft, who)
    now = hero_rules.count(effect.key)
    value = {Verb.GAIN: now + amount, Verb.SPEND: now - amount}.get(effect.verb, amount)
    if effect.key != DEITY_DEPTH:
        set_count(context.draft, who, effect.key, value)
    elif (index := next((i for i, tie in enumerate(hero_rules.hero.relationships) if tie.deity), None)) is not None:
        shift_depth(context.draft, who, index, value - now)


def _tick(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    """Ticks or unticks one entry of a list: the one named, or else the player's pick."""
    key, _, entry = effect.key.partition(".")
    hero_rules, on = hero_rules_of(context.draft, who), effect.verb is Verb.TICK
    if key not in hero_rules.lists:
        return
    move, ticked = hero_rules.lists[key][0], hero_rules.ticked(key)
    closed = {*ticked, *hero_rules.barred(key)} if on else {e.id for e in hero_rules.entries(key)} - {*ticked}
    options = tuple(Option(e.id, move.say(e.text)) for e in hero_rules.entries(key) if e.id not in closed)
    if not entry and options:
        title = move.say(hero_rules.lists[key][1].name)
        pick = Pick("entry", msg("Pick one"), options[0].value, options=options, look=Look.CARDS)
        entry = yield from ask_one(title, pick)
    if any(option.value == entry for option in options):
        after = (*ticked, entry) if on else tuple(each for each in ticked if each != entry)
        set_ticks(context.draft, who, key, after, Tone.PLAIN)


def _reset(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    if effect.key in hero_rules_of(context.draft, who).lists:
        set_ticks(context.draft, who, effect.key, ())
    else:
        put(context.draft, who, "writings", effect.key, None)


def _choose(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    return ask_about(context.draft, context.move.title, {who: [effect.key]}, needed=True)


def _use(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    """Spends or restores uses of an item. With the key `any`, the player picks the item."""
    change = -1 if effect.verb is Verb.USE else 1
    for _ in range(amount):
        items = places(get_hero(context.draft, who).items)
        named = [(number, item) for number, item in items if effect.key in (item.kind, "any")]
        fit = {number: item for number, item in named if 0 <= item.uses + change <= item.max_uses}
        if not fit:
            return
        options = tuple(
            Option[int](number, shown_name(context.draft.anyone(who), item.name)) for number, item in fit.items()
        )
        number = (yield from _ask_entry(msg("Gear"), msg("Pick one"), options)) if effect.key == "any" else min(fit)
        item = replace(fit[number], uses=fit[number].uses + change)
        context.draft.put_entry(who, "items", number - 1, item)
        context.draft.tell(USES_LEFT, who, text=item.name, number=item.uses, tone=Tone.MUTED)


def _give(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    """Gives an item with this many uses, or with all of them if the amount is 0."""
    item = ready_item(effect.key, context.draft.campaign)
    context.draft.add_entry(who, "items", replace(item, uses=min(amount, item.max_uses) or item.max_uses), item.name)


def _hold(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    foe, about = (yield from ask_target(context)) if effect.verb is Verb.HOLD_AGAINST else (NOBODY, "")
    campaign, giver = context.draft.campaign, NOBODY if who == context.who else context.who
    unseen = bool(about) and any(campaign.is_hidden(one) for one in (giver, foe) if one)
    held = Held(move=context.move.rule.id, part=effect.key, about=about, unseen=unseen, foe=foe, giver=giver)
    context.draft.add_entry(who, "holds", held)
    tell_part(context.draft, who, context.move.library_move, effect.key, HOLDS, tone=Tone.MUTED)


def _release(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    title, holds = context.move.title, places(get_hero(context.draft, who).holds)
    if options := tuple(Option(number, held.about or title) for number, held in holds if held.part == effect.key):
        context.draft.remove_entry(who, "holds", (yield from _ask_entry(title, msg("Pick one"), options)) - 1)


def _summon(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    library_move = context.move.library_move
    if kind := next((kind for kind in library_move.rule.allies if kind.id == effect.key), None):
        usual = as_user_text(Message(kind.name, hint=library_move.rule.id)) if library_move.built_in else kind.name
        question = Write("about", msg("Name", hint="of a character"), usual)
        name = clean_name((yield from ask_one(context.move.title, question)))
        hp = max(kind.hp, 0)
        ally = Ally(
            name=name,
            move=library_move.rule.id,
            hp=hp,
            max_hp=hp,
            damage=kind.damage,
            piercing=kind.piercing,
            ends=kind.ends,
        )
        context.draft.add_entry(who, "allies", ally, name)


def _keep(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    """Lets the ally whom the Move summoned last stay until the table takes them off the list."""
    for number, ally in reversed(list(places(get_hero(context.draft, who).allies))):
        if ally.move == context.move.rule.id:
            context.draft.put_entry(who, "allies", number - 1, replace(ally, ends=None))
            return


def _limit(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    for key in hero_rules_of(context.draft, who).limit_keys(effect.key, context.move):
        put(context.draft, who, "spent", key, 1 if effect.verb is Verb.EXHAUST else None)


def _forget(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    """Takes this Move from the character. The Advancement that bought it stays spent."""
    hero, key = get_hero(context.draft, who), context.move.rule.id
    kept = tuple(replace(taken, move="") if taken.move == key else taken for taken in hero.advancements)
    context.draft.change(who, "advancements", kept, quiet=True)
    context.draft.change(who, "extra_moves", tuple(move for move in hero.extra_moves if move != key), quiet=True)
    tell_part(context.draft, who, context.move.library_move, "", FORGOTTEN, tone=Tone.MUTED)


def _do(context: EffectContext, effect: Instruction, who: int, amount: int) -> Move:
    """Plays another Use of the same Move."""
    for use in (use for use in context.move.rule.uses if use.id == effect.key):
        yield from play_use(replace(context, roll=copy(context.roll)), use)


def _depth(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    if who != context.who and context.hero_rules.hero.alive:
        gain_depth(context.draft, *((context.who, who) if effect.verb is Verb.DEPTH else (who, context.who)), amount)


def _pay(context: EffectContext, effect: Instruction, who: int, amount: int) -> None:
    if not context.automatic or hero_rules_of(context.draft, who).can_pay(context.move, [f"pay {amount}"]):
        pay(context.draft, who, amount)


_VERBS: dict[Verb, _Verb] = {
    **dict.fromkeys((Verb.MARK_X, Verb.ASK_X), _ask_x),
    **dict.fromkeys((Verb.CLEAR, Verb.CLEAR_LOCKED), _clear),
    **dict.fromkeys((*_DAMAGE_VERBS, Verb.STRIKE), _damage),
    **dict.fromkeys((Verb.GAIN, Verb.SPEND, Verb.SET, Verb.ROLL), _count),
    **dict.fromkeys((Verb.TICK, Verb.UNTICK), _tick),
    **dict.fromkeys((Verb.CHOOSE, Verb.WRITE), _choose),
    **dict.fromkeys((Verb.USE, Verb.RESTOCK), _use),
    **dict.fromkeys((Verb.HOLD, Verb.HOLD_AGAINST), _hold),
    **dict.fromkeys((Verb.EXHAUST, Verb.REFRESH), _limit),
    **dict.fromkeys((Verb.DEPTH, Verb.THEIR_DEPTH), _depth),
    Verb.MARK: _mark,
    Verb.LOCK: _lock,
    Verb.HEAL: _heal,
    Verb.RISE: _rise,
    Verb.WEAKEN: _weaken,
    Verb.RESET: _reset,
    Verb.GIVE: _give,
    Verb.RELEASE: _release,
    Verb.SUMMON: _summon,
    Verb.KEEP: _keep,
    Verb.FORGET: _forget,
    Verb.DO: _do,
    Verb.LOSE: _lose,
    Verb.XP: lambda context, effect, who, amount: gain_xp(context.draft, who, max(amount, 0)),
    Verb.LEVEL_UP: lambda context, effect, who, amount: level_up(context.draft, who),
    Verb.DIE: lambda context, effect, who, amount: kill(context.draft, who),
    Verb.TREASURE: lambda context, effect, who, amount: gain_treasure(context.draft, who, amount),
    Verb.PAY: _pay,
    Verb.MEET: lambda context, _, who, amount: meet_one_requirement(
        context.draft, who, context.move.rule.id, even_the_last=bool(amount)
    ),
    Verb.ADVANCE_THREAT: lambda context, effect, who, amount: advance_some_threat(context.draft),
    Verb.MAKE: lambda context, effect, who, amount: ACTIONS[effect.key].rule(context.draft, who),
    Verb.SPECIAL: lambda context, effect, who, amount: SPECIALS[Special(effect.key)](context, who),
}
