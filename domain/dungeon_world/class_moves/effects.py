"""Carries out the costs and effects of Moves that are data."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from wyrdbook.domain.core.actions import ACTIONS
from wyrdbook.domain.core.character import NOBODY, Status
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import Hit, dice_names
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.limits import clean_name
from wyrdbook.domain.core.messages import Message, Text, msg
from wyrdbook.domain.core.questions import (
    Asking,
    Look,
    Move,
    Number,
    Option,
    Page,
    Pick,
    PickMany,
    Place,
    Write,
    ask,
    ask_one,
    places,
)
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.core.rolls import roll_amount
from wyrdbook.domain.dice.formula import Formula
from wyrdbook.domain.dice.notation import parse
from wyrdbook.domain.dungeon_world.campaign_moves.relationships_and_bonds import gain_depth, shift_depth
from wyrdbook.domain.dungeon_world.class_moves import class_hooks
from wyrdbook.domain.dungeon_world.class_moves.attacks import all_weapons
from wyrdbook.domain.dungeon_world.class_moves.choices import ask_about
from wyrdbook.domain.dungeon_world.class_moves.expressions import is_dice
from wyrdbook.domain.dungeon_world.class_moves.facts import DEITY_DEPTH, limit_key
from wyrdbook.domain.dungeon_world.class_moves.instructions import Instruction, Target, instruction
from wyrdbook.domain.dungeon_world.class_moves.riders import TAKING_DAMAGE, Riders
from wyrdbook.domain.dungeon_world.class_moves.specials import SPECIALS
from wyrdbook.domain.dungeon_world.class_moves.state import (
    Play,
    factor_of,
    facts_of,
    put,
    set_count,
    set_ticks,
    tell_part,
)
from wyrdbook.domain.dungeon_world.extra_moves.level_up import gain_xp, level_up
from wyrdbook.domain.dungeon_world.extra_moves.perform_a_ritual import meet_one_requirement
from wyrdbook.domain.dungeon_world.gm.threats import advance_some_threat
from wyrdbook.domain.dungeon_world.hero import Ally, Held, Hero, WeaponTrait
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import DEALS, FORGOTTEN, HOLDS, NOTES_IT, ON_PAPER
from wyrdbook.domain.dungeon_world.sheet.condition_changes import set_condition
from wyrdbook.domain.dungeon_world.sheet.conditions import clear_one, lock_one, mark_condition
from wyrdbook.domain.dungeon_world.sheet.gear import UNARMED, ready_item
from wyrdbook.domain.dungeon_world.sheet.hit_points import lose_hp, regain_hp, take_damage
from wyrdbook.domain.dungeon_world.sheet.treasure import gain_treasure, pay
from wyrdbook.domain.dungeon_world.terms import Condition, Mark
from wyrdbook.domain.shared.companions import companion_options
from wyrdbook.domain.shared.entry_forms import character_options, pick_character
from wyrdbook.domain.shared.foes import find_foe, is_foe
from wyrdbook.domain.shared.harm import apply_damage, can_be_harmed, kill
from wyrdbook.domain.shared.party import USES_LEFT

_Verb = Callable[[Play, Instruction, int, int], Move | None]
"""Takes the instruction, its target, and its amount."""


def carry_out(play: Play, instructions: Iterable[str]) -> Move:
    for one in map(instruction, instructions):
        # No dice fall between sessions, so a pool that is rolled waits for the next one.
        if not play.holds(one.when) or (one.verb == "roll" and not play.draft.campaign.in_session):
            continue
        targets = yield from _targets(play, one.target)
        shared = (yield from _rolled(play, one)) if is_dice(one.amount) and one.verb != "strike" else None
        for who in targets:
            person = play.draft.campaign.characters.get(who)
            if who in play.draft.campaign.companions:
                _on_paper(
                    play,
                    one,
                    who,
                    shared if shared is not None else 0 if one.verb == "strike" else play.number(one.amount),
                )
            elif isinstance(person, Hero) and (person.alive or one.verb == "rise") and not person.retired:
                # An amount is the target's own where it speaks of HP, so that "half" is each one's half.
                roll = {**play.roll, "hp": person.hp, "max_hp": person.max_hp}
                amount = (
                    shared
                    if shared is not None or one.verb == "strike"
                    else play.facts.number(one.amount, play.known, roll)
                )
                yield from _VERBS[one.verb](play, one, who, amount or 0) or ()
            elif one.verb in _ON_FOES and not person:
                amount = shared if shared is not None or one.verb == "strike" else play.number(one.amount)
                yield from _VERBS[one.verb](play, one, who, amount or 0) or ()


def _on_paper(play: Play, one: Instruction, who: int, amount: int) -> None:
    if one.verb == "depth":
        _depth(play, one, who, amount)
    else:
        play.draft.tell(ON_PAPER.get(one.verb, NOTES_IT), other=who, number=amount, tone=Tone.MUTED)


def _rolled(play: Play, one: Instruction, dice: str = "") -> Asking[int]:
    """Ruling: one roll serves for all its targets."""
    listed, formula = play.known.listed, parse(dice + play.facts.dice(one.amount, play.known, play.roll))
    return (yield from roll_amount(play.draft, listed.title, formula, factor_of(listed), play.who, key="effect_dice"))


def _targets(play: Play, target: Target) -> Asking[Sequence[int]]:
    if target is Target.SELF:
        return [play.who]
    if target is Target.PARTNER and len(partners := play.known.partners_in(play.roll)) < 2:
        return partners
    if target.value in play.roll:
        return [play.roll[target.value]]
    if target not in play.chosen:
        play.chosen[target] = yield from _ask_whom(play, target)
    return play.chosen[target]


def _ask_whom(play: Play, target: Target) -> Asking[tuple[int, ...]]:
    campaign, title, prompt = play.draft.campaign, play.known.listed.title, msg("Whom?", hint="a Move's target")
    if target is Target.PARTNER:
        partners = tuple(Option(who, campaign.name_of(who)) for who in play.known.partners)
        return ((yield from ask_one(title, pick_character("whom", prompt, partners, partners[0].value))),)
    # Someone who is marked absent is not among everyone, but is still there for their own Move.
    own_too = target in (Target.ANYONE, Target.CAUGHT)
    heroes = [
        hero
        for hero in campaign.party
        if isinstance(hero, Hero) and (own_too and hero.alive if hero.id == play.who else hero.at_the_table)
    ]
    foes = [foe for foe in campaign.foes if foe.game == "dw2" and not foe.defeated]
    present = (*character_options(heroes), *companion_options(campaign, "dw2"))
    friends = tuple(option for option in present if option.value not in play.served)
    own = (play.who,) if target is Target.PARTY else ()
    if target in (Target.ALLY, Target.ANYONE, Target.FOE):
        options = (*(character_options(foes) if target is Target.FOE else friends), Option(NOBODY, msg("Someone else")))
        usual = play.who if target is Target.ANYONE else options[0].value if len(options) == 2 else NOBODY
        first = options[0].value if target is Target.ALLY else None
        return ((yield from ask_one(title, replace(pick_character("whom", prompt, options, usual), suggested=first))),)
    options = (*character_options(foes if target is Target.CAUGHT else ()), *friends)
    if not options:
        return own or (NOBODY,)
    most = len(options) if play.most_allies is None else max(play.most_allies, 0)
    everyone = () if target is Target.CAUGHT else tuple(option.value for option in options[:most])
    several = PickMany("whom_all", prompt, everyone, options=options, most=most, of_characters=True)
    return (*own, *(yield from ask(Page(title, (several,))))[several]) or (NOBODY,)


def _mark(play: Play, one: Instruction, who: int, amount: int) -> Move:
    for _ in range(amount):
        if play.draft.anyone(who).alive:
            named = Condition(one.key) if one.key in get_hero(play.draft, who).conditions else None
            yield from mark_condition.rule(play.draft, who, named) or ()


def _ask_x(play: Play, one: Instruction, who: int, amount: int) -> Move:
    """Ruling: X stands even if Reach Your Limit clears the marks that paid for it."""
    marks = one.verb == "mark_x"
    prompt = msg("How many Conditions do you mark?") if marks else msg("How many")
    question = Number("x", prompt, 1, low=1, high=3 if marks else max(amount, 1))
    play.roll["x"] = x = yield from ask_one(play.known.listed.title, question)
    yield from _mark(play, one, who, x if marks else 0)


def _clear(play: Play, one: Instruction, who: int, amount: int) -> Move:
    if one.key:
        allowed = (Mark.MARKED, Mark.LOCKED) if amount > 1 else (Mark.MARKED,)
        if get_hero(play.draft, who).conditions.get(Condition(one.key)) in allowed:
            set_condition(play.draft, who, Condition(one.key), Mark.CLEAR)
        return
    for _ in range(min(amount, len(Condition))):
        yield from clear_one(play.draft, who, Mark.LOCKED if one.verb == "clear_locked" else Mark.MARKED)


def _lock(play: Play, one: Instruction, who: int, amount: int) -> Move:
    if one.key in get_hero(play.draft, who).conditions:
        set_condition(play.draft, who, Condition(one.key), Mark.LOCKED)
    else:
        yield from lock_one(play.draft, who)


def _heal(play: Play, one: Instruction, who: int, amount: int) -> Move:
    if amount > 0 and get_hero(play.draft, who).status is not Status.DOOMED:
        yield from regain_hp(play.draft, who, amount)


def _rise(play: Play, one: Instruction, who: int, amount: int) -> None:
    """Up again with so many HP, and nothing locked."""
    hero = facts_of(play.draft, who).hero
    play.draft.change(who, "hp", min(max(amount, hero.hp), hero.max_hp))
    play.draft.change(who, "status", Status.UP)


def _damage(play: Play, one: Instruction, who: int, amount: int) -> Move:
    if not can_be_harmed(play.draft, who):
        play.draft.tell(DEALS, play.who, number=amount)
    elif amount > 0 and "damage" in play.roll and not is_foe(play.draft, who):
        answer = Riders(play.draft, who, TAKING_DAMAGE, rolled=False, answered=1)
        yield from take_damage(play.draft, who, Hit(amount, one.verb == "pierce"), answer)
    elif amount > 0:
        yield from apply_damage(play.draft, who, Hit(amount, one.verb == "pierce"))


def _ask_entry(title: Text, prompt: Text, options: tuple[Option[int], ...]) -> Asking[int]:
    return (yield from ask_one(title, Pick("entry", prompt, options[0].value, options=options)))


def _strike(play: Play, one: Instruction, who: int, amount: int) -> Move:
    """A weapon's damage with the amount added, and no Trade Blows."""
    arms = all_weapons(play.facts)
    options = tuple(Option[int](Place(n, arm), name, aside=arm.damage) for n, (name, arm) in enumerate(arms, 1))
    listed = play.known.listed
    weapon = arms[(yield from _ask_entry(listed.title, msg("Weapon"), options)) - 1][1] if arms else UNARMED
    own = parse(weapon.damage, dice_names(play.draft.campaign, play.who))
    if WeaponTrait.PAIRED in weapon.traits:
        swing = partial(roll_amount, play.draft, listed.title, own, factor_of(listed), play.who, key="effect_dice")
        own = Formula(constant=max((yield from swing()), (yield from swing())))
    dealt = yield from _rolled(play, one, f"{own}+")
    yield from _damage(play, one._replace(verb="pierce" if WeaponTrait.PIERCING in weapon.traits else ""), who, dealt)


