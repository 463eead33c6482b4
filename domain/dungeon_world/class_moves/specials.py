"""The few effects that no instruction can say. Data names them with `special`."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.language import as_user_text
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Look, Move, Number, Option, Page, Pick, PickMany, YesNo, ask, ask_one
from wyrdbook.domain.core.refusals import Code, Refusal
from wyrdbook.domain.dungeon_world.class_moves.broken_weapons import break_weapon, mend_weapon
from wyrdbook.domain.dungeon_world.class_moves.gaining import welcome_moves
from wyrdbook.domain.dungeon_world.class_moves.hero_rules import known_moves, library_of
from wyrdbook.domain.dungeon_world.class_moves.instructions import Special
from wyrdbook.domain.dungeon_world.class_moves.state import EffectContext, hero_rules_of
from wyrdbook.domain.dungeon_world.hero import Hero, Relationship, Shield, SixthCondition
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sheet.condition_changes import condition_options, set_condition
from wyrdbook.domain.dungeon_world.sheet.conditions import take_mark
from wyrdbook.domain.dungeon_world.sheet.hit_points import lose_hp, regain_hp
from wyrdbook.domain.dungeon_world.terms import Condition, Mark

_FIRST_DEPTH = 2


def _unsatisfied(context: EffectContext, who: int) -> None:
    hero = get_hero(context.draft, who)
    sixth = SixthCondition(name=as_user_text(msg("Unsatisfied")), has_outburst=False)
    sixth = replace(hero.sixth, has_outburst=False, stat=None) if hero.sixth else sixth
    conditions = {**hero.conditions, Condition.SIXTH: hero.conditions.get(Condition.SIXTH, Mark.CLEAR)}
    context.draft.change(who, "sixth", sixth, quiet=True)
    context.draft.change(who, "conditions", conditions, quiet=True)


def _deity(context: EffectContext, who: int) -> None:
    """Gives the character a Relationship with their deity, or takes one that already has the deity's name."""
    hero = get_hero(context.draft, who)
    name = hero.writings.get("deity", "")
    if not any(tie.deity for tie in hero.relationships):
        index = next((i for i, tie in enumerate(hero.relationships) if name and tie.outsider == name), None)
        fresh = Relationship(outsider=name or as_user_text(msg("Deity")), depth=_FIRST_DEPTH)
        tie = replace(fresh if index is None else hero.relationships[index], deity=True)
        context.draft.put_entry(who, "relationships", index, tie)


def _carry(context: EffectContext, who: int) -> Move:
    """Takes on another's marks and lost HP. Ruling: armor doesn't help, and nobody gives more HP than they have."""
    draft, giver, other = context.draft, context.hero_rules.hero, get_hero(context.draft, who)
    marked = condition_options(other, (c for c in other.conditions_that_are(Mark.MARKED) if c in giver.conditions))
    conditions = PickMany("picks", msg("Conditions"), (), options=marked, hidden=not marked)
    most = 0 if other.status is Status.DOOMED else min(giver.hp, other.max_hp - other.hp)
    hp = Number("x", msg("HP"), 0, low=0, high=most, hidden=not most)
    answers = yield from ask(Page(context.move.title, (conditions, hp)))
    for condition in answers[conditions]:
        set_condition(draft, who, condition, Mark.CLEAR)
        if draft.anyone(giver.id).alive:
            yield from take_mark(draft, giver.id, condition, own_move=True)
    if answers[hp] and draft.anyone(giver.id).alive:
        yield from regain_hp(draft, who, answers[hp])
        yield from lose_hp(draft, giver.id, answers[hp])


