"""HP: losing it, regaining it, and what the end of a Scene does to those who have none."""

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.messages import msg
from wyrdbook.domain.core.questions import Asking, Move, Page, YesNo, ask
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.riders import TAKING_DAMAGE, Riders
from wyrdbook.domain.dungeon_world.class_moves.state import hero_rules_of, run_out, tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Period, Stage
from wyrdbook.domain.dungeon_world.hero import EdgeKind, Hero, Shield
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import ARMOR_TOOK, BLOCKED, HELPLESS, SOFTENED
from wyrdbook.domain.dungeon_world.sheet.conditions import lock_one
from wyrdbook.domain.shared.harm import kill


def _through(draft: Draft, who: int, hit: Hit, riders: Riders, *, told: bool) -> int:
    """Ruling: halving; then armor and other reductions that stop at 1; then reductions that may reach 0."""
    hero_rules, left = hero_rules_of(draft, who), hit.amount
    if any(riders.having("halves")):
        one, left, before = riders.having("halves")[0][0], left // 2, left
        if told:
            tell_part(draft, who, one.known.library_move, "", SOFTENED, before - left, Tone.MUTED)
    if left and (not hit.piercing or riders.having("armor_stops_piercing")):
        worn = hero_rules.suit(one.rider for field in ("no_worn_armor", "no_gear") for one, _ in riders.having(field))
        armor = worn + hero_rules.hero.armor_bonus + sum(max(amount, 0) for _, amount in riders.amounts("armor"))
        left, before = max(left - armor, 1), left
        if told and left < before:
            draft.tell(ARMOR_TOOK, who, number=before - left, tone=Tone.MUTED)
    for field, floor in (("reduces", 1), ("absorbs", 0)):
        for one, amount in riders.amounts(field):
            left, before = min(left, max(left - amount, floor)), left
            if told and left < before:
                tell_part(draft, who, one.known.library_move, "", SOFTENED, before - left, Tone.MUTED)
    return left


def _react(draft: Draft, who: int, hit: Hit, riders: Riders) -> Asking[bool]:
    """Offer the shield and whatever Moves answer a hit. True if it is cancelled."""
    hero, taken = get_hero(draft, who), _through(draft, who, hit, riders, told=False)
    if not taken or hero.status is Status.UNCONSCIOUS:
        return False
    riders.roll["lethal"] = taken >= hero.hp
    offered = [one for one in riders.offered(Stage.HIT) if riders.counts(one)]
    if answered := riders.roll.get("answered"):
        # Damage that a Move dealt in answer to a hit can't be passed on again.
        offered = [one for one in offered if one.holder.id == who or not one.rider.effects]
    usable = hero.shield is Shield.READY and not hit.piercing and not riders.having("no_gear")
    prompt = msg("{name}: cancel {number} damage with the shield", name=hero.name, number=taken)
    shield = YesNo("shield", prompt, False, who, help=msg("It is ready again after camp."))
    reactions = riders.question("second_reactions" if answered else "reactions", offered, who=who)
    if not (usable or offered):
        return False
    title = msg("{name} is about to take {number} damage", name=hero.name, number=taken) if offered else msg("Shield")
    answers = yield from ask(Page(title, (shield, reactions) if usable else (reactions,)))
    if usable and answers[shield]:
        draft.change(who, "shield", Shield.SPENT, quiet=True)
        draft.tell(BLOCKED, who, tone=Tone.MUTED)
        return True

    yield from riders.take(offered, answers[reactions])
    return bool(riders.having("cancels")) or not draft.anyone(who).alive


def take_damage(draft: Draft, who: int, hit: Hit, riders: Riders | None = None) -> Move:
    """`riders` are those of the Trade Blows that the hit comes from."""
    riders = riders or Riders(draft, who, TAKING_DAMAGE, rolled=False)
    riders.roll |= {"piercing": hit.piercing, "damage": hit.amount}
    if (yield from _react(draft, who, hit, riders)):
        return
    if taken := _through(draft, who, hit, riders, told=get_hero(draft, who).status not in _DYING):
        yield from lose_hp(draft, who, taken)
        hero_rules = {key: value for key, value in riders.roll.items() if key in ("foe", "took_maximum", "piercing")}
        if draft.anyone(who).alive and not riders.roll.get("answered"):
            yield from trigger_moment(draft, who, Moment.DAMAGED, **hero_rules, damage=taken)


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
    """For HP that changed with no blow and no healing: at 0 a character is Helpless, and above it they are not."""
    hero = get_hero(draft, who)
    if hero.hp and hero.status is Status.HELPLESS:
        draft.change(who, "status", Status.UP)
    elif not hero.hp and hero.status in (Status.UP, Status.UNCONSCIOUS):
        _fall_helpless(draft, who)


def regain_hp(draft: Draft, who: int, amount: int, *, healing: bool = True) -> Move:
    """HP from any source gets a Helpless character up, and locks a Condition. Medicine doubles only `healing`."""
    hero = get_hero(draft, who)
    if hero.status is Status.DOOMED:
        raise Refusal(msg("{name} is doomed, and can't be healed.", name=hero.name))
    if healing and hero.holds and hero.hp < hero.max_hp:
        riders = Riders(draft, who, "healing", rolled=False)
        for one, _ in riders.having("doubles_healing")[:1]:
            amount *= 2
            tell_part(draft, who, one.known.library_move, one.rider.id, tone=Tone.MUTED)
            yield from riders.spend(one)
    draft.change(who, "hp", min(hero.hp + amount, hero.max_hp))
    if hero.status is Status.HELPLESS:
        draft.change(who, "status", Status.UP)
        yield from lock_one(draft, who)


def end_scene(draft: Draft) -> Move:
    """Ruling: the doomed die, and the Helpless are up again at 0 HP with nothing locked. Aid ends with the Scene."""
    for hero in draft.campaign.everyone(Hero):
        yield from trigger_moment(draft, hero.id, Moment.SCENE_ENDS)
    for one in draft.campaign.party:
        if isinstance(one, Hero) and one.status is Status.DOOMED:
            kill(draft, one.id)
    wear_off(draft)


def wear_off(draft: Draft) -> None:
    """End all that lasts for a Scene."""
    for one in draft.campaign.party:
        if isinstance(one, Hero) and one.status in (Status.HELPLESS, Status.UNCONSCIOUS):
            draft.change(one.id, "status", Status.UP)
        if isinstance(one, Hero):
            draft.change(
                one.id, "edges", tuple(edge for edge in one.edges if edge.kind is not EdgeKind.AID), quiet=True
            )
    run_out(draft, Period.FIGHT)
    run_out(draft, Period.SCENE)