def _weaken(play: Play, one: Instruction, who: int, amount: int) -> None:
    if is_foe(play.draft, who):
        index, foe = find_foe(play.draft, who)
        play.draft.put_entry(NOBODY, "foes", index, replace(foe, armor=max(foe.armor - amount, 0)), foe.name)


def _count(play: Play, one: Instruction, who: int, amount: int) -> None:
    if one.key == DEITY_DEPTH:
        SPECIALS["deity"](play, who)
    facts = facts_of(play.draft, who)
    now = facts.count(one.key)
    value = {"gain": now + amount, "spend": now - amount}.get(one.verb, amount)
    if one.key != DEITY_DEPTH:
        set_count(play.draft, who, one.key, value)
    elif (index := next((i for i, tie in enumerate(facts.hero.relationships) if tie.deity), None)) is not None:
        shift_depth(play.draft, who, index, value - now)


def _tick(play: Play, one: Instruction, who: int, amount: int) -> Move:
    """One entry: the one named, or else the player's pick."""
    (key, _, entry), facts, on = one.key.partition("."), facts_of(play.draft, who), one.verb == "tick"
    if key not in facts.lists:
        return
    known, ticked = facts.lists[key][0], facts.ticked(key)
    options = tuple(Option(e.id, known.listed.say(e.text)) for e in facts.entries(key) if (e.id in ticked) != on)
    if not entry and options:
        title = known.listed.say(facts.lists[key][1].name)
        entry = yield from ask_one(
            title, Pick("entry", msg("Pick one"), options[0].value, options=options, look=Look.CARDS)
        )
    if any(option.value == entry for option in options):
        set_ticks(play.draft, who, key, (*ticked, entry) if on else (each for each in ticked if each != entry))


