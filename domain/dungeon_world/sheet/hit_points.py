"""HP: losing it, regaining it, and what the end of a Scene does to those who have none."""

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.draft import Draft
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.messages import Text, msg
from wyrdbook.domain.core.questions import Asking, Move
from wyrdbook.domain.core.refusals import Refusal
from wyrdbook.domain.dungeon_world.class_moves.endings import run_out
from wyrdbook.domain.dungeon_world.class_moves.riders import Riders
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Period
from wyrdbook.domain.dungeon_world.hero import Hero
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import HELPLESS
from wyrdbook.domain.dungeon_world.sheet.conditions import lock_one
from wyrdbook.domain.shared.harm import kill

DYING = (Status.HELPLESS, Status.DOOMED)


def lose_hp(draft: Draft, who: int, amount: int, how: Text = "") -> Asking[int]:
    """Takes HP off a character, and returns how many that came to. `how` says where the amount comes from."""
    hero = get_hero(draft, who)
    if not (amount := draft.settle_health(who, max(amount, 0), how)):
        return 0
    if hero.status in DYING:
        kill(draft, who)
        return amount
    draft.shift(who, "hp", -amount)
    if amount >= hero.hp:
        _fall_helpless(draft, who)
    if get_hero(draft, who).bloodied and not hero.bloodied:
        yield from trigger_moment(draft, who, Moment.BLOODIED)
    yield from trigger_moment(draft, who, Moment.LOST_HP, RollFacts(damage=min(amount, hero.hp)))
    return amount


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
    """Restores HP, which gets a Helpless character up and locks a Condition.

    Only `healing` is doubled by medicine or overruled, and the HP that come with a new level are not that.
    """
    hero = get_hero(draft, who)
    if hero.status is Status.DOOMED:
        raise Refusal(msg("{name} is doomed, and can't be healed.", name=hero.name))
    if healing and amount and hero.holds and hero.hp < hero.max_hp:
        riders = Riders(draft, who, "healing", rolled=False)
        for offer in [offer for offer in riders.in_force() if offer.rider.doubles_healing][:1]:
            amount *= 2
            tell_part(draft, who, offer.move.library_move, offer.rider.id, tone=Tone.MUTED)
            yield from riders.spend(offer)
    amount = draft.settle_health(who, amount, heals=True) if healing else amount
    draft.shift(who, "hp", amount, hero.max_hp)
    if amount and hero.status is Status.HELPLESS:
        draft.change(who, "status", Status.UP)
        yield from lock_one(draft, who)


def top_up_hp(draft: Draft, who: int, amount: int) -> None:
    """Restores HP by a rule that says itself what else follows, so nothing is doubled and no Condition locks."""
    hero = get_hero(draft, who)
    draft.shift(who, "hp", draft.settle_health(who, amount, heals=True), hero.max_hp)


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
