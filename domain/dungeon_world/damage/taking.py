"""What happens once damage reaches a character: the shield, reactions, armor, and the Moves that answer a hit."""

from collections.abc import Iterator
from enum import Enum, auto

from msgspec.structs import replace

from wyrdbook.domain.core.character import Status
from wyrdbook.domain.core.events import Tone
from wyrdbook.domain.core.game import Hit
from wyrdbook.domain.core.messages import Text, join, msg, number, signed, spaced
from wyrdbook.domain.core.questions import Asking, Page, YesNo, ask
from wyrdbook.domain.dungeon_world.class_moves.changes import Defence
from wyrdbook.domain.dungeon_world.class_moves.riders import Offered, Riders
from wyrdbook.domain.dungeon_world.class_moves.roll_facts import RollFacts
from wyrdbook.domain.dungeon_world.class_moves.state import tell_part
from wyrdbook.domain.dungeon_world.class_moves.uses import trigger_moment
from wyrdbook.domain.dungeon_world.class_moves.vocabulary import Moment, Stage
from wyrdbook.domain.dungeon_world.hero import Shield
from wyrdbook.domain.dungeon_world.heroes import get_hero
from wyrdbook.domain.dungeon_world.sayings import ARMOR_TOOK, BLOCKED, DOUBLES_DAMAGE, SOFTENED
from wyrdbook.domain.dungeon_world.sheet.hit_points import DYING, lose_hp


class Cause(Enum):
    """How a hit came about. One that was taken over or is an answer can't be passed on, so no hit goes round."""

    ATTACK = auto()
    SHARED = auto()
    """A helper shares the consequences of the one whom they Aid."""
    TAKEN_OVER = auto()
    """A character takes a hit in an ally's place."""
    ANSWER = auto()
    """A Move deals it in answer to other damage, as spiked armor does. It sets off no further answer."""


def _reductions(hit: Hit, defence: Defence) -> Iterator[tuple[Offered | None, int]]:
    """How much of a hit each rider stops, with None for armor.

    Ruling: doubling and halving come first, then armor and other reductions that stop at 1, and last the reductions
    that may reach 0.
    """
    left = hit.amount
    if defence.doubled_by:
        yield defence.doubled_by, -left
        left *= 2
    if defence.halved_by:
        yield defence.halved_by, left - left // 2
        left //= 2
    armor = [(None, defence.armor)] if defence.stops_piercing or not hit.piercing else []
    for floor, reductions in ((1, [*armor, *defence.reductions]), (0, defence.absorptions)):
        for offer, amount in reductions:
            if (stopped := min(amount, left - floor)) > 0:
                left -= stopped
                yield offer, stopped


def _through_defences(hit: Hit, defence: Defence) -> int:
    return hit.amount - sum(stopped for _, stopped in _reductions(hit, defence))


def _explain(hit: Hit, defence: Defence, cause: Cause) -> Text:
    """Says how a hit comes to what the character loses, as in "10, less 1 armor"."""
    parts = [
        spaced(offer.move.title, signed(-stopped)) if offer else msg("less {number} armor", number=stopped)
        for offer, stopped in _reductions(hit, defence)
    ]
    start = msg("shares {number}", number=hit.amount) if cause is Cause.SHARED else number(hit.amount) if parts else ""
    return join([start, *parts])


def _react(riders: Riders, hit: Hit, cause: Cause) -> Asking[bool]:
    """Offers the shield and whatever Moves answer a hit. Returns True if the hit is cancelled."""
    draft, who = riders.draft, riders.who
    hero, defence = get_hero(draft, who), Defence(riders)
    by_rules = _through_defences(hit, defence)
    taken = draft.health.ruled(who, by_rules)
    if not (taken or by_rules) or hero.status is Status.UNCONSCIOUS:
        return False
    riders.roll.lethal = taken >= hero.hp
    offered = [offer for offer in riders.offered(Stage.HIT) if riders.counts(offer)]
    if cause in (Cause.TAKEN_OVER, Cause.ANSWER):
        offered = [offer for offer in offered if offer.holder.id == who or not offer.rider.effects]
    usable = hero.shield is Shield.READY and not hit.piercing and not defence.no_gear
    prompt = msg("{name}: cancel {number} damage with the shield", name=hero.name, number=taken)
    shield = YesNo("shield", prompt, False, who, help=msg("It is ready again after camp."))
    reactions = riders.question("reactions" if cause is Cause.ATTACK else "second_reactions", offered, who=who)
    if not (usable or offered):
        return False
    # The title holds no number, so that the page stays the same one when the table overrules the damage.
    title = msg("{name} is hit", name=hero.name) if offered else msg("Shield")
    intro = msg("{name} is about to take {number} damage", name=hero.name, number=taken) if offered else ""
    answers = yield from ask(Page(title, (shield, reactions) if usable else (reactions,), intro))
    if usable and answers[shield]:
        draft.change(who, "shield", Shield.SPENT, quiet=True)
        draft.tell(BLOCKED, who, tone=Tone.MUTED)
        return True

    yield from riders.take(offered, answers[reactions])
    return Defence(riders).cancels or not draft.anyone(who).alive


def take_hit(riders: Riders, hit: Hit, cause: Cause) -> Asking[Hit]:
    """Applies a hit to the character whose riders these are. Only `deal_damage` calls this.

    Returns the hit that their helpers share. If the table has overruled it, its amount is the table's number.
    """
    draft, who, roll = riders.draft, riders.who, riders.roll
    by_rules = _through_defences(hit, Defence(riders))
    ruled = draft.health.ruled(who, by_rules)
    passed_on = hit if ruled == by_rules else replace(hit, amount=ruled)
    roll.piercing, roll.damage = hit.piercing, passed_on.amount
    if (yield from _react(riders, hit, cause)):
        return passed_on
    defence = Defence(riders)
    by_rules = _through_defences(hit, defence)
    told = get_hero(draft, who).status not in DYING and draft.health.ruled(who, by_rules) == by_rules
    for offer, stopped in _reductions(hit, defence) if told and hit.amount else ():
        if offer and stopped < 0:
            tell_part(draft, who, offer.move.library_move, "", DOUBLES_DAMAGE, tone=Tone.MUTED)
        elif offer:
            tell_part(draft, who, offer.move.library_move, "", SOFTENED, stopped, Tone.MUTED)
        else:
            draft.tell(ARMOR_TOOK, who, number=stopped, tone=Tone.MUTED)
    taken = yield from lose_hp(draft, who, by_rules, _explain(hit, defence, cause))
    if taken and draft.anyone(who).alive and cause is not Cause.ANSWER:
        facts = RollFacts(
            foe=roll.foe, from_foe=roll.from_foe, took_maximum=roll.took_maximum, piercing=hit.piercing, damage=taken
        )
        yield from trigger_moment(draft, who, Moment.DAMAGED, facts)
    return passed_on