def _reset(play: Play, one: Instruction, who: int, amount: int) -> None:
    if one.key in facts_of(play.draft, who).lists:
        set_ticks(play.draft, who, one.key, ())
    else:
        put(play.draft, who, "writings", one.key, None)


def _choose(play: Play, one: Instruction, who: int, amount: int) -> Move:
    yield from ask_about(play.draft, play.known.listed.title, {who: [one.key]}, needed=True)


def _use(play: Play, one: Instruction, who: int, amount: int) -> Move:
    """`restock any` lets the player pick the item."""
    items, change = get_hero(play.draft, who).items, -1 if one.verb == "use" else 1
    for _ in range(amount):
        fit = [
            index
            for index, item in enumerate(items)
            if one.key in (item.kind, "any") and 0 <= item.uses + change <= item.max_uses
        ]
        if one.key == "any" and fit:
            options = tuple(Option[int](Place(index + 1, items[index]), items[index].name) for index in fit)
            fit = [(yield from _ask_entry(msg("Gear"), msg("Pick one"), options)) - 1]
        if fit:
            play.draft.put_entry(who, "items", fit[0], item := replace(items[fit[0]], uses=items[fit[0]].uses + change))
            play.draft.tell(USES_LEFT, who, text=item.name, number=item.uses, tone=Tone.MUTED)
            items = get_hero(play.draft, who).items


