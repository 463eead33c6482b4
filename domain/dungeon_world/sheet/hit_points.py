"""HP: losing it, regaining it, and what the end of a Scene does to those who have none."""

from collections.abc import Iterator

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Asking, Move, Page, YesNo, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.changes import Defence
from wyrdbook.domain.dungeon_world.class_moves.endings import run_out
from wyrdbook.domain.dungeon_world.class_moves.riders import TAKING_DAMAGE, Offered, Riders
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Period, Stage
from wyrdbook.domain.dungeon_world.hero import Hero, Shield
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import ARMOR_TOOK, BLOCKED, HELPLESS, SOFTENED
from wyrdbook.domain.dungeon_world.sheet.conditions import lock_one
from wyrdbook.domain.shared.harm import kill


def _reductions(hit: Hit, defence: Defence) -> Iterator[tuple[Offered | None, int]]:
    """How much of a hit each rider stops, with None for armor.

    Ruling: halving comes first; then armor and other reductions that stop at 1; then reductions that may reach 0.
    """
    left = hit.amount
    if defence.halved_by:
        yield defence.halved_by, left - left // 2
        left //= 2
    armor = [(None, defence.armor)] if defence.stops_piercing or not hit.piercing else []
    for floor, reductions in ((1, [*armor, *defence.reductions]), (0, defence.absorptions)):
        for offer, amount in reductions:
            if (stopped := min(amount, left - floor)) > 0:
                left -= stopped
                yield offer, stopped


def _react(draft: Draft, who: int, hit: Hit, riders: Riders, in_answer: bool) -> Asking[bool]:
    """Offers the shield and whatever Moves answer a hit. Returns True if the hit is cancelled."""
    hero, defence = get_hero(draft, who), Defence(riders)
    taken = hit.amount - sum(stopped for _, stopped in _reductions(hit, defence))
    if not taken or hero.status is Status.UNCONSCIOUS:
        return False
    riders.roll.lethal = taken >= hero.hp
    offered = [offer for offer in riders.offered(Stage.HIT) if riders.counts(offer)]
    if in_answer:
        offered = [offer for offer in offered if offer.holder.id == who or not offer.rider.effects]
    usable = hero.shield is Shield.READY and not hit.piercing and not defence.no_gear
    prompt = msg("{name}: cancel {number} damage with the shield", name=hero.name, number=taken)
    shield = YesNo("shield", prompt, False, who, help=msg("It is ready again after camp."))
    reactions = riders.question("second_reactions" if in_answer else "reactions", offered, who=who)
    if not (usable or offered):
        return False
    title = msg("{name} is about to take {number} damage", name=hero.name, number=taken) if offered else msg("Shield")
    answers = yield from ask(Page(title, (shield, reactions) if usable else (reactions,)))
    if usable and answers[shield]:
        draft.change(who, "shield", Shield.SPENT, quiet=True)
        draft.tell(BLOCKED, who, tone=Tone.MUTED)
        return True

    yield from riders.take(offered, answers[reactions])
    return Defence(riders).cancels or not draft.anyone(who).alive


def take_damage(draft: Draft, who: int, hit: Hit, riders: Riders | None = None, *, in_answer: bool = False) -> Move:
    """Takes a hit, after reactions and armor. `riders` are those of the Trade Blows that it comes from.

    Damage that a Move dealt `in_answer` to another hit can't be passed on again, and sets off no further Uses.
    """
    riders = riders or Riders(draft, who, TAKING_DAMAGE, rolled=False)
    roll, taken = riders.roll, hit.amount
    roll.piercing, roll.damage = hit.piercing, hit.amount
    if (yield from _react(draft, who, hit, riders, in_answer)):
        return
    told = get_hero(draft, who).status not in _DYING
    for offer, stopped in _reductions(hit, Defence(riders)):
        taken -= stopped
        if told and offer:
            tell_part(draft, who, offer.move.library_move, "", SOFTENED, stopped, Tone.MUTED)
        elif told:
            draft.tell(ARMOR_TOOK, who, number=stopped, tone=Tone.MUTED)
    yield from lose_hp(draft, who, taken)
    if taken and draft.anyone(who).alive and not in_answer:
        facts = RollFacts(foe=roll.foe, took_maximum=roll.took_maximum, piercing=hit.piercing, damage=taken)
        yield from trigger_moment(draft, who, Moment.DAMAGED, facts)


_DYING = (Status.HELPLESS, Status.DOOMED)


def lose_hp(draft: Draft, who: int, amount: int) -> Move:
    hero = get_hero(draft, who)
    if amount <= 0:
        return
    if hero.status in _DYING:
        kill(draft, who)
        return
    draft.change(who, "hp", max(hero.hp - amount, 0))
    if amount >= hero.hp:
        _fall_helpless(draft, who)
    if get_hero(draft, who).bloodied and not hero.bloodied:
        yield from trigger_moment(draft, who, Moment.BLOODIED)


def _fall_helpless(draft: Draft, who: int) -> None:
    draft.change(who, "status", Status.HELPLESS, quiet=True)
    draft.tell(HELPLESS, who, tone=Tone.BAD)


def match_status_to_hp(draft: Draft, who: int) -> None:
    """Makes a character Helpless at 0 HP and not above it, after HP changed with no blow and no healing."""
    hero = get_hero(draft, who)
    if hero.hp and hero.status is Status.HELPLESS:
        draft.change(who, "status", Status.UP)
    elif not hero.hp and hero.status in (Status.UP, Status.UNCONSCIOUS):
        _fall_helpless(draft, who)


def regain_hp(draft: Draft, who: int, amount: int, *, healing: bool = True) -> Move:
    """Restores HP, which gets a Helpless character up and locks a Condition. Medicine doubles only `healing`."""
    hero = get_hero(draft, who)
    if hero.status is Status.DOOMED:
        raise Refusal(msg("{name} is doomed, and can't be healed.", name=hero.name))
    if healing and hero.holds and hero.hp < hero.max_hp:
        riders = Riders(draft, who, "healing", rolled=False)
        for offer in [offer for offer in riders.in_force() if offer.rider.doubles_healing][:1]:
            amount *= 2
            tell_part(draft, who, offer.move.library_move, offer.rider.id, tone=Tone.MUTED)
            yield from riders.spend(offer)
    draft.change(who, "hp", min(hero.hp + amount, hero.max_hp))
    if hero.status is Status.HELPLESS:
        draft.change(who, "status", Status.UP)
        yield from lock_one(draft, who)


def end_scene(draft: Draft) -> Move:
    """Ends the Scene. Ruling: the doomed die, and the Helpless are up again at 0 HP with nothing locked."""
    for hero in draft.campaign.everyone(Hero):
        yield from trigger_moment(draft, hero.id, Moment.SCENE_ENDS)
    for member in draft.campaign.party:
        if isinstance(member, Hero) and member.status is Status.DOOMED:
            kill(draft, member.id)
    wear_off(draft)


def wear_off(draft: Draft) -> None:
    """End all that lasts for a Scene."""
    for hero in (member for member in draft.campaign.party if isinstance(member, Hero)):
        if hero.status in (Status.HELPLESS, Status.UNCONSCIOUS):
            draft.change(hero.id, "status", Status.UP)
    run_out(draft, Period.FIGHT)
    run_out(draft, Period.SCENE)