def _share_life(context: EffectContext, who: int) -> Move:
    """Moves HP between a character and their undead. Ruling: nobody passes their maximum, and 0 destroys an undead."""
    draft, hero = context.draft, get_hero(context.draft, who)
    undead = [(index, ally) for index, ally in enumerate(hero.allies) if ally.max_hp]
    numbers = [
        Number(f"ally_{index + 1}", ally.name, ally.hp, low=0, high=ally.max_hp, entry_id=ally.entry_id)
        for index, ally in undead
    ]
    intro = msg("Set their HP. You give or take the difference.")
    answers = yield from ask(Page(context.move.title, tuple(numbers), intro))
    gain = sum(ally.hp - answers[number] for (_, ally), number in zip(undead, numbers, strict=True))
    if not 0 <= hero.hp + gain <= hero.max_hp:
        raise Refusal(msg("That would leave you outside 0 to {number} HP.", number=hero.max_hp), Code.BAD_ANSWER)
    for (index, ally), number in reversed(list(zip(undead, numbers, strict=True))):
        if answers[number]:
            draft.put_entry(who, "allies", index, replace(ally, hp=answers[number]), ally.name)
        else:
            draft.remove_entry(who, "allies", index, ally.name)
    if gain < 0:
        yield from lose_hp(draft, who, -gain)
    elif gain and hero.status is not Status.DOOMED:
        yield from regain_hp(draft, who, gain)


def _knight(context: EffectContext, who: int) -> Move:
    """Knights another character. If they accept, they gain the Starting Move, which opens its Path to them."""
    before = set(hero_rules_of(context.draft, who).moves)
    if "on_a_mission" in before:
        return
    prompt = msg("{name} accepts", name=context.draft.campaign.name_of(who))
    accepts = YesNo("confirm", prompt, True, who)
    if (yield from ask(Page(context.move.title, (accepts,))))[accepts]:
        moves = (*get_hero(context.draft, who).extra_moves, "on_a_mission")
        context.draft.change(who, "extra_moves", moves, quiet=True)
        yield from welcome_moves(context.draft, who, before)


def _ready_shield(context: EffectContext, who: int) -> None:
    if get_hero(context.draft, who).shield is Shield.SPENT:
        context.draft.change(who, "shield", Shield.READY)


def _fall(context: EffectContext, who: int) -> Move:
    """Drops the character to 0 HP and Helpless, in another's place."""
    yield from lose_hp(context.draft, who, get_hero(context.draft, who).hp or 1)


def _take_partners_move(context: EffectContext, who: int, path: str, offered: Iterable[str]) -> Move:
    """Adds one of the offered Moves that the character lacks to a list of their sheet."""
    draft, library = context.draft, library_of(context.draft.campaign)
    before = set(hero_rules_of(draft, who).moves)
    fresh = (key for key in dict.fromkeys(offered) if key in library.class_move_ids and key not in before)
    if not (options := tuple(Option(key, library.rules[key].title) for key in fresh)):
        raise Refusal(msg("Your partner has no Move that you could take."))
    pick = Pick("entry", msg("Pick one"), options[0].value, options=options, look=Look.CARDS)
    key = yield from ask_one(context.move.title, pick)
    draft.change(who, path, (*draft.read(who, path), key), quiet=True)
    yield from welcome_moves(draft, who, before)


def _partners_moves(context: EffectContext, *, alive: bool) -> list[str]:
    campaign = context.draft.campaign
    partners = (campaign.characters.get(who) for who in context.move.partners)
    sheets = (one for one in partners if isinstance(one, Hero) and one.alive == alive)
    return [key for hero in sheets for key in known_moves(campaign, hero)]


def _borrow(context: EffectContext, who: int) -> Move:
    """Gives the character one of their partner's class Moves until the Scene ends."""
    return _take_partners_move(context, who, "borrowed", _partners_moves(context, alive=True))


def _inherit(context: EffectContext, who: int) -> Move:
    """Gives the character one of their dead partner's advanced Moves for good."""
    advanced = {move.id for path in library_of(context.draft.campaign).paths.values() for move in path.moves[1:]}
    left = (key for key in _partners_moves(context, alive=False) if key in advanced)
    return _take_partners_move(context, who, "extra_moves", left)


SPECIALS: dict[Special, Callable[[EffectContext, int], Move | None]] = {
    Special.UNSATISFIED: _unsatisfied,
    Special.DEITY: _deity,
    Special.CARRY: _carry,
    Special.SHARE_LIFE: _share_life,
    Special.KNIGHT: _knight,
    Special.READY_SHIELD: _ready_shield,
    Special.FALL: _fall,
    Special.BREAK_WEAPON: break_weapon,
    Special.MEND_WEAPON: mend_weapon,
    Special.BORROW: _borrow,
    Special.INHERIT: _inherit,
}