def _give(play: Play, one: Instruction, who: int, amount: int) -> None:
    """An item with so many uses, or with all of them if the amount is 0."""
    item = ready_item(one.key, play.draft.campaign)
    play.draft.add_entry(who, "items", replace(item, uses=min(amount, item.max_uses) or item.max_uses), item.name)


def _hold(play: Play, one: Instruction, who: int, amount: int) -> Move:
    listed = play.known.listed
    if one.verb == "hold_against" and "about" not in play.notes:
        question = Write("about", msg("Whom or what is it about?"), optional=True)
        play.notes["about"] = yield from ask_one(listed.title, question)
    about = play.notes.get("about", "")
    unseen = bool(about) and who != play.who and play.draft.campaign.is_hidden(play.who)
    play.draft.add_entry(who, "holds", Held(move=listed.rule.id, part=one.key, about=about, unseen=unseen))
    tell_part(play.draft, who, listed, one.key, HOLDS, tone=Tone.MUTED)


def _release(play: Play, one: Instruction, who: int, amount: int) -> Move:
    title, holds = play.known.listed.title, places(get_hero(play.draft, who).holds)
    if options := tuple(Option(number, held.about or title) for number, held in holds if held.part == one.key):
        play.draft.remove_entry(who, "holds", (yield from _ask_entry(title, msg("Pick one"), options)) - 1)


def _summon(play: Play, one: Instruction, who: int, amount: int) -> Move:
    listed = play.known.listed
    kind = next((kind for kind in listed.rule.allies if kind.id == one.key), None)
    if kind:
        usual = as_user_text(Message(kind.name, hint=listed.rule.id)) if listed.built_in else kind.name
        name = clean_name((yield from ask_one(listed.title, Write("about", msg("Name", hint="of a character"), usual))))
        ally = Ally(name=name, move=listed.rule.id, hp=kind.hp, max_hp=kind.hp, damage=kind.damage)
        play.draft.add_entry(who, "allies", ally, name)


def _limit(play: Play, one: Instruction, who: int, amount: int) -> None:
    for known in facts_of(play.draft, who).known.values():
        for group in (known.rule.uses, known.rule.riders):
            for part in (part for part in group if part.id == one.key and part.limit):
                put(play.draft, who, "spent", limit_key(known, part), 1 if one.verb == "exhaust" else None)


def _forget(play: Play, one: Instruction, who: int, amount: int) -> None:
    """The Advancement that bought the Move stays spent."""
    hero, key = get_hero(play.draft, who), play.known.rule.id
    kept = tuple(replace(taken, move="") if taken.move == key else taken for taken in hero.advancements)
    play.draft.change(who, "advancements", kept, quiet=True)
    play.draft.change(who, "extra_moves", tuple(move for move in hero.extra_moves if move != key), quiet=True)
    tell_part(play.draft, who, play.known.listed, "", FORGOTTEN, tone=Tone.MUTED)


def _do(play: Play, one: Instruction, who: int, amount: int) -> Move:
    """Another Use of the same Move."""
    if play.roll.get("nesting", 0) >= _DEEPEST:
        raise Refusal(msg("This Move calls on itself without end."))
    for use in (use for use in play.known.rule.uses if use.id == one.key):
        roll = {**play.roll, "nesting": play.roll.get("nesting", 0) + 1}
        yield from class_hooks.play_use(replace(play, roll=roll), use)


def _depth(play: Play, one: Instruction, who: int, amount: int) -> None:
    if who != play.who and play.facts.hero.alive:
        gain_depth(play.draft, *((play.who, who) if one.verb == "depth" else (who, play.who)), amount)


_DEEPEST = 3
_ON_FOES = ("damage", "pierce", "strike", "weaken")
_VERBS: dict[str, _Verb] = {
    **dict.fromkeys(("mark_x", "ask_x"), _ask_x),
    **dict.fromkeys(("clear", "clear_locked"), _clear),
    **dict.fromkeys(("damage", "pierce"), _damage),
    **dict.fromkeys(("gain", "spend", "set", "roll"), _count),
    **dict.fromkeys(("tick", "untick"), _tick),
    **dict.fromkeys(("choose", "write"), _choose),
    **dict.fromkeys(("use", "restock"), _use),
    **dict.fromkeys(("hold", "hold_against"), _hold),
    **dict.fromkeys(("exhaust", "refresh"), _limit),
    **dict.fromkeys(("depth", "their_depth"), _depth),
    "mark": _mark,
    "lock": _lock,
    "heal": _heal,
    "rise": _rise,
    "strike": _strike,
    "weaken": _weaken,
    "reset": _reset,
    "give": _give,
    "release": _release,
    "summon": _summon,
    "forget": _forget,
    "do": _do,
    "lose": lambda play, one, who, amount: lose_hp(play.draft, who, amount),
    "xp": lambda play, one, who, amount: gain_xp(play.draft, who, max(amount, 0)),
    "level_up": lambda play, one, who, amount: level_up(play.draft, who),
    "die": lambda play, one, who, amount: kill(play.draft, who),
    "treasure": lambda play, one, who, amount: gain_treasure(play.draft, who, amount),
    "pay": lambda play, one, who, amount: pay(play.draft, who, amount),
    "meet": lambda play, one, who, amount: meet_one_requirement(play.draft, who, even_the_last=bool(amount)),
    "advance_threat": lambda play, one, who, amount: advance_some_threat(play.draft),
    "make": lambda play, one, who, amount: ACTIONS[one.key].rule(play.draft, who),
    "special": lambda play, one, who, amount: SPECIALS[one.key](play, who),
}
